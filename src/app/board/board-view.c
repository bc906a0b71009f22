#include "app/board/board-view-private.h"

#include "app/class.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#define MIN_SIDE 160
#define INITIAL_TILE_SIZE 100

enum {
    SIGNAL_HOVERED,
    SIGNAL_CLICKED,
    SIGNAL_GRABBED,
    SIGNAL_DROPPED,
    N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(TmBoardView, tm_board_view, GTK_TYPE_WIDGET)

TmProjection tm_board_view_get_projection(TmBoardView *self)
{
    return tm_camera_project(self->camera, &self->viewport);
}

/* A dot is larger than the road that it stands on. */
static void snap_to_dot(TmBoardView *self, TmPoint point, TmBoardHit *hit)
{
    double reach = 1.5 * tm_dot_radius(tm_boldness(self->camera.tile_size));
    for (guint i = 0; self->overlay && i < self->overlay->marks->len; i++) {
        const TmMark *mark = &g_array_index(self->overlay->marks, TmMark, i);
        for (guint j = 0; mark->kind == TM_MARK_SPOT && j < mark->spots->len; j++) {
            TmSpot spot = g_array_index(mark->spots, TmSpot, j);
            if (spot.corner != TM_NO_PART || !tm_cell_equal(spot.cell, hit->spot.cell))
                continue;
            double distance = tm_point_distance(point, tm_map_locate(self->stage->map, spot));
            hit->spot = distance < reach ? spot : hit->spot;
            reach = MIN(reach, distance);
        }
    }
}

static void find_piece(const GArray *pieces, TmPoint point, TmBoardHit *hit)
{
    double least = G_MAXDOUBLE;
    for (guint i = 0; i < pieces->len; i++) {
        const TmPlacedPiece *piece = &g_array_index(pieces, TmPlacedPiece, i);
        double distance = tm_point_distance(point, tm_box_center(piece->box));
        if (distance > MIN(least, tm_box_width(piece->box) / 2))
            continue;
        least = distance;
        hit->on_piece = TRUE;
        hit->token = piece->figure ? NULL : piece->token->kind;
        hit->piece = piece->figure ? piece->figure->spot : tm_scene_token_spot(piece->token);
    }
}

TmBoardHit tm_board_view_pick(TmBoardView *self, double x, double y)
{
    TmPoint point = tm_projection_to_board(tm_board_view_get_projection(self), (TmPoint){x, y});
    TmBoardHit hit = {self->stage ? tm_map_pick(self->stage->map, point)
                                  : tm_spot_of_cell(tm_cell_at_point(point)),
                      TM_CORNER_NW,
                      TM_SIDE_N,
                      FALSE,
                      TM_NOWHERE,
                      NULL,
                      NULL};
    if (self->stage) {
        snap_to_dot(self, point, &hit);
        find_piece(self->stage->pieces, point, &hit);
    }
    TmPoint off = tm_point_sub(point, tm_box_center(tm_box_of_cell(hit.spot.cell)));
    if (off.y < 0)
        hit.corner = off.x < 0 ? TM_CORNER_NW : TM_CORNER_NE;
    else
        hit.corner = off.x < 0 ? TM_CORNER_SW : TM_CORNER_SE;
    if (fabs(off.x) > fabs(off.y))
        hit.side = off.x < 0 ? TM_SIDE_W : TM_SIDE_E;
    else
        hit.side = off.y < 0 ? TM_SIDE_N : TM_SIDE_S;
    return hit;
}

/* This takes a list of the tile's handles, which is too much for every motion of the pointer. */
static TmBoardHit pick_with_symbol(TmBoardView *self, TmPoint point)
{
    TmBoardHit hit = tm_board_view_pick(self, point.x, point.y);
    if (self->stage)
        hit.symbol = tm_map_pick_symbol(self->stage->map,
                                        tm_projection_to_board(tm_board_view_get_projection(self), point));
    return hit;
}

graphene_point_t tm_board_view_locate(TmBoardView *self, TmSpot spot)
{
    TmPoint point = tm_projection_to_widget(tm_board_view_get_projection(self),
                                            tm_map_locate(self->stage ? self->stage->map : NULL, spot));
    return GRAPHENE_POINT_INIT((float)point.x, (float)point.y);
}

graphene_rect_t tm_board_view_get_cell_bounds(TmBoardView *self, TmCell cell)
{
    TmBox box = tm_projection_box_to_widget(tm_board_view_get_projection(self), tm_box_of_cell(cell));
    return GRAPHENE_RECT_INIT((float)box.left, (float)box.top, (float)tm_box_width(box),
                              (float)tm_box_height(box));
}

static gboolean hits_equal(const TmBoardHit *a, const TmBoardHit *b)
{
    return tm_spot_equal(a->spot, b->spot) && a->corner == b->corner && a->side == b->side &&
           tm_spot_equal(a->piece, b->piece);
}

void tm_board_view_update_hover(TmBoardView *self)
{
    gboolean has_hover = self->has_pointer && self->stage && !self->panning && self->glide.progress >= 1 &&
                         self->settling.progress >= 1;
    TmBoardHit hover = has_hover ? tm_board_view_pick(self, self->pointer.x, self->pointer.y) : self->hover;
    if (has_hover == self->has_hover && hits_equal(&hover, &self->hover))
        return;
    if (has_hover != self->has_hover || !tm_cell_equal(hover.spot.cell, self->hover.spot.cell))
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->has_hover = has_hover;
    self->hover = has_hover ? pick_with_symbol(self, self->pointer) : hover;
    g_signal_emit(self, signals[SIGNAL_HOVERED], 0);
}

const TmBoardHit *tm_board_view_get_hover(TmBoardView *self)
{
    return self->has_hover ? &self->hover : NULL;
}

void tm_board_view_emit_clicked(TmBoardView *self, TmPoint point, guint button)
{
    TmBoardHit hit = pick_with_symbol(self, point);
    g_signal_emit(self, signals[SIGNAL_CLICKED], 0, &hit, button);
}

gboolean tm_board_view_emit_grabbed(TmBoardView *self, TmPoint point, guint button)
{
    TmBoardHit hit = pick_with_symbol(self, point);
    gboolean taken = FALSE;
    g_signal_emit(self, signals[SIGNAL_GRABBED], 0, &hit, button, &taken);
    return taken;
}

void tm_board_view_emit_dropped(TmBoardView *self, const TmPoint *point, guint button)
{
    TmBoardHit hit = pick_with_symbol(self, point ? *point : (TmPoint){0, 0});
    g_signal_emit(self, signals[SIGNAL_DROPPED], 0, point ? &hit : NULL, button);
}

/* Between all the scene's marks and a list that borrows the author's. */
static void swap_marks(TmBoardView *self)
{
    GArray *marks = self->scene->marks;
    if (self->hushed) {
        self->scene->marks = g_steal_pointer(&self->hushed);
        g_array_unref(marks);
        return;
    }
    self->hushed = marks;
    self->scene->marks = g_array_new(FALSE, FALSE, sizeof(TmMark));
    for (guint i = 0; i < marks->len; i++)
        if (g_array_index(marks, TmMark, i).drawn)
            g_array_append_val(self->scene->marks, g_array_index(marks, TmMark, i));
}

void tm_board_view_set_quiet(TmBoardView *self, gboolean quiet)
{
    if (!self->scene || quiet == (self->hushed != NULL))
        return;
    TmCalloutOptions layout = self->stage->layout;
    tm_stage_free(self->stage);
    swap_marks(self);
    self->scene->veiled = self->veiled && !quiet;
    self->stage = tm_stage_new(self->scene, TRUE);
    tm_stage_set_overlay(self->stage, self->overlay ? self->overlay->marks : NULL);
    if (layout.tile_size > 0)
        tm_stage_lay_out(self->stage, &layout);
    tm_board_canvas_damage_all(self->canvas);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void clear_scene(TmBoardView *self)
{
    g_clear_pointer(&self->stage, tm_stage_free);
    if (self->hushed)
        swap_marks(self);
    g_clear_pointer(&self->overlay, tm_scene_free);
    g_clear_pointer(&self->scene, tm_scene_free);
}

void tm_board_view_set_scene(TmBoardView *self, TmScene *scene, TmBoardChange change)
{
    g_return_if_fail(TM_IS_BOARD_VIEW(self));
    clear_scene(self);
    self->scene = scene;
    self->veiled = scene && scene->veiled;
    self->stage = scene ? tm_stage_new(scene, TRUE) : NULL;
    self->is_lit = FALSE;
    tm_board_view_tell_remark(self, NULL, NULL);
    /* What was under the pointer may be gone. Its next move finds out. */
    self->has_pointer = FALSE;
    tm_board_canvas_damage_all(self->canvas);
    tm_board_view_follow_scene(self, change);
    tm_board_view_update_hover(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

const TmScene *tm_board_view_get_scene(TmBoardView *self)
{
    return self->scene;
}

void tm_board_view_set_overlay(TmBoardView *self, TmScene *overlay)
{
    g_return_if_fail(TM_IS_BOARD_VIEW(self));
    if (overlay && self->scene)
        tm_scene_drop_repeats(overlay, self->scene);
    if (self->stage && (overlay || self->overlay)) {
        tm_board_canvas_damage(self->canvas, tm_stage_get_marks_bounds(self->stage, TM_STAGE_OVERLAY));
        tm_stage_set_overlay(self->stage, overlay ? overlay->marks : NULL);
        tm_board_canvas_damage(self->canvas, tm_stage_get_marks_bounds(self->stage, TM_STAGE_OVERLAY));
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    g_clear_pointer(&self->overlay, tm_scene_free);
    self->overlay = overlay;
}

void tm_board_view_set_lit_cell(TmBoardView *self, const TmCell *cell)
{
    if (cell ? self->is_lit && tm_cell_equal(*cell, self->lit_cell) : !self->is_lit)
        return;
    self->is_lit = cell != NULL;
    if (cell)
        self->lit_cell = *cell;
    tm_board_view_queue_speech(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void tm_board_view_set_insets(TmBoardView *self, const GtkBorder *insets)
{
    self->insets = *insets;
    tm_board_view_update_viewport(self);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = MIN_SIDE;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    tm_board_view_update_viewport(TM_BOARD_VIEW(widget));
}

static void dispose(GObject *object)
{
    TmBoardView *self = TM_BOARD_VIEW(object);
    if (self->tick_id)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick_id);
    self->tick_id = 0;
    clear_scene(self);
    G_OBJECT_CLASS(tm_board_view_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    tm_board_view_clear_speech(TM_BOARD_VIEW(object));
    tm_board_canvas_free(TM_BOARD_VIEW(object)->canvas);
    G_OBJECT_CLASS(tm_board_view_parent_class)->finalize(object);
}

static void tm_board_view_class_init(TmBoardViewClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->dispose = dispose;
    object_class->finalize = finalize;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = tm_board_view_snapshot;
    signals[SIGNAL_HOVERED] = tm_signal_new(klass, "hovered", 0);
    signals[SIGNAL_CLICKED] = tm_signal_new(klass, "clicked", 2, G_TYPE_POINTER, G_TYPE_UINT);
    signals[SIGNAL_GRABBED] =
        g_signal_new("grabbed", TM_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled,
                     NULL, NULL, G_TYPE_BOOLEAN, 2, G_TYPE_POINTER, G_TYPE_UINT);
    signals[SIGNAL_DROPPED] = tm_signal_new(klass, "dropped", 2, G_TYPE_POINTER, G_TYPE_UINT);
    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    tm_board_view_class_add_keys(widget_class);
}

static void tm_board_view_init(TmBoardView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->canvas = tm_board_canvas_new();
    self->viewport.scale = 1;
    self->camera = self->target = (TmCamera){{0.5, 0.5}, INITIAL_TILE_SIZE};
    self->fitted = TRUE;
    self->glide.progress = self->motion.progress = self->settling.progress = 1;
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Board"), -1);
    tm_board_view_add_controllers(self);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(tm_board_view_update_viewport), NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(gtk_widget_queue_draw),
                            self, G_CONNECT_SWAPPED);
}
