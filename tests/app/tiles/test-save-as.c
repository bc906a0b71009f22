/* Saving through the file dialog, with real pointer and key events. */
#include "app/tiles/driver.h"

#include <glib/gstdio.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GTK 4.8's file dialog leaks, in threads and with no name to suppress. So it has this program to itself. */
int __lsan_is_turned_off(void)
{
    return 1;
}
#endif

static void choose_file(GtkWindow *window, const char *path)
{
    TM_TEST_WAIT_UNTIL(GTK_IS_FILE_CHOOSER(tm_test_wait_for_dialog(window)));
    tm_test_key("<Control>a");
    tm_test_type(path);
    tm_test_key("Return");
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
