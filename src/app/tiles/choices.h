/* Lists and menus whose choices follow the document. */
#pragma once

#include <gtk/gtk.h>

/* An empty drop-down list of text. */
GtkWidget *tm_drop_down_new(void);
/* Leaves the list alone if the labels are as they were, so it may be called from the list's own signal. */
void tm_drop_down_show(GtkDropDown *list, const char *const *labels, guint selected);

/* An item with a label in plain text, for an action that takes a string. */
void tm_menu_add_choice(GMenu *menu, const char *label, const char *action, const char *target);
/* A new, empty section, which the menu owns. */
GMenu *tm_menu_add_section(GMenu *menu);
