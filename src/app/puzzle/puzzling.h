/* Puzzles in the Lab: the Solver and Odds tabs beside the steps, the dialogs, and the page for solving. It
 * adds its actions to the view's. */
#pragma once

#include "app/stage/stage.h"
#include "app/workspace/view.h"

typedef struct TmPuzzling TmPuzzling;

/* `study` is the one of the `pages` that has the stage, with the steps as its flap. The view must outlive it.
 */
TmPuzzling *tm_puzzling_new(TmView *view, TmStage *stage, GtkStack *pages, AdwFlap *study);
void tm_puzzling_free(TmPuzzling *puzzling);

/* The page that shows the scenario: `study`, unless a puzzle is being solved. */
GtkWidget *tm_puzzling_get_page(TmPuzzling *puzzling);
/* The sidebar's. Its page "steps" is a box, with the steps at its top. */
GtkStack *tm_puzzling_get_tabs(TmPuzzling *puzzling);
