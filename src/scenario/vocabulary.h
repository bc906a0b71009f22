/* The words that a scenario may use: those of expansions/registry.h, and those that its tile sets declare. A
 * NULL scenario has only the first. */
#pragma once

#include "expansions/registry.h"
#include "scenario/scenario.h"

/* NULL-terminated. Free only the array. */
const char **tm_scenario_words(const TmScenario *scenario, TmWordList list);
/* Of TmWord, with those of its sets first. */
GArray *tm_scenario_word_list(const TmScenario *scenario, TmWordList list);
/* What the word means, or NULL. */
gconstpointer tm_scenario_find_word(const TmScenario *scenario, TmWordList list, const char *name);
/* An option, or a setting of a player or of the position, by its list. NULL for an unknown name. */
const TmOption *tm_scenario_find_option(const TmScenario *scenario, TmWordList list, const char *name);
/* What <use rules="…"> may name. */
GStrv tm_tile_set_rule_names(const TmTileSet *set);
