/* Writing a scenario afresh. To change a file that someone wrote, see edit.h. */
#pragma once

#include "scenario/scenario.h"

char *tm_scenario_write(const TmScenario *scenario);
