/* The gallery's puzzles, with what is solved, and a bar that filters them. */
#pragma once

#include <gtk/gtk.h>

/* Fills the shelf, and puts the bar before the stack that it is in. */
void tm_puzzle_shelf_fill(GtkFlowBox *shelf);
