/* Declared rules in words, and the sums of the example sets. */
#include "explain/ledger.h"
#include "formats/scenario/builtin.h"
#include "formats/scenario/read.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/read.h"
#include "lookup.h"
#include "support/paths.h"
#include "words/formula-words.h"
#include "words/preview.h"
#include "words/reference.h"
#include "words/rule-words.h"

static void test_formulas(void)
{
    static const char *const cases[][2] = {
        {"tiles + 2 * count(deer)", "1 for each tile plus 2 for each deer"},
        {"min(tiles, 5) * 2", "2 times (the number of its tiles, but at most 5)"},
        {"3 + min(tiles, 5)", "3 plus (1 for each tile, but at most 5)"},
        {"5 - (tiles + 1)", "5 minus (1 for each tile plus 1)"},
        {"if(not completed and (own or tiles > 3), 0, around(red-fox))",
         "0 if it is incomplete, and either the player has a follower on it or the number of its tiles is "
         "more than 3, "
         "and otherwise 1 for each red fox around it"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TmFormula) formula = tm_formula_parse(cases[i][0], NULL);
        g_autofree char *words = tm_formula_describe_amount(tm_builtin_tile_set("forests"), formula);
        g_assert_cmpstr(words, ==, cases[i][1]);
    }
}

static void test_rules(void)
{
    static const char *const cases[][2] = {
        {"wells", "When a road is scored, add 1 for each well."},
        {"vineyards",
         "When a monastery is scored, if it is completed, add a bonus of 3 for each vineyard around it."},
        {"gallows",
         "When a tile is placed, if it has at least one gallows, the active player must choose to score 2 "
         "points or to send home one follower around it."},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) rules = tm_tile_set_describe_rules(tm_builtin_tile_set(cases[i][0]));
        g_assert_cmpuint(rules->len, ==, 1);
        g_assert_cmpstr(g_array_index(rules, TmRuleWords, 0).text, ==, cases[i][1]);
    }
}

static void test_neutrals_and_points(void)
{
    g_autoptr(TmTileSet) set =
        tm_tile_set_read_text("<tileset id='x'><token id='coin' lies='tile'/><neutral id='pedlar'/>"
                              "<trigger id='pay' when='end'><put token='coin' from='pedlar'/><points "
                              "amount='2 * tokens(coin)'/></trigger></tileset>",
                              NULL, NULL);
    g_autoptr(GArray) rules = tm_tile_set_describe_rules(set);
    g_assert_cmpstr(g_array_index(rules, TmRuleWords, 0).text, ==,
                    "At the end of the game, each player will put 1 coin on the pedlar’s tile and score 2 "
                    "points for each coin that the player has.");
}

static void test_changes(void)
{
    static const char *const cases[][2] = {
        {"<value id='a' on='city' if='count(no-castle)' each='-1'/>",
         "When a city is scored, if it has at least one castle ban, each thing that it counts pays 1 less."},
        {"<trigger id='a' when='completed' on='road' for='winners'><points amount='-count(inn)'/>"
         "<points amount='count(inn)' for='opponents'/></trigger>",
         "When a road is completed, each player with the majority on it will lose 1 point for each inn and "
         "let each of their opponents score 1 point for each inn."},
        {"<trigger id='a' when='completed'><points amount='-2 * tiles' for='others'/><give token='wine' "
         "amount='-1'/></trigger>",
         "When any feature is completed, the active player will make each player but the active one lose 2 "
         "points for each tile and lose 1 wine."},
        {"<trigger id='a' when='end' if='tokens(bell) and tokens(bell) = most(bell)'><points "
         "amount='6'/></trigger><token id='bell'/>",
         "At the end of the game, each player will score 6 points, but only if the player has the most bells "
         "(a tie counts, unless nobody has any)."},
        {"<value id='a' on='monastery' bonus='2 * sum(nearby, count(inn))'/>",
         "When a monastery is scored, add a bonus of 2 for each inn on or around it."},
        {"<forbid id='a' what='deploying' on='road' if='sum(tile, count(inn))'/>",
         "Nobody may put a follower on a road if there is at least one inn on that tile."},
        {"<value id='a' on='road' add='sum(b, count(inn))'/><select id='b' what='tiles' from='feature'/>",
         "When a road is scored, add 1 for each inn on its tiles."},
        {"<value id='a' on='city' total='0'/>", "When a city is scored, it pays nothing."},
        {"<majority id='a' on='road' if='completed' strength='around(volcano)'/>",
         "When a road is scored, if it is completed, each player’s strength there grows by the number of "
         "volcanoes around it."},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf("<tileset id='x'>%s</tileset>", cases[i][0]);
        g_autoptr(TmTileSet) set = tm_tile_set_read_text(text, NULL, NULL);
        g_autoptr(GArray) rules = tm_tile_set_describe_rules(set);
        g_assert_cmpstr(g_array_index(rules, TmRuleWords, 0).text, ==, cases[i][1]);
    }
}

static void test_marks(void)
{
    static const struct {
        const char *scenario, *rule;
        TmMarkKind kind;
        const char *label;
    } cases[] = {
        {"workshop/cathedral", "score.city", TM_MARK_SUM, "6 tiles × 3 + 1 pennant × 3 = 21"},
        {"workshop/wells", "score.road", TM_MARK_SUM, "3 tiles + 2 wells = 5 points"},
        {"workshop/forests", "score.forest", TM_MARK_SUM, "4 tiles × 1 + 1 deer × 2 = 6"},
        {"workshop/fishermen", "score.river", TM_MARK_SUM, "5 tiles + 2 fish = 7 points"},
        {"workshop/vineyards", "score.monastery", TM_MARK_LABEL, "1 vineyard"},
        {"workshop/markets", "markets.goods", TM_MARK_OUTLINE, "+1 wine"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TmTimeline) timeline = tm_test_play_shipped(cases[i].scenario);
        const TmStep *step = tm_test_find_step(timeline, TM_STEP_EVENT, cases[i].rule);
        g_autoptr(TmScene) scene = tm_scene_new_for_step(timeline, step);
        if (!tm_test_find_mark(scene, cases[i].kind, cases[i].label))
            g_test_fail_printf("%s does not show “%s”", cases[i].scenario, cases[i].label);
    }
}

static void test_reference(void)
{
    g_autoptr(TmTimeline) timeline = tm_test_play_shipped("workshop/wells");
    const TmRuleset *rules = tm_game_rules(tm_timeline_game(timeline, tm_timeline_step(timeline, 0)));
    g_assert_cmpstr(tm_reference_find_rule_in(rules, "wells.well")->title, ==, "Wells");
    g_assert_cmpstr(tm_reference_rule_source(rules, "inns-cathedrals.inn"), ==, "Inns & Cathedrals");
    g_assert_cmpstr(tm_figure_title_in(rules, "big-follower"), ==, "Big follower");
    g_assert_true(tm_reference_find_rule_in(rules, "score.road") == tm_reference_find_rule("score.road"));
    g_assert_null(tm_reference_find_rule_in(rules, "gallows.gallows"));
}

/* The shipped scenario, with the option set and its last check changed to match. */
static void assert_ignored(const char *id, const char *usual_check, const char *check)
{
    g_autofree char *shipped = tm_builtin_scenario_text(id);
    g_autoptr(GString) text = g_string_new(shipped);
    g_string_replace(text, "<player ", "<option name='incomplete-inns' value='ignore'/><player ", 1);
    g_assert_cmpuint(g_string_replace(text, usual_check, check, 0), ==, 1);
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text->str, NULL, NULL, NULL);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    g_assert_true(tm_timeline_is_ok(timeline));
}

static void test_incomplete_inns_ignored(void)
{
    assert_ignored("workshop/cathedral", "\"red\" score=\"0\"", "'red' score='6'");
    assert_ignored("workshop/wells", "<end/>\n    <expect player=\"red\" score=\"5\"",
                   "<end/><expect player='red' score='10'");
}

/* Red completes a city of their own, which takes a point from Blue. */
static void test_effect_on_opponents(gconstpointer effect)
{
    g_autofree char *path = g_build_filename(tm_test_folder(), "bells.xml", NULL);
    g_autofree char *game = g_build_filename(tm_test_folder(), "game.xml", NULL);
    g_autofree char *set = g_strdup_printf(
        "<tileset format='1' id='bells'><token id='bell'/>"
        "<trigger id='cast' name='Casting' when='completed' on='city' say='{player} casts {number} bells.'>"
        "<give token='bell' amount='3'/>%s</trigger>"
        "<trigger id='master' name='Master' when='end' if='tokens(bell)'><points "
        "amount='6'/></trigger></tileset>",
        (const char *)effect);
    g_assert_true(g_file_set_contents(path, set, -1, NULL));
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(
        "<scenario><use tileset='base'/><use file='bells.xml'/><player color='red'/><player color='blue'/>"
        "<play><turn tile='base/E'><place at='0,-1' rotate='180'/><deploy "
        "on='city:S'/></turn><end/></play></scenario>",
        game, NULL, NULL);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    g_assert_true(tm_timeline_is_ok(timeline));
    const TmStep *step = tm_test_find_step(timeline, TM_STEP_EVENT, "bells.cast");
    g_autoptr(TmExplanation) own = tm_explain_step(timeline, step);
    g_autoptr(TmExplanation) other = tm_explain_step(timeline, step->next);
    g_assert_cmpstr(tm_text_plain(own->text), ==, "Red casts 3 bells.");
    g_assert_cmpstr(tm_text_plain(other->text), ==, "Blue loses 1 point under the rule “Casting”.");

    const TmStep *last = tm_timeline_main_line(timeline)->last;
    g_autoptr(GArray) ledger = tm_ledger_new(timeline, last);
    g_autoptr(GString) table = g_string_new(NULL);
    for (guint i = 0; i < ledger->len; i++) {
        const TmLedgerRow *row = &g_array_index(ledger, TmLedgerRow, i);
        g_string_append_printf(table, "%s %d %d; ", row->title, row->points[0], row->points[1]);
    }
    g_assert_cmpstr(table->str, ==, "Casting 0 -1; City 4 0; Master 6 0; ");

    g_autoptr(TmGame) resumed = tm_timeline_resume(timeline, step->move);
    g_autoptr(TmTally) tally = tm_tally_new(resumed, &(TmCast){0});
    g_assert_cmpstr(g_array_index(tally->rows, TmTallyRow, tally->rows->len - 1).explanation->line, ==,
                    "Master: Red scores 6 points");
}

static void test_symbols_on_and_around(void)
{
    g_autofree char *path = g_build_filename(tm_test_folder(), "bees.xml", NULL);
    g_autofree char *game = g_build_filename(tm_test_folder(), "game.xml", NULL);
    g_assert_true(g_file_set_contents(
        path,
        "<tileset id='bees'><symbol id='hive'/>"
        "<value id='honey' on='monastery' bonus='2 * sum(nearby, count(hive))'/>"
        "<trigger id='pollen' name='Pollen' when='end'><points amount='6'/></trigger>"
        "<forbid id='stings' what='deploying' on='field' if='sum(tile, count(hive))'/>"
        "<tile id='A' count='2'><monastery/><field sides='N E S W' symbols='hive'/></tile></tileset>",
        -1, NULL));
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(
        "<scenario><use tileset='base'/><use file='bees.xml'/><player color='red'/><play>"
        "<turn tile='bees/A'><place at='0,1'/>"
        "<refused rule='bees.stings'><deploy on='field:N'/></refused><deploy on='monastery'/></turn>"
        "<turn tile='bees/A'><place at='1,1'/></turn><end/></play></scenario>",
        game, NULL, NULL);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    g_autoptr(TmScene) scene =
        tm_scene_new_for_step(timeline, tm_test_find_step(timeline, TM_STEP_EVENT, "score.monastery"));
    g_assert_nonnull(
        tm_test_find_mark(scene, TM_MARK_SUM, "1 tile × 1 + 2 neighbours × 1 + 2 hives × 2 = 7"));
    g_assert_nonnull(tm_test_find_mark(scene, TM_MARK_LABEL, "1 hive"));
    g_assert_cmpstr(tm_test_find_mark(scene, TM_MARK_LABEL, "1 hive")->aimed_at[0], ==, "hive");
    g_autoptr(TmScene) refusal =
        tm_scene_new_for_step(timeline, tm_test_find_step(timeline, TM_STEP_REFUSED, "bees.stings"));
    g_assert_nonnull(tm_test_find_mark(refusal, TM_MARK_FOCUS, NULL));
    g_autoptr(TmExplanation) pollen =
        tm_explain_step(timeline, tm_test_find_step(timeline, TM_STEP_EVENT, "bees.pollen"));
    g_assert_cmpstr(pollen->line, ==, "Pollen: Red scores 6 points");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/declared/formulas", test_formulas);
    g_test_add_func("/declared/rules", test_rules);
    g_test_add_func("/declared/changes", test_changes);
    g_test_add_func("/declared/marks", test_marks);
    g_test_add_func("/declared/reference", test_reference);
    g_test_add_func("/declared/incomplete-inns-ignored", test_incomplete_inns_ignored);
    g_test_add_func("/declared/neutrals-and-points", test_neutrals_and_points);
    g_test_add_data_func("/declared/opponents", "<points amount='-1' for='opponents'/>",
                         test_effect_on_opponents);
    g_test_add_data_func("/declared/other-players",
                         "<for-each what='players' where='not tokens(bell)'><points amount='-1'/></for-each>",
                         test_effect_on_opponents);
    g_test_add_func("/declared/symbols-on-and-around", test_symbols_on_and_around);
    return g_test_run();
}
