/* What the cards of a puzzle and its tree share. */
#pragma once

#include "player/solver/puzzle.h"
#include "publish/lesson/cards.h"

/* What a search along a line may take, beyond what solving took. */
#define TM_SECONDS_FOR_LINE 2.0

typedef struct {
    TmChapter *chapter;
    TmCast cast;
    TmSolvePlan plan;
    GCancellable *cancellable;
} TmPuzzleSetting;

/* Plays the actions, and shows them on the board that they leave. */
TmScene *tm_puzzle_play_and_show(const TmPuzzleSetting *puzzle, TmGame *game, const GArray *actions);
/* Takes the rest of the present turn off the front of a line of actions. */
GArray *tm_puzzle_take_turn(GArray *line, const TmGame *start);
/* Scores the game if that is all that is left to do, and tells how. Otherwise it gives NULL. */
char *tm_puzzle_finish(const TmPuzzleSetting *puzzle, TmGame *game, gboolean in_prose);
/* What there is to say of one of the moves. */
char *tm_puzzle_describe_move(const TmPuzzleSetting *puzzle, const TmSolution *solution,
                              const TmChoice *choice, guint rank);

/* Of TmAction: best play by all after the choice, as the timeline's lines have it where they are proved to be
 * as good. `move` gets the first move alone. `start` is the timeline's, and `solution` is that of `start`. */
GArray *tm_puzzle_best_line(const TmPuzzleSetting *puzzle, const TmTimeline *timeline, const TmGame *start,
                            TmSolution *solution, const TmChoice *choice, GArray **move);

/* Every move of the choice, with the replies to it and all that follows. `solution` is that of `start`. */
TmMoment *tm_puzzle_grow_tree(const TmPuzzleSetting *puzzle, const TmGame *start, TmSolution *solution,
                              const TmChoice *choice);
