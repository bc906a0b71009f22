/* The scenarios in cases/, each of which asserts what one piece of the rule language does. */
#include "explain/step.h"
#include "formats/scenario/read.h"
#include "scenario/timeline.h"
#include "support/paths.h"

static void test_case(gconstpointer path)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = tm_scenario_read_file(path, problems);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    tm_timeline_report(timeline, problems);
    g_autofree char *mistakes = tm_problems_format(problems);
    g_assert_cmpstr(mistakes, ==, "");
    g_assert_true(tm_timeline_is_ok(timeline));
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
    return g_test_run();
}
