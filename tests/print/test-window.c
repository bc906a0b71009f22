/* Printing, packs and imports in the real window. */
#include "app/harness.h"
#include "app/print/output-dialog.h"
#include "app/shell/window.h"
#include "formats/tileset/builtin.h"
#include "publish/print/pack.h"

static TmDocument *shown_set(GtkWindow *window)
{
    return tm_view_get_document(tm_window_get_view(TM_WINDOW(window), "tiles"));
}

static void test_pack_to_print(void)
{
    g_autofree char *pack = tm_test_scratch_path("gift.tmpack");
    g_autofree char *pdf = tm_test_scratch_path("tiles.pdf");
    g_strfreev(tm_pack_save(&(TmPackSource){.text = tm_builtin_tile_set_text("porxada")}, pack, NULL));
    GtkWindow *window = tm_test_window_new(1280, 800);
    tm_test_window_open(window, pack);
    g_assert_true(g_str_has_suffix(tm_document_get_path(shown_set(window)), "gift/porxada.xml"));

    tm_test_key("<Control>p");
    GtkWindow *dialog = tm_test_wait_for_dialog(window);
    g_assert_cmpstr(tm_test_text(dialog, "page_label"), ==, "Page 1 of 2");
    gtk_widget_grab_focus(tm_test_find(dialog, "backs"));
    tm_test_key("space");
    tm_test_click(tm_test_find(dialog, "next"));
    g_assert_cmpstr(tm_test_text(dialog, "page_label"), ==, "Page 2 of 4");
    g_object_add_weak_pointer(G_OBJECT(dialog), (gpointer *)&dialog);
    tm_output_dialog_save(TM_OUTPUT_DIALOG(dialog), pdf);
    TM_TEST_WAIT_UNTIL(!dialog);
    g_assert_true(g_file_test(pdf, G_FILE_TEST_IS_REGULAR));
    tm_test_window_free(window);
}

static void test_pack_tells_of_its_games(void)
{
    const char *text = tm_builtin_tile_set_text("porxada");
    g_autofree char *set = tm_test_scratch_file("mine.xml", text);
    g_autofree char *pack = tm_test_scratch_path("games.tmpack");
    g_free(
        tm_test_scratch_file("game.xml", "<scenario><use file='mine.xml'/><player color='red'/></scenario>"));
    g_strfreev(tm_pack_save(&(TmPackSource){.text = text, .file = set}, pack, NULL));
    GtkWindow *window = tm_test_window_new(1280, 800);
    tm_test_window_open(window, pack);
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(window, "The pack has 1 example game"));
    tm_test_window_free(window);
}

static void test_import(void)
{
    g_autofree char *path = tm_test_scratch_file(
        "theirs.xml",
        "<defs><tiles><tile id='X/C'><city>N E S W</city></tile></tiles><sets><tile-set id='one'>"
        "<ref tile='X/C'/></tile-set><tile-set id='two'><ref tile='X/C' "
        "count='2'/></tile-set></sets></defs>");
    GtkWindow *window = tm_test_window_new(1280, 800);
    tm_test_window_open(window, path);
    g_assert_null(tm_document_get_path(shown_set(window)));
    g_assert_nonnull(strstr(tm_document_get_text(shown_set(window)), "id=\"one\""));
    tm_test_click(tm_test_lookup_text(tm_test_wait_for_dialog(window), "That Set"));
    TM_TEST_WAIT_UNTIL(strstr(tm_document_get_text(shown_set(window)), "count=\"2\""));
    tm_test_window_free(window);
}

static TmScenario *shown_scenario(GtkWindow *window)
{
    TmTimeline *timeline =
        tm_workspace_get_timeline(tm_view_get_workspace(tm_window_get_view(TM_WINDOW(window), "lab")));
    return timeline ? tm_timeline_scenario(timeline) : NULL;
}

static void test_copy_and_paste(void)
{
    g_autofree char *set = tm_test_scratch_file("own.xml", "<tileset id='own'><tile id='A'/></tileset>");
    GtkWindow *window = tm_test_window_new(1280, 800);
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    tm_test_window_open(window, set);
    gdk_clipboard_set_text(clipboard,
                           "```\n<scenario title='Whole'><use tileset='base'/><player color='red' score='9'/>"
                           "<position><tile at='0,0' type='base/E'/></position></scenario>\n```");
    tm_test_key("<Control>v");
    TM_TEST_WAIT_UNTIL(shown_scenario(window));
    g_assert_cmpstr(shown_scenario(window)->title, ==, "Whole");
    g_assert_false(tm_document_is_modified(shown_set(window)));

    tm_test_key("<Control><Alt>c");
    tm_test_key("<Control>v");
    TM_TEST_WAIT_UNTIL(!shown_scenario(window)->title);
    g_assert_cmpint(tm_scenario_seat(shown_scenario(window), 0)->score, ==, 9);
    tm_test_window_free(window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/print-window/pack-to-print", test_pack_to_print);
    g_test_add_func("/print-window/copy-and-paste", test_copy_and_paste);
    g_test_add_func("/print-window/import", test_import);
    g_test_add_func("/print-window/pack-tells-of-its-games", test_pack_tells_of_its_games);
    return tm_test_app_run();
}
