/* Writing a scenario afresh. */
#pragma once

#include "scenario/scenario.h"

char *tm_scenario_write(const TmScenario *scenario);
/* One node and all that it holds, as a fragment. */
char *tm_node_write(const TmNode *node);
