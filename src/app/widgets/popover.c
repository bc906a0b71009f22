/* A popover without "autohide" would get the click by itself. But it has no grab, and GTK 4.8 then gives a
 * click inside it to whatever lies beneath, if the window has been laid out since the pointer last moved. */
#include "app/widgets/popover.h"

#define WATCH_KEY "tm-click-watch"

/* A window's. */
typedef struct {
    gboolean is_armed;    /* Such a popover has closed, and no button has been pressed or released since */
    gconstpointer opener; /* Its menu button, only to compare: a click there is to close it */
} Watch;

static GtkWidget *find_target(GtkWidget *window, GdkEvent *event)
{
    double x = 0;
    double y = 0;
    double left = 0;
    double top = 0;
    gdk_event_get_position(event, &x, &y);
    gtk_native_get_surface_transform(GTK_NATIVE(window), &left, &top);
    return gtk_widget_pick(window, x - left, y - top, GTK_PICK_DEFAULT);
}

/* Returns whether it is a widget that takes clicks. */
static gboolean click(GtkWidget *widget)
{
    if (GTK_IS_TEXT(widget))
        return gtk_text_grab_focus_without_selecting(GTK_TEXT(widget));
    if (GTK_IS_ENTRY(widget))
        return gtk_entry_grab_focus_without_selecting(GTK_ENTRY(widget));
    if (GTK_IS_TEXT_VIEW(widget))
        return gtk_widget_grab_focus(widget);
    if (!GTK_IS_BUTTON(widget) && !GTK_IS_CHECK_BUTTON(widget) && !GTK_IS_SWITCH(widget) &&
        !GTK_IS_LIST_BOX_ROW(widget))
        return FALSE;
    if (gtk_widget_get_focus_on_click(widget))
        gtk_widget_grab_focus(widget);
    if (GTK_IS_BUTTON(widget))
        g_signal_emit_by_name(widget, "clicked");
    else
        gtk_widget_activate(widget);
    return TRUE;
}

/* The press that closes a popover never arrives, so the first that is heard of a button is its release. */
static gboolean on_window_event(GtkEventController *controller, GdkEvent *event, Watch *watch)
{
    GtkWidget *window = gtk_event_controller_get_widget(controller);
    GdkEventType type = gdk_event_get_event_type(event);
    if (!watch->is_armed || (type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE))
        return GDK_EVENT_PROPAGATE;
    watch->is_armed = FALSE;
    if (type == GDK_BUTTON_PRESS || gdk_button_event_get_button(event) != GDK_BUTTON_PRIMARY ||
        gdk_event_get_surface(event) != gtk_native_get_surface(GTK_NATIVE(window)))
        return GDK_EVENT_PROPAGATE;
    GtkWidget *target = find_target(window, event);
    if (target && gtk_widget_get_ancestor(target, GTK_TYPE_MENU_BUTTON) == watch->opener)
        return GDK_EVENT_PROPAGATE;
    while (target && !click(target))
        target = gtk_widget_get_parent(target);
    return target != NULL;
}

static void on_closed(GtkWidget *popover)
{
    GObject *window = G_OBJECT(gtk_widget_get_root(popover));
    if (!window)
        return;
    Watch *watch = g_object_get_data(window, WATCH_KEY);
    if (!watch) {
        GtkEventController *controller = gtk_event_controller_legacy_new();
        watch = g_new(Watch, 1);
        g_object_set_data_full(window, WATCH_KEY, watch, g_free);
        gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
        g_signal_connect(controller, "event", G_CALLBACK(on_window_event), watch);
        gtk_widget_add_controller(GTK_WIDGET(window), controller);
    }
    *watch = (Watch){TRUE, gtk_widget_get_parent(popover)};
}

void tm_popover_let_clicks_through(GtkWidget *popover)
{
    g_signal_connect(popover, "closed", G_CALLBACK(on_closed), NULL);
}

static gboolean on_unrealize(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
    GtkWidget *widget = g_value_get_object(values);
    if (GTK_IS_POPOVER(widget))
        gtk_widget_set_visible(widget, FALSE);
    return TRUE;
}

void tm_popovers_install(void)
{
    g_autoptr(GTypeClass) widgets = g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("unrealize", GTK_TYPE_WIDGET), 0, on_unrealize, NULL, NULL);
}
