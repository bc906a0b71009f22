#include "app/position/pointer.h"

#include "app/position/hand.h"
#include "app/position/pile.h"
#include "app/position/selection.h"
#include "app/primary-key.h"
#include "art/board/stage.h"

/* In pixels; less than the board needs to start panning. */
#define DRAG_THRESHOLD 4
#define ITEM_KEY "tm-item"

typedef enum {
    DRAG_NONE,
    DRAG_NEW_ITEM,
    DRAG_MOVE,
    DRAG_SELECT,
} DragKind;

typedef struct {
    GtkWidget *area, *pile;
    TmBoardView *board;
    TmWorkbench *bench;

    graphene_point_t at, pressed; /* In the area */
    GdkModifierType modifiers;    /* At the last press */
    DragKind drag;
    gboolean dragging; /* It has passed the threshold */
    TmItem source;
    double wheel;
} Pointer;

void tm_widget_set_item(gpointer widget, TmItem item)
{
    g_object_set_data_full(widget, ITEM_KEY, g_memdup2(&item, sizeof item), g_free);
}

const TmItem *tm_widget_get_item(gpointer widget)
{
    return g_object_get_data(widget, ITEM_KEY);
}

/* What is under the pointer */

static GtkWidget *widget_at(const Pointer *self, graphene_point_t point)
{
    return gtk_widget_pick(self->area, point.x, point.y, GTK_PICK_DEFAULT);
}

static gboolean is_over_board(const Pointer *self, graphene_point_t point)
{
    return widget_at(self, point) == GTK_WIDGET(self->board);
}

static graphene_point_t on_board(const Pointer *self, graphene_point_t point)
{
    graphene_point_t local;
    return gtk_widget_compute_point(self->area, GTK_WIDGET(self->board), &point, &local) ? local : point;
}

static TmSpot spot_at(const Pointer *self, graphene_point_t point)
{
    graphene_point_t local = on_board(self, point);
    TmBoardHit hit = tm_board_view_pick(self->board, local.x, local.y);
    return (TmSpot){hit.spot.cell, hit.spot.segment, (guint8)hit.corner};
}

static gboolean shows(const TmPlacedPiece *shown, const TmItem *item)
{
    if (shown->token)
        return item->kind == TM_ITEM_TOKEN && g_str_has_prefix(shown->token->kind, item->token.type->name);
    TmSpot spot = shown->figure->spot;
    return item->type == shown->figure->type && item->color == shown->figure->color &&
           item->spot.corner == spot.corner &&
           (spot.corner != TM_NO_PART || item->spot.segment == spot.segment);
}

static gboolean select_shown(const Pointer *self, const TmPlacedPiece *shown)
{
    g_autoptr(GArray) items =
        tm_pieces_in(self->bench, shown->token ? shown->token->cell : shown->figure->spot.cell);
    for (guint i = 0; i < items->len; i++) {
        if (shows(shown, &g_array_index(items, TmItem, i))) {
            tm_select_piece(self->bench, g_array_index(items, TmItem, i));
            return TRUE;
        }
    }
    return FALSE;
}

/* Selects the figure or token that was pressed, if one was. */
static gboolean select_pressed_piece(const Pointer *self)
{
    graphene_point_t local = on_board(self, self->pressed);
    graphene_rect_t origin = tm_board_view_get_cell_bounds(self->board, (TmCell){0, 0});
    double x = (local.x - origin.origin.x) / origin.size.width;
    double y = (local.y - origin.origin.y) / origin.size.height;
    g_autoptr(TmStage) stage = tm_stage_new(tm_board_view_get_scene(self->board), FALSE);
    for (guint i = stage->pieces->len; i-- > 0;) {
        const TmPlacedPiece *shown = &g_array_index(stage->pieces, TmPlacedPiece, i);
        if (tm_box_holds(shown->box, (TmBox){x, y, x, y}) && select_shown(self, shown))
            return TRUE;
    }
    return FALSE;
}

static void follow(Pointer *self)
{
    if (!self->bench->game || (!tm_hand_is_full(self->bench) && !self->dragging))
        return;
    TmSpot spot = spot_at(self, self->at);
    if (!self->dragging || self->drag != DRAG_SELECT)
        tm_hand_aim(self->bench, is_over_board(self, self->at) ? &spot : NULL);
    else if (!tm_cell_equal(spot.cell, self->bench->cursor))
        tm_select_to(self->bench, spot.cell);
}

static void on_motion(Pointer *self, double x, double y)
{
    /* GTK repeats the last position after every change of layout, which must not undo the keyboard's aim. */
    if (fabs(x - self->at.x) < 1 && fabs(y - self->at.y) < 1)
        return;
    self->at = GRAPHENE_POINT_INIT((float)x, (float)y);
    follow(self);
}

/* Drags */

static DragKind classify_press(Pointer *self)
{
    for (GtkWidget *widget = widget_at(self, self->pressed); widget; widget = gtk_widget_get_parent(widget)) {
        if (tm_widget_get_item(widget)) {
            self->source = *tm_widget_get_item(widget);
            return DRAG_NEW_ITEM;
        }
    }
    if (!is_over_board(self, self->pressed) || tm_hand_is_full(self->bench))
        return DRAG_NONE;
    if (self->modifiers & GDK_SHIFT_MASK)
        return DRAG_SELECT;
    gboolean on_tile = tm_game_tile_at(self->bench->game, spot_at(self, self->pressed).cell).tile != NULL;
    return on_tile && tm_workbench_is_editable(self->bench) ? DRAG_MOVE : DRAG_NONE;
}

static void on_drag_begin(Pointer *self, double x, double y, GtkGestureSingle *gesture)
{
    self->at = self->pressed = GRAPHENE_POINT_INIT((float)x, (float)y);
    self->modifiers = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    gboolean primary = gtk_gesture_single_get_current_button(gesture) <= GDK_BUTTON_PRIMARY;
    self->drag = primary && self->bench->game ? classify_press(self) : DRAG_NONE;
}

static void pick_up_pressed(Pointer *self)
{
    TmWorkbench *bench = self->bench;
    TmCell cell = spot_at(self, self->pressed).cell;
    if (bench->selection->len > 1 && tm_selection_has(bench, cell))
        bench->cursor = cell;
    else if (!select_pressed_piece(self))
        tm_select_cell(bench, cell);
    tm_hand_pick_up(bench);
}

static void start_dragging(Pointer *self, GtkGesture *gesture)
{
    self->dragging = TRUE;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    gtk_widget_set_cursor_from_name(self->area, self->drag == DRAG_SELECT ? "crosshair" : "grabbing");
    if (self->drag == DRAG_NEW_ITEM)
        tm_hand_take(self->bench, self->source);
    else if (self->drag == DRAG_MOVE)
        pick_up_pressed(self);
    else
        tm_select_cell(self->bench, spot_at(self, self->pressed).cell);
}

static void on_drag_update(Pointer *self, double dx, double dy, GtkGesture *gesture)
{
    if (self->drag == DRAG_NONE || (!self->dragging && hypot(dx, dy) < DRAG_THRESHOLD))
        return;
    if (!self->dragging)
        start_dragging(self, gesture);
    self->at = GRAPHENE_POINT_INIT(self->pressed.x + (float)dx, self->pressed.y + (float)dy);
    follow(self);
}

static void drop(Pointer *self)
{
    GtkWidget *target = widget_at(self, self->at);
    const TmItem *item = &self->bench->hand.item;
    if (item->kind == TM_ITEM_TILE && target && gtk_widget_is_ancestor(target, self->pile))
        tm_pile_add(self->bench, item->type);
    else
        tm_hand_put(self->bench, FALSE);
}

static void on_drag_end(Pointer *self)
{
    if (!self->dragging)
        return;
    self->dragging = FALSE;
    gtk_widget_set_cursor(self->area, NULL);
    /* An unsteady click in the palette still takes the item. */
    if (self->drag == DRAG_NEW_ITEM &&
        graphene_point_distance(&self->at, &self->pressed, NULL, NULL) < 4 * DRAG_THRESHOLD)
        return;
    drop(self);
    if (tm_hand_is_full(self->bench))
        tm_hand_empty(self->bench);
}

static void on_drag_cancelled(Pointer *self)
{
    if (self->dragging)
        tm_hand_empty(self->bench);
}

/* Clicks and the wheel */

static void click_with_empty_hand(Pointer *self, TmCell cell, guint button)
{
    TmWorkbench *bench = self->bench;
    if (button == GDK_BUTTON_SECONDARY && select_pressed_piece(self)) {
        tm_selection_delete(bench);
    } else if (button == GDK_BUTTON_SECONDARY) {
        tm_select_cell(bench, cell);
        tm_selection_turn(bench, 1);
    } else if (self->modifiers & TM_PRIMARY_MASK) {
        tm_select_toggle(bench, cell);
    } else if (self->modifiers & GDK_SHIFT_MASK) {
        tm_select_to(bench, cell);
    } else if (!select_pressed_piece(self)) {
        tm_select_cell(bench, cell);
    }
}

static void on_clicked(Pointer *self, const TmBoardHit *hit, guint button)
{
    if (!self->bench->game || button == GDK_BUTTON_MIDDLE)
        return;
    if (!tm_hand_is_full(self->bench)) {
        click_with_empty_hand(self, hit->spot.cell, button);
        return;
    }
    follow(self);
    if (button == GDK_BUTTON_SECONDARY)
        tm_hand_turn(self->bench, 1);
    else
        tm_hand_put(self->bench, (self->modifiers & GDK_SHIFT_MASK) != 0);
}

/* A second button would cancel the drag, so it gets no further than this. */
static gboolean on_event(Pointer *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (!self->dragging || (type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE) ||
        gdk_button_event_get_button(event) != GDK_BUTTON_SECONDARY)
        return GDK_EVENT_PROPAGATE;
    if (type == GDK_BUTTON_PRESS)
        tm_hand_turn(self->bench, 1);
    return GDK_EVENT_STOP;
}

static gboolean on_scroll(Pointer *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
    const TmHand *hand = &self->bench->hand;
    gboolean turns =
        hand->tiles->len > 0 || (hand->item.kind == TM_ITEM_TOKEN && hand->item.token.type->numbered);
    if (!turns || !is_over_board(self, self->at) ||
        gtk_event_controller_scroll_get_unit(scroll) != GDK_SCROLL_UNIT_WHEEL ||
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll)) & TM_PRIMARY_MASK)
        return GDK_EVENT_PROPAGATE;
    /* Down turns a tile clockwise, but up raises a number. */
    self->wheel += hand->tiles->len > 0 ? dy : -dy;
    if (fabs(self->wheel) >= 1) {
        tm_hand_turn(self->bench, self->wheel > 0 ? 1 : 3);
        self->wheel = 0;
    }
    return GDK_EVENT_STOP;
}

static gpointer capture(Pointer *self, gpointer controller, const char *signal, GCallback handler)
{
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(controller, signal, handler, self);
    gtk_widget_add_controller(self->area, controller);
    return controller;
}

void tm_pointer_install(GtkWidget *area, TmBoardView *board, GtkWidget *pile, TmWorkbench *bench)
{
    Pointer *self = g_new(Pointer, 1);
    *self = (Pointer){.area = area, .pile = pile, .board = board, .bench = bench};
    g_object_set_data_full(G_OBJECT(area), "tm-pointer", self, g_free);

    GtkGestureSingle *drag = capture(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_drag_begin));
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_drag_cancelled), self);
    capture(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    capture(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
            G_CALLBACK(on_scroll));
    /* The last one added sees an event first. */
    capture(self, gtk_event_controller_legacy_new(), "event", G_CALLBACK(on_event));
    g_signal_connect_swapped(board, "clicked", G_CALLBACK(on_clicked), self);
}
