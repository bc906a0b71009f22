#include "app/widgets/pace.h"

#define MICROSECONDS_OF_PAINTING 8000
#define LABELS 48
#define LABELS_TO_A_CELL 3
#define DUE_KEY "tm-resume"

/* Of one turn of the main loop, which is one input or one frame. */
static struct {
    gboolean is_open;
    gint64 painting_began;
    guint labels;
} turn;

static gboolean close_turn(gpointer data)
{
    memset(&turn, 0, sizeof turn);
    return G_SOURCE_REMOVE;
}

static void open_turn(void)
{
    if (!turn.is_open)
        g_idle_add_full(G_PRIORITY_HIGH, close_turn, NULL, NULL);
    turn.is_open = TRUE;
}

static gboolean resume_now(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    g_autofree TmResume *resume = g_object_steal_data(G_OBJECT(widget), DUE_KEY);
    (*resume)(widget);
    return G_SOURCE_REMOVE;
}

/* It may have left its window in the meantime. */
static gboolean on_idle(gpointer widget)
{
    if (gtk_widget_get_realized(widget))
        return resume_now(widget, NULL, NULL);
    gtk_widget_add_tick_callback(widget, resume_now, NULL, NULL);
    return G_SOURCE_REMOVE;
}

static gboolean resume_after(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, on_idle, g_object_ref(widget), g_object_unref);
    return G_SOURCE_REMOVE;
}

static void put_off(gpointer widget, TmResume resume, GtkTickCallback on_tick)
{
    if (!resume || g_object_get_data(widget, DUE_KEY))
        return;
    g_object_set_data_full(widget, DUE_KEY, g_memdup2(&resume, sizeof resume), g_free);
    gtk_widget_add_tick_callback(widget, on_tick, NULL, NULL);
}

void tm_pace_wait_a_frame(gpointer widget, TmResume resume)
{
    put_off(widget, resume, resume_after);
}

gboolean tm_pace_may_paint(gpointer widget, TmResume resume)
{
    gint64 now = g_get_monotonic_time();
    open_turn();
    turn.painting_began = turn.painting_began ? turn.painting_began : now;
    if (now - turn.painting_began < MICROSECONDS_OF_PAINTING)
        return TRUE;
    put_off(widget, resume, resume_now);
    return FALSE;
}

gboolean tm_pace_may_add(gpointer widget, guint labels, TmResume resume)
{
    gboolean allowed = turn.labels < LABELS;
    open_turn();
    turn.labels += labels;
    if (!allowed)
        tm_pace_wait_a_frame(widget, resume);
    return allowed;
}

static void show_child(GtkWidget *cell)
{
    GtkWidget *child = gtk_widget_get_first_child(cell);
    if (gtk_widget_get_mapped(cell) && !gtk_widget_get_visible(child) &&
        tm_pace_may_add(cell, LABELS_TO_A_CELL, TM_RESUME(show_child)))
        gtk_widget_set_visible(child, TRUE);
}

void tm_pace_hold(gpointer child)
{
    GtkWidget *cell = gtk_widget_get_parent(child);
    gtk_widget_set_visible(child, FALSE);
    g_signal_connect_after(cell, "map", G_CALLBACK(show_child), NULL);
    show_child(cell);
}
