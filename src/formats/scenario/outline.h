/* A scenario as the elements that a file has for it. Both writing and editing start from these. */
#pragma once

#include "formats/xml/tag.h"
#include "scenario/scenario.h"

TmTag *tm_scenario_outline(const TmScenario *scenario);
TmTag *tm_line_outline(const TmNode *line);
