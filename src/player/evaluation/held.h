/* What the tiles that players must play next are worth to them, as at an auction. */
#pragma once

#include "player/evaluation/glance.h"

/* Adds to each player's worth their tile's, or while they have none, that of the average tile on offer.
 * `outlook` is that of `game`. */
void tm_held_tiles_add_worth(TmOutlook *outlook, const TmGame *game, const TmWeights *weights,
                             float worth[TM_MAX_PLAYERS]);
