/* The shortest way to each fault that random actions have found. The harness makes any warning fatal. */
#include "app/harness.h"
#include "app/shell/window.h"
#include "app/tiles/tiles-view.h"
#include "formats/tileset/builtin.h"

#define WIDTH 1024
#define HEIGHT 640

static TmDocument *document_of(GtkWindow *window, const char *view)
{
    return tm_view_get_document(tm_window_get_view(TM_WINDOW(window), view));
}

static void open_text(GtkWindow *window, const char *name, const char *text)
{
    g_autofree char *path = tm_test_scratch_file(name, text);
    tm_test_window_open(window, path);
    if (tm_test_lookup(window, "tiles.xml") && !tm_test_lookup(window, "xml_pane"))
        tm_test_key("F9");
}

static void test_replace_wrapped_xml(void)
{
    GtkWindow *window = tm_test_window_new(WIDTH, HEIGHT);
    for (const char *const *id = (const char *const[]){"fishermen", "forests", "gallows", NULL}; *id; id++) {
        open_text(window, *id, tm_builtin_tile_set_text(*id));
        tm_test_settle();
        g_assert_cmpstr(tm_document_get_name(document_of(window, "tiles")), ==, *id);
    }
    g_assert_nonnull(tm_test_lookup(window, "xml_pane"));
    tm_test_window_free(window);
}

static void test_complete_out_of_sight(void)
{
    GtkWindow *window = tm_test_window_new(WIDTH, HEIGHT);
    open_text(window, "long.xml", tm_builtin_tile_set_text("traders-builders"));
    GtkTextView *view = GTK_TEXT_VIEW(tm_test_find(tm_test_find(window, "xml_pane"), "view"));
    GtkTextIter cursor;
    gtk_widget_grab_focus(GTK_WIDGET(view));
    gtk_text_buffer_get_iter_at_line(gtk_text_view_get_buffer(view), &cursor, 100);
    gtk_text_buffer_place_cursor(gtk_text_view_get_buffer(view), &cursor);
    tm_test_settle();
    tm_test_type("<");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(view, "GtkSourceCompletionList"));
    tm_test_window_free(window);
}

static void test_complete_in_next_document(void)
{
    GtkWindow *window = tm_test_window_new(WIDTH, HEIGHT);
    open_text(window, "first.xml", tm_builtin_tile_set_text("wells"));
    GtkWidget *view = tm_test_find(tm_test_find(window, "xml_pane"), "view");
    gtk_widget_grab_focus(view);
    tm_test_key("<Control>End s <Control>space <Control>s");
    open_text(window, "second.xml", tm_builtin_tile_set_text("forests"));
    gtk_widget_grab_focus(view);
    tm_test_key("s");
    g_assert_cmpstr(tm_document_get_name(document_of(window, "tiles")), ==, "second.xml");
    g_assert_true(tm_document_is_modified(document_of(window, "tiles")));
    tm_test_window_free(window);
}

/* GTK may hold on to a popover that had the focus or the pointer. */
static void test_old_menu_lives_on(void)
{
    GtkWindow *window = tm_test_window_new(WIDTH, HEIGHT);
    GtkMenuButton *button = GTK_MENU_BUTTON(tm_test_find(window, "menu_button"));
    GtkPopover *old = g_object_ref(gtk_menu_button_get_popover(button));
    tm_test_key("<Alt>4 <Alt>3");
    g_assert_true(gtk_menu_button_get_popover(button) != old);
    g_object_unref(old);
    tm_test_click(GTK_WIDGET(button));
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(button, "Puzzles"));
    tm_test_key("Escape");
    tm_test_window_free(window);
}

static void test_leave_focused_rules(void)
{
    GtkWindow *window = tm_test_window_new(WIDTH, HEIGHT);
    open_text(window, "wells.xml", tm_builtin_tile_set_text("wells"));
    gtk_widget_activate_action(GTK_WIDGET(window), "tiles.rules", NULL);
    tm_test_settle();
    GtkWidget *center = tm_test_find(window, "center");
    TmSetModel *model =
        tm_tiles_view_get_model(TM_TILES_VIEW(tm_window_get_view(TM_WINDOW(window), "tiles")));
    tm_set_model_select_rule(model,
                             tm_rule_path_of(tm_xml_child(tm_set_model_get_xml(model)->root, "symbol", 0)));
    tm_test_settle();
    /* Into an entry of the rule's form. */
    for (guint i = 0; i < 20 && !GTK_IS_TEXT(gtk_window_get_focus(window)); i++)
        gtk_widget_child_focus(center, GTK_DIR_TAB_FORWARD);
    g_assert_true(GTK_IS_TEXT(gtk_window_get_focus(window)));
    g_assert_true(gtk_widget_is_ancestor(gtk_window_get_focus(window), center));
    gtk_widget_activate_action(GTK_WIDGET(window), "tiles.details", NULL);
    g_assert_cmpstr(gtk_stack_get_visible_child_name(GTK_STACK(center)), ==, "set");
    tm_test_window_free(window);
}

static void test_position_with_nothing_open(void)
{
    GtkWindow *window = tm_test_window_new(WIDTH, HEIGHT);
    TmView *view = tm_window_get_view(TM_WINDOW(window), "position");
    GActionGroup *actions = G_ACTION_GROUP(tm_view_get_actions(view));
    g_auto(GStrv) names = g_action_group_list_actions(actions);
    tm_view_present(view);
    for (GStrv name = names; *name; name++)
        if (g_action_group_get_action_enabled(actions, *name) &&
            !g_action_group_get_action_parameter_type(actions, *name) &&
            !g_strv_contains(TM_NAMES("new", "random", "play", "add-set"), *name))
            g_action_group_activate_action(actions, *name, NULL);
    tm_test_settle();
    g_assert_null(tm_view_get_document(view));
    tm_test_window_free(window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/found/replace-wrapped-xml", test_replace_wrapped_xml);
    g_test_add_func("/found/complete-out-of-sight", test_complete_out_of_sight);
    g_test_add_func("/found/complete-in-next-document", test_complete_in_next_document);
    g_test_add_func("/found/old-menu-lives-on", test_old_menu_lives_on);
    g_test_add_func("/found/leave-focused-rules", test_leave_focused_rules);
    g_test_add_func("/found/position-with-nothing-open", test_position_with_nothing_open);
    return tm_test_app_run();
}
