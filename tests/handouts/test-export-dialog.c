#include "app/file-dialog.h"
#include "app/harness.h"
#include "formats/file.h"
#include "support/paths.h"

static void test_export(void)
{
    GtkWindow *window = tm_test_window_new(1280, 800);
    g_autofree char *lesson = tm_test_source_path("tests/handouts/hostile.xml");
    g_autofree char *path = tm_test_scratch_path("lesson.html");
    tm_test_window_open(window, lesson);
    gtk_widget_activate_action(GTK_WIDGET(window), "lab.export-handout", NULL);
    GtkWindow *dialog = tm_test_wait_for_dialog(window);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(tm_test_find(dialog, "form")), 2);
    tm_test_click(tm_test_lookup_text(dialog, "Export…"));
    tm_test_choose_file(window, path);
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(window, "Exported “lesson.html”"));

    g_autofree char *html = tm_file_read_text(path, NULL);
    g_assert_true(g_str_has_prefix(html, "<!DOCTYPE html>"));
    g_assert_nonnull(strstr(html, "{{data}} &amp;amp;"));
    tm_test_window_free(window);
}

static void ask_to_export(GtkWindow *window, const char *answer)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "lab.export-handout", NULL);
    tm_test_click(tm_test_lookup_text(tm_test_wait_for_dialog(window), "Export…"));
    GtkWindow *question = tm_test_wait_for_dialog(window);
    g_assert_nonnull(tm_test_lookup_text(question, "cli/files/wells.xml"));
    adw_message_dialog_response(ADW_MESSAGE_DIALOG(question), answer);
    gtk_window_destroy(question);
}

static void test_outside_files(void)
{
    GtkWindow *window = tm_test_window_new(1280, 800);
    g_autofree char *set = tm_test_source_path("tests/cli/files/wells.xml");
    g_autofree char *text = g_markup_printf_escaped(
        "<scenario><use tileset='base'/><use file='%s'/><player color='red'/></scenario>", set);
    g_autofree char *lesson = tm_test_scratch_file("far.xml", text);
    g_autofree char *path = tm_test_scratch_path("far.pdf");
    tm_test_window_open(window, lesson);
    ask_to_export(window, "cancel");
    ask_to_export(window, "include");
    tm_test_choose_file(window, path);
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(window, "Exported “far.pdf”"));
    tm_test_window_free(window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/handouts/export", test_export);
    g_test_add_func("/handouts/outside-files", test_outside_files);
    return tm_test_app_run();
}
