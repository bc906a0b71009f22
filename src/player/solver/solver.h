/* The solver: the value of a position under best play, and of every move in it.
 *
 * One player has a goal, and all the others play against it. A draw from a random pile is a matter of chance,
 * and values are then averages. It never sees what is hidden from the player who is to move. */
#pragma once

#include "engine/game.h"
#include "scenario/scenario.h"

#include <stdbool.h>

/* How much is wanted beyond the value. Each includes the one before. */
typedef enum {
    TM_DETAIL_BEST,    /* All the best moves; the others are only shown to be worse */
    TM_DETAIL_RANKING, /* The value of every move */
} TmSolveDetail;

typedef struct {
    guint depth, full_depth; /* In tiles: that of the search under way, and that which proves */
    gboolean ranking;        /* The best moves at this depth are known, and the others are being valued */
    double fraction;         /* Of this step */
    double value;            /* From the last search that was finished; NAN before the first */
    guint64 positions;
    double seconds;
} TmSolveProgress;

/* Start from {0}, and set at least the player. */
typedef struct {
    TmPlayer player; /* Whose goal it is. It need not be the one who decides first */
    TmGoal goal;
    /* For TM_GOAL_REACH: whether the aim is met once no turn is left. Called from several threads at once. */
    gboolean (*reached)(const TmGame *game, gconstpointer data);
    gconstpointer reached_data;

    TmSolveDetail detail;
    double time_limit;      /* In seconds; 0 for none */
    guint64 position_limit; /* 0 for none. On one thread it stops a search alike on every machine */
    guint threads;          /* 0 for one a core. A search that is not stopped early does not depend on it */
    /* May be NULL. Called about 20 times a second, from any one thread at a time. FALSE cancels. */
    gboolean (*progress)(const TmSolveProgress *progress, gpointer data);
    gpointer progress_data;
} TmSolvePlan;

/* A whole turn; or a turn up to where the pile or another player decides, as what follows depends on that.
 * Turns that leave the same position, up to a tile's symmetry and the order of actions, are one move; so
 * are those that tm_game_legal_distinct() merges. */
typedef struct {
    double value;
    double at_once; /* The lead, or for `points` the score, if the game ended with it: all that greed sees */
    int score;      /* That of whoever plays it, just afterwards */
    bool is_bound;  /* It is no better than `value` for the one who plays it, and worse than the best */
    bool ends_game; /* Nobody has anything to decide after it */
    /* Private */
    bool ends_first_search;
    guint32 path;
} TmRankedMove;

/* The moves that there are to choose from at one moment. */
typedef struct {
    TmTileKind tile; /* The tile drawn or in hand. TM_NO_TILE if there is a choice before any draw */
    double chance;   /* Of drawing it */
    gboolean arises; /* With best play. A draw does not, if it is better to play a held tile */
    TmPlayer decider;
    double value;
    TmRankedMove *moves; /* Best first, for the decider */
    guint n_moves;
    guint n_best; /* The best move is unique if this is 1 */
} TmChoice;

typedef struct TmSolver TmSolver;

typedef struct {
    double value;     /* Points of lead or of score; for `win` and `reach`, a chance from 0 to 1 */
    gboolean proved;  /* Otherwise all is an estimate, as if the game ended after `depth` tiles */
    gboolean guessed; /* Others hold secrets, which were dealt anew. Nothing is proved then */
    gboolean ranked;  /* No move's value is a bound */
    gboolean unique;  /* Every choice that arises has one best move */
    guint depth, full_depth;
    /* One for each tile that may be drawn. If the player may do something else than draw (play a held tile),
     * that choice comes first, with drawing as one of its moves. There are none when no turn is left. */
    TmChoice *choices;
    guint n_choices;
    guint64 positions;
    double seconds;
    TmSolver *solver; /* Private */
} TmSolution;

/* Blocks until it is proved, out of time or cancelled. The game is copied, and may be at any decision. */
TmSolution *tm_solve(const TmGame *game, const TmSolvePlan *plan);
/* Gives back the memory of the search, after which tm_solution_line() is slow. */
void tm_solution_shrink(TmSolution *solution);
void tm_solution_free(TmSolution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmSolution, tm_solution_free)

/* Both give an array of TmAction: every action from the solved position on, draws and passes too, to apply to
 * a game that is not hurried (and so for tm_record_action()). */

/* The move itself. */
GArray *tm_solution_move(const TmSolution *solution, const TmRankedMove *move);
/* The move and then best play by all, with the likeliest draws: the best line of a best move, the refutation
 * of any other. It stops before the final scoring, or at `depth`. This searches again, which is quicker than
 * solving was; after `seconds` (0 for no limit) the line is left at its last whole turn. The plan's
 * `reached_data` must still live. One thread at a time. */
GArray *tm_solution_line(TmSolution *solution, const TmRankedMove *move, double seconds);
