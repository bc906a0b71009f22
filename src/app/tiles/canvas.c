#include "app/tiles/canvas.h"

#include "app/class.h"
#include "app/tiles/arranger.h"
#include "app/tiles/edge-button.h"
#include "app/tiles/stroke.h"
#include "app/widgets/picture.h"
#include "app/widgets/words.h"
#include "art/tile/tile-art.h"
#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

enum {
    MIN_TILE_SIZE = 220,
    MAX_TILE_SIZE = 560,
    DRAG_THRESHOLD = 8,
};

/* How far into the tile an edge reaches, as a share of its width. It is easier to hit with a drag. */
#define CLICK_DEPTH 0.07
#define DRAG_DEPTH 0.14
#define NUDGE 0.02
#define GROWTH 0.1

struct _TmTileCanvas {
    GtkWidget parent_instance;

    TmSetModel *model;
    GtkWidget *ground, *upright;
    GtkWidget *edges[TM_N_SIDES];
    GtkAllocation square;
    TmOverlayLayers layers;
    TmOverlay overlay;
    TmArranger arranger;
    guint shown_index;
    gboolean is_pressed;
    TmPoint press; /* In the widget */
};

G_DEFINE_FINAL_TYPE(TmTileCanvas, tm_tile_canvas, GTK_TYPE_WIDGET)

static guint hint_signal;

TmPoint tm_tile_canvas_locate(TmTileCanvas *self, TmPoint point)
{
    return tm_point_move((TmPoint){self->square.x, self->square.y}, point, self->square.width);
}

static TmPoint to_unit(TmTileCanvas *self, TmPoint point)
{
    return (TmPoint){(point.x - self->square.x) / self->square.width,
                     (point.y - self->square.y) / self->square.width};
}

static guint side_at(TmTileCanvas *self, TmPoint point, double depth)
{
    for (guint side = 0; side < TM_N_SIDES && tm_set_model_can_edit(self->model); side++) {
        TmPoint turned = tm_point_rotate(point, TM_N_SIDES - side);
        if (turned.y > -2 * depth && turned.y < depth && fabs(turned.x - 0.5) < 0.5 - depth)
            return side;
    }
    return TM_NO_PART;
}

/* Whether a point is on an edge's dot, or beyond the edge. */
static gboolean is_on_edge_itself(TmPoint point, guint side)
{
    return side != TM_NO_PART && (tm_point_distance(point, tm_side_middle(side)) < CLICK_DEPTH ||
                                  tm_point_rotate(point, TM_N_SIDES - side).y < 0);
}

static guint segment_at(TmTileCanvas *self, TmPoint point)
{
    const TmTile *tile = tm_set_model_get_selected(self->model);
    if (!tile || point.x < 0 || point.x > 1 || point.y < 0 || point.y > 1)
        return TM_NO_PART;
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    return tm_tile_art_segment_at(art, point);
}

static TmEditStroke current_stroke(TmTileCanvas *self)
{
    return (TmEditStroke){self->overlay.dragged_side, self->overlay.hovered_side, self->overlay.hovered};
}

static const char *find_hint(TmTileCanvas *self)
{
    if (tm_set_model_is_broken(self->model))
        return _("The XML has a mistake. This is the last picture that it gave.");
    if (!tm_set_model_can_edit(self->model))
        return _("Click a part of the tile to see how the rules read it.");
    if (self->overlay.dragged_side == TM_NO_PART && tm_arranger_hint(&self->arranger))
        return tm_arranger_hint(&self->arranger);
    if (self->overlay.dragged_side == TM_NO_PART)
        return _("Click an edge to choose its terrain. Drag between edges to join or part them.");
    TmEditStroke stroke = current_stroke(self);
    const char *outcome = tm_stroke_describe(&stroke, tm_set_model_get_selected(self->model));
    return outcome ? outcome : _("Drag to another edge, or to where a road should end.");
}

static void redraw(TmTileCanvas *self)
{
    g_signal_emit(self, hint_signal, 0, find_hint(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void hover(TmTileCanvas *self, guint side, guint segment, const TmArranger *before)
{
    static const char *const cursors[] = {NULL, "move", "nwse-resize"};
    const TmArranger *now = &self->arranger;
    if (side == self->overlay.hovered_side && segment == self->overlay.hovered && now->grip == before->grip &&
        (!now->grip || tm_handle_equal(&now->hovered, &before->hovered)))
        return;
    self->overlay.hovered_side = side;
    self->overlay.hovered = segment;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), side == TM_NO_PART ? cursors[now->grip] : "pointer");
    redraw(self);
}

/* Whether a road is being drawn into the city that lies along `side`, and not onto its edge. */
static gboolean aims_at_gate(TmTileCanvas *self, TmPoint point, guint side)
{
    const TmTile *tile = tm_set_model_get_selected(self->model);
    return tile && side != TM_NO_PART && tile->edges[side]->shape == TM_SHAPE_AREA &&
           tile->edges[self->overlay.dragged_side]->shape != TM_SHAPE_AREA &&
           !is_on_edge_itself(point, side) &&
           segment_at(self, point) == tm_tile_segment_at_side(tile, 0, side);
}

/* Near an edge, what stands on the tile comes first, and so does a city's own ground. A path does not. */
static void point_at(TmTileCanvas *self, TmPoint point)
{
    const TmTile *tile = tm_set_model_get_selected(self->model);
    const TmArranger before = self->arranger;
    point = self->overlay.pointer = to_unit(self, point);
    gboolean is_stroking = self->overlay.dragged_side != TM_NO_PART;
    guint side = side_at(self, point, is_stroking ? DRAG_DEPTH : CLICK_DEPTH);
    gboolean is_open = tile && !is_stroking && !is_on_edge_itself(point, side);
    tm_arranger_hover(&self->arranger, is_open && tm_set_model_can_edit(self->model) ? tile : NULL, point,
                      1. / self->square.width);
    if (self->arranger.hovered.pin.kind == TM_PIN_BEND && side_at(self, point, DRAG_DEPTH) != TM_NO_PART)
        self->arranger.grip = TM_GRIP_NONE;
    if (is_open && side != TM_NO_PART && (self->arranger.grip || tile->edges[side]->shape == TM_SHAPE_AREA))
        side = TM_NO_PART;
    if (is_stroking && aims_at_gate(self, point, side))
        side = TM_NO_PART;
    hover(self, side, side == TM_NO_PART ? segment_at(self, point) : TM_NO_PART, &before);
}

static void show_tile(TmTileCanvas *self)
{
    const TmTile *tile = tm_arranger_get_tile(&self->arranger, self->model);
    tm_tile_picture_set(TM_TILE_PICTURE(self->ground), tile, 0);
    tm_tile_picture_set(TM_TILE_PICTURE(self->upright), tile, 0);
    redraw(self);
}

static void on_motion(TmTileCanvas *self, double x, double y)
{
    if (!self->is_pressed && gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) == GTK_WIDGET(self))
        point_at(self, (TmPoint){x, y});
}

static void on_leave(TmTileCanvas *self)
{
    const TmArranger before = self->arranger;
    if (self->is_pressed)
        return;
    self->arranger.grip = TM_GRIP_NONE;
    hover(self, TM_NO_PART, TM_NO_PART, &before);
}

static void on_drag_begin(TmTileCanvas *self, double x, double y)
{
    self->press = (TmPoint){x, y};
    self->is_pressed = TRUE;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    point_at(self, self->press);
}

static void on_drag_update(TmTileCanvas *self, double dx, double dy)
{
    TmArranger *arranger = &self->arranger;
    TmPoint point = {self->press.x + dx, self->press.y + dy};
    gboolean starts = self->overlay.dragged_side == TM_NO_PART && !arranger->is_dragging;
    if (starts && hypot(dx, dy) <= DRAG_THRESHOLD)
        return;
    if (starts) /* What the press took hold of */
        point_at(self, self->press);
    if (starts && arranger->grip)
        tm_arranger_begin(arranger, tm_set_model_get_selected(self->model), to_unit(self, self->press));
    else if (starts)
        self->overlay.dragged_side = side_at(self, to_unit(self, self->press), DRAG_DEPTH);
    if (arranger->is_dragging) {
        tm_arranger_drag(arranger, self->model, to_unit(self, point));
        show_tile(self);
        return;
    }
    point_at(self, point);
    redraw(self);
}

/* A symbol or building is chosen too, for its knob, and selects the part that it belongs to. */
static void click(TmTileCanvas *self, guint segment)
{
    TmArranger *arranger = &self->arranger;
    arranger->chosen = arranger->hovered;
    arranger->has_chosen = arranger->grip && arranger->hovered.radius > 0;
    if (arranger->grip && arranger->hovered.segment != TM_NO_PART)
        segment = arranger->hovered.segment;
    tm_set_model_select(self->model, tm_set_model_get_index(self->model), segment);
    redraw(self);
}

static void on_drag_end(TmTileCanvas *self, double dx, double dy)
{
    on_drag_update(self, dx, dy);
    self->is_pressed = FALSE;
    TmEditStroke stroke = current_stroke(self);
    gboolean dragged = self->overlay.dragged_side != TM_NO_PART && stroke.to_side != stroke.from;
    self->overlay.dragged_side = TM_NO_PART;
    redraw(self);
    if (self->arranger.is_dragging)
        tm_arranger_finish(&self->arranger, self->model);
    else if (dragged)
        tm_stroke_apply(&stroke, self->model);
    else if (stroke.to_side != TM_NO_PART)
        tm_tile_canvas_open_edge(self, stroke.to_side);
    else
        click(self, stroke.to_segment);
}

static void select_next(GtkWidget *widget, const char *action, GVariant *step)
{
    TmSetModel *model = TM_TILE_CANVAS(widget)->model;
    TM_TILE_CANVAS(widget)->arranger.has_chosen = FALSE;
    /* Having none selected is one more stop on the round. */
    guint stops = tm_set_model_get_selected(model)->n_segments + 1;
    guint stop = MIN(tm_set_model_get_segment(model), stops - 1);
    tm_set_model_select(model, tm_set_model_get_index(model),
                        (stop + stops + g_variant_get_int32(step)) % stops);
}

static void remove_selected(GtkWidget *widget, const char *action, GVariant *parameter)
{
    TmSetModel *model = TM_TILE_CANVAS(widget)->model;
    if (tm_set_model_get_segment(model) != TM_NO_PART)
        TM_RESHAPE_TILE(model, tm_draft_remove_segment, tm_set_model_get_segment(model));
}

static void describe(TmTileCanvas *self, const TmTile *tile)
{
    guint segment = tm_set_model_get_segment(self->model);
    g_autofree char *whole = tm_words_tile(tile);
    g_autofree char *part = segment < tile->n_segments ? tm_tile_segment_name(tile, 0, segment) : NULL;
    /* Translators: read aloud. A terrain, the part's name in files such as "city:N", and the whole tile. */
    g_autofree char *name =
        part ? g_strdup_printf(_("Selected: %1$s (%2$s). %3$s"),
                               tm_words_terrain(tile->segments[segment].terrain), part, whole)
             : NULL;
    g_autofree char *chosen = tm_arranger_describe(&self->arranger);
    const char *label = name ? name : whole;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   chosen ? chosen : label, -1);
}

static void update(TmTileCanvas *self)
{
    const TmTile *tile = tm_set_model_get_selected(self->model);
    self->overlay.dragged_side = TM_NO_PART;
    self->overlay.hovered = TM_NO_PART;
    self->arranger.has_chosen &=
        self->shown_index == tm_set_model_get_index(self->model) && tm_set_model_can_edit(self->model);
    self->shown_index = tm_set_model_get_index(self->model);
    tm_arranger_update(&self->arranger, tile);
    if (!tile)
        return;
    describe(self, tile);
    show_tile(self);
}

static gboolean on_key(TmTileCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
    TmArranger *arranger = &self->arranger;
    TmPoint step = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                    (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
    int growth = (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add) -
                 (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract);
    if (!gtk_widget_is_focus(GTK_WIDGET(self)) || !tm_set_model_can_edit(self->model) || self->is_pressed ||
        modifiers & gtk_accelerator_get_default_mod_mask() & ~GDK_SHIFT_MASK ||
        (!arranger->has_chosen && key != GDK_KEY_space))
        return FALSE;
    if (key == GDK_KEY_space)
        tm_arranger_choose_next(arranger, tm_set_model_get_selected(self->model));
    else if (key == GDK_KEY_BackSpace)
        tm_arranger_release(arranger, self->model);
    else if (growth || (modifiers & GDK_SHIFT_MASK && (step.x != 0 || step.y != 0)))
        tm_arranger_nudge(arranger, self->model, tm_point_move((TmPoint){0, 0}, step, NUDGE),
                          growth * GROWTH);
    else
        return FALSE;
    update(self);
    return TRUE;
}

void tm_tile_canvas_set_model(TmTileCanvas *self, TmSetModel *model)
{
    self->model = g_object_ref(model);
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        self->edges[side] = tm_edge_button_new(model, side);
        gtk_widget_set_parent(self->edges[side], GTK_WIDGET(self));
    }
    g_signal_connect_object(model, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
}

void tm_tile_canvas_set_layers(TmTileCanvas *self, TmOverlayLayers layers)
{
    self->layers = layers;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void tm_tile_canvas_open_edge(TmTileCanvas *self, TmSide side)
{
    tm_edge_button_popup(TM_EDGE_BUTTON(self->edges[side]));
}

/* The room that an edge's button takes beside the tile. */
static int measure_border(TmTileCanvas *self, GtkOrientation orientation)
{
    int largest = 0;
    for (guint side = 0; side < TM_N_SIDES && self->edges[side]; side++) {
        int size = 0;
        gtk_widget_measure(self->edges[side], orientation, -1, NULL, &size, NULL, NULL);
        largest = MAX(largest, size);
    }
    return largest + TM_OVERLAY_MARGIN;
}

static void tm_tile_canvas_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                   int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = MIN_TILE_SIZE + 2 * measure_border(TM_TILE_CANVAS(widget), orientation);
}

static void tm_tile_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    TmTileCanvas *self = TM_TILE_CANVAS(widget);
    int across = measure_border(self, GTK_ORIENTATION_HORIZONTAL);
    int down = measure_border(self, GTK_ORIENTATION_VERTICAL);
    int size = CLAMP(MIN(width - 2 * across, height - 2 * down), MIN_TILE_SIZE, MAX_TILE_SIZE);
    self->square = (GtkAllocation){(width - size) / 2, (height - size) / 2, size, size};
    gtk_widget_size_allocate(self->ground, &self->square, -1);
    gtk_widget_size_allocate(self->upright, &self->square, -1);

    for (guint side = 0; side < TM_N_SIDES; side++) {
        TmPoint middle = tm_tile_canvas_locate(self, tm_side_middle(side));
        TmPoint outward = tm_point_toward((TmPoint){0.5, 0.5}, tm_side_middle(side));
        GtkAllocation place = {.width = across - TM_OVERLAY_MARGIN, .height = down - TM_OVERLAY_MARGIN};
        place.x = (int)(middle.x + (outward.x * (across + TM_OVERLAY_MARGIN) - place.width) / 2);
        place.y = (int)(middle.y + (outward.y * (down + TM_OVERLAY_MARGIN) - place.height) / 2);
        gtk_widget_size_allocate(self->edges[side], &place, -1);
    }
}

static void append_overlay(TmTileCanvas *self, GtkSnapshot *snapshot,
                           void (*paint)(const TmOverlay *, cairo_t *, const TmTile *, double))
{
    graphene_rect_t bounds =
        GRAPHENE_RECT_INIT(self->square.x, self->square.y, self->square.width, self->square.height);
    graphene_rect_inset(&bounds, -TM_OVERLAY_MARGIN, -TM_OVERLAY_MARGIN);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    cairo_translate(cr, self->square.x, self->square.y);
    paint(&self->overlay, cr, tm_arranger_get_tile(&self->arranger, self->model), self->square.width);
    if (paint == tm_overlay_paint)
        tm_arranger_paint(&self->arranger, cr, self->square.width);
    cairo_destroy(cr);
}

static void tm_tile_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    TmTileCanvas *self = TM_TILE_CANVAS(widget);
    if (!tm_set_model_get_selected(self->model))
        return;
    self->overlay.selected = tm_set_model_get_segment(self->model);
    self->overlay.layers = self->layers | (tm_set_model_can_edit(self->model) ? TM_OVERLAY_HANDLES : 0);
    gtk_widget_snapshot_child(widget, self->ground, snapshot);
    append_overlay(self, snapshot, tm_overlay_paint_ground);
    gtk_widget_snapshot_child(widget, self->upright, snapshot);
    append_overlay(self, snapshot, tm_overlay_paint);
    for (guint side = 0; side < TM_N_SIDES; side++)
        gtk_widget_snapshot_child(widget, self->edges[side], snapshot);
}

static void tm_tile_canvas_dispose(GObject *object)
{
    for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    g_clear_object(&TM_TILE_CANVAS(object)->model);
    G_OBJECT_CLASS(tm_tile_canvas_parent_class)->dispose(object);
}

static void tm_tile_canvas_class_init(TmTileCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = tm_tile_canvas_dispose;
    widget_class->measure = tm_tile_canvas_measure;
    widget_class->size_allocate = tm_tile_canvas_size_allocate;
    widget_class->snapshot = tm_tile_canvas_snapshot;
    hint_signal = tm_signal_new(class, "hint", 1, G_TYPE_STRING);

    gtk_widget_class_set_css_name(widget_class, "tilecanvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_install_action(widget_class, "canvas.select-next", "i", select_next);
    gtk_widget_class_install_action(widget_class, "canvas.remove", NULL, remove_selected);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Right, 0, "canvas.select-next", "i", 1);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, 0, "canvas.select-next", "i", -1);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Delete, 0, "canvas.remove", NULL);
}

static GtkWidget *add_picture(TmTileCanvas *self, TmTileLayers layers)
{
    GtkWidget *picture = tm_tile_picture_new_layers(MIN_TILE_SIZE, layers);
    gtk_widget_set_can_target(picture, FALSE);
    gtk_widget_set_parent(picture, GTK_WIDGET(self));
    return picture;
}

static void tm_tile_canvas_init(TmTileCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->overlay =
        (TmOverlay){.hovered = TM_NO_PART, .hovered_side = TM_NO_PART, .dragged_side = TM_NO_PART};
    self->ground = add_picture(self, TM_TILE_LAYER_GROUND);
    self->upright = add_picture(self, TM_TILE_LAYER_UPRIGHT);
    gtk_widget_set_focusable(widget, TRUE);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(widget, motion);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(widget, keys);

    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_TARGET);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(widget, drag);
}
