/* Why a turn is good, in a few words: the largest thing that it changes. */
#pragma once

#include "engine/game.h"
#include "words/names.h"

/* "Traps Blue’s knight: no tile left fits 3,2". `actions` are of TmAction, and must be legal one after
 * another from `game`, where a player decides. */
char *tm_turn_reason(const TmGame *game, const TmCast *cast, const GArray *actions);
