/* A search from a point of a scenario, and the lines that it gives to the scenario's play. */
#pragma once

#include "app/widgets/job.h"
#include "app/workspace/workspace.h"
#include "player/solver/puzzle.h"

/* Shared between a panel and its job, with g_rc_box_acquire() in the main thread. */
typedef struct {
    TmScenario *scenario;
    TmGame *game;
    guint64 key; /* Of the move that led to the game */
    TmSolvePlan plan;
    TmSolution *solution; /* NULL until it has run */
    GPtrArray *lines;     /* Private */
} TmAnalysis;

/* For the goal of whoever is to decide after the move; the goal `reach` is always the puzzle's player's. */
TmAnalysis *tm_analysis_new(TmTimeline *timeline, const TmMove *point, TmGoal goal, double seconds);
/* Takes the checks of the goal `reach` from another copy of the scenario. */
void tm_analysis_use_checks(TmAnalysis *analysis, TmScenario *copy);
void tm_analysis_release(gpointer analysis);
/* The work of a job whose data is the analysis. */
void tm_analysis_run(TmJob *job, gpointer data);

/* A model keeps its last finished proof, for whoever would search the same again. Ask it for no lines. */
void tm_analysis_keep_proof(TmAnalysis *analysis, TmScenarioModel *model);
/* That one, if it is the same search as `wanted`; else NULL. Its scenario may be that of an earlier text. */
TmAnalysis *tm_analysis_find_proof(const TmAnalysis *wanted, TmScenarioModel *model);
/* Takes over the analysis. If its proof is kept, the kind's `done` gets that at once. Otherwise it starts the
 * job as tm_job_start() does, and puts it in `job`. */
void tm_analysis_prove(TmAnalysis *analysis, TmScenarioModel *model, const TmJobKind *kind, gpointer owner,
                       GtkProgressBar *bar, TmJob **job);

/* Asks for the move's line; and for a best move, those of the next best and of the worse moves that look
 * better or score more at once. */
void tm_analysis_want_lines(TmAnalysis *analysis, const TmChoice *choice, const TmRankedMove *move);
/* The work of a job whose data is the analysis. */
void tm_analysis_find_lines(TmJob *job, gpointer data);
/* Writes them as one step to undo, says so, and stays at the point. */
void tm_analysis_write_lines(const TmAnalysis *analysis, TmWorkspace *workspace);
