/* The Report view, by pointer, in the smallest window. */
#include "app/file-dialog.h"
#include "app/lab.h"

static void click_text(GtkWindow *window, const char *text)
{
    tm_test_click(tm_test_lookup_text(window, text));
}

static void play(GtkWindow *window, const char *games)
{
    click_text(window, "Balance");
    tm_test_click_at(tm_test_find(window, "games"), 20, 15, 1);
    tm_test_key("<Control>a");
    tm_test_type(games);
    tm_test_click(tm_test_find(window, "run"));
}

static void open_biggest_swing(const TmTestLab *lab)
{
    TM_TEST_WAIT_UNTIL(tm_test_lookup(lab->window, "export"));
    gtk_widget_grab_focus(tm_test_find(lab->window, "biggest-swing"));
    tm_test_settle();
    tm_test_click_at(tm_test_find(lab->window, "biggest-swing"), 20, 20, 1); /* Clear of any toast */
    g_assert_true(tm_timeline_is_ok(tm_test_lab_timeline(lab)));
    g_assert_nonnull(tm_test_lab_step(lab)->remarks);
    g_assert_nonnull(tm_test_lookup_text(lab->window, "The winner comes from"));
}

static void test_notable_game(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_key("<Alt>4");
    tm_test_click(tm_test_find(lab.window, "set-search"));
    tm_test_type("abbey mayor");
    tm_test_key("Return");
    play(lab.window, "30");
    tm_test_wait_for_text(lab.window, "“Scoring a barn” is worth");
    click_text(lab.window, "more findings");
    g_assert_nonnull(tm_test_lookup_text(lab.window, "Scores rise"));
    g_assert_nonnull(tm_test_lookup_text(lab.window, "Without Abbey & Mayor"));
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(lab.window)), <=, 1024);
    open_biggest_swing(&lab);
    tm_test_window_free(lab.window);
}

static void test_unsaved_set(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_key("<Alt>4");
    g_assert_nonnull(tm_test_lookup_text(lab.window, "17 of the 24"));
    tm_test_click(tm_test_find(lab.window, "CRCR"));
    tm_test_click(tm_test_find(lab.window, "CCFR"));
    g_assert_nonnull(tm_test_lookup_text(lab.window, "19 of the 24"));
    g_assert_nonnull(tm_test_lookup_text(lab.window, "It fills 2 holes"));
    g_assert_cmpstr(tm_test_text(lab.window, "chosen-sets"), ==, "Chosen: My Tiles · Base game");
    tm_test_click(tm_test_find(lab.window, "set-search"));
    tm_test_type("inns cathedrals");
    tm_test_key("Return");
    g_assert_nonnull(strstr(tm_test_text(lab.window, "chosen-sets"), "Inns"));
    play(lab.window, "30");
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(lab.window, "With My Tiles"));
    g_assert_null(tm_test_lookup(lab.window, "stale"));
    tm_test_key("<Control>z");
    g_assert_nonnull(tm_test_lookup(lab.window, "stale"));
    open_biggest_swing(&lab);
    tm_test_window_free(lab.window);
}

static void compare(GtkWindow *window, const char *title)
{
    click_text(window, "Balance");
    GtkDropDown *subject = GTK_DROP_DOWN(tm_test_find(window, "subject"));
    guint index = 0;
    while (
        !strstr(gtk_string_list_get_string(GTK_STRING_LIST(gtk_drop_down_get_model(subject)), index), title))
        index++;
    gtk_drop_down_set_selected(subject, index);
    tm_test_settle();
}

static void test_coverage_kept(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_key("<Alt>4");
    g_autoptr(GtkWidget) pattern = g_object_ref(tm_test_find(lab.window, "CRCR"));
    compare(lab.window, "ollowers");
    click_text(lab.window, "Coverage");
    g_assert_true(tm_test_find(lab.window, "CRCR") == pattern);
    tm_test_window_free(lab.window);
}

static void test_sweep(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_key("<Alt>4");
    compare(lab.window, "ollowers");
    GtkEditable *last = GTK_EDITABLE(adw_bin_get_child(ADW_BIN(tm_test_find(lab.window, "second_value"))));
    gtk_editable_set_text(last, "70");
    tm_test_click(tm_test_find(lab.window, "between"));
    play(lab.window, "30");
    g_assert_nonnull(tm_test_lookup_text(lab.window, "more than 50 values"));
    gtk_editable_set_text(last, "5");
    play(lab.window, "30");
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(lab.window, "Value by value"));
    GtkDropDown *swept = GTK_DROP_DOWN(tm_test_find(lab.window, "swept"));
    g_assert_cmpuint(g_list_model_get_n_items(gtk_drop_down_get_model(swept)), ==, 2);
    gtk_drop_down_set_selected(swept, 0);
    tm_test_settle();
    g_assert_nonnull(tm_test_lookup_text(tm_test_find(lab.window, "legend"), ": 6"));
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(lab.window)), <=, 1024);
    g_assert_null(tm_test_lookup(lab.window, "stale"));
    GtkDropDown *subject = GTK_DROP_DOWN(tm_test_find(lab.window, "subject"));
    gtk_drop_down_set_selected(subject, !gtk_drop_down_get_selected(subject));
    tm_test_settle();
    g_assert_nonnull(tm_test_lookup_text(lab.window, "of an earlier choice"));
    compare(lab.window, "ollowers");
    g_assert_null(tm_test_lookup(lab.window, "stale"));
    open_biggest_swing(&lab);
    tm_test_window_free(lab.window);
}

static void test_versions(void)
{
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "earlier.xml", NULL);
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_assert_true(g_file_set_contents(
        path, "<tileset format='1' id='my-tiles'><tile id='A' edges='CCC'/></tileset>", -1, NULL));
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_key("<Alt>4");
    tm_test_click(tm_test_find(lab.window, "CRCR"));
    compare(lab.window, "Two versions");
    play(lab.window, "30");
    g_assert_nonnull(tm_test_lookup_text(lab.window, "other version first"));
    tm_test_click(tm_test_find(lab.window, "other"));
    tm_test_choose_file(lab.window, path);
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(lab.window, "Against earlier.xml"));
    tm_test_take_keyboard(lab.window);
    play(lab.window, "30");
    g_assert_nonnull(tm_test_lookup_text(lab.window, "cannot be played"));
    g_assert_true(g_file_set_contents(path,
                                      "<tileset format='1' id='my-tiles'><tile id='A' count='30' "
                                      "edges='FFFF'><monastery/></tile></tileset>",
                                      -1, NULL));
    play(lab.window, "30");
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(lab.window, "With earlier.xml"));
    g_assert_nonnull(tm_test_lookup_text(lab.window, "This version"));
    g_assert_nonnull(tm_test_lookup_text(lab.window, "Scores fall"));
    open_biggest_swing(&lab);
    tm_test_window_free(lab.window);
}

static void test_cancel(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_key("<Alt>4");
    play(lab.window, "1000000");
    tm_test_click(tm_test_find(lab.window, "cancel"));
    g_assert_null(tm_test_lookup(lab.window, "progress"));
    play(lab.window, "30");
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(lab.window, "30 games each way"));
    click_text(lab.window, "Coverage"); /* There the sets are at the top */
    tm_test_click(tm_test_find(lab.window, "base"));
    play(lab.window, "30");
    g_assert_nonnull(tm_test_lookup_text(lab.window, "start tile"));
    tm_test_window_free(lab.window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/report/cancel", test_cancel);
    g_test_add_func("/report/notable-game", test_notable_game);
    g_test_add_func("/report/coverage-kept", test_coverage_kept);
    g_test_add_func("/report/sweep", test_sweep);
    g_test_add_func("/report/versions", test_versions);
    g_test_add_func("/report/unsaved-set", test_unsaved_set);
    return tm_test_app_run();
}
