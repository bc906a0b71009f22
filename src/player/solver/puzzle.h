/* A scenario as a puzzle: what to solve, and whether the file tells the truth about it. */
#pragma once

#include "player/solver/solver.h"

/* How far a file's rounded value may be from the true one. */
#define TM_PUZZLE_TOLERANCE 0.001
/* With more tiles than this, a move is judged by the strong bot's search, as there is no hope of a proof. */
#define TM_PUZZLE_MOST_SOLVED 8
/* The most that checking spends on one puzzle. */
#define TM_PUZZLE_CHECK_SECONDS 5.0

/* The game at the scenario's position, which must be playable. */
TmGame *tm_puzzle_start(const TmScenario *scenario);
/* The plan for its goal (the lead, if it states none) and its player to move. It borrows the scenario. */
TmSolvePlan tm_puzzle_plan(const TmScenario *scenario);
/* "Red to play and win.": the prompt of a puzzle that has none. */
char *tm_goal_describe_task(TmGoal goal, const TmScenario *scenario);
/* Its prompt, or else its goal in words. */
char *tm_puzzle_describe_task(const TmScenario *scenario);

/* Warns if the stated value is wrong, if the best move is not the only one, or if `solution` proves neither.
 */
void tm_puzzle_judge(const TmScenario *scenario, const TmSolution *solution, TmProblems *problems);
/* For the goal `win`: the most first moves that surely win, with any one tile. 0 if that is not proved. */
guint tm_puzzle_count_wins(const TmSolution *solution);
/* Solves a playable scenario for up to so many seconds and judges it, if it has a puzzle. */
void tm_puzzle_check(const TmScenario *scenario, double seconds, TmProblems *problems);

/* A value as a file has it, to four decimals at most: "2.5", "-35". */
char *tm_puzzle_format_value(double value);
/* For reading: "+2.5" of lead, "31" of points, "66.7%" of a chance. */
char *tm_goal_format_value(TmGoal goal, double value);
/* What to say of a solution that is `guessed`. */
const char *tm_solution_guess_note(void);
