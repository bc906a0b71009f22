/* Several set-ups, each compared with the first: an array of TmBalance. */
#pragma once

#include "reports/balance.h"

#define TM_MAX_SWEEP 50

/* `setups` has at least two. NULL if cancelled; `progress` may be NULL. */
GPtrArray *tm_sweep_new(const GPtrArray *setups, const TmSimulationPlan *plan, TmProgress *progress);

/* Of GStrv, for a sweep over the set-ups' last option. The first row has its title and values. A row of one
 * cell heads a topic; the others have a measure's title, and then its estimates. */
GPtrArray *tm_sweep_table(const GPtrArray *sweep);
/* What the signs in that table mean. */
const char *tm_sweep_key(void);

/* The comparisons' rows follow each other, under one heading. */
char *tm_sweep_to_csv(const GPtrArray *sweep);
/* A line for each comparison. */
char *tm_sweep_to_json(const GPtrArray *sweep);
