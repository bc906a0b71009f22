#include "app/file-dialog.h"
#include "app/harness.h"
#include "formats/file.h"
#include "support/paths.h"

static GtkWindow *open_dialog(GtkWindow *window)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "lab.export-handout", NULL);
    GtkWindow *dialog = tm_test_wait_for_dialog(window);
    TM_TEST_WAIT_UNTIL(gtk_widget_get_sensitive(tm_test_find(dialog, "save")));
    return dialog;
}

static void choose(GtkWindow *dialog, const char *name, guint row)
{
    gtk_drop_down_set_selected(GTK_DROP_DOWN(tm_test_find(dialog, name)), row);
    tm_test_settle();
}

static void test_export(void)
{
    GtkWindow *window = tm_test_window_new(1280, 800);
    g_autofree char *lesson = tm_test_source_path("tests/handouts/hostile.xml");
    g_autofree char *path = tm_test_scratch_path("lesson.html");
    tm_test_window_open(window, lesson);
    GtkWindow *dialog = open_dialog(window);
    g_assert_cmpstr(tm_test_text(dialog, "page_label"), ==, "Page 1 of 5");
    choose(dialog, "per-page", 1);
    tm_test_click(tm_test_find(dialog, "questions-only"));
    g_assert_cmpstr(tm_test_text(dialog, "page_label"), ==, "Page 1 of 7");
    choose(dialog, "format", 2);
    tm_test_click(tm_test_lookup_text(dialog, "Export…"));
    tm_test_choose_file(dialog, path);
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(window, "Saved as “lesson.html”"));

    g_autofree char *html = tm_file_read_text(path, NULL);
    g_assert_true(g_str_has_prefix(html, "<!DOCTYPE html>"));
    g_assert_nonnull(strstr(html, "{{data}} &amp;amp;"));
    tm_test_window_free(window);
}

static void ask_to_export(GtkWindow *dialog, const char *answer)
{
    tm_test_click(tm_test_find(dialog, "save"));
    GtkWindow *question = tm_test_wait_for_dialog(dialog);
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
    GtkWindow *dialog = open_dialog(window);
    ask_to_export(dialog, "cancel");
    ask_to_export(dialog, "include");
    tm_test_choose_file(dialog, path);
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(window, "Saved as “far.pdf”"));
    tm_test_window_free(window);
}

static const char *chosen_subject(GtkWindow *dialog)
{
    return gtk_string_object_get_string(
        gtk_drop_down_get_selected_item(GTK_DROP_DOWN(tm_test_find(dialog, "subject"))));
}

static void test_own_course(void)
{
    GtkWindow *window = tm_test_window_new(1280, 800);
    g_autofree char *lesson =
        tm_test_scratch_file("one.xml", "<scenario><use tileset='base'/><player color='red'/></scenario>");
    g_free(tm_test_scratch_file("club.xml", "<course title='Tuesdays'><lesson file='one.xml'/></course>"));
    tm_test_window_open(window, lesson);
    GtkWindow *dialog = open_dialog(window);
    choose(dialog, "subject", 1);
    choose(dialog, "format", 2);
    g_assert_cmpstr(chosen_subject(dialog), ==, "Course: Tuesdays");
    gtk_window_close(dialog);
    tm_test_settle();
    dialog = open_dialog(window);
    g_assert_cmpstr(chosen_subject(dialog), ==, "Course: Tuesdays");
    g_assert_cmpuint(gtk_drop_down_get_selected(GTK_DROP_DOWN(tm_test_find(dialog, "format"))), ==, 2);
    gtk_window_close(dialog);
    tm_test_window_free(window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/handouts/export", test_export);
    g_test_add_func("/handouts/outside-files", test_outside_files);
    g_test_add_func("/handouts/own-course", test_own_course);
    return tm_test_app_run();
}
