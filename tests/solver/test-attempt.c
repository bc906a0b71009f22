/* Attempts at the shipped puzzles, with the solver's best and worst moves as the person's. */
#include "formats/puzzles.h"
#include "player/solver/attempt.h"
#include "player/solver/puzzle.h"
#include "scenario/recorder.h"
#include "scenario/timeline.h"

static gboolean always(gpointer data)
{
    return TRUE;
}

static const TmPatience patience = {always, NULL};

static void make_move(TmAttempt *attempt, gboolean best)
{
    TmSolvePlan plan = tm_puzzle_plan(attempt->scenario);
    g_autoptr(TmSolution) solution = tm_solve(attempt->game, &plan);
    const TmChoice *choice = solution->choices;
    g_autoptr(GArray) move = tm_solution_move(solution, &choice->moves[best ? 0 : choice->n_moves - 1]);
    guint played = 0;
    while (played < move->len && !tm_attempt_play(attempt, &g_array_index(move, TmAction, played)))
        played++;
    tm_attempt_answer(attempt, patience);
}

static void assert_replays(const TmAttempt *attempt, const char *id)
{
    g_autoptr(TmScenario) copy = tm_builtin_puzzle(id, NULL);
    tm_record_actions(copy, copy->play, attempt->start, attempt->actions);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(copy);
    g_assert_true(tm_timeline_is_ok(timeline));
    g_assert_cmpint(tm_timeline_final_score(timeline, attempt->player), ==,
                    tm_game_score(attempt->game, attempt->player));
}

static void test_puzzle(gconstpointer id)
{
    g_autoptr(TmScenario) scenario = tm_builtin_puzzle(id, NULL);
    g_autoptr(TmAttempt) attempt = tm_attempt_new(scenario, 1);
    tm_attempt_answer(attempt, patience);
    g_assert_cmpint(attempt->verdict, ==, TM_ATTEMPT_OPEN);
    g_assert_false(attempt->finished);

    make_move(attempt, FALSE);
    g_assert_cmpint(attempt->verdict, ==, TM_ATTEMPT_WRONG);
    g_assert_true(attempt->finished);
    assert_replays(attempt, id);

    tm_attempt_retry(attempt);
    while (!attempt->finished) {
        make_move(attempt, TRUE);
        g_assert_cmpint(attempt->verdict, ==, TM_ATTEMPT_RIGHT);
    }
    if (scenario->pile.kind == TM_PILE_FIXED)
        g_assert_cmpfloat_with_epsilon(attempt->achieved, scenario->puzzle.value, TM_PUZZLE_TOLERANCE);
    assert_replays(attempt, id);

    tm_attempt_give_up(attempt, patience);
    g_assert_cmpint(attempt->verdict, ==, TM_ATTEMPT_SHOWN);
    assert_replays(attempt, id);
}

/* One of each kind; all of them with -m thorough. */
int main(int argc, char **argv)
{
    static const char *const usual[] = {"puzzles/either-way",
                                        "puzzles/one-hole-two-abbeys",
                                        "puzzles/two-stops",
                                        "puzzles/save-your-monk",
                                        "puzzles/an-awkward-offer",
                                        "puzzles/the-extra-turn",
                                        NULL};
    g_test_init(&argc, &argv, NULL);
    g_auto(GStrv) ids = tm_builtin_puzzle_ids();
    for (char **id = ids; *id; id++) {
        g_autofree char *path = g_strconcat("/attempt/", *id, NULL);
        if (g_test_thorough() || g_strv_contains(usual, *id))
            g_test_add_data_func(path, *id, test_puzzle);
    }
    return g_test_run();
}
