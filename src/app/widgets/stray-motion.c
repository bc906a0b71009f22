#include "app/widgets/stray-motion.h"

#include <gtk/gtk.h>

#define STATE_KEY "tm-stray-motion"
#define ANY_BUTTON (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

/* A surface's. */
typedef struct {
    gboolean is_pressed;
    gboolean is_blocked;
} State;

static State *state_of(GdkSurface *surface)
{
    if (!g_object_get_data(G_OBJECT(surface), STATE_KEY))
        g_object_set_data_full(G_OBJECT(surface), STATE_KEY, g_new0(State, 1), g_free);
    return g_object_get_data(G_OBJECT(surface), STATE_KEY);
}

static gboolean is_stray(State *state, GtkWidget *native, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
        state->is_pressed = type == GDK_BUTTON_PRESS;
    if (type != GDK_MOTION_NOTIFY)
        return FALSE;
    gboolean has_button = (gdk_event_get_modifier_state(event) & ANY_BUTTON) != 0;
    if (gdk_event_get_time(event) == GDK_CURRENT_TIME)
        return !gtk_widget_get_mapped(native) || (state->is_pressed && !has_button);
    /* The release may have gone to a menu, or to the window manager. */
    state->is_pressed &= has_button;
    return FALSE;
}

/* A hook cannot stop a signal, but it comes before GTK's handler, and so can block that. */
static gboolean on_event(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
    GdkSurface *surface = g_value_get_object(&values[0]);
    GtkWidget *native = GTK_WIDGET(gtk_native_get_for_surface(surface));
    State *state = state_of(surface);
    gboolean blocks = native && is_stray(state, native, g_value_get_pointer(&values[1]));
    if (native && blocks != state->is_blocked)
        (blocks ? g_signal_handlers_block_matched : g_signal_handlers_unblock_matched)(
            surface, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA, hint->signal_id, 0, NULL, NULL, native);
    state->is_blocked = blocks;
    return TRUE;
}

void tm_stray_motions_drop(void)
{
    g_autoptr(GTypeClass) surfaces = g_type_class_ref(GDK_TYPE_SURFACE);
    g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, on_event, NULL, NULL);
}
