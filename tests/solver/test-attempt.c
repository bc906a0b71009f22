/* Attempts at the shipped puzzles, with the solver's best and worst moves as the person's. */
#include "formats/puzzles.h"
#include "formats/scenario/read.h"
#include "player/solver/attempt.h"
#include "player/solver/puzzle.h"
#include "scenario/recorder.h"
#include "scenario/timeline.h"
#include "support/paths.h"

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

/* The answer to a puzzle whose file has `defence` as Blue's turn. */
static TmAttempt *answer_wall(const char *defence)
{
    g_autofree char *path = tm_test_source_path("tests/solver/wall.xml");
    g_autofree char *saved = NULL;
    g_assert_true(g_file_get_contents(path, &saved, NULL, NULL));
    g_autoptr(GString) text = g_string_new(saved);
    g_assert_cmpuint(g_string_replace(text, "<deploy on=\"road:N\"/>", defence, 1), ==, 1);
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text->str, NULL, NULL, NULL);
    TmAttempt *attempt = tm_attempt_new(scenario, 1);
    tm_attempt_answer(attempt, patience);
    tm_attempt_give_up(attempt, patience);
    g_assert_cmpint(tm_game_score(attempt->game, 0) - tm_game_score(attempt->game, 1), ==, 1);
    return attempt;
}

static void test_written_defence(void)
{
    g_autoptr(TmAttempt) attempt = answer_wall("<deploy on='road:N'/>");
    guint as_written = 0;
    for (guint i = 0; i < attempt->actions->len; i++) {
        const TmAction *action = &g_array_index(attempt->actions, TmAction, i);
        as_written +=
            action->verb == &tm_verb_place && tm_cell_equal(action->target.spot.cell, (TmCell){-1, -3});
    }
    g_assert_cmpuint(as_written, ==, 1);
    g_autofree char *idea = tm_attempt_idea(attempt);
    g_assert_true(
        g_pattern_match_simple("*Builds a barn*Later, * wins 14 points with the tile at 0,-1.", idea));

    g_assert_null(strstr(idea, "about"));

    /* Without the thief it loses by 2, and is not played. */
    tm_attempt_free(answer_wall(""));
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
    g_test_add_func("/attempt/written-defence", test_written_defence);
    return g_test_run();
}
