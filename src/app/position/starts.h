/* The ways to begin a scenario, or to fill one. */
#pragma once

#include <gtk/gtk.h>

#include "app/position/workbench.h"

/* The base game for two, with its start tile. */
TmDocument *tm_start_blank(void);
/* These need the model to have a timeline. */
TmDocument *tm_start_from_copy(TmScenarioModel *model);
TmDocument *tm_start_from_step(TmScenarioModel *model);

/* Asks for a size and a seed, replaces the position, and activates position.fit on `parent`. */
void tm_start_ask_random(TmWorkbench *bench, GtkWidget *parent);

/* Each tick in its dialog is one edit. */
void tm_start_choose_sets(TmWorkbench *bench, GtkWidget *parent);
void tm_start_ask_set(TmWorkbench *bench, GtkWidget *parent);
/* Uses the tile set in a file. */
void tm_start_add_set(TmWorkbench *bench, const char *path);
