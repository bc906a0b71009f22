/* A board that could have come from a real game. */
#pragma once

#include "engine/game.h"

/* The most tiles that a game with these rules can draw, the start tile included. */
guint tm_random_position_limit(const TmRuleset *rules);
/* Plays from the start tile until `n_tiles` lie on the board, or the pile runs out. The same seed gives the
 * same position. */
TmPosition *tm_random_position(TmRuleset *rules, guint n_tiles, guint64 seed);

typedef struct {
    guint count; /* Of tiles, at most */
    const TmTileSet
        *favored; /* May be NULL. Its tiles come in the places from `first` to `last`, if they may */
    guint first, last;
    gboolean listed; /* Whether to pass over the rules that hold tiles back only in a shuffle */
} TmPilePlan;

/* Of TmTileKind: the top of a shuffled pile, in an order that the rules could deal. */
GArray *tm_random_pile(TmRuleset *rules, const TmPilePlan *plan, TmRandom *random);
