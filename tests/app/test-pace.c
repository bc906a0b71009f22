#include "harness.h"

#include "app/widgets/pace.h"

#include <adwaita.h>

#define N_CELLS 100

static guint count_shown(GtkWidget *list)
{
    guint count = 0;
    gboolean has_gap = FALSE;
    for (GtkWidget *cell = gtk_widget_get_first_child(list); cell; cell = gtk_widget_get_next_sibling(cell)) {
        gboolean shown = gtk_widget_get_visible(gtk_widget_get_first_child(cell));
        g_assert_false(shown && has_gap);
        has_gap = !shown;
        count += shown;
    }
    return count;
}

static GtkWidget *list_new(void)
{
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    for (guint i = 0; i < N_CELLS; i++) {
        GtkWidget *label = gtk_label_new("x");
        gtk_box_append(GTK_BOX(list), g_object_new(ADW_TYPE_BIN, "child", label, NULL));
        tm_pace_hold(label);
    }
    return g_object_ref_sink(list);
}

static GtkWindow *show_empty_window(void)
{
    GtkWindow *window = GTK_WINDOW(gtk_window_new());
    gtk_window_present(window);
    tm_test_take_keyboard(window);
    return window;
}

static void test_cells_come_in_order(void)
{
    GtkWindow *window = show_empty_window();
    g_autoptr(GtkWidget) list = list_new();
    g_assert_cmpuint(count_shown(list), ==, 0);
    gtk_window_set_child(window, list);
    g_assert_cmpuint(count_shown(list), >, 0);
    g_assert_cmpuint(count_shown(list), <, N_CELLS / 2);
    TM_TEST_WAIT_UNTIL(count_shown(list) == N_CELLS);
    tm_test_window_free(window);
}

static void test_list_goes_on_when_shown_again(void)
{
    GtkWindow *window = show_empty_window();
    g_autoptr(GtkWidget) list = list_new();
    gtk_window_set_child(window, list);
    gtk_window_set_child(window, NULL);
    tm_test_settle();
    g_assert_cmpuint(count_shown(list), <, N_CELLS / 2);
    gtk_window_set_child(window, list);
    TM_TEST_WAIT_UNTIL(gtk_widget_get_visible(gtk_widget_get_first_child(gtk_widget_get_last_child(list))));
    g_assert_cmpuint(count_shown(list), ==, N_CELLS);
    tm_test_window_free(window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/pace/cells-come-in-order", test_cells_come_in_order);
    g_test_add_func("/pace/list-goes-on-when-shown-again", test_list_goes_on_when_shown_again);
    return tm_test_app_run();
}
