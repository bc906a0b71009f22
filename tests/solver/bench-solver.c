/* How long two-player base endgames of the sensible bot take to prove on one thread, in processor time.
 * With an argument, only that many of each kind are solved. */
#include "player/solver/solver.h"
#include "solver/endgames.h"
#include "support/games.h"

#include <stdlib.h>
#include <time.h>

#define POSITIONS 20

typedef struct {
    const char *title;
    TmEndgamePlan endgame;
    double target; /* Seconds, for the median */
} Trial;

static const Trial trials[] = {
    {"3 random tiles", {G_MAXUINT, 3, TM_PILE_RANDOM}, 1},
    {"4 random tiles", {G_MAXUINT, 4, TM_PILE_RANDOM}, 60},
    {"5 known tiles", {G_MAXUINT, 5, TM_PILE_FIXED}, 10},
};

static int compare_seconds(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static gboolean measure(TmRuleset *rules, const Trial *trial, TmSolveDetail detail, guint count)
{
    double seconds[POSITIONS];
    double values = 0;
    guint64 positions = 0;
    for (guint seed = 0; seed < count; seed++) {
        g_autoptr(TmPosition) position = tm_test_endgame(rules, seed, trial->endgame);
        g_autoptr(TmGame) game = tm_game_new(rules, position, 0, NULL);
        clock_t start = clock();
        g_autoptr(TmSolution) solution =
            tm_solve(game, &(TmSolvePlan){position->turn, .detail = detail, .threads = 1});
        seconds[seed] = (double)(clock() - start) / CLOCKS_PER_SEC;
        g_assert_true(solution->proved);
        values += solution->value;
        positions += solution->positions;
    }
    qsort(seconds, count, sizeof *seconds, compare_seconds);
    double median = (seconds[(count - 1) / 2] + seconds[count / 2]) / 2;
    g_print("%-15s %-11s median %7.3f s  slowest %7.3f s  target %2.0f s  positions %10" G_GUINT64_FORMAT
            "  sum of values %.4f\n",
            trial->title, detail == TM_DETAIL_BEST ? "best moves" : "all ranked", median, seconds[count - 1],
            trial->target, positions / MAX(count, 1), values);
    return median < trial->target;
}

int main(int argc, char **argv)
{
    guint64 count = POSITIONS;
    if (argc > 1 && !g_ascii_string_to_unsigned(argv[1], 10, 1, POSITIONS, &count, NULL))
        return 2;
    g_autoptr(TmSetup) setup = tm_test_setup_new(2, (const char *const[]){"base", NULL});
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    gboolean met = TRUE;
    for (const Trial *trial = trials; trial < trials + G_N_ELEMENTS(trials); trial++) {
        met &= measure(rules, trial, TM_DETAIL_BEST, (guint)count);
        met &= measure(rules, trial, TM_DETAIL_RANKING, (guint)count);
    }
    return met ? 0 : 1;
}
