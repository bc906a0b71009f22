#include "art/board/mark-paint.h"

#include "art/board/outline.h"
#include "art/board/wash.h"
#include "art/board/way.h"

#define CORNER_RING_RADIUS 0.29
#define BRACKET_LENGTH 0.16
#define ARROWHEAD_LENGTH 0.15

/* One highlight being painted. */
typedef struct {
    const TmBrush *brush;
    cairo_t *cr;
    const TmMap *map;
    const TmHighlight *item;
} Job;

typedef void (*CellFunc)(const Job *job, TmCell cell);

static void for_visible_cells(const Job *job, CellFunc func)
{
    for (guint i = 0; i < job->item->cells->len; i++) {
        TmCell cell = g_array_index(job->item->cells, TmCell, i);
        if (tm_brush_sees(job->brush, tm_box_of_cell(cell)))
            func(job, cell);
    }
}

static void add_line(cairo_t *cr, TmPoint from, TmPoint to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

static void outline_cell(const Job *job, TmCell cell)
{
    if (tm_brush_shows_segments(job->brush))
        tm_outline_append(job->cr, job->map, job->item, cell,
                          tm_outline_road_gap(job->item->style, job->brush->tile_size));
    else
        tm_outline_append_cell(job->cr, job->item, cell);
}

static void ring_corners(const Job *job)
{
    const GArray *spots = job->item->mark->spots;
    for (guint i = 0; i < spots->len; i++) {
        TmSpot spot = g_array_index(spots, TmSpot, i);
        if (spot.corner != TM_NO_PART)
            tm_path_ellipse(job->cr, tm_map_locate(job->map, spot), CORNER_RING_RADIUS, CORNER_RING_RADIUS);
    }
}

static void bracket_cell(const Job *job, TmCell cell)
{
    double inset = job->item->style->inset;
    for (TmCorner corner = 0; corner < TM_N_CORNERS; corner++) {
        TmPoint points[] = {tm_cell_turned_point(cell, inset, inset + BRACKET_LENGTH, corner),
                            tm_cell_turned_point(cell, inset, inset, corner),
                            tm_cell_turned_point(cell, inset + BRACKET_LENGTH, inset, corner)};
        tm_path_polyline(job->cr, points, G_N_ELEMENTS(points));
    }
}

static void slot_cell(const Job *job, TmCell cell)
{
    double inset = job->item->style->inset;
    if (!tm_map_get_tile(job->map, cell))
        tm_path_rounded_rectangle(job->cr, cell.x + inset, cell.y + inset, 1 - 2 * inset, 1 - 2 * inset,
                                  0.08);
}

static void paint_dots(const Job *job)
{
    const GArray *spots = job->item->mark->spots;
    double radius = tm_dot_radius(tm_boldness(job->brush->tile_size));
    for (guint i = 0; i < spots->len; i++)
        tm_draw_disc(job->cr, tm_map_locate(job->map, g_array_index(spots, TmSpot, i)), radius,
                     tm_pen(job->item->style->color, TM_RGB_WHITE, radius / 2.5));
}

static void bar_edge(const Job *job, TmCell cell)
{
    TmSide side = job->item->mark->side;
    add_line(job->cr, tm_cell_turned_point(cell, 0.14, 0, side), tm_cell_turned_point(cell, 0.86, 0, side));
}

static void paint_outline(const Job *job)
{
    TmBox subject = job->item->subject;
    switch (job->item->style->form) {
    case TM_FORM_AREA:
        for_visible_cells(job, outline_cell);
        ring_corners(job);
        break;
    case TM_FORM_BRACKETS:
        for_visible_cells(job, bracket_cell);
        break;
    case TM_FORM_SLOTS:
        for_visible_cells(job, slot_cell);
        tm_draw_path_alpha(job->cr, tm_pen_fill(job->item->style->color), 0.14);
        for_visible_cells(job, slot_cell);
        break;
    case TM_FORM_DOTS:
        paint_dots(job);
        return;
    case TM_FORM_EDGE:
        for_visible_cells(job, bar_edge);
        break;
    case TM_FORM_RING:
        tm_path_ellipse(job->cr, tm_box_center(subject), tm_box_width(subject) / 2,
                        tm_box_height(subject) / 2);
        break;
    default:
        return;
    }
    tm_brush_stroke(job->brush, job->item->style);
}

/* On a cell that is taken, it is held askew above the tile there. */
static void paint_ghost_tile(const Job *job)
{
    const TmLaidTile *laid = &job->item->mark->tile;
    g_autoptr(TmTileArt) art = tm_tile_art_get(laid->tile, laid->rotation);
    gboolean taken = tm_map_get_tile(job->map, laid->cell) != laid;
    tm_draw_begin(job->cr, tm_box_center(job->item->subject), taken ? 0.72 : 1);
    cairo_rotate(job->cr, taken ? -0.12 : 0);
    cairo_translate(job->cr, -0.5, -0.5);
    tm_tile_art_paint(art, job->cr, TM_TILE_LAYER_ALL, job->brush->tile_size, 0);
    cairo_rectangle(job->cr, 0, 0, 1, 1);
    tm_draw_path_alpha(job->cr, tm_pen_fill(TM_RGB_WHITE), 0.15);
    cairo_rectangle(job->cr, 0, 0, 1, 1);
    tm_brush_stroke(job->brush, job->item->style);
    cairo_restore(job->cr);
}

static void draw_arrowhead(const Job *job, double length, TmPen pen)
{
    const GArray *way = job->item->way;
    TmPoint tip = g_array_index(way, TmPoint, way->len - 1);
    TmPoint heading = tm_point_toward(tm_way_point_at(way, tm_way_length(way) - length), tip);
    tm_draw_begin(job->cr, tip, length / 16);
    cairo_rotate(job->cr, atan2(heading.y, heading.x));
    tm_draw_data(job->cr, "M0 0L-16 -9L-13 0L-16 9Z", pen);
    cairo_restore(job->cr);
}

/* A way that ends in a badge has no head. */
static void paint_arrow(const Job *job)
{
    const TmMarkStyle *style = job->item->style;
    double length = tm_way_length(job->item->way);
    double head = style->badge ? 0 : ARROWHEAD_LENGTH * tm_boldness(job->brush->tile_size);
    g_autoptr(GArray) shaft = tm_way_slice(job->item->way, 0, MAX(0, length - 0.7 * head));
    if (head > 0)
        draw_arrowhead(job, head, tm_pen_line(TM_RGB_WHITE, 3.4));
    tm_path_polyline(job->cr, (const TmPoint *)shaft->data, shaft->len);
    tm_brush_stroke(job->brush, style);
    if (head > 0)
        draw_arrowhead(job, head, tm_pen_fill(style->color));
}

static void paint_layer(const Job *job, TmMarkLayer layer)
{
    const TmHighlight *item = job->item;
    if (layer == TM_MARK_LAYER_WASHES && item->style->wash_alpha > 0)
        tm_wash_paint(job->brush, job->map, item);
    else if (layer == TM_MARK_LAYER_TILES && item->style->form == TM_FORM_TILE)
        paint_ghost_tile(job);
    else if (layer == TM_MARK_LAYER_OUTLINES)
        paint_outline(job);
    else if (layer == TM_MARK_LAYER_ARROWS && item->way)
        paint_arrow(job);
    else if (layer == TM_MARK_LAYER_GHOSTS && item->ghost)
        tm_placed_piece_paint(item->ghost, job->cr, tm_box_center(item->ghost->box), 1);
}

void tm_highlights_paint(const TmHighlights *highlights, const TmBrush *brush, TmMarkLayer layer)
{
    for (guint i = 0; i < highlights->items->len; i++) {
        const TmHighlight *item = &g_array_index(highlights->items, TmHighlight, i);
        if (tm_brush_sees(brush, item->bounds))
            paint_layer(&(Job){brush, brush->cr, highlights->map, item}, layer);
    }
}
