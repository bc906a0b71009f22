/* Making a new scenario out of a step of another. */
#pragma once

#include "scenario/timeline.h"

/* The same sets, options and players, with the board and the pile of the step. A tile in hand stays in hand,
 * as an unfinished turn; once it is placed, the next player is to move. */
TmScenario *tm_scenario_extract(TmTimeline *timeline, const TmStep *step);
/* Whether that drops the rest of the turn, such as the dragon's walk. */
gboolean tm_scenario_extract_cuts_turn(TmTimeline *timeline, const TmStep *step);
/* The sets, options and players alone. */
TmScenario *tm_scenario_copy_setup(const TmScenario *source);
