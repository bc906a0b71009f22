/* Exporting the board through the file dialog. */
#include "app/file-dialog.h"
#include "app/lab.h"

static void test_formats(void)
{
    static const char *const formats[][2] = {
        {"png", "\x89PNG"}, {"svg", "<?xml"}, {"pdf", "%PDF"}, {"svg", "<?xml"}};
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "board.xml",
                          "<scenario format='1'><use tileset='base'/><player color='red'/><play><turn "
                          "tile='base/E'><place at='0,-1' rotate='180'/></turn></play></scenario>");
    tm_test_key("End");
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autofree char *name = g_strdup_printf("board-%u.%s", i, formats[i][0]);
        g_autofree char *path = tm_test_scratch_path(name);
        g_autofree char *bytes = NULL;
        gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.export-diagram", NULL);
        GtkWindow *dialog = tm_test_wait_for_dialog(lab.window);
        g_object_add_weak_pointer(G_OBJECT(dialog), (gpointer *)&dialog);
        gtk_drop_down_set_selected(GTK_DROP_DOWN(tm_test_find(dialog, "format")), i);
        tm_test_click(tm_test_find(dialog, "save"));
        tm_test_choose_file(dialog, path);
        TM_TEST_WAIT_UNTIL(!dialog);
        g_assert_true(g_file_get_contents(path, &bytes, NULL, NULL));
        g_assert_cmpint(strstr(bytes, "<animate") != NULL, ==, i == 3);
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
