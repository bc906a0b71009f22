/* The Report view, by pointer, in the smallest window. */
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
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(lab.window, "“Scoring a barn” is worth"));
    tm_test_settle();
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
    play(lab.window, "30");
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(lab.window, "With My Tiles"));
    g_assert_null(tm_test_lookup(lab.window, "stale"));
    tm_test_key("<Control>z");
    g_assert_nonnull(tm_test_lookup(lab.window, "stale"));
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
    g_test_add_func("/report/unsaved-set", test_unsaved_set);
    return tm_test_app_run();
}
