/* Draws the board widget: the canvas, and over it the lit cell and the rulers. */
#include "app/board/board-view-private.h"

#include <adwaita.h>

#include "art/board/ruler.h"

#define RULER_OPACITY 0.92F

static GdkRGBA to_rgba(TmRgb color, float alpha)
{
    return (GdkRGBA){(float)(color >> 16 & 0xFF) / 255, (float)(color >> 8 & 0xFF) / 255,
                     (float)(color & 0xFF) / 255, alpha};
}

static graphene_rect_t to_rect(TmBox box)
{
    return GRAPHENE_RECT_INIT((float)box.left, (float)box.top, (float)tm_box_width(box),
                              (float)tm_box_height(box));
}

static void append_fill(GtkSnapshot *snapshot, TmBox box, TmRgb color, float alpha)
{
    GdkRGBA rgba = to_rgba(color, alpha);
    graphene_rect_t rect = to_rect(box);
    gtk_snapshot_append_color(snapshot, &rgba, &rect);
}

static void append_frame(GtkSnapshot *snapshot, TmBox box, TmRgb color, float width)
{
    GdkRGBA rgba = to_rgba(color, 1);
    graphene_rect_t rect = to_rect(box);
    GskRoundedRect outline;
    gsk_rounded_rect_init_from_rect(&outline, &rect, width + 2);
    gtk_snapshot_append_border(snapshot, &outline, (float[]){width, width, width, width},
                               (GdkRGBA[]){rgba, rgba, rgba, rgba});
}

static void append_lit_cell(TmBoardView *self, GtkSnapshot *snapshot)
{
    TmBox box =
        tm_projection_box_to_widget(tm_board_view_get_projection(self), tm_box_of_cell(self->lit_cell));
    append_fill(snapshot, box, TM_RGB_SCORED, 0.16F);
    append_frame(snapshot, tm_box_grow(box, 5), TM_RGB_WHITE, 8);
    append_frame(snapshot, tm_box_grow(box, 3), TM_RGB_LEGAL, 4);
}

static void append_ruler(GtkSnapshot *snapshot, const TmRuler *ruler)
{
    graphene_rect_t rect = to_rect(ruler->strip);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &rect);
    tm_ruler_paint(ruler, cr);
    cairo_destroy(cr);
}

static void append_rulers(TmBoardView *self, GtkSnapshot *snapshot, const TmBoardFrame *frame)
{
    TmProjection projection = frame->projection;
    TmBox all = {0, 0, self->viewport.width, self->viewport.height};
    TmBox shown = tm_projection_box_to_board(projection, all);
    TmBox top = {tm_ruler_width(shown.top, shown.bottom), 0, all.right, TM_RULER_BREADTH};
    TmBox left = {0, top.bottom, top.left, all.bottom};
    TmCell cell = self->is_lit ? self->lit_cell : self->hover.spot.cell;
    gboolean lit = self->is_lit || self->has_hover;
    const int column = cell.x;
    const int row = cell.y;
    append_fill(snapshot, (TmBox){0, 0, top.right, top.bottom}, tm_table_color(frame->table), RULER_OPACITY);
    append_fill(snapshot, left, tm_table_color(frame->table), RULER_OPACITY);
    append_ruler(snapshot, &(TmRuler){FALSE, top, projection.origin.x, projection.tile_size, frame->table,
                                      lit ? &column : NULL});
    append_ruler(snapshot, &(TmRuler){TRUE, left, projection.origin.y, projection.tile_size, frame->table,
                                      lit ? &row : NULL});
}

static TmTable choose_table(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    if (adw_style_manager_get_high_contrast(style))
        return adw_style_manager_get_dark(style) ? TM_TABLE_BLACK : TM_TABLE_WHITE;
    return adw_style_manager_get_dark(style) ? TM_TABLE_DARK : TM_TABLE_LIGHT;
}

void tm_board_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    TmBoardView *self = TM_BOARD_VIEW(widget);
    TmBox all = {0, 0, self->viewport.width, self->viewport.height};
    TmBoardFrame frame = {
        .stage = self->stage,
        .viewport = &self->viewport,
        .projection = tm_board_view_get_projection(self),
        .table = choose_table(),
        .progress = self->motion.progress,
        .zooming = tm_board_view_is_zooming(self),
        .software = GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget))),
    };
    if (!self->stage || all.right <= 0 || all.bottom <= 0) {
        append_fill(snapshot, all, tm_table_color(frame.table), 1);
        return;
    }
    gtk_snapshot_append_node(snapshot, tm_board_canvas_render(self->canvas, &frame));
    if (tm_board_canvas_is_rough(self->canvas))
        tm_board_view_keep_ticking(self);
    if (self->is_lit)
        append_lit_cell(self, snapshot);
    append_rulers(self, snapshot, &frame);
}
