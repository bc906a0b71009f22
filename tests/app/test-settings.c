/* What the window remembers. */
#include "app/harness.h"
#include "app/settings.h"
#include "app/shell/window.h"

static GSettings *open_settings(void)
{
    return tm_settings_new(g_application_get_default());
}

static void assert_style(const char *expected)
{
    g_autoptr(GSettings) settings = open_settings();
    g_autofree char *style = g_settings_get_string(settings, "style");
    g_assert_cmpstr(style, ==, expected);
}

static void test_style(void)
{
    g_autoptr(GSettings) settings = open_settings();
    GActionGroup *actions = G_ACTION_GROUP(g_application_get_default());
    g_action_group_activate_action(actions, "style", g_variant_new_string("dark"));
    assert_style("dark");
    g_assert_true(adw_style_manager_get_dark(adw_style_manager_get_default()));

    g_settings_set_string(settings, "style", "light");
    TM_TEST_WAIT_UNTIL(!adw_style_manager_get_dark(adw_style_manager_get_default()));
    g_autoptr(GVariant) state = g_action_group_get_action_state(actions, "style");
    g_assert_cmpstr(g_variant_get_string(state, NULL), ==, "light");
}

static void test_window_size(void)
{
    GtkWindow *window = tm_test_window_new(1100, 700);
    g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
    gtk_window_close(window);
    TM_TEST_WAIT_UNTIL(window == NULL);

    int width, height;
    GtkWindow *next = GTK_WINDOW(tm_window_new(GTK_APPLICATION(g_application_get_default())));
    gtk_window_get_default_size(next, &width, &height);
    g_assert_cmpint(width, ==, 1100);
    g_assert_cmpint(height, ==, 700);
    tm_test_window_free(next);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/settings/style", test_style);
    g_test_add_func("/settings/window-size", test_window_size);
    return tm_test_app_run();
}
