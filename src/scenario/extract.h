/* Making a new scenario out of a step of another. */
#pragma once

#include "scenario/timeline.h"

/* The same sets, options and players, with the board of the step as its position, and no play. Once a turn's
 * tile is placed the next player is to move; before that, the tile goes back on the pile. */
TmScenario *tm_scenario_extract(TmTimeline *timeline, const TmStep *step);
