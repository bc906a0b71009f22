/* The harness's pointer and keyboard. */
#include "app/harness.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

#define DRAG_STEPS 8

static Display *display(void)
{
    return gdk_x11_display_get_xdisplay(gdk_display_get_default());
}

void tm_test_point_at(GtkWidget *widget, double x, double y)
{
    g_assert_nonnull(widget);
    GtkNative *native = gtk_widget_get_native(widget);
    graphene_point_t point;
    g_assert_true(gtk_widget_compute_point(widget, GTK_WIDGET(native),
                                           &GRAPHENE_POINT_INIT((float)x, (float)y), &point));
    double margin_x, margin_y;
    gtk_native_get_surface_transform(native, &margin_x, &margin_y);

    int screen_x, screen_y;
    Window child;
    XTranslateCoordinates(display(), GDK_SURFACE_XID(gtk_native_get_surface(native)),
                          DefaultRootWindow(display()), (int)(point.x + margin_x), (int)(point.y + margin_y),
                          &screen_x, &screen_y, &child);
    XTestFakeMotionEvent(display(), -1, screen_x, screen_y, CurrentTime);
    /* GDK may hold a motion back for one frame. */
    tm_test_settle();
    tm_test_settle();
}

void tm_test_park_pointer(void)
{
    int screen = DefaultScreen(display());
    XTestFakeMotionEvent(display(), -1, DisplayWidth(display(), screen) - 1,
                         DisplayHeight(display(), screen) - 1, CurrentTime);
    tm_test_settle();
}

void tm_test_set_button(guint button, gboolean down)
{
    XTestFakeButtonEvent(display(), button, down, CurrentTime);
    tm_test_settle();
}

void tm_test_click_at(GtkWidget *widget, double x, double y, guint button)
{
    tm_test_point_at(widget, x, y);
    tm_test_set_button(button, TRUE);
    tm_test_set_button(button, FALSE);
}

void tm_test_click(GtkWidget *widget)
{
    g_assert_nonnull(widget);
    tm_test_click_at(widget, gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0,
                     GDK_BUTTON_PRIMARY);
}

void tm_test_drag(GtkWidget *widget, double from_x, double from_y, double to_x, double to_y)
{
    tm_test_point_at(widget, from_x, from_y);
    tm_test_set_button(GDK_BUTTON_PRIMARY, TRUE);
    /* GTK starts no drag and drop in the first tenth of a second. */
    g_usleep(G_TIME_SPAN_SECOND / 8);
    for (int i = 1; i <= DRAG_STEPS; i++)
        tm_test_point_at(widget, from_x + (to_x - from_x) * i / DRAG_STEPS,
                         from_y + (to_y - from_y) * i / DRAG_STEPS);
    tm_test_set_button(GDK_BUTTON_PRIMARY, FALSE);
}

static void set_key(guint keyval, gboolean down)
{
    KeyCode code = XKeysymToKeycode(display(), keyval);
    g_assert_cmpuint(code, !=, 0);
    XTestFakeKeyEvent(display(), code, down, CurrentTime);
}

void tm_test_set_modifiers(GdkModifierType modifiers, gboolean down)
{
    if (modifiers & GDK_CONTROL_MASK)
        set_key(GDK_KEY_Control_L, down);
    if (modifiers & GDK_ALT_MASK)
        set_key(GDK_KEY_Alt_L, down);
    if (modifiers & GDK_SHIFT_MASK)
        set_key(GDK_KEY_Shift_L, down);
}

static void strike(guint keyval, GdkModifierType modifiers)
{
    /* The server finds "<" on a key that only some layouts have. */
    if (keyval == GDK_KEY_less) {
        keyval = GDK_KEY_comma;
        modifiers |= GDK_SHIFT_MASK;
    }
    if (XkbKeycodeToKeysym(display(), XKeysymToKeycode(display(), keyval), 0, 0) != keyval)
        modifiers |= GDK_SHIFT_MASK;
    tm_test_set_modifiers(modifiers, TRUE);
    set_key(keyval, TRUE);
    set_key(keyval, FALSE);
    tm_test_set_modifiers(modifiers, FALSE);
}

void tm_test_key(const char *accelerators)
{
    g_auto(GStrv) each = g_strsplit(accelerators, " ", -1);
    for (GStrv accelerator = each; *accelerator; accelerator++) {
        guint keyval;
        GdkModifierType modifiers;
        g_assert_true(gtk_accelerator_parse(*accelerator, &keyval, &modifiers));
        strike(keyval, modifiers);
        tm_test_settle();
    }
}

void tm_test_type(const char *text)
{
    for (const char *c = text; *c; c++)
        strike(*c == '\n' ? GDK_KEY_Return : gdk_unicode_to_keyval((gunichar)*c), 0);
    tm_test_settle();
}

static gboolean note_event(gboolean *heard, GdkEvent *event)
{
    *heard |= gdk_event_get_event_type(event) == GDK_KEY_RELEASE;
    return GDK_EVENT_PROPAGATE;
}

void tm_test_assert_answers(GtkWidget *native)
{
    g_autoptr(GtkWidget) kept = g_object_ref(native);
    gboolean heard = FALSE;
    GtkEventController *probe = g_object_new(GTK_TYPE_EVENT_CONTROLLER_LEGACY, "propagation-phase",
                                             GTK_PHASE_CAPTURE, "propagation-limit", GTK_LIMIT_NONE, NULL);
    g_signal_connect_swapped(probe, "event", G_CALLBACK(note_event), &heard);
    gtk_widget_add_controller(kept, probe);
    /* A window manager takes its time to hand the keyboard over. */
    for (gint64 deadline = g_get_monotonic_time() + 20 * G_TIME_SPAN_SECOND;
         !heard && gtk_widget_get_mapped(kept);) {
        set_key(GDK_KEY_Shift_R, TRUE);
        set_key(GDK_KEY_Shift_R, FALSE);
        tm_test_spin(deadline, "the window to answer");
    }
    gtk_widget_remove_controller(kept, probe);
}
