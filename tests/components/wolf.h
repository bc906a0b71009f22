/* A whole expansion in one file, which no other folder knows of. */
#pragma once

#include "scenario/scenario.h"

void tm_test_add_wolf(void);
/* hunt.xml: the base game and wolf.xml, for two. */
TmScenario *tm_test_wolf_scenario(void);
