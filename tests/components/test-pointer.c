/* An expansion that is added from outside is played by pointer. */
#include "app/play/player.h"
#include "support/paths.h"
#include "wolf.h"

static void test_hunt(void)
{
    g_autoptr(TmScenario) scenario = tm_test_wolf_scenario();
    g_autoptr(TmTimeline) original = tm_timeline_new(scenario);
    g_autofree char *set = tm_test_source_path("tests/components/wolf.xml");
    g_autofree char *text =
        g_markup_printf_escaped("<scenario format='1'><use tileset='base'/><use file='%s'/><player "
                                "color='red'/><player color='blue'/></scenario>",
                                set);
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "wolf-game.xml", text);
    tm_test_play_line(&lab, original);
    TmDocument *document = tm_scenario_model_get_document(lab.model);
    g_assert_nonnull(strstr(tm_document_get_text(document), "<roll result=\"3\"/>"));
    g_assert_cmpint(tm_timeline_final_score(tm_test_lab_timeline(&lab), 1), ==, 3);
    tm_document_discard_draft(document);
    tm_test_window_free(lab.window);
}

int main(int argc, char **argv)
{
    tm_test_add_wolf();
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/wolf/pointer", test_hunt);
    return tm_test_app_run();
}
