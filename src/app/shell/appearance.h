/* The choice of light or dark style and the size of the window, which are remembered. */
#pragma once

#include <gtk/gtk.h>

/* Applies the last choices, and adds the action "style": "system", "light" or "dark". */
void tm_appearance_install(GtkApplication *application);
