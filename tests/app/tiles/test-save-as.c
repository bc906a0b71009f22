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

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/tiles/save-as", test_save_as);
    return tm_test_app_run();
}
