/* Puzzle files give their values; and puzzles are checked and found. */
#include "formats/puzzles.h"
#include "formats/scenario/read.h"
#include "formats/scenario/write.h"
#include "formats/tileset/builtin.h"
#include "player/solver/finder.h"
#include "player/solver/puzzle.h"
#include "scenario/recorder.h"
#include "scenario/timeline.h"
#include "support/paths.h"
#include "support/scenarios.h"

/* Written into the file, the line must be legal and end with the scores that the engine gave it. */
static void check_line_as_text(TmScenario *scenario, const TmGame *game, const GArray *line)
{
    g_autoptr(TmGame) end = tm_game_copy(game);
    for (guint i = 0; i < line->len; i++)
        tm_game_apply(end, &g_array_index(line, TmAction, i));
    tm_record_actions(scenario, scenario->play, game, line);
    tm_record_scores(scenario, scenario->play, end);
    g_autofree char *text = tm_scenario_write(scenario);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) again = tm_scenario_read_text(text, NULL, NULL, problems);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(again);
    g_assert_false(tm_problems_has_errors(problems));
    g_assert_true(tm_timeline_is_ok(timeline));
}

static TmSolution *prove(TmScenario *scenario)
{
    g_autoptr(TmGame) game = tm_puzzle_start(scenario);
    TmSolvePlan plan = tm_puzzle_plan(scenario);
    TmSolution *solution = tm_solve(game, &plan);
    g_assert_true(solution->proved && scenario->puzzle.has_value);
    g_assert_cmpfloat_with_epsilon(solution->value, scenario->puzzle.value, TM_PUZZLE_TOLERANCE);
    g_autoptr(GArray) line = tm_solution_line(solution, solution->choices[0].moves, 0);
    check_line_as_text(scenario, game, line);
    return solution;
}

static void test_shipped(void)
{
    g_auto(GStrv) ids = tm_builtin_puzzle_ids();
    g_autofree char *folder = tm_test_source_path("scenarios/puzzles");
    g_auto(GStrv) files = tm_test_list_files(folder, ".xml");
    g_assert_cmpuint(g_strv_length(ids), ==, g_strv_length(files));
    g_assert_cmpuint(g_strv_length(ids), >=, 20);
    TmDifficulty easiest = TM_DIFFICULTY_EASY;
    for (GStrv id = ids; *id; id++) {
        g_test_message("%s", *id);
        g_autoptr(TmProblems) problems = tm_problems_new();
        g_autoptr(TmScenario) scenario = tm_builtin_puzzle(*id, problems);
        g_assert_true(scenario->title && scenario->puzzle.prompt && tm_scenario_summary(scenario));
        g_assert_cmpint(scenario->puzzle.difficulty, >=, easiest);
        easiest = scenario->puzzle.difficulty;
        g_autoptr(TmSolution) solution = prove(scenario);
        g_assert_true(solution->unique);
        tm_puzzle_judge(scenario, solution, problems);
        g_assert_cmpuint(tm_problems_length(problems), ==, 0);
    }
}

static void test_shared_cases(void)
{
    g_autofree char *folder = tm_test_shared_path("cases/puzzles");
    if (!folder)
        return;
    g_auto(GStrv) files = tm_test_list_files(folder, ".xml");
    g_assert_nonnull(files[0]);
    for (GStrv file = files; *file; file++) {
        g_test_message("%s", *file);
        g_autoptr(TmScenario) scenario = tm_test_read_scenario(*file, NULL);
        tm_solution_free(prove(scenario));
    }
}

static void assert_warns(const char *inside, double seconds, const char *pattern)
{
    g_autofree char *text = g_strdup_printf("<scenario format='1'><use tileset='base'/><player "
                                            "color='red'/><player color='blue'/>\n%s</scenario>",
                                            inside);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, "p.xml", NULL, problems);
    tm_puzzle_check(scenario, seconds, problems);
    g_autofree char *said = tm_problems_format(problems);
    if (!g_pattern_match_simple(pattern, said))
        g_error("“%s” is not like “%s”", said, pattern);
}

static void test_warnings(void)
{
    assert_warns("<pile order='fixed'>base/E</pile><puzzle value='4'/>", 0, "");
    assert_warns("<pile order='fixed'>base/E</pile><puzzle value='4.5'/>", 0,
                 "p.xml:2: warning: *4.5, but * 4.\n");
    assert_warns("<pile order='fixed'>base/U</pile><puzzle value='2'/>", 0, "*not unique: 2 moves*");
    assert_warns("<pile order='random'>base/U base/E</pile><puzzle/>", 0, "*not unique: with base/*");
    assert_warns("<pile order='fixed'/><puzzle value='0'/>", 0, "*no move to find*");
    assert_warns("<puzzle value='1'/>", 0.02, "*unproved*");
    assert_warns(
        "<pile order='fixed'>base/E</pile><puzzle goal='reach'><expect player='red' score='4'/></puzzle>", 0,
        "");
    assert_warns(
        "<pile order='fixed'>base/E</pile><puzzle goal='reach'><expect player='red' score='5'/></puzzle>", 0,
        "*no solution*");
}

static void assert_formats(TmGoal goal, double value, const char *expected)
{
    g_autofree char *text = tm_goal_format_value(goal, value);
    g_assert_cmpstr(text, ==, expected);
}

static void test_formats_values(void)
{
    assert_formats(TM_GOAL_LEAD, 10, "+10");
    assert_formats(TM_GOAL_LEAD, -5.5, "-5.5");
    assert_formats(TM_GOAL_LEAD, -0.00001, "0");
    assert_formats(TM_GOAL_POINTS, 100, "100");
    assert_formats(TM_GOAL_WIN, 2.0 / 3, "66.7%");
}

static TmScenario *new_setup(void)
{
    TmScenario *setup = tm_scenario_new();
    tm_scenario_add_use(setup, tm_builtin_tile_set("base"), NULL);
    tm_scenario_add_seat(setup, TM_COLOR_RED, NULL);
    tm_scenario_add_seat(setup, TM_COLOR_BLUE, NULL);
    return setup;
}

static void check_found(TmFoundPuzzle *found, const TmFindPlan *plan)
{
    g_assert_true(g_strv_contains((const char *const *)found->themes, plan->theme));
    g_assert_cmpint(found->scenario->puzzle.difficulty, ==, plan->difficulty);
    g_assert_cmpuint(found->scenario->position.tiles->len, <=, plan->board_tiles);
    g_autoptr(TmSolution) solution = prove(found->scenario);
    const TmChoice *choice = solution->choices;
    g_assert_true(solution->unique);
    g_assert_cmpfloat(found->margin, >=, 2);
    gboolean tempts = FALSE;
    for (guint i = 1; i < choice->n_moves; i++)
        tempts |= choice->moves[i].at_once > choice->moves[0].at_once;
    g_assert_true(tempts);
}

static void test_finds_puzzles(void)
{
    g_autoptr(TmScenario) setup = new_setup();
    TmFindPlan plan = {setup,     TM_THEME_FIELD, TM_DIFFICULTY_EASY, .count = 3, .board_tiles = 10,
                       .seed = 5, .threads = 1};
    g_autoptr(GPtrArray) alone = tm_find_puzzles(&plan);
    plan.threads = 3;
    g_autoptr(GPtrArray) together = tm_find_puzzles(&plan);
    g_assert_cmpuint(alone->len, ==, plan.count);
    g_assert_cmpuint(together->len, ==, plan.count);
    for (guint i = 0; i < plan.count; i++) {
        g_autofree char *one = tm_scenario_write(((TmFoundPuzzle *)alone->pdata[i])->scenario);
        g_autofree char *other = tm_scenario_write(((TmFoundPuzzle *)together->pdata[i])->scenario);
        g_assert_cmpstr(one, ==, other);
        check_found(alone->pdata[i], &plan);
    }
}

static gboolean check_river_pile(const TmFoundPuzzle *found, gpointer count)
{
    g_autoptr(TmGame) game = tm_puzzle_start(found->scenario);
    for (guint i = 0; i < found->best_line->len; i++) {
        const TmAction *action = &g_array_index(found->best_line, TmAction, i);
        g_auto(TmVerdict) verdict = {0};
        tm_game_check(game, action, &verdict);
        g_assert_null(verdict.breaches);
        g_assert_true(action->verb != &tm_verb_discard);
        tm_game_apply(game, action);
    }
    return ++*(guint *)count < 4;
}

/* Each is handed over when it is found, with a pile that the rules could have dealt. */
static void test_finds_legal_piles(void)
{
    g_autoptr(TmScenario) setup = new_setup();
    tm_scenario_add_use(setup, tm_builtin_tile_set("river"), NULL);
    guint count = 0;
    TmFindPlan plan = {setup,
                       TM_THEME_ANY,
                       .count = 100,
                       .board_tiles = 12,
                       .threads = 1,
                       .keep = check_river_pile,
                       .progress_data = &count};
    plan.difficulty = TM_DIFFICULTY_EASY;
    g_autoptr(GPtrArray) found = tm_find_puzzles(&plan);
    g_assert_cmpuint(found->len, ==, 4);
}

static gboolean cancel_at_ten(guint64 games, guint found, gpointer last)
{
    *(guint64 *)last = games;
    return games < 10;
}

static void test_finder_stops(void)
{
    g_autoptr(TmScenario) setup = new_setup();
    guint64 games = 0;
    TmFindPlan plan = {setup,
                       TM_THEME_ANY,
                       .count = 100,
                       .board_tiles = 4,
                       .progress = cancel_at_ten,
                       .progress_data = &games};
    g_ptr_array_unref(tm_find_puzzles(&plan));
    g_assert_cmpuint(games, ==, 10);
    plan.games = 4;
    g_ptr_array_unref(tm_find_puzzles(&plan));
    g_assert_cmpuint(games, ==, 4);
    plan.theme = "barn";
    g_autoptr(GPtrArray) none = tm_find_puzzles(&plan);
    g_assert_cmpuint(none->len, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/puzzles/shipped", test_shipped);
    g_test_add_func("/puzzles/shared-cases", test_shared_cases);
    g_test_add_func("/puzzles/warnings", test_warnings);
    g_test_add_func("/puzzles/formats-values", test_formats_values);
    g_test_add_func("/puzzles/finds-puzzles", test_finds_puzzles);
    g_test_add_func("/puzzles/finds-legal-piles", test_finds_legal_piles);
    g_test_add_func("/puzzles/finder-stops", test_finder_stops);
    return g_test_run();
}
