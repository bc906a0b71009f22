/* The grammar of scenarios. The rules in use add actions, tokens and settings to it. */
#pragma once

#include "tiles/grammar.h"

extern const TmRuleElement tm_scenario_grammar[];
