#pragma once

#include <gtk/gtk.h>

/* Lays the widget's children out like words, each at its natural size, in as many rows as they need. */
void tm_widget_wrap_children(GtkWidget *widget);
