/* One scenario played under two sets of options, with the steps of the two lined up. */
#pragma once

#include "scenario/timeline.h"

#define TM_N_RULINGS 2

/* The most telling first. */
typedef enum {
    TM_DIFFERS_NOT,
    TM_DIFFERS_IN_VERDICT, /* The position or a written move is legal on one side only */
    TM_DIFFERS_IN_SCORES,  /* The step pays differently */
    TM_DIFFERS_IN_MOVES,   /* After it, some moves are legal on one side only */
    TM_DIFFERS_IN_EVENTS,  /* It happens on one side only */
} TmDifference;

/* What one side shows at a step of the comparison. */
typedef struct {
    const TmStep *step;
    gboolean waits; /* Nothing happens on this side, and `step` is the last that did */
    int scores[TM_MAX_PLAYERS];
    const TmMove *move; /* Where the legal moves differ: the one after which they do */
    GArray *only;       /* Of TmAction: those legal on this side alone. NULL unless `move` is set */
} TmComparedSide;

typedef struct {
    TmComparedSide sides[TM_N_RULINGS];
    TmDifference difference;
} TmComparedStep;

typedef struct TmComparison TmComparison;

/* Each array is of TmOptionValue, overrides the scenario's own options, and may be NULL. */
TmComparison *tm_comparison_new(TmScenario *scenario, const GArray *left, const GArray *right);
void tm_comparison_free(TmComparison *comparison);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmComparison, tm_comparison_free)

TmTimeline *tm_comparison_timeline(const TmComparison *comparison, guint side);
/* In the order of the file, variations included. There is always one. */
guint tm_comparison_n_steps(const TmComparison *comparison);
const TmComparedStep *tm_comparison_step(const TmComparison *comparison, guint index);
/* The first step from `start` on where the sides differ, or -1. */
int tm_comparison_find_difference(const TmComparison *comparison, guint start);

TmOptionValue tm_comparison_option(const TmComparison *comparison, guint side, const TmOption *option);
/* Of const TmOption: those that the sides set differently. */
GPtrArray *tm_comparison_disputed_options(const TmComparison *comparison);

/* Finds another value for one keyword option that changes how the scenario goes. It tries first the options
 * that the scenario sets itself. `goes_on`, which may be NULL, is asked before each try. */
gboolean tm_comparison_suggest(TmScenario *scenario, TmOptionValue *value, gboolean (*goes_on)(gpointer data),
                               gpointer data);
