/* Single rulings, among them the mistakes that other engines have made. Most are scenarios: the base game's
 * in rulings/, and an expansion's in its own tests/. */
#include "engine/survey.h"
#include "formats/scenario/read.h"
#include "scenario/timeline.h"
#include "support/games.h"
#include "support/paths.h"
#include "support/scenarios.h"

static void test_ruling(gconstpointer path)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = tm_test_read_scenario(path, problems);
    g_autofree char *mistakes = tm_problems_format(problems);
    g_assert_cmpstr(mistakes, ==, "");
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    g_assert_true(tm_timeline_is_ok(timeline));
}

static void lay(TmPosition *position, const TmRuleset *rules, int x, int y)
{
    TmLaidTile laid = {
        tm_ruleset_tile(rules, tm_ruleset_find_tile(rules, "base/B")), {(gint16)x, (gint16)y}, 0};
    g_array_append_val(position->tiles, laid);
}

static void test_last_abbey_is_offered_once(void)
{
    g_autoptr(TmSetup) setup = tm_test_setup_new(3, (const char *const[]){"base", "abbey-mayor", NULL});
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    g_autoptr(TmPosition) position = tm_position_new();
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        lay(position, rules, tm_cell_neighbor((TmCell){0, 0}, side).x,
            tm_cell_neighbor((TmCell){0, 0}, side).y);
    position->pile_kind = TM_PILE_FIXED;
    position->turn = 1;
    g_autoptr(TmGame) game = tm_game_new(rules, position, 0, NULL);
    tm_game_hurry(game);

    TmAction pass = tm_action_new(&tm_verb_pass);
    for (guint i = 0; i < 3; i++) {
        g_assert_cmpuint(tm_game_decider(game), ==, (1 + i) % 3);
        g_assert_true(tm_game_check(game, &pass, NULL));
        tm_game_apply(game, &pass);
    }
    g_assert_true(tm_game_is_over(game));
}

static void test_barn_field_is_worth_its_barn(void)
{
    g_autofree char *path = tm_test_source_path("src/expansions/abbey-mayor/tests/barn-occupied.xml");
    g_autoptr(TmScenario) scenario = tm_test_read_scenario(path, NULL);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    const TmGame *game = tm_timeline_game(timeline, tm_timeline_step(timeline, 0));
    g_autoptr(GArray) figures = tm_game_figures(game);
    g_autoptr(TmSurvey) survey = tm_game_survey(game, g_array_index(figures, TmFigure, 0).spot);
    g_assert_cmpint(tm_sum_total(&survey->now), ==, 4);
}

static void add_folder(const char *folder)
{
    g_auto(GStrv) paths = g_file_test(folder, G_FILE_TEST_IS_DIR) ? tm_test_list_files(folder, ".xml") : NULL;
    for (GStrv path = paths; path && *path; path++) {
        g_autofree char *file = g_path_get_basename(*path);
        g_autofree char *name = g_strconcat("/rulings/", file, NULL);
        g_test_add_data_func_full(name, g_strdup(*path), test_ruling, g_free);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *own = tm_test_source_path("tests/engine/rulings");
    g_autofree char *expansions = tm_test_source_path("src/expansions");
    g_auto(GStrv) folders = tm_test_list_files(expansions, "");
    add_folder(own);
    for (GStrv folder = folders; *folder; folder++) {
        g_autofree char *tests = g_build_filename(*folder, "tests", NULL);
        add_folder(tests);
    }
    g_test_add_func("/rulings/last-abbey-is-offered-once", test_last_abbey_is_offered_once);
    g_test_add_func("/rulings/barn-field-is-worth-its-barn", test_barn_field_is_worth_its_barn);
    return g_test_run();
}
