/* What one must know to solve a puzzle, and its diagram does not show. */
#pragma once

#include "art/board/picture.h"
#include "scenario/scenario.h"

/* The pile in order, if that is known; else how many it has of each type. */
TmComing tm_list_coming(const TmGame *game);

/* A line for each player's figures and counters. */
char *tm_describe_supplies(const TmScenario *scenario, const TmGame *game);
/* Those lines, and one for the difficulty, the table's own counters and the options
 * that the scenario sets. */
char *tm_describe_premises(const TmScenario *scenario, const TmGame *game);
/* A line for each player who has a counter that is not 0, such as prisoners; else "". */
char *tm_describe_holdings(const TmScenario *scenario, const TmGame *game);
