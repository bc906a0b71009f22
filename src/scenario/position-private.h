/* Tracing a breach in a position back to the file. */
#pragma once

#include "scenario/scenario.h"

/* Where each tile, figure and token of a position was written. */
typedef GHashTable TmOrigins;

TmOrigins *tm_origins_new(void);
/* tm_scenario_position(), which also fills in `origins`. */
TmPosition *tm_scenario_trace_position(const TmScenario *scenario, const TmRuleset *rules,
                                       TmProblems *problems, TmOrigins *origins);
/* The line of the tile, figure or token at fault, or 0. */
int tm_origins_line(TmOrigins *origins, const TmEvent *breach);
