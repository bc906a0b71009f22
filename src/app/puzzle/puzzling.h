/* Puzzles in the Lab: the Solver and Odds tabs beside the steps, the dialogs, and the page for solving. It
 * adds its actions to the view's. */
#pragma once

#include "app/play/playing.h"

typedef struct TmPuzzling TmPuzzling;

/* `study` is the one of the `pages` that has the stage, with the steps as its flap. Free it before `playing`.
 */
TmPuzzling *tm_puzzling_new(TmPlaying *playing, GtkStack *pages, AdwFlap *study);
void tm_puzzling_free(TmPuzzling *puzzling);

/* The page that shows the scenario: `study`, unless a puzzle is being solved. */
GtkWidget *tm_puzzling_get_page(TmPuzzling *puzzling);
