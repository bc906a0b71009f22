/* The board widget's pointer, touchpad and keys. */
#include "app/board/board-view-private.h"
#include "app/primary-key.h"

#define WHEEL_ZOOM 1.2
#define TOUCHPAD_ZOOM 1.005
/* In pixels. */
#define DRAG_THRESHOLD 5
#define WHEEL_PAN 80
#define KEY_PAN 120

static TmPoint find_pointer_on_surface(TmBoardView *self)
{
    TmPoint point = {-1, -1};
    GtkNative *native = gtk_widget_get_native(GTK_WIDGET(self));
    GdkSurface *surface = native ? gtk_native_get_surface(native) : NULL;
    GdkSeat *seat = gdk_display_get_default_seat(gtk_widget_get_display(GTK_WIDGET(self)));
    GdkDevice *pointer = seat ? gdk_seat_get_pointer(seat) : NULL;
    if (surface && pointer)
        gdk_surface_get_device_position(surface, pointer, &point.x, &point.y, NULL);
    return point;
}

void tm_board_view_rest_pointer(TmBoardView *self)
{
    self->pointer_rests = TRUE;
    self->resting_place = find_pointer_on_surface(self);
    self->has_pointer = FALSE;
    tm_board_view_update_hover(self);
}

static void take_pointer(TmBoardView *self, double x, double y)
{
    self->pointer = (TmPoint){x, y};
    self->pointer_rests = FALSE;
    self->has_pointer = TRUE;
    tm_board_view_update_hover(self);
}

/* GTK reports a motion after every change of layout too. */
static void on_motion(TmBoardView *self, double x, double y)
{
    TmPoint before = self->pointer_rests ? self->resting_place : self->pointer;
    TmPoint now = self->pointer_rests ? find_pointer_on_surface(self) : (TmPoint){x, y};
    if (now.x != before.x || now.y != before.y)
        take_pointer(self, x, y);
}

static void on_leave(TmBoardView *self)
{
    self->pointer = (TmPoint){-1, -1};
    self->has_pointer = FALSE;
    tm_board_view_update_hover(self);
}

static void set_panning(TmBoardView *self, gboolean panning)
{
    self->panning = panning;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), panning ? "grabbing" : NULL);
    tm_board_view_update_hover(self);
}

static void on_drag_begin(TmBoardView *self, double x, double y)
{
    if (self->pointer_rests)
        take_pointer(self, x, y);
    self->dragged = (TmPoint){0, 0};
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_drag_update(TmBoardView *self, double dx, double dy, GtkGestureDrag *drag)
{
    TmPoint start;
    gboolean begun = self->panning || self->carrying;
    if ((!begun && hypot(dx, dy) < DRAG_THRESHOLD) ||
        !gtk_gesture_drag_get_start_point(drag, &start.x, &start.y))
        return;
    if (!begun)
        self->carrying = tm_board_view_emit_grabbed(
            self, start, gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)));
    if (self->carrying) {
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "grabbing");
        take_pointer(self, start.x + dx, start.y + dy);
        return;
    }
    if (!begun)
        set_panning(self, TRUE);
    tm_board_view_pan_by(self, dx - self->dragged.x, dy - self->dragged.y);
    self->dragged = (TmPoint){dx, dy};
}

static void on_drag_end(TmBoardView *self, double dx, double dy, GtkGestureDrag *drag)
{
    /* A drag also ends when a second finger makes it a pinch. */
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(drag));
    gboolean released = event && (gdk_event_get_event_type(event) == GDK_BUTTON_RELEASE ||
                                  gdk_event_get_event_type(event) == GDK_TOUCH_END);
    TmPoint start;
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
    gboolean carried = self->carrying, panned = self->panning;
    released = released && gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
    self->carrying = FALSE;
    set_panning(self, FALSE);
    if (carried)
        tm_board_view_emit_dropped(
            self,
            released && gtk_widget_contains(GTK_WIDGET(self), self->pointer.x, self->pointer.y)
                ? &self->pointer
                : NULL,
            button);
    else if (released && !panned)
        tm_board_view_emit_clicked(self, start, button);
}

/* A wheel zooms and a touchpad pans. Control makes either zoom, and Shift makes a wheel pan sideways. */
static gboolean on_scroll(TmBoardView *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
    GdkModifierType held = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
    gboolean wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    TmPoint about = self->pointer.x >= 0 ? self->pointer : tm_box_center(self->viewport.open);
    if (wheel && (held & GDK_SHIFT_MASK || fabs(dx) > fabs(dy)))
        tm_board_view_glide_by(self, (TmPoint){-(dx + dy) * WHEEL_PAN, 0});
    else if (wheel)
        tm_board_view_zoom_about(self, self->target.tile_size * pow(WHEEL_ZOOM, -dy), about, TRUE);
    else if (held & TM_PRIMARY_MASK)
        tm_board_view_zoom_about(self, self->target.tile_size * pow(TOUCHPAD_ZOOM, -dy), about, FALSE);
    else
        tm_board_view_pan_by(self, -dx, -dy);
    return GDK_EVENT_STOP;
}

static void on_pinch_begin(TmBoardView *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
    self->pinch_start_size = self->camera.tile_size;
    if (!gtk_gesture_get_bounding_box_center(pinch, &self->pinch_center.x, &self->pinch_center.y))
        self->pinch_center = tm_box_center(self->viewport.open);
    gtk_gesture_set_state(pinch, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void on_pinch(TmBoardView *self, double scale, GtkGesture *pinch)
{
    TmPoint center;
    if (gtk_gesture_get_bounding_box_center(pinch, &center.x, &center.y)) {
        tm_board_view_pan_by(self, center.x - self->pinch_center.x, center.y - self->pinch_center.y);
        self->pinch_center = center;
    }
    tm_board_view_zoom_about(self, self->pinch_start_size * scale, self->pinch_center, FALSE);
}

void tm_board_view_add_controllers(TmBoardView *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkGesture *pinch = gtk_gesture_zoom_new();
    self->pointer = (TmPoint){-1, -1};
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    gtk_widget_add_controller(GTK_WIDGET(self), scroll);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(pinch));
}

static void activate_zoom_in(GtkWidget *widget, const char *name, GVariant *parameter)
{
    tm_board_view_zoom_in(TM_BOARD_VIEW(widget));
}

static void activate_zoom_out(GtkWidget *widget, const char *name, GVariant *parameter)
{
    tm_board_view_zoom_out(TM_BOARD_VIEW(widget));
}

static void activate_zoom_fit(GtkWidget *widget, const char *name, GVariant *parameter)
{
    tm_board_view_zoom_to_fit(TM_BOARD_VIEW(widget));
}

/* The parameter is the direction to look in. */
static void activate_pan(GtkWidget *widget, const char *name, GVariant *parameter)
{
    int east = 0;
    int south = 0;
    g_variant_get(parameter, "(ii)", &east, &south);
    tm_board_view_glide_by(TM_BOARD_VIEW(widget),
                           (TmPoint){-KEY_PAN * (double)east, -KEY_PAN * (double)south});
}

void tm_board_view_class_add_keys(GtkWidgetClass *widget_class)
{
    static const struct {
        const char *action;
        GtkWidgetActionActivateFunc activate;
        guint keys[4];
    } zooms[] = {
        {"board.zoom-in", activate_zoom_in, {GDK_KEY_plus, GDK_KEY_equal, GDK_KEY_KP_Add}},
        {"board.zoom-out", activate_zoom_out, {GDK_KEY_minus, GDK_KEY_KP_Subtract}},
        {"board.zoom-fit", activate_zoom_fit, {GDK_KEY_0, GDK_KEY_KP_0}},
    };
    static const guint arrows[TM_N_SIDES] = {GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left};

    for (guint i = 0; i < G_N_ELEMENTS(zooms); i++) {
        gtk_widget_class_install_action(widget_class, zooms[i].action, NULL, zooms[i].activate);
        for (const guint *key = zooms[i].keys; *key; key++)
            gtk_widget_class_add_binding_action(widget_class, *key, 0, zooms[i].action, NULL);
    }
    gtk_widget_class_install_action(widget_class, "board.pan", "(ii)", activate_pan);
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        TmCell step = tm_cell_neighbor((TmCell){0, 0}, side);
        gtk_widget_class_add_binding_action(widget_class, arrows[side], GDK_SHIFT_MASK, "board.pan", "(ii)",
                                            step.x, step.y);
    }
}
