/* Playing many games by bots. */
#pragma once

#include "engine/game.h"

typedef struct {
    guint64 games;
    guint64 seed;
    guint threads; /* 0 for one a core. The result does not depend on it */
} TmSimulationPlan;

typedef struct {
    guint64 games;
    double seconds;
    double mean_score; /* Over all players and games */
    double mean_scores[TM_MAX_PLAYERS];
    guint64 wins[TM_MAX_PLAYERS]; /* Games finished strictly ahead */
    guint64 signature;            /* Of all final scores: it changes only when play does */
} TmSimulationResult;

/* Plays whole games from the start tile, with the random bot in every seat. */
TmSimulationResult tm_simulate(TmRuleset *rules, const TmSimulationPlan *plan);
