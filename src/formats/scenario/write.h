/* Writing a scenario afresh. To change a file that someone wrote, see edit.h. */
#pragma once

#include "scenario/scenario.h"

char *tm_scenario_write(const TmScenario *scenario);
/* What a line of play holds, as a fragment to paste into a <play> or a <variation>. */
char *tm_scenario_write_line(const TmNode *line);
