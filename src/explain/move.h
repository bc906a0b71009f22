/* Several actions told in one line, as in a list of moves. */
#pragma once

#include "engine/game.h"
#include "words/names.h"

/* "4,1", "Road at 4,1", or "City at 4,1, north" where the tile has several. */
char *tm_explain_spot(const TmGame *game, TmSpot spot);

/* "Places a tile at 4,1, turned 90° · Deploys a knight (City, north)". `actions` are of TmAction, and must be
 * legal one after another from `game`, which is not hurried. Where the turn passes, a new line starts. */
char *tm_explain_actions(const TmGame *game, const TmCast *cast, const GArray *actions);
/* The same for one turn, with its placement told by the cell alone: "4,1 · No Figure". */
char *tm_explain_turn_briefly(const TmGame *game, const TmCast *cast, const GArray *actions);
