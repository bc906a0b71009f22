/* Thinking one turn ahead: choices are tried on a copy of the game, and the results evaluated. So it knows
 * the rules only through the engine, and uses any action that pays. */
#pragma once

#include "player/evaluation/evaluate.h"

typedef struct TmThinker TmThinker;

/* What each player may expect. */
typedef struct {
    float of[TM_MAX_PLAYERS];
} TmWorth;

/* For this game and its copies, on one thread. */
TmThinker *tm_thinker_new(const TmGame *game, const TmWeights *weights);
void tm_thinker_free(TmThinker *thinker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmThinker, tm_thinker_free)

/* How many positions it has evaluated. */
guint64 tm_thinker_nodes(const TmThinker *thinker);

/* Of the game as it stands. */
TmWorth tm_thinker_worth(TmThinker *thinker, const TmGame *game);
/* After the decider's action, and the best that it sees for the rest of that turn. */
TmWorth tm_thinker_try(TmThinker *thinker, const TmGame *game, const TmAction *action);

/* The answers to this step that are worth trying, with at most `width` placements. Declining comes first. */
void tm_thinker_shortlist(TmThinker *thinker, const TmGame *game, guint width, TmRandom *random,
                          TmActionList *list);
/* A free action that should be taken now, if there is one. */
gboolean tm_thinker_interrupts(TmThinker *thinker, const TmGame *game, TmRandom *random, TmAction *action);
/* Answers a player's decision. */
TmAction tm_thinker_choose(TmThinker *thinker, const TmGame *game, guint width, TmRandom *random);

/* The player's lead over the best of the others. */
float tm_worth_lead(const TmWorth *worth, guint n_players, TmPlayer player);
