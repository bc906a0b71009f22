/* Rebuilds the examples' positions from a new scenario. */
#include "app/position/builder.h"
#include "support/scenarios.h"

static void assert_main_line_gives_same_scores(const char *path, TmScenario *wanted)
{
    g_autoptr(TmTimeline) expected = tm_timeline_new(wanted);
    g_autoptr(TmScenario) saved = tm_test_read_scenario(path, NULL);
    TmNode *own_play = saved->play;
    saved->play = wanted->play;
    TmTimeline *actual = tm_timeline_new(saved);
    g_assert_true(tm_timeline_is_ok(actual));
    g_assert_cmpuint(tm_timeline_n_checks(actual), >, 0);
    for (guint player = 0; player < wanted->seats->len; player++)
        g_assert_cmpint(tm_timeline_final_score(actual, player), ==,
                        tm_timeline_final_score(expected, player));
    tm_timeline_free(actual);
    saved->play = own_play;
}

static void test_example(gconstpointer name)
{
    g_autoptr(TmScenario) wanted = tm_test_example(name);
    TmTestBuilder builder = tm_test_builder_new(1280, 800);
    tm_test_builder_rebuild(&builder, wanted);

    const TmScenario *built = builder.bench->scenario;
    g_autofree char *actual = tm_test_describe_board(built);
    g_autofree char *expected = tm_test_describe_board(wanted);
    g_assert_cmpstr(actual, ==, expected);
    g_assert_cmpstr(built->title, ==, wanted->title);
    g_assert_cmpuint(built->uses->len, ==, wanted->uses->len);
    g_assert_cmpuint(built->seats->len, ==, wanted->seats->len);
    for (guint player = 0; player < wanted->seats->len; player++)
        g_assert_cmpint(tm_scenario_color(built, player), ==, tm_scenario_color(wanted, player));
    g_assert_cmpstr(tm_test_text(builder.window, "verdict"), ==, "Ready to play");

    g_autofree char *path = tm_test_scratch_path(name);
    g_assert_true(tm_document_save(tm_workbench_document(builder.bench), path, NULL));
    assert_main_line_gives_same_scores(path, wanted);
    tm_test_builder_free(&builder);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_data_func("/position/examples/barn-and-wagon", "barn-and-wagon", test_example);
    g_test_add_data_func("/position/examples/europe", "europe", test_example);
    g_test_add_data_func("/position/examples/plague", "plague", test_example);
    g_test_add_data_func("/position/examples/porxada", "porxada", test_example);
    return tm_test_app_run();
}
