/* The kinds of tile in a game's pile, by picture and count. */
#pragma once

#include <adwaita.h>

#include "app/model/scenario-model.h"

#define TM_TYPE_TILES_LEFT (tm_tiles_left_get_type())
G_DECLARE_FINAL_TYPE(TmTilesLeft, tm_tiles_left, TM, TILES_LEFT, AdwBin)

/* The pile at the model's step. A kind that has been used up since the opening keeps its place. */
void tm_tiles_left_show(TmTilesLeft *self, TmScenarioModel *model);
