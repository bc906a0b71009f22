/* The control on which an area is painted, by clicks, a drag or the keyboard. It is for tm_form_control(). */
#pragma once

#include <gtk/gtk.h>

GtkWidget *tm_area_grid_new(void);
/* `cells` are as they are written, or NULL. */
void tm_area_grid_show(GtkWidget *control, const char *cells);
