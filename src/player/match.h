/* One bot against another. Each deck is played once from every seat, so that most of its luck cancels out. */
#pragma once

#include "player/simulation.h"
#include "player/statistics.h"

/* Of the first bot. The other has all the other seats. */
typedef struct {
    guint64 games, wins, ties;
    TmEstimate score; /* Its share of the wins, from 0 to 1, with ties shared */
    TmEstimate lead;  /* Over the best of the others */
    double mean_scores[2];
} TmMatch;

/* `plan->bot` is the first bot. The games are rounded up to whole decks. `cancelled`, which may be NULL, is
 * read atomically, and spoils the result. There must be two players or more. */
TmMatch tm_play_match(TmRuleset *rules, const TmSimulationPlan *plan, const TmBotSpec *rival,
                      const int *cancelled);
