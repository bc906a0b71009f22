/* The window by keys alone: where Tab goes, where a dialog starts, and what the list of keys holds. */
#include "app/lab.h"

#define MAX_TAB_STOPS 60

static void act(GtkWindow *window, const char *action, const char *target)
{
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), action, target ? "s" : NULL, target));
    tm_test_settle();
}

/* Tab must come round to the main menu again, by way of `wanted`, and stop only on what can be seen. */
static void assert_round_trip(GtkWindow *window, GtkDirectionType direction, const char *wanted)
{
    GtkWidget *menu = tm_test_find(window, "menu_button");
    GtkWidget *target = tm_test_find(window, wanted);
    guint visits = 0;
    guint stops = 0;
    gtk_widget_grab_focus(menu);
    for (GtkWidget *focus = NULL; !focus || !gtk_widget_is_ancestor(focus, menu); stops++) {
        g_assert_cmpuint(stops, <, MAX_TAB_STOPS);
        tm_test_key(direction == GTK_DIR_TAB_FORWARD ? "Tab" : "<Shift>Tab");
        focus = gtk_window_get_focus(window);
        g_assert_nonnull(focus);
        g_assert_true(gtk_widget_get_mapped(focus));
        visits += focus == target || gtk_widget_is_ancestor(focus, target);
    }
    g_assert_cmpuint(visits, ==, 1);
}

static void test_tab(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    act(lab.window, "lab.open-example", "wagon");
    assert_round_trip(lab.window, GTK_DIR_TAB_FORWARD, "board");
    assert_round_trip(lab.window, GTK_DIR_TAB_BACKWARD, "list");
    act(lab.window, "win.view", "position");
    assert_round_trip(lab.window, GTK_DIR_TAB_FORWARD, "position_board");
    gtk_widget_grab_focus(tm_test_find(lab.window, "base"));
    tm_test_key("Down");
    GtkWidget *focus = gtk_window_get_focus(lab.window);
    g_assert_true(focus != tm_test_find(lab.window, "base"));
    g_assert_true(gtk_widget_is_ancestor(focus, tm_test_find(lab.window, "sets")));
    act(lab.window, "tiles.open-builtin", "base");
    assert_round_trip(lab.window, GTK_DIR_TAB_FORWARD, "grid");
    tm_test_window_free(lab.window);
}

static void test_dialogs_start_on_their_work(void)
{
    static const char *const dialogs[][2] = {{"lab.new-course", "course_title"},
                                             {"lab.mark-puzzle", "prompt"},
                                             {"lab.find-puzzles", "find_button"}};
    TmTestLab lab = tm_test_lab_new(1024, 600);
    act(lab.window, "lab.open-example", "first-turns");
    act(lab.window, "lab.next", NULL);
    for (guint i = 0; i < G_N_ELEMENTS(dialogs); i++) {
        act(lab.window, dialogs[i][0], NULL);
        GtkWindow *dialog = tm_test_wait_for_dialog(lab.window);
        g_assert_true(gtk_widget_get_state_flags(tm_test_find(dialog, dialogs[i][1])) &
                      GTK_STATE_FLAG_FOCUS_WITHIN);
        gtk_window_close(dialog);
    }
    tm_test_window_free(lab.window);
}

static void add_listed_keys(GtkWidget *widget, GHashTable *listed)
{
    if (gtk_widget_has_css_class(widget, "key-cap"))
        g_hash_table_add(listed, g_strdup(gtk_label_get_text(GTK_LABEL(widget))));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        add_listed_keys(child, listed);
}

static void test_keys_are_listed(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    act(lab.window, "win.show-help-overlay", NULL);
    GtkWindow *dialog = tm_test_wait_for_dialog(lab.window);
    add_listed_keys(GTK_WIDGET(dialog), listed);

    GtkApplication *application = gtk_window_get_application(lab.window);
    g_auto(GStrv) actions = gtk_application_list_action_descriptions(application);
    g_assert_nonnull(*actions);
    for (char **action = actions; *action; action++) {
        g_auto(GStrv) keys = gtk_application_get_accels_for_action(application, *action);
        for (char **key = keys; *key; key++) {
            guint value = 0;
            GdkModifierType modifiers = 0;
            g_assert_true(gtk_accelerator_parse(*key, &value, &modifiers));
            g_autofree char *label = gtk_accelerator_get_label(value, modifiers);
            if (!g_hash_table_contains(listed, label))
                g_test_fail_printf("%s, for %s, is not listed", *key, *action);
        }
    }
    g_assert_true(g_hash_table_contains(listed, "Page Down"));
    g_assert_true(g_hash_table_contains(listed, "Space"));
    tm_test_key("<Control>f");
    tm_test_type("ctrl+up");
    tm_test_wait_for_text(dialog, "Go to any cell: Ctrl+Up arrow, Ctrl+Right arrow");
    tm_test_window_free(lab.window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/keyboard/tab", test_tab);
    g_test_add_func("/keyboard/dialogs-start-on-their-work", test_dialogs_start_on_their_work);
    g_test_add_func("/keyboard/keys-are-listed", test_keys_are_listed);
    return tm_test_app_run();
}
