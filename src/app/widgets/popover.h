#pragma once

#include <gtk/gtk.h>

/* For a menu button's popover that stays open while the user edits in it. GTK spends a click outside on
 * closing a popover. This makes that click also work the button, row or entry that it was aimed at. */
void tm_popover_let_clicks_through(GtkWidget *popover);

/* Closes any popover that is open when its window or its parent goes. GTK 4.8 gives up a popover's grab only
 * when it is hidden. That grab would take the input of every other window, and keep the popover alive without
 * a surface, which a pending tooltip then asks for. */
void tm_popovers_install(void);
