/* The Lab's keys. */
#pragma once

#include <gtk/gtk.h>

/* They work while the widget is on screen, wherever in the window the focus is, unless text is being typed.
 */
void tm_lab_keys_install(GtkWidget *widget);
/* Only those whose actions the group has. */
void tm_lab_keys_install_some(GtkWidget *widget, GActionGroup *actions);
