/* What stands beside the board on a slide: each player's colour, name and score, and the tile in hand. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/scenario-model.h"

/* Fills the box for the step shown. `unit` is the height of a row. */
void tm_scoreboard_fill(GtkBox *box, TmScenarioModel *model, int unit);
