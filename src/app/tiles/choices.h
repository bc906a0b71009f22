/* Menus whose choices follow the document. */
#pragma once

#include <gtk/gtk.h>

/* An item with a label in plain text, for an action that takes a string. */
void tm_menu_add_choice(GMenu *menu, const char *label, const char *action, const char *target);
/* A new, empty section, which the menu owns. */
GMenu *tm_menu_add_section(GMenu *menu);
