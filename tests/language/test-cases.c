/* The scenarios in cases/, each of which asserts what one piece of the rule language does. */
#include "explain/step.h"
#include "explain/trace.h"
#include "formats/scenario/builtin.h"
#include "formats/scenario/read.h"
#include "formats/tileset/read.h"
#include "scenario/timeline.h"
#include "support/paths.h"
#include "support/scenarios.h"

static void test_case(gconstpointer path)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = tm_test_read_scenario(path, problems);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    tm_timeline_report(timeline, problems);
    g_autofree char *mistakes = tm_problems_format(problems);
    g_assert_cmpstr(mistakes, ==, "");
    g_assert_true(tm_timeline_is_ok(timeline));
}

static void assert_sets(const char *uses, const char *message)
{
    g_autofree char *file = tm_test_source_path("tests/language/sets/game.xml");
    g_autofree char *text = g_strconcat("<scenario>", uses, "<player color='red'/></scenario>", NULL);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, file, NULL, problems);
    g_assert_cmpstr(tm_problems_length(problems) ? tm_problems_get(problems, 0)->message : NULL, ==, message);
}

static void test_sets_must_agree(void)
{
    assert_sets(
        "<use tileset='base'/><use tileset='wells'/><use file='deep-wells.xml'/>",
        "The sets “wells” and “deep-wells” both declare “well”, but differently. Give one of them another "
        "id, or leave one out.");
    assert_sets("<use tileset='base'/><use tileset='wells' rules=''/><use file='deep-wells.xml'/>", NULL);
    assert_sets("<use tileset='base'/><use tileset='markets'/><use tileset='traders-builders'/>", NULL);
}

static TmRuleset *rules_of(const char *setup)
{
    g_autofree char *text =
        g_strconcat("<scenario><use tileset='base'/>", setup, "<player color='red'/></scenario>", NULL);
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, NULL, NULL, NULL);
    return tm_scenario_rules(scenario);
}

static guint count_copies(const char *setup, const char *tile)
{
    g_autoptr(TmRuleset) rules = rules_of(setup);
    return tm_ruleset_copies(rules, tm_ruleset_find_tile(rules, tile));
}

static void test_leaving_out(void)
{
#define MONASTERIES "<use tileset='monasteries'/>"
#define TUNNEL "<use tileset='abbey-mayor'/><use tileset='tunnel'/>"
#define UNUSED "<option name='other-tunnels' value='unused'/>"
    g_assert_cmpuint(count_copies(MONASTERIES, "base/B"), ==, 0);
    g_assert_cmpuint(count_copies(MONASTERIES "<option name='base-monasteries' value='kept'/>", "base/B"), ==,
                     4);
    g_assert_cmpuint(count_copies(TUNNEL, "tunnel/E"), ==, 1);
    g_assert_cmpuint(count_copies(TUNNEL, "abbey-mayor/L"), ==, 0);
    g_assert_cmpuint(count_copies(TUNNEL UNUSED, "tunnel/E"), ==, 0);
    g_assert_cmpuint(count_copies(TUNNEL UNUSED, "abbey-mayor/L"), ==, 1);

    g_autoptr(TmRuleset) rivers = rules_of("<use tileset='river'/><use tileset='gq11-river'/>");
    g_assert_cmpstr(tm_ruleset_start_tile(rivers)->name, ==, "gq11-river/A");

    for (const char *const *wrong = TM_NAMES("tiles='A'", "tiles='base/A' if='score'"); *wrong; wrong++) {
        g_autofree char *text = g_strdup_printf("<tileset id='x'><leave-out id='y' %s/></tileset>", *wrong);
        g_autoptr(TmProblems) problems = tm_problems_new();
        g_autoptr(TmTileSet) set = tm_tile_set_read_text(text, NULL, problems);
        g_assert_true(tm_problems_has_errors(problems));
    }
}

/* Each block of XML on the page is a whole rule. */
static void test_recipes(void)
{
    g_autofree char *path = tm_test_source_path("docs/recipes.md");
    g_autofree char *page = NULL;
    g_assert_true(g_file_get_contents(path, &page, NULL, NULL));
    g_auto(GStrv) blocks = g_strsplit(page, "```xml", -1);
    g_assert_cmpuint(g_strv_length(blocks), >, 15);
    for (GStrv block = blocks + 1; *block; block++) {
        g_autofree char *text =
            g_strdup_printf("<tileset id='x'>%.*s</tileset>", (int)strcspn(*block, "`"), *block);
        g_autoptr(TmProblems) problems = tm_problems_new();
        g_autoptr(TmTileSet) set = tm_tile_set_read_text(text, NULL, problems);
        g_autofree char *mistakes = tm_problems_format(problems);
        g_assert_cmpstr(mistakes, ==, "");
    }
}

static char *describe_reports(const char *id, const char *rule, TmStepKind kind)
{
    g_autoptr(TmScenario) scenario = tm_builtin_scenario(id, NULL);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    const TmStep *step = tm_timeline_step(timeline, 0);
    while (step->kind != kind || (step->event && !g_str_equal(step->event->rule, rule)))
        step = step->next;
    g_autoptr(GArray) reports = tm_step_rule_reports(timeline, step);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < reports->len; i++) {
        const TmRuleReport *report = &g_array_index(reports, TmRuleReport, i);
        g_string_append_printf(text, "%s%s\n", report->heading, report->applies ? "" : " (no)");
        for (guint line = 0; line < report->lines->len; line++)
            g_string_append_printf(text, "  %s\n", (const char *)report->lines->pdata[line]);
    }
    return g_string_free(text, FALSE);
}

static void test_debugger(void)
{
    g_autofree char *delivery = describe_reports("workshop/courier", "courier.delivery", TM_STEP_EVENT);
    g_assert_cmpstr(delivery, ==,
                    "Delivery · Ben · Ben’s thief at 2,0\n"
                    "  on-his-way selects: the tile at 2,0\n"
                    "  size(on-his-way) = 1\n"
                    "  sum(new-tile, …) = 0\n"
                    "  The condition holds: size(on-his-way) and not sum(new-tile, count(letter))\n"
                    "  Selected: the tile at 2,0\n"
                    "  → Move a neutral figure\n"
                    "  addresses selects: the road at 0,0 and the city at 1,0\n"
                    "  sum(addresses, …) = 5\n"
                    "  → Points for Ben: 5\n");
    g_autofree char *feud = describe_reports("workshop/family-feud", NULL, TM_STEP_REFUSED);
    g_assert_cmpstr(feud, ==,
                    "Family Feud · Ana · the tile at 1,0\n"
                    "  feuding selects: the city at 0,0\n"
                    "  size(feuding) = 1\n"
                    "  The condition holds: size(feuding)\n");
}

static void test_unequal_tie(void)
{
    g_autofree char *path = tm_test_source_path("tests/language/cases/castle-lords.xml");
    g_autoptr(TmScenario) scenario = tm_test_read_scenario(path, NULL);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    const TmStep *step = tm_timeline_step(timeline, 0);
    while (!step->event || !g_str_equal(step->event->rule, "score.road"))
        step = step->next;
    g_autoptr(TmExplanation) explanation = tm_explain_step(timeline, step);
    g_assert_nonnull(strstr(explanation->text->string->str, "Red scores 10 points. Blue scores 4 points."));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *folder = tm_test_source_path("tests/language/cases");
    g_auto(GStrv) paths = tm_test_list_files(folder, ".xml");
    for (GStrv path = paths; *path; path++) {
        g_autofree char *file = g_path_get_basename(*path);
        g_autofree char *name = g_strconcat("/cases/", file, NULL);
        g_test_add_data_func(name, *path, test_case);
    }
    g_test_add_func("/cases/sets-must-agree", test_sets_must_agree);
    g_test_add_func("/cases/leaving-out", test_leaving_out);
    g_test_add_func("/cases/recipes", test_recipes);
    g_test_add_func("/cases/unequal-tie", test_unequal_tie);
    g_test_add_func("/cases/debugger", test_debugger);
    return g_test_run();
}
