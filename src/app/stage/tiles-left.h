/* The kinds of tile in a game's pile, by picture and count. */
#pragma once

#include <adwaita.h>

#include "engine/game.h"

#define TM_TYPE_TILES_LEFT (tm_tiles_left_get_type())
G_DECLARE_FINAL_TYPE(TmTilesLeft, tm_tiles_left, TM, TILES_LEFT, AdwBin)

/* `opening` is the game at its first step: a kind that has been used up since then keeps its place. */
void tm_tiles_left_list(TmTilesLeft *self, const TmGame *opening);
/* A later step of the same game. */
void tm_tiles_left_count(TmTilesLeft *self, const TmGame *game);
/* Whether the pile that it lists is one under these rules. */
gboolean tm_tiles_left_lists(TmTilesLeft *self, const TmRuleset *rules);
