/* What the window says of a search and its result. */
#pragma once

#include "player/solver/puzzle.h"

/* "Red’s final lead: +3" */
char *tm_goal_describe_value(TmGoal goal, const char *player, double value);
/* Whether it is proved, and how many of the choice's moves are best. `choice` may be NULL. */
char *tm_solution_describe(const TmSolution *solution, const TmChoice *choice);
/* A TmSolvePlan.progress whose data is a TmJob. */
gboolean tm_job_report_search(const TmSolveProgress *progress, gpointer job);
/* Why the scenario cannot be solved for this goal, or NULL. */
const char *tm_goal_find_fault(TmGoal goal, const TmScenario *scenario);
