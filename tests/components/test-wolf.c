/* An expansion that is added from outside is saved, explained, simulated, solved and printed. */
#include "formats/scenario/write.h"
#include "lines.h"
#include "player/simulation.h"
#include "publish/print/pieces.h"
#include "publish/print/sheets.h"
#include "solver/plain.h"
#include "support/paths.h"
#include "wolf.h"
#include "words/explanation.h"

static void test_scenario(void)
{
    g_autoptr(TmScenario) scenario = tm_test_wolf_scenario();
    g_autofree char *text = tm_scenario_write(scenario);
    g_autoptr(TmTimeline) timeline = tm_test_play_text(text, scenario->file, NULL);
    g_autoptr(GString) told = g_string_new(NULL);
    for (const TmStep *step = tm_timeline_main_line(timeline)->first; step; step = step->next) {
        if (step->kind != TM_STEP_EVENT || step->turn != 2)
            continue;
        g_autoptr(TmExplanation) explanation = tm_explain_event(
            tm_timeline_game(timeline, step), &(TmCast){.names = {"Ana", "Ben"}}, step->event);
        g_string_append_printf(told, "%s ", tm_text_plain(explanation->text));
    }
    g_assert_nonnull(strstr(
        told->str, "Ben sends the wolf to 1,0. The die is rolled, and shows 3. Ben takes the lamb, for 3"));
}

static void test_random_games(void)
{
    g_autoptr(TmScenario) scenario = tm_test_wolf_scenario();
    g_autoptr(GHashTable) verbs = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint seed = 0; seed < 3; seed++)
        tm_test_random_line(scenario, NULL, seed, verbs);
    g_assert_true(g_hash_table_contains(verbs, "roll"));
}

static void test_simulated(void)
{
    g_autoptr(TmScenario) scenario = tm_test_wolf_scenario();
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autoptr(TmScenario) tiles_only = tm_test_wolf_scenario();
    g_array_index(tiles_only->uses, TmUse, 1).rules = g_new0(char *, 1);
    g_autoptr(TmRuleset) plain = tm_scenario_rules(tiles_only);
    TmSimulationPlan plan = {.games = 300, .seed = 1, .threads = 2};
    /* Nearly all eight lambs are caught, at 2 points or more, by two players. */
    g_assert_cmpfloat(tm_simulate(rules, &plan).mean_score, >, tm_simulate(plain, &plan).mean_score + 6);
}

/* With no follower to deploy, Red can only hunt: (2 × 2 + 1 × 3) / 6. */
static void test_solved(void)
{
    g_autoptr(TmScenario) scenario = tm_test_wolf_scenario();
    tm_scenario_set_option(scenario, "followers", "0");
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autoptr(TmPosition) position = tm_position_new_start(rules);
    position->pile_kind = TM_PILE_FIXED;
    TmTileKind fold = tm_ruleset_find_tile(rules, "wolf/A");
    for (guint tiles = 1; tiles <= 3; tiles++) {
        g_array_append_val(position->pile, fold);
        g_autoptr(TmGame) game = tm_game_new(rules, position, 0, NULL);
        TmSolvePlan plan = {.threads = 1};
        g_autoptr(TmSolution) solution = tm_solve(game, &plan);
        g_assert_true(solution->proved);
        g_assert_cmpfloat_with_epsilon(
            solution->value, tiles == 1 ? 7.0 / 6 : tm_test_plain_value(game, &plan, G_MAXINT64), 1e-9);
    }
}

static void test_printed(void)
{
    g_autoptr(TmScenario) scenario = tm_test_wolf_scenario();
    TmTileSet *set = g_array_index(scenario->uses, TmUse, 1).set;
    g_autoptr(GArray) pieces = tm_print_list_tokens(set);
    guint count = 0;
    for (guint i = 0; i < pieces->len; i++)
        count += g_array_index(pieces, TmPrintPiece, i).count;
    g_assert_cmpuint(count, >=, 8 + 1);
    g_autoptr(TmPages) pages = tm_sheets_new(set, &TM_SHEET_DEFAULTS, NULL);
    g_autofree char *pdf = g_build_filename(tm_test_folder(), "wolf.pdf", NULL);
    g_assert_true(tm_pages_save_pdf(pages, pdf, NULL, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    tm_test_add_wolf();
    g_test_add_func("/wolf/scenario", test_scenario);
    g_test_add_func("/wolf/random-games", test_random_games);
    g_test_add_func("/wolf/simulated", test_simulated);
    g_test_add_func("/wolf/solved", test_solved);
    g_test_add_func("/wolf/printed", test_printed);
    return g_test_run();
}
