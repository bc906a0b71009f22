/* Playing many games by bots. */
#pragma once

#include "player/bot.h"

typedef struct {
    guint64 games;
    guint64 seed;
    guint threads; /* 0 for one a core. The result does not depend on it */
    TmBotSpec bot; /* In every seat */
} TmSimulationPlan;

typedef struct {
    guint64 games;
    double seconds;
    double mean_score; /* Over all players and games */
    double mean_scores[TM_MAX_PLAYERS];
    guint64 wins[TM_MAX_PLAYERS]; /* Games finished strictly ahead */
    guint64 signature;            /* Of all final scores: it changes only when play does */
} TmSimulationResult;

/* A sentence on why no whole game can be played with these rules, or NULL if one can. */
char *tm_simulation_obstacle(TmRuleset *rules);
/* Plays whole games from the start tile. */
TmSimulationResult tm_simulate(TmRuleset *rules, const TmSimulationPlan *plan);
