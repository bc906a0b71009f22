/* Whole files: the kept sample, the built-in scenarios, and the shared cases where they exist. */
#include "fixture.h"
#include "formats/scenario/builtin.h"
#include "formats/scenario/write.h"
#include "support/paths.h"
#include "support/scenarios.h"

#include <libxml/xmlschemas.h>

static gboolean matches_schema(const char *text)
{
    g_autofree char *path = tm_test_source_path("docs/schemas/scenario.xsd");
    xmlSchemaParserCtxt *parser = xmlSchemaNewParserCtxt(path);
    xmlSchema *schema = xmlSchemaParse(parser);
    g_assert_nonnull(schema);
    xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(schema);
    xmlDoc *document = xmlReadMemory(text, (int)strlen(text), NULL, NULL, XML_PARSE_NONET);
    gboolean valid = xmlSchemaValidateDoc(validator, document) == 0;
    xmlFreeDoc(document);
    xmlSchemaFreeValidCtxt(validator);
    xmlSchemaFree(schema);
    xmlSchemaFreeParserCtxt(parser);
    return valid;
}

/* It must be read without a problem, pass its checks, fit the schema and survive being saved. */
static void check_text(const char *text, const char *path)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, path, NULL, problems);
    assert_owned_string(tm_problems_format(problems), "");
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    fixture_assert_ok(timeline);
    g_assert_true(matches_schema(text));

    g_autofree char *written = tm_scenario_write(scenario);
    g_autoptr(TmScenario) reread = tm_scenario_read_text(written, path, NULL, problems);
    assert_owned_string(tm_problems_format(problems), "");
    assert_owned_string(tm_scenario_write(reread), written);
    g_autoptr(TmTimeline) replayed = tm_timeline_new(reread);
    g_assert_cmpuint(tm_timeline_n_steps(replayed), ==, tm_timeline_n_steps(timeline));
    g_assert_cmpuint(tm_timeline_n_checks(replayed), ==, tm_timeline_n_checks(timeline));
}

static void check_file(const char *path)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    check_text(text, path);
}

static void test_format_1(void)
{
    g_autofree char *path = tm_test_source_path("tests/scenario/samples/format-1.xml");
    check_file(path);
    g_autoptr(TmScenario) scenario = tm_test_read_scenario(path, NULL);
    g_assert_cmpstr(tm_scenario_summary(scenario), ==, "Every element & attribute.");
    g_assert_cmpstr(tm_scenario_seat(scenario, 0)->name, ==, "Ana");
    g_assert_cmpint(scenario->puzzle.goal, ==, TM_GOAL_POINTS);
    g_assert_cmpfloat(scenario->puzzle.value, ==, 4.5);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    g_assert_cmpuint(tm_timeline_n_checks(timeline), ==, 9);
    g_assert_cmpint(tm_timeline_final_score(timeline, 1), ==, 6);
}

static void test_manual_example(void)
{
    g_autofree char *path = tm_test_source_path("docs/reference/scenario-format.md");
    g_autofree char *page = NULL;
    g_assert_true(g_file_get_contents(path, &page, NULL, NULL));
    char *example = strstr(page, "<scenario");
    *strstr(example, "```") = '\0';
    check_text(example, path);
}

static void test_builtin(void)
{
    g_auto(GStrv) ids = tm_builtin_scenario_ids();
    g_assert_nonnull(ids[0]);
    for (char **id = ids; *id; id++) {
        g_autofree char *text = tm_builtin_scenario_text(*id);
        check_text(text, *id);
        g_autoptr(TmScenario) scenario = tm_builtin_scenario(*id, NULL);
        g_assert_nonnull(scenario->title);
    }
    g_assert_null(tm_builtin_scenario("no-such-scenario", NULL));
}

static void test_shared(gconstpointer relative)
{
    g_autofree char *folder = tm_test_shared_path(relative);
    if (!folder)
        return;
    g_auto(GStrv) paths = tm_test_list_files(folder, ".xml");
    g_assert_nonnull(paths[0]);
    for (char **path = paths; *path; path++)
        check_file(*path);
}

static void ignore_error(void *data, const char *format, ...)
{
}

static void test_schema_refuses(void)
{
    xmlSetGenericErrorFunc(NULL, ignore_error);
    g_assert_true(matches_schema(PLAY("<turn tile='base/U'><place at='1,0'/></turn>")));
    g_assert_false(matches_schema(PLAY("<turn tile='base/U'><place at='east'/></turn>")));
    g_assert_false(matches_schema(PLAY("<turn><place at='1,0'/></turn>")));
    xmlSetGenericErrorFunc(NULL, NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scenario/files/format-1", test_format_1);
    g_test_add_func("/scenario/files/manual-example", test_manual_example);
    g_test_add_func("/scenario/files/builtin", test_builtin);
    g_test_add_func("/scenario/files/schema-refuses", test_schema_refuses);
    g_test_add_data_func("/scenario/files/examples", "cases/examples", test_shared);
    g_test_add_data_func("/scenario/files/games", "cases/games", test_shared);
    g_test_add_data_func("/scenario/files/puzzles", "cases/puzzles", test_shared);
    return g_test_run();
}
