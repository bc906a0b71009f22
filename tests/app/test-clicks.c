/* Clicks that GTK 4.8 would lose to the motions that it makes up. */
#include "harness.h"

#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

typedef struct {
    GtkWindow *window;
    GtkWidget *button;
    guint n_clicks;
} Bench;

static void count(guint *clicks)
{
    ++*clicks;
}

static void set_up(Bench *bench, gconstpointer data)
{
    bench->window = GTK_WINDOW(gtk_window_new());
    bench->button = g_object_new(GTK_TYPE_BUTTON, "hexpand", TRUE, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(box), bench->button);
    g_signal_connect_swapped(bench->button, "clicked", G_CALLBACK(count), &bench->n_clicks);
    gtk_window_set_child(bench->window, box);
    gtk_window_set_default_size(bench->window, 400, 400);
    gtk_window_present(bench->window);
    tm_test_take_keyboard(bench->window);
}

static void tear_down(Bench *bench, gconstpointer data)
{
    tm_test_window_free(bench->window);
}

/* The next frame begins before the release has been read. */
static void release_unseen(GdkFrameClock *clock)
{
    Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
    g_signal_handlers_disconnect_by_func(clock, release_unseen, NULL);
    XTestFakeButtonEvent(display, GDK_BUTTON_PRIMARY, FALSE, CurrentTime);
    XSync(display, FALSE);
    g_signal_emit_by_name(clock, "resume-events");
    g_signal_emit_by_name(clock, "flush-events");
}

static void test_quick_click_during_a_layout(Bench *bench, gconstpointer data)
{
    tm_test_point_at(bench->button, 50, 50);
    tm_test_set_button(GDK_BUTTON_PRIMARY, TRUE);
    gtk_widget_queue_resize(bench->button);
    g_signal_connect(gtk_widget_get_frame_clock(bench->button), "after-paint", G_CALLBACK(release_unseen),
                     NULL);
    tm_test_settle();
    tm_test_settle();
    g_assert_cmpuint(bench->n_clicks, ==, 1);
}

/* The window is laid out while the pointer is still in the popover. */
static void choose(GtkWidget *popover)
{
    GtkWidget *parent = gtk_widget_get_parent(popover);
    gtk_widget_queue_resize(parent);
    g_signal_emit_by_name(gtk_widget_get_frame_clock(parent), "layout");
    gtk_popover_popdown(GTK_POPOVER(popover));
}

static void test_click_where_a_popover_was(Bench *bench, gconstpointer data)
{
    GtkWidget *item = g_object_new(GTK_TYPE_BUTTON, "width-request", 200, "height-request", 200, NULL);
    GtkPopover *popover =
        g_object_new(GTK_TYPE_POPOVER, "child", item, "pointing-to", &(GdkRectangle){200, 10, 1, 1}, NULL);
    gtk_widget_set_parent(GTK_WIDGET(popover), gtk_widget_get_parent(bench->button));
    g_signal_connect_swapped(item, "clicked", G_CALLBACK(choose), popover);
    gtk_popover_present(popover);
    gtk_popover_popup(popover);
    tm_test_settle();
    tm_test_click(item);
    tm_test_click_at(bench->button, 190, 90, GDK_BUTTON_PRIMARY);
    g_assert_cmpuint(bench->n_clicks, ==, 1);
    gtk_widget_unparent(GTK_WIDGET(popover));
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add("/clicks/quick-during-a-layout", Bench, NULL, set_up, test_quick_click_during_a_layout,
               tear_down);
    g_test_add("/clicks/where-a-popover-was", Bench, NULL, set_up, test_click_where_a_popover_was, tear_down);
    return tm_test_app_run();
}
