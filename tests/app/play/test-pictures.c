/* Exporting the board through the file dialog. */
#include "app/file-dialog.h"
#include "app/lab.h"

static void test_formats(void)
{
    static const char *const formats[][2] = {{"png", "\x89PNG"}, {"svg", "<?xml"}, {"pdf", "%PDF"}};
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "board.xml",
                          "<scenario format='1'><use tileset='base'/><player color='red'/></scenario>");
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autofree char *name = g_strconcat("board.", formats[i][0], NULL);
        g_autofree char *path = tm_test_scratch_path(name);
        g_autofree char *bytes = NULL;
        gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.export-picture", "s", formats[i][0]);
        tm_test_choose_file(lab.window, path);
        TM_TEST_WAIT_UNTIL(g_file_get_contents(path, &bytes, NULL, NULL));
        g_assert_true(g_str_has_prefix(bytes, formats[i][1]));
    }
    tm_test_window_free(lab.window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/playing/pictures", test_formats);
    return tm_test_app_run();
}
