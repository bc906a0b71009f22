/* Why a turn is good, in a few words: the largest thing that it changes. */
#pragma once

#include "engine/game.h"
#include "words/names.h"

/* "Traps Blue’s knight: no tile left fits 3,2". `actions` are of TmAction, and must be legal one after
 * another from `game`, where a player decides. */
char *tm_turn_reason(const TmGame *game, const TmCast *cast, const GArray *actions);

/* The player's first turn in a line of TmAction, what it does beyond its points and, if `counts_points`, a
 * later turn of theirs that wins more. NULL if they have no turn in it. */
char *tm_line_idea(const TmGame *start, const TmCast *cast, TmPlayer player, const GArray *line,
                   gboolean counts_points, gboolean in_prose);
