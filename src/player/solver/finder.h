/* Finding puzzles: the sensible bot plays short games, and their last few tiles are solved. A puzzle is a
 * position with one best move, clearly better than the next, that a player who counts only the points on the
 * table would miss. */
#pragma once

#include "player/solver/solver.h"
#include "player/solver/theme.h"

#define TM_FIND_FEWEST_TILES 4

typedef struct TmFoundPuzzle TmFoundPuzzle;

typedef struct {
    const TmScenario
        *setup; /* Its sets, options and players are used. One of the sets must have a start tile */
    const char *theme;
    TmDifficulty difficulty; /* TM_DIFFICULTY_NONE for any */
    guint count;
    guint board_tiles; /* The most on the board, from TM_FIND_FEWEST_TILES up; the least is half of that */
    guint64 seed;      /* The same seed gives the same puzzles, on any number of threads */
    guint64 games;     /* The most to try; 0 for no limit */
    double time_limit; /* In seconds; 0 for none */
    guint threads;     /* 0 for one a core */
    /* May be NULL. Called after each game, from any one thread at a time. FALSE cancels. */
    gboolean (*progress)(guint64 games, guint found, gpointer data);
    /* May be NULL. Called likewise with each puzzle, in order, as soon as it is sure to be kept. */
    gboolean (*keep)(const TmFoundPuzzle *found, gpointer data);
    gpointer progress_data;
} TmFindPlan;

struct TmFoundPuzzle {
    TmScenario *scenario; /* With a title, a prompt, a difficulty and its proved lead */
    guint64 game;         /* The number of the game, for that seed */
    GStrv themes;
    double margin; /* Over the next best move */
    guint decoys;  /* The moves that look better at once */
    /* Of TmAction, from tm_puzzle_start(): the solution; and the greedy move with its refutation. */
    GArray *best_line, *greedy_line;
};

/* Of TmFoundPuzzle, owned. There are fewer than `count` if it ran out of games or time, or was cancelled. */
GPtrArray *tm_find_puzzles(const TmFindPlan *plan);
