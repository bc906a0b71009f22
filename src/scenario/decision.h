/* A game's legal actions, sorted into the choices that a person sees. */
#pragma once

#include "engine/game.h"

/* One button. It makes its pattern at once, or starts the picking of places that complete it. */
typedef struct {
    TmAction pattern;
    TmPlayer player;                /* Who takes a last abbey, or TM_NO_PLAYER */
    const TmParam *source, *target; /* The places to pick, in this order; either may be NULL */
    GArray *actions;                /* Of TmAction: its legal ones */
    gboolean aside;                 /* It is illegal or rarely wanted, and waits in a menu */
    gboolean by_chance;             /* Its pattern was picked at random, from the outcomes that follow it */
} TmDecisionChoice;

static inline gboolean tm_choice_has_places(const TmDecisionChoice *choice)
{
    return choice->source || choice->target;
}

/* Of TmDecisionChoice. A draw from the pile is one choice, already made at random. */
GPtrArray *tm_choices_new(const TmGame *game);
/* Just the one, with no legal actions listed. */
GPtrArray *tm_choices_new_for_pattern(const TmAction *pattern, gboolean source, gboolean target);

/* Whether the player has yet to take a tile. */
gboolean tm_game_awaits_tile(const TmGame *game);
/* The action that needs no asking, if there is one: nothing else is legal, or it makes no difference whether
 * the free actions come before it or after. */
gboolean tm_game_forced_action(const TmGame *game, TmAction *action);
