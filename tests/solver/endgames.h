/* Seeded endgames for the solver's tests and benchmark. */
#pragma once

#include "engine/game.h"

typedef struct {
    guint turns;     /* To play first; G_MAXUINT to play until only `tiles` are left */
    guint tiles;     /* In the pile after that */
    TmPileKind pile; /* Fixed or random */
} TmEndgamePlan;

/* A position between turns in a game of the sensible bot, with a pile drawn from what is left. */
TmPosition *tm_test_endgame(TmRuleset *rules, guint64 seed, TmEndgamePlan plan);
