/* How the board widget moves: fitting, following, gliding, and playing motions. */
#include "app/board/board-view-private.h"

#include "art/board/motion.h"
#include "art/board/ruler.h"

/* In seconds. */
#define FOLLOW_TIME 0.3
#define NUDGE_TIME 0.14
#define SETTLING_TIME 0.12

#define ZOOM_STEP 1.3
#define MAX_FITTED_TILE_SIZE 190
/* A fitted view zooms back in only for this much gain, so that it does not change at every step. */
#define REFIT_GAIN 1.3
/* More while moves are made, when undoing one may take a row off a small board. */
#define ROOMY_REFIT_GAIN 1.4
/* A step cannot be read on smaller tiles, so the view closes in on it. */
#define MIN_READABLE_TILE_SIZE 20
#define CLOSE_TILE_SIZE 72
/* For picking one part of a tile. */
#define MIN_PICKING_TILE_SIZE 52
#define PICKING_TILE_SIZE 104
#define MIN_ROOMY_TILE_SIZE 10
/* In pixels: 11 points at 96 dots to the inch. */
#define USUAL_TEXT_SIZE 14.67
#define LABEL_MARGIN 4
/* In tiles, round a board that is being played on. The margin of the fit makes up the rest of a cell. */
#define ROOM 0.85

static gboolean may_animate(TmBoardView *self)
{
    gboolean enabled = FALSE;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &enabled, NULL);
    return enabled && gtk_widget_get_mapped(GTK_WIDGET(self));
}

static void start_timer(TmBoardView *self, TmBoardTimer *timer, double duration)
{
    *timer = (TmBoardTimer){.duration = duration, .progress = duration > 0 ? 0 : 1};
    if (duration > 0)
        tm_board_view_keep_ticking(self);
}

/* Whether it was running. */
static gboolean advance(TmBoardTimer *timer, gint64 now)
{
    if (timer->progress >= 1)
        return FALSE;
    if (timer->start == 0)
        timer->start = now - G_USEC_PER_SEC / 60;
    timer->progress = fmin(1, (double)(now - timer->start) / G_USEC_PER_SEC / timer->duration);
    return TRUE;
}

static double text_scale(TmBoardView *self)
{
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(GTK_WIDGET(self)));
    double size = pango_units_to_double(pango_font_description_get_size(font));
    return (pango_font_description_get_size_is_absolute(font) ? size : size * 96 / 72) / USUAL_TEXT_SIZE;
}

/* For where the camera is heading. */
static void lay_out_labels(TmBoardView *self)
{
    if (!self->stage)
        return;
    TmProjection projection = tm_camera_project(self->target, &self->viewport);
    TmBox frame = tm_projection_box_to_board(projection, tm_box_grow(self->viewport.open, -LABEL_MARGIN));
    if (tm_stage_lay_out(self->stage, &(TmCalloutOptions){.tile_size = projection.tile_size,
                                                          .frame = frame,
                                                          .text_scale = text_scale(self)})) {
        tm_board_canvas_damage_all(self->canvas);
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    TmBoardView *self = TM_BOARD_VIEW(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    if (advance(&self->glide, now))
        self->camera = tm_camera_mix(self->glide_start, self->target, 1 - pow(1 - self->glide.progress, 3));
    if (advance(&self->motion, now))
        tm_board_canvas_damage(self->canvas, tm_stage_get_motion_bounds(self->stage));
    if (advance(&self->settling, now) && self->settling.progress >= 1) {
        self->stretching = FALSE;
        lay_out_labels(self);
    }
    gtk_widget_queue_draw(widget);
    tm_board_view_update_hover(self);
    if (tm_board_view_is_moving(self))
        return G_SOURCE_CONTINUE;
    self->tick_id = 0;
    return G_SOURCE_REMOVE;
}

void tm_board_view_keep_ticking(TmBoardView *self)
{
    if (self->tick_id == 0)
        self->tick_id = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

gboolean tm_board_view_is_moving(TmBoardView *self)
{
    return self->glide.progress < 1 || self->motion.progress < 1 || self->settling.progress < 1 ||
           (self->stage && tm_board_canvas_is_rough(self->canvas));
}

gboolean tm_board_view_is_zooming(TmBoardView *self)
{
    return self->stretching || self->camera.tile_size != self->target.tile_size;
}

static void travel(TmBoardView *self, TmCamera target, double duration)
{
    if (!may_animate(self) || tm_camera_equal(self->camera, target))
        duration = 0;
    self->glide_start = self->camera;
    self->target = target;
    if (duration == 0)
        self->camera = target;
    start_timer(self, &self->glide, duration);
    lay_out_labels(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* One move of a gesture. Labels and sharp tiles wait until the hand rests. */
static void steer(TmBoardView *self, TmCamera camera)
{
    self->stretching |= camera.tile_size != self->camera.tile_size;
    self->camera = self->target = camera;
    self->fitted = FALSE;
    self->glide.progress = 1;
    start_timer(self, &self->settling, SETTLING_TIME);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static TmBox board_bounds(TmBoardView *self)
{
    if (!self->stage)
        return tm_box_of_cell((TmCell){0, 0});
    TmBox bounds = self->stage->bounds;
    for (guint i = 0; self->roomy && i < self->scene->tiles->len; i++)
        bounds = tm_box_union(
            bounds, tm_box_grow(tm_box_of_cell(g_array_index(self->scene->tiles, TmLaidTile, i).cell), ROOM));
    return bounds;
}

static TmCamera fitted_camera(TmBoardView *self)
{
    return tm_camera_fit(&self->viewport, board_bounds(self), MAX_FITTED_TILE_SIZE);
}

/* The present camera, for as long as it shows the whole board at a fair size. */
static TmCamera keep_fitted(TmBoardView *self)
{
    TmCamera whole = fitted_camera(self);
    gboolean still_fits =
        tm_camera_shows(self->target, &self->viewport, board_bounds(self)) &&
        whole.tile_size < (self->roomy ? ROOMY_REFIT_GAIN : REFIT_GAIN) * self->target.tile_size;
    return still_fits ? self->target : whole;
}

static TmCamera choose_following_camera(TmBoardView *self)
{
    TmBox action = self->stage->marks[TM_STAGE_OWN_MARKS].highlights->bounds;
    if (!self->fitted)
        return tm_camera_reveal(self->target, &self->viewport, action);
    TmCamera whole = fitted_camera(self);
    if (whole.tile_size < (self->roomy ? MIN_ROOMY_TILE_SIZE : MIN_READABLE_TILE_SIZE) &&
        !tm_box_is_empty(action)) {
        self->fitted = FALSE;
        return tm_camera_fit(&self->viewport, action, CLOSE_TILE_SIZE);
    }
    return keep_fitted(self);
}

void tm_board_view_follow_scene(TmBoardView *self, TmBoardChange change)
{
    gboolean plays = self->stage && change == TM_BOARD_ANIMATE && may_animate(self);
    start_timer(self, &self->motion, plays ? tm_movers_get_duration(self->stage->movers) : 0);
    if (!self->stage && change == TM_BOARD_STAY)
        return;
    self->close_up &= change == TM_BOARD_STAY;
    if (!self->stage || change == TM_BOARD_FIT || self->viewport.width == 0) {
        self->fitted = TRUE;
        travel(self, fitted_camera(self), 0);
    } else if (change == TM_BOARD_STAY) {
        lay_out_labels(self);
    } else {
        travel(self, choose_following_camera(self), FOLLOW_TIME);
    }
}

void tm_board_view_update_viewport(TmBoardView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const GtkBorder *insets = &self->insets;
    TmViewport old = self->viewport;
    int width = gtk_widget_get_width(widget);
    int height = gtk_widget_get_height(widget);
    TmBox bounds = board_bounds(self);
    TmBox open = {MAX(insets->left, tm_ruler_width(bounds.top, bounds.bottom)),
                  MAX(insets->top, TM_RULER_BREADTH), width - insets->right, height - insets->bottom};
    self->viewport = (TmViewport){width, height, gtk_widget_get_scale_factor(widget), open};
    if (old.width == width && old.height == height && old.scale == self->viewport.scale &&
        tm_box_holds(old.open, open) && tm_box_holds(open, old.open))
        return;
    gboolean resized = old.width != width || old.height != height;
    self->close_up &= !resized;
    if (!self->fitted || !self->stage)
        travel(self, self->target, 0);
    else if (self->close_up)
        travel(self, tm_camera_reveal(self->target, &self->viewport, self->close_box), NUDGE_TIME);
    else
        travel(self, resized && !self->borrowed ? fitted_camera(self) : keep_fitted(self), 0);
    self->borrowed &= !resized;
}

void tm_board_view_set_roomy(TmBoardView *self, gboolean roomy)
{
    if (self->roomy == roomy)
        return;
    self->roomy = roomy;
    if (self->fitted && self->stage && !self->close_up)
        travel(self, keep_fitted(self), FOLLOW_TIME);
}

void tm_board_view_set_close_up(TmBoardView *self, const TmCell *cell)
{
    gboolean was_close = self->close_up;
    self->close_up = cell && self->fitted && self->stage && self->viewport.width > 0 &&
                     (was_close || self->target.tile_size < MIN_PICKING_TILE_SIZE);
    if (self->close_up) {
        /* It grows where it is on the screen, and so stays under the pointer. */
        TmPoint about = tm_projection_to_widget(tm_camera_project(self->camera, &self->viewport),
                                                tm_box_center(tm_box_of_cell(*cell)));
        self->close_box = tm_box_of_cell(*cell);
        travel(self,
               tm_camera_reveal(tm_camera_zoom(self->camera, &self->viewport, PICKING_TILE_SIZE, about),
                                &self->viewport, self->close_box),
               FOLLOW_TIME);
    } else if (was_close && self->fitted) {
        travel(self, fitted_camera(self), FOLLOW_TIME);
    }
}

void tm_board_view_take_camera(TmBoardView *self, TmBoardView *other)
{
    self->fitted = other->fitted;
    self->borrowed = TRUE;
    travel(self, other->target, 0);
}

void tm_board_view_reveal_cell(TmBoardView *self, TmCell cell)
{
    if (!tm_camera_shows(self->target, &self->viewport, tm_box_of_cell(cell)))
        travel(self, tm_camera_reveal(self->target, &self->viewport, tm_box_of_cell(cell)), NUDGE_TIME);
}

void tm_board_view_zoom_to_fit(TmBoardView *self)
{
    self->fitted = TRUE;
    self->close_up = FALSE;
    travel(self, fitted_camera(self), FOLLOW_TIME);
}

void tm_board_view_zoom_about(TmBoardView *self, double tile_size, TmPoint about, gboolean glide)
{
    TmCamera camera = tm_camera_zoom(self->camera, &self->viewport, tile_size, about);
    self->fitted = FALSE;
    if (glide)
        travel(self, camera, NUDGE_TIME);
    else
        steer(self, camera);
}

void tm_board_view_zoom_in(TmBoardView *self)
{
    tm_board_view_zoom_about(self, self->target.tile_size * ZOOM_STEP, tm_box_center(self->viewport.open),
                             TRUE);
}

void tm_board_view_zoom_out(TmBoardView *self)
{
    tm_board_view_zoom_about(self, self->target.tile_size / ZOOM_STEP, tm_box_center(self->viewport.open),
                             TRUE);
}

void tm_board_view_set_tile_size(TmBoardView *self, double size)
{
    self->fitted = FALSE;
    travel(self, tm_camera_zoom(self->camera, &self->viewport, size, tm_box_center(self->viewport.open)), 0);
}

double tm_board_view_get_tile_size(TmBoardView *self)
{
    return tm_board_view_get_projection(self).tile_size;
}

void tm_board_view_pan_by(TmBoardView *self, double dx, double dy)
{
    steer(self, tm_camera_pan(self->camera, &self->viewport, (TmPoint){dx, dy}, board_bounds(self)));
}

void tm_board_view_glide_by(TmBoardView *self, TmPoint by)
{
    self->fitted = FALSE;
    travel(self, tm_camera_pan(self->target, &self->viewport, by, board_bounds(self)), NUDGE_TIME);
}
