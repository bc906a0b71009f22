/* The table in which the options of a comparison's two sides are chosen. */
#pragma once

#include <gtk/gtk.h>

#include "scenario/compare.h"

/* Replaces the grid's contents. `changed` is called, swapped, with `owner` after each choice. */
void tm_compare_options_fill(GtkGrid *grid, const TmComparison *comparison, GCallback changed,
                             gpointer owner);
/* Of TmOptionValue: all that the grid holds for one side. */
GArray *tm_compare_options_read(GtkGrid *grid, guint side);
