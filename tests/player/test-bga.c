/* Board Game Arena's logs and CarcassonneLab's links. The samples are games of our own. */
#include "formats/open.h"
#include "scenario/timeline.h"
#include "support/paths.h"

static char *sample(const char *name)
{
    g_autofree char *relative = g_build_filename("tests/fuzz/cases/bga", name, NULL);
    g_autofree char *path = tm_test_source_path(relative);
    return tm_file_read_text(path, NULL);
}

static TmScenario *open_saying(const char *text, const char *pattern)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    TmScenario *scenario = tm_open_scenario_text(text, "g", NULL, problems);
    g_autofree char *said = tm_problems_format(problems);
    if (!g_pattern_match_simple(pattern, said))
        g_error("“%s” is not like “%s”", said, pattern);
    g_assert_cmpint(!scenario, ==, tm_problems_has_errors(problems));
    return scenario;
}

static void assert_scores(TmScenario *scenario, int first, int second)
{
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    g_assert_true(tm_timeline_is_ok(timeline));
    g_assert_cmpint(tm_timeline_final_score(timeline, 0), ==, first);
    g_assert_cmpint(tm_timeline_final_score(timeline, 1), ==, second);
}

static void test_containers(void)
{
    const char *const wrappers[][2] = {
        {"", ""},
        {"{\"status\":1,\"data\":{\"valid\":1,\"data\":", "}}"},
        {"{\"1\":", "}"},
        {"<!DOCTYPE html>\n<html><script>\ng_gamelogs = {\"data\":", "};\n</script>"}};
    g_autofree char *log = g_strdelimit(sample("log.json"), "\n", ' ');
    for (guint i = 0; i < G_N_ELEMENTS(wrappers); i++) {
        g_autofree char *text = g_strconcat(wrappers[i][0], log, wrappers[i][1], NULL);
        g_autoptr(TmScenario) scenario = open_saying(text, "");
        g_assert_cmpstr(tm_scenario_seat(scenario, 1)->name, ==, "<Bo>");
        g_assert_cmpint(tm_scenario_color(scenario, 0), ==, TM_COLOR_BLUE);
        g_assert_cmpstr(scenario->play->first_child->next->turn.tile, ==, "base/C");
        g_assert_cmpstr(scenario->play->last_child->turn.tile, ==, "base/U");
        assert_scores(scenario, 4, 0);
    }
}

static void assert_change_says(const char *name, const char *before, const char *after, const char *pattern)
{
    g_autofree char *original = sample(name);
    g_autoptr(GString) text = g_string_new(original);
    g_assert_cmpuint(g_string_replace(text, before, after, 1), ==, 1);
    g_autoptr(TmScenario) scenario = open_saying(text->str, pattern);
    g_assert_cmpint(!scenario, ==, strstr(pattern, "error") != NULL);
}

static void test_faults(void)
{
    assert_change_says("log.json", "\"score\":\"4\"", "\"score\":2",
                       "g:9: warning: After move 1 *Ana*2*4.\n");
    assert_change_says("log.json", "\"type\":16", "\"type\":25", "g:9: error: *base game*");
    assert_change_says("log.json", "\"ori\":2", "\"ori\":1", "g:9: error: Move 2, with base/U at 1,0*");
    assert_change_says("log.json", "\"pos\":1", "\"pos\":2", "g:9: error: Move 2*");
    assert_change_says("log.json", "\"y\":-1,", "", "g:3: error: *y*");
    assert_change_says("log.json", "\"normal\"}", "\"big\"}", "g:10: error: *figure*");
    assert_change_says("link.txt", "?players", "1?players", "g:1: error: *link is damaged*");
    assert_change_says("link.txt", "#/0/0/", "#/0/0/BB", "g:1: error: *link is damaged*");
}

static void test_link(void)
{
    g_autofree char *link = sample("link.txt");
    g_autoptr(TmScenario) scenario = open_saying(link, "");
    g_assert_cmpstr(tm_scenario_seat(scenario, 0)->name, ==, "Ana B");
    g_assert_cmpstr(tm_scenario_seat(scenario, 1)->name, ==, "Čedo");
    g_assert_cmpint(tm_scenario_color(scenario, 0), ==, TM_COLOR_GREEN);
    assert_scores(scenario, 120, 63);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bga/containers", test_containers);
    g_test_add_func("/bga/faults", test_faults);
    g_test_add_func("/bga/link", test_link);
    return g_test_run();
}
