/* The words that a scenario may use: those of rules/registry.h, and those that its tile sets declare. */
#pragma once

#include "expansions/registry.h"
#include "scenario/scenario.h"

/* NULL-terminated. Free only the array. */
const char **tm_scenario_words(const TmScenario *scenario, TmWordList list);
/* An option, or a setting of a player or of the position, by its list. NULL for an unknown name. */
const TmOption *tm_scenario_find_option(const TmScenario *scenario, TmWordList list, const char *name);
/* What <use rules="…"> may name. */
GStrv tm_tile_set_rule_names(const TmTileSet *set);
