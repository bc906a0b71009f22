/* Plays written main lines afresh in the window, and has the command line score the saved files. */
#include <json-glib/json-glib.h>

#include "app/play/player.h"
#include "app/position/builder.h"
#include "formats/scenario/read.h"
#include "formats/scenario/write.h"
#include "support/paths.h"
#include "support/scenarios.h"

static void assert_saved_scores(const TmTestLab *lab, const char *path, const TmTimeline *original)
{
    tm_test_key("<Control>s");
    g_assert_false(tm_document_is_modified(tm_scenario_model_get_document(lab->model)));
    const char *command[] = {g_test_get_filename(G_TEST_BUILT, "tilemoot-cli", NULL), "run", "--json", path,
                             NULL};
    g_autofree char *out = NULL;
    g_assert_true(
        g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_DEFAULT, NULL, NULL, &out, NULL, NULL, NULL));
    g_autoptr(JsonNode) report = json_from_string(out, NULL);
    g_assert_true(json_object_get_boolean_member(json_node_get_object(report), "ok"));
    JsonArray *scores = json_object_get_array_member(json_node_get_object(report), "scores");
    g_assert_cmpuint(json_array_get_length(scores), ==, tm_timeline_scenario(original)->seats->len);
    for (guint player = 0; player < json_array_get_length(scores); player++)
        g_assert_cmpint(json_array_get_int_element(scores, player), ==,
                        tm_timeline_final_score(original, player));
}

static void play_and_compare(const TmTestLab *lab, const char *path, TmScenario *wanted)
{
    g_autoptr(TmTimeline) original = tm_timeline_new(wanted);
    if (!tm_test_lookup(lab->window, "picker"))
        tm_test_key("m");
    tm_test_play_line(lab, original);
    assert_saved_scores(lab, path, original);
}

static void test_example(gconstpointer name)
{
    g_autoptr(TmScenario) wanted = tm_test_example(name);
    TmTestBuilder builder = tm_test_builder_new(1280, 800);
    tm_test_builder_rebuild(&builder, wanted);
    g_autofree char *path = tm_test_scratch_path(name);
    g_assert_true(tm_document_save(tm_workbench_document(builder.bench), path, NULL));
    tm_test_click(tm_test_find(builder.window, "position.play"));
    play_and_compare(&(TmTestLab){builder.window, builder.bench->model}, path, wanted);
    tm_test_builder_free(&builder);
}

static void test_file(gconstpointer relative)
{
    g_autofree char *source = tm_test_source_path(relative);
    g_autoptr(TmScenario) wanted = tm_test_read_scenario(source, NULL);
    g_autoptr(TmScenario) start = tm_test_read_scenario(source, NULL);
    while (start->play->first_child)
        tm_node_free(start->play->first_child);
    g_autofree char *text = tm_scenario_write(start);
    g_autofree char *name = g_path_get_basename(relative);
    g_autofree char *path = tm_test_scratch_file(name, text);
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_window_open(lab.window, path);
    play_and_compare(&lab, path, wanted);
    tm_test_window_free(lab.window);
}

int main(int argc, char **argv)
{
    static const char *const examples[] = {"barn-and-wagon", "europe", "plague", "porxada"};
    /* These have the decisions that the examples lack. */
    static const char *const files[] = {
        "scenarios/abbey.xml",
        "scenarios/expansions/builder.xml",
        "scenarios/expansions/castle.xml",
        "scenarios/expansions/dragon.xml",
        "scenarios/expansions/little-buildings.xml",
        "scenarios/expansions/mage-witch.xml",
        "scenarios/expansions/siege.xml",
        "scenarios/expansions/abbot.xml",
        "scenarios/expansions/phantom.xml",
        "scenarios/expansions/tunnel.xml",
        "scenarios/expansions/ferries.xml",
        "scenarios/expansions/tower.xml",
        "scenarios/expansions/german-castles.xml",
        "scenarios/expansions/leipzig.xml",
        "scenarios/expansions/robbers.xml",
        "scenarios/expansions/wheel.xml",
        "scenarios/plague-split.xml",
        "scenarios/porxada-swap.xml",
        "scenarios/workshop/gallows.xml",
        "src/expansions/porxada/tests/house-rule.xml",
        "tests/app/play/decline-and-discard.xml",
        "tests/app/play/expansion-decisions.xml",
    };
    tm_test_app_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_autofree char *path = g_strconcat("/lines/examples/", examples[i], NULL);
        g_test_add_data_func(path, examples[i], test_example);
    }
    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_strconcat("/lines/files/", strrchr(files[i], '/') + 1, NULL);
        g_test_add_data_func(path, files[i], test_file);
    }
    return tm_test_app_run();
}
