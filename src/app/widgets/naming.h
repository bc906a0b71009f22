/* Accessible names for the parts that GTK makes by itself, and leaves without a good one. */
#pragma once

#include <gtk/gtk.h>

/* Holds for every widget from then on. */
void tm_naming_install(void);

/* Names the list or grid item that holds `child`. It does nothing while there is none. */
void tm_item_set_accessible_name(gpointer child, const char *name);
