/* What the solver's files share. */
#pragma once

#include "engine/lookahead.h"
#include "player/solver/forecast.h"
#include "player/solver/solver.h"
#include "player/solver/table.h"

#include <math.h>

/* Values closer than this are the same, and differ only by rounding. */
#define TM_SAME_VALUE 1e-7

/* Values outside it need only be bounded. */
typedef struct {
    double low, high;
} TmWindow;

#define TM_ANY_VALUE ((TmWindow){-INFINITY, INFINITY})

/* 1 for the player with the goal, -1 for the others. A value times the side is that side's gain. */
typedef int TmSideSign;

static inline TmWindow tm_window_for(TmSideSign side, TmWindow window)
{
    return side > 0 ? window : (TmWindow){-window.high, -window.low};
}

/* The first moves share their beginnings, in a tree. Node 0 is the solved position. */
typedef struct {
    TmAction action;
    guint32 parent;
} TmPathNode;

struct TmSolver {
    TmSolvePlan plan;
    TmGame *root;
    guint n_players;
    TmWindow range; /* Of all values */
    TmSight sight;
    guint8 *periods; /* Of each kind of tile */
    TmSolverTable *table;
    GArray *paths;             /* Of TmPathNode */
    gboolean lacks_moves;      /* There were too many to list, or too little time */
    gboolean starts_by_chance; /* Otherwise the value is that of the first choice */
    GPtrArray *searchers;      /* One for each thread */

    guint depth;   /* Of the search under way */
    guint horizon; /* It stops between turns once the pile is this small; 0 at the game's end only */

    GMutex lock; /* For all below */
    gboolean stopped;
    gint64 started, deadline, reported;
    TmSolveProgress progress;
};

/* One level of a search. */
typedef struct {
    TmGame *game;
    TmAction previous; /* The free action that has just narrowed the choice; otherwise its verb is NULL */
    gboolean hopes;    /* As in TmSearchPlace */
    TmActionList list;
    float *ratings;
    TmWindow *bounds; /* Of each draw */
    guint room;       /* In both */
} TmFrame;

typedef struct TmHistory TmHistory;

/* One thread's working memory. */
typedef struct {
    TmSolver *solver;
    GPtrArray *frames;
    TmGame *trial;
    TmForecast *forecast; /* NULL if the rules or the goal allow none */
    TmHistory *history;
    guint unreported, report_every; /* Positions */
    gboolean stopped;               /* All values are meaningless from then on */
} TmSearcher;

static inline TmSideSign tm_solver_side(const TmSolver *solver, TmPlayer player)
{
    return player == solver->plan.player ? 1 : -1;
}

/* The points that the goal is about: the score or the lead. */
static inline int tm_solver_points(const TmSolver *solver, const int *scores)
{
    TmPlayer player = solver->plan.player;
    return solver->plan.goal == TM_GOAL_POINTS ? scores[player]
                                               : tm_scores_lead(scores, solver->n_players, player);
}

/* searcher.c */

TmSearcher *tm_searcher_new(TmSolver *solver);
void tm_searcher_free(TmSearcher *searcher);
TmFrame *tm_searcher_frame(TmSearcher *searcher, guint ply);
void tm_frame_assign(TmFrame *frame, const TmFrame *source);
void tm_frame_apply(const TmSolver *solver, TmFrame *frame, const TmAction *action);
/* Sets the next frame to this one's game after the action, and returns it. */
TmFrame *tm_searcher_descend(TmSearcher *searcher, guint ply, const TmAction *action);
/* Makes room for a rating and bounds for each of its actions. */
void tm_frame_reserve(TmFrame *frame);
/* Lists the frame's distinct actions. FALSE if no turn is left. */
gboolean tm_frame_list(const TmSolver *solver, TmFrame *frame);
/* For a frame with no turn left: begins the final scoring, and says whether that stops for a decision or
 * chance. */
gboolean tm_frame_goes_on_in_final(const TmSolver *solver, TmFrame *frame);
/* The chance of each of the frame's draws, or other outcomes, is its weight over this. */
double tm_frame_count_draws(const TmFrame *frame);

/* Starts the clock afresh, with that many seconds or with 0 no limit. */
void tm_solver_start_clock(TmSolver *solver, double seconds);
/* Passes on the count of positions, tells of progress, and finds out whether to stop. */
void tm_searcher_report(TmSearcher *searcher);

/* Counts a position. FALSE when it is time to stop. */
static inline gboolean tm_searcher_tick(TmSearcher *searcher)
{
    if (G_UNLIKELY(++searcher->unreported >= searcher->report_every))
        tm_searcher_report(searcher);
    return !searcher->stopped;
}

/* search.c */

/* The value if the game ended here, which it may then do. */
double tm_solver_judge(const TmSolver *solver, TmGame *game);
gboolean tm_solver_is_at_horizon(const TmSolver *solver, const TmGame *game);
/* The value of the frame's game, which it uses up. At or past an end of the window, it is only a bound. */
double tm_search(TmSearcher *searcher, guint ply, TmWindow window);

/* order.c */

TmHistory *tm_history_new(void);

/* Hands out a frame's actions, the most promising first. */
typedef struct {
    TmSearcher *searcher;
    TmFrame *frame;
    guint32 situation;
    guint next;
    gboolean will_rate, has_rated;
} TmPicker;

/* `hint` is the key of an action to try first, or 0. */
TmPicker tm_picker_new(TmSearcher *searcher, TmFrame *frame, guint16 hint);
/* Goes only by what each action scores at once, and so does not depend on earlier searches. */
TmPicker tm_picker_new_greedy(TmSearcher *searcher, TmFrame *frame);
/* NULL after the last. */
const TmAction *tm_picker_next(TmPicker *picker);
/* Remembers that the action was the best here, and returns its key. */
guint16 tm_picker_reward(const TmPicker *picker, const TmAction *action);

/* moves.c */

/* Fills in the choices, with each move valued as if the game ended after it. */
void tm_solver_list_moves(TmSearcher *searcher, TmSolution *solution);
/* Plays the actions of a path. */
void tm_solver_follow(const TmSolver *solver, guint32 path, TmFrame *frame);
