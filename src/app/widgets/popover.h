#pragma once

#include <gtk/gtk.h>

/* For a menu button's popover that stays open while the user edits in it. GTK spends a click outside on
 * closing a popover. This makes that click also work the button, row or entry that it was aimed at. */
void tm_popover_let_clicks_through(GtkWidget *popover);
