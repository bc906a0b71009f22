/* The manual: web pages on this computer, which the user's browser shows. */
#pragma once

#include <gtk/gtk.h>

void tm_manual_show(GtkWindow *parent);
