/* A board that could have come from a real game. */
#pragma once

#include "engine/game.h"

/* The most tiles that a game with these rules can draw, the start tile included. */
guint tm_random_position_limit(const TmRuleset *rules);
/* Plays from the start tile until `n_tiles` lie on the board, or the pile runs out. The same seed gives the
 * same position. */
TmPosition *tm_random_position(TmRuleset *rules, guint n_tiles, guint64 seed);
