/* Saving through the file dialog, with real pointer and key events. */
#include "app/tiles/driver.h"

#include <glib/gstdio.h>

#include "app/file-dialog.h"

static void choose_file(GtkWindow *window, const char *path)
{
    tm_test_choose_file(window, path);
    TM_TEST_WAIT_UNTIL(!tm_document_is_modified(tm_drive_document(window)));
    tm_test_take_keyboard(window);

    g_autofree char *saved = tm_file_read_text(path, NULL);
    g_assert_cmpstr(saved, ==, tm_drive_text(window));
}

static void test_save_as(void)
{
    GtkWindow *window = tm_test_window_new(1280, 800);
    g_autofree char *folder = tm_test_scratch_path("folder");
    g_autofree char *first = g_build_filename(folder, "first.xml", NULL);
    g_autofree char *second = tm_test_scratch_path("second.xml");
    g_assert_cmpint(g_mkdir(folder, 0700), ==, 0);
    tm_test_key("<Control>n");
    tm_test_key("<Control>t");
    tm_test_key("<Control>s");
    choose_file(window, first);

    g_remove(first);
    g_rmdir(folder);
    tm_test_key("<Control>t");
    tm_test_key("<Control>s");
    g_assert_nonnull(tm_test_lookup_text(tm_test_wait_for_dialog(window), "Could Not Save “first.xml”"));
    tm_test_key("Return");
    choose_file(window, second);
    g_assert_nonnull(tm_test_lookup_text(window, "second.xml"));
    tm_drive_close(window);
}

static void test_open_scenario_follows(void)
{
    g_autofree char *set = tm_test_scratch_file("old.xml", "<tileset id='my'><tile id='A'/></tileset>");
    g_autofree char *game =
        tm_test_scratch_file("game.xml", "<scenario><use file='old.xml'/><pile>my/A</pile></scenario>");
    g_autofree char *copy = tm_test_scratch_path("new.xml");
    g_autoptr(TmDocument) scenario = tm_document_open(game, NULL);
    GtkWindow *window = tm_test_window_new(1280, 800);
    tm_test_window_open(window, set);
    tm_drive_fill(window, "tile_id", "Inn");
    tm_test_key("<Control><Shift>s");
    tm_test_choose_file(window, copy);
    TM_TEST_WAIT_UNTIL(!tm_document_is_modified(tm_drive_document(window)));
    tm_drive_click_text(tm_test_wait_for_dialog(window), "Use the New File");
    g_assert_cmpstr(tm_document_get_text(scenario), ==,
                    "<scenario><use file='new.xml'/><pile>my/Inn</pile></scenario>");
    tm_document_undo(scenario);
    g_assert_false(tm_document_is_modified(scenario));
    tm_drive_close(window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/tiles/save-as", test_save_as);
    g_test_add_func("/tiles/open-scenario-follows", test_open_scenario_follows);
    return tm_test_app_run();
}
