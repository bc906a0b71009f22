#include "app/widgets/pace.h"

#define MICROSECONDS_OF_PAINTING 8000
#define LABELS 48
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

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    g_autofree TmResume *resume = g_object_steal_data(G_OBJECT(widget), DUE_KEY);
    (*resume)(widget);
    return G_SOURCE_REMOVE;
}

static gboolean allow(gboolean allowed, gpointer widget, TmResume resume)
{
    if (!turn.is_open)
        g_idle_add_full(G_PRIORITY_HIGH, close_turn, NULL, NULL);
    turn.is_open = TRUE;
    if (!allowed && !g_object_get_data(widget, DUE_KEY)) {
        g_object_set_data_full(widget, DUE_KEY, g_memdup2(&resume, sizeof resume), g_free);
        gtk_widget_add_tick_callback(widget, on_tick, NULL, NULL);
    }
    return allowed;
}

gboolean tm_pace_may_paint(gpointer widget, TmResume resume)
{
    gint64 now = g_get_monotonic_time();
    turn.painting_began = turn.painting_began ? turn.painting_began : now;
    return allow(now - turn.painting_began < MICROSECONDS_OF_PAINTING, widget, resume);
}

gboolean tm_pace_may_add(gpointer widget, guint labels, TmResume resume)
{
    gboolean allowed = turn.labels < LABELS;
    turn.labels += labels;
    return allow(allowed, widget, resume);
}
