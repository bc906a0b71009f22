#include "art/board/outline.h"

#include "art/board/brush.h"

/* Cairo rounds a path to device space, so one that is to be read back is traced large. */
#define TRACING_SCALE 1024
#define PROBE_DISTANCE 0.02

double tm_outline_road_gap(const TmMarkStyle *style, double tile_size)
{
    return (style->width / 2 + 0.022) * tm_boldness(tile_size);
}

static gboolean covers_cell(const TmHighlight *item, TmCell cell)
{
    return tm_parts_at(item->parts, cell) != 0;
}

/* How far an inset line along `side` stops short of the corner on the way to `next`: it turns in, runs on, or
 * turns out. */
static double corner_shortfall(const TmHighlight *item, TmCell cell, TmSide side, TmSide next)
{
    TmCell beside = tm_cell_neighbor(cell, next);
    if (!covers_cell(item, beside))
        return item->style->inset;
    return covers_cell(item, tm_cell_neighbor(beside, side)) ? -item->style->inset : 0;
}

void tm_outline_append_cell(cairo_t *cr, const TmHighlight *item, TmCell cell)
{
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        if (covers_cell(item, tm_cell_neighbor(cell, side)))
            continue;
        double from = corner_shortfall(item, cell, side, tm_side_rotate(side, 3));
        double to = 1 - corner_shortfall(item, cell, side, tm_side_rotate(side, 1));
        TmPoint ends[] = {tm_cell_turned_point(cell, from, item->style->inset, side),
                          tm_cell_turned_point(cell, to, item->style->inset, side)};
        tm_path_polyline(cr, ends, G_N_ELEMENTS(ends));
    }
}

/* Whether the highlight goes on across a side of a segment. */
static gboolean continues(const TmMap *map, const TmHighlight *item, TmSpot spot, TmSide side)
{
    TmCell neighbor = tm_cell_neighbor(spot.cell, side);
    TmHalfEdgeSet facing = 0;
    TM_FOREACH_BIT (half_edge, tm_map_get_reach(map, spot) & 3U << 2 * side)
        facing |= TM_BIT(tm_half_edge_opposite(half_edge));
    TM_FOREACH_BIT (segment, tm_parts_at(item->parts, neighbor) & ~TM_WHOLE_CELL)
        if (tm_map_get_reach(map, tm_spot_of_segment(neighbor, segment)) & facing)
            return TRUE;
    return FALSE;
}

static TmPoint right_of(TmPoint from, TmPoint to)
{
    return tm_point_right(tm_point_toward(from, to));
}

/* Whether the segment lies mostly on the right hand of a line along its edge. */
static gboolean lies_to_the_right(const TmTileArt *art, guint segment, const TmPoint *points, guint count)
{
    double votes = 0;
    for (guint i = 1; i < count; i++) {
        TmPoint probe = tm_point_move(tm_point_mix(points[i - 1], points[i], 0.5),
                                      right_of(points[i - 1], points[i]), PROBE_DISTANCE);
        votes += tm_point_distance(points[i - 1], points[i]) *
                 (tm_tile_art_segment_at(art, probe) == segment ? 1 : -1);
    }
    return votes > 0;
}

/* Moves a line sideways, mitring its corners. */
static void append_beside(cairo_t *cr, const TmPoint *points, guint count, double distance)
{
    gboolean closed = tm_point_distance(points[0], points[count - 1]) == 0;
    cairo_new_sub_path(cr);
    for (guint i = 0; i < count; i++) {
        guint before = i > 0 ? i - 1 : (closed ? count - 2 : 0);
        guint after = i + 1 < count ? i : (closed ? 0 : i - 1);
        TmPoint normal = tm_point_mix(right_of(points[before], points[before + 1]),
                                      right_of(points[after], points[after + 1]), 0.5);
        TmPoint moved = tm_point_move(points[i], normal, distance / fmax(0.5, tm_point_dot(normal, normal)));
        cairo_line_to(cr, moved.x, moved.y);
    }
}

static cairo_path_t *trace(const TmTileArt *art, guint segment, TmSideSet closed)
{
    cairo_surface_t *nowhere = cairo_image_surface_create(CAIRO_FORMAT_A8, 0, 0);
    cairo_t *cr = cairo_create(nowhere);
    cairo_scale(cr, TRACING_SCALE, TRACING_SCALE);
    tm_tile_art_append_outline(art, cr, segment, closed);
    cairo_path_t *path = cairo_copy_path_flat(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(nowhere);
    return path;
}

static void flush_line(cairo_t *cr, const TmTileArt *art, guint segment, GArray *line, double gap)
{
    const TmPoint *points = (const TmPoint *)line->data;
    if (line->len > 1)
        append_beside(cr, points, line->len, lies_to_the_right(art, segment, points, line->len) ? -gap : gap);
    g_array_set_size(line, 0);
}

static void outline_road(cairo_t *cr, const TmTileArt *art, guint segment, TmSideSet closed, double gap)
{
    cairo_path_t *path = trace(art, segment, closed);
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(TmPoint));
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *step = &path->data[i];
        if (step->header.type == CAIRO_PATH_MOVE_TO)
            flush_line(cr, art, segment, line, gap);
        TmPoint point = step->header.type == CAIRO_PATH_CLOSE_PATH
                            ? g_array_index(line, TmPoint, 0)
                            : (TmPoint){step[1].point.x, step[1].point.y};
        if (line->len == 0 || tm_point_distance(point, g_array_index(line, TmPoint, line->len - 1)) > 0)
            g_array_append_val(line, point);
    }
    flush_line(cr, art, segment, line, gap);
    cairo_path_destroy(path);
}

void tm_outline_append(cairo_t *cr, const TmMap *map, const TmHighlight *item, TmCell cell, double road_gap)
{
    if (tm_parts_at(item->parts, cell) & TM_WHOLE_CELL) {
        tm_outline_append_cell(cr, item, cell);
        return;
    }
    const TmTileArt *art = tm_map_get_art(map, cell);
    tm_draw_begin(cr, (TmPoint){cell.x, cell.y}, 1);
    TM_FOREACH_BIT (segment, tm_parts_at(item->parts, cell)) {
        TmSpot spot = tm_spot_of_segment(cell, segment);
        TmSideSet closed = 0;
        for (TmSide side = 0; side < TM_N_SIDES; side++)
            closed |= continues(map, item, spot, side) ? 0 : TM_BIT(side);
        if (tm_map_is_path(map, spot))
            outline_road(cr, art, segment, closed, road_gap);
        else
            tm_tile_art_append_outline(art, cr, segment, closed);
    }
    cairo_restore(cr);
}

void tm_path_parts(cairo_t *cr, const TmMap *map, TmCell cell, TmParts parts)
{
    if (parts & TM_WHOLE_CELL) {
        cairo_rectangle(cr, cell.x, cell.y, 1, 1);
        return;
    }
    const TmTileArt *art = tm_map_get_art(map, cell);
    tm_draw_begin(cr, (TmPoint){cell.x, cell.y}, 1);
    TM_FOREACH_BIT (segment, parts)
        tm_tile_art_append_shape(art, cr, segment);
    cairo_restore(cr);
}
