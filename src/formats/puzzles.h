/* The puzzles that come with the program. */
#pragma once

#include "scenario/scenario.h"

/* Their ids, such as "puzzles/two-stops": easiest first, then those with the fewest sets. */
GStrv tm_builtin_puzzle_ids(void);
/* These give NULL for an unknown id. */
char *tm_builtin_puzzle_text(const char *id);
TmScenario *tm_builtin_puzzle(const char *id, TmProblems *problems);
