/* The window that lists every key. Unlike GTK's own, it wraps and scrolls on a small screen. */
#pragma once

#include <gtk/gtk.h>

/* It opens on the page of the view with this id, if there is one. */
void tm_shortcuts_show(GtkWindow *parent, const char *view);
