/* Several actions told in one line, as in a list of moves. */
#pragma once

#include "engine/game.h"
#include "explain/names.h"

/* "Places a tile at 4,1, turned 90° · Deploys a follower (city:N)". `actions` are of TmAction, and must be
 * legal one after another from `game`, which is not hurried. Where the turn passes, a new line starts. */
char *tm_explain_actions(const TmGame *game, const TmCast *cast, const GArray *actions);
