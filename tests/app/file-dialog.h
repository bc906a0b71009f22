/* Drives GTK's file dialog. A program that links this is not checked for leaks, so it should do little else.
 */
#pragma once

#include <gtk/gtk.h>

/* Waits for the window's file dialog, types the path and accepts it. */
void tm_test_choose_file(GtkWindow *window, const char *path);
