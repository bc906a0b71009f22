/* The scenarios that come with the program. */
#pragma once

#include "scenario/scenario.h"

/* Each is the resource of this prefix, its id and ".xml". */
#define TM_SCENARIO_RESOURCES "/org/tilemoot/Tilemoot/scenarios/"

/* Their ids, in alphabetical order. */
GStrv tm_builtin_scenario_ids(void);
/* These give NULL for an unknown id. */
char *tm_builtin_scenario_text(const char *id);
TmScenario *tm_builtin_scenario(const char *id, TmProblems *problems);
