#include "art/board/way.h"

#define N_BOW_STEPS 16
#define N_ROUNDINGS 3

static TmPoint point_of(const GArray *way, guint index)
{
    return g_array_index(way, TmPoint, index);
}

static void extend(GArray *way, TmPoint point)
{
    if (way->len == 0 || tm_point_distance(point_of(way, way->len - 1), point) > 1e-4)
        g_array_append_val(way, point);
}

/* The stop at which a way leaves `spot` for its neighbour on the route. */
static guint stop_toward(TmSpot spot, TmSpot other)
{
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        if (tm_cell_equal(tm_cell_neighbor(spot.cell, side), other.cell))
            return side;
    return tm_cell_equal(spot.cell, other.cell) ? TM_ROUTE_END : TM_ROUTE_ANCHOR;
}

static guint half_edges_on(const TmMap *map, TmSpot spot, guint side)
{
    return tm_map_get_reach(map, spot) >> 2 * side & 3U;
}

/* A field that shares a side with a road crosses it off the middle. */
static TmPoint crossing(const TmMap *map, TmSpot spot, guint side)
{
    static const double along[] = {0.5, 0.25, 0.75, 0.5};
    return tm_cell_turned_point(spot.cell, along[half_edges_on(map, spot, side)], 0, side);
}

static void follow_path(GArray *way, const TmMap *map, TmSpot spot, guint from, guint to)
{
    const TmTileArt *art = tm_map_get_art(map, spot.cell);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(TmPoint));
    if (from < TM_N_SIDES && !half_edges_on(map, spot, from))
        from = TM_ROUTE_ANCHOR;
    if (to < TM_N_SIDES && !half_edges_on(map, spot, to))
        to = TM_ROUTE_ANCHOR;
    tm_tile_art_route(art, spot.segment, from, to, points);
    for (guint i = 0; i < points->len; i++)
        extend(way, tm_cell_point(spot.cell, point_of(points, i)));
}

static void cross_open_ground(GArray *way, const TmMap *map, TmSpot spot, guint from, guint to,
                              gboolean is_end)
{
    if (from < TM_N_SIDES)
        extend(way, crossing(map, spot, from));
    if (!is_end) {
        gboolean passes_through = from < TM_N_SIDES && to < TM_N_SIDES;
        TmPoint middle = tm_box_center(tm_box_of_cell(spot.cell));
        extend(way,
               passes_through && tm_map_spot_holds(map, spot, middle) ? middle : tm_map_locate(map, spot));
    }
    if (to < TM_N_SIDES)
        extend(way, crossing(map, spot, to));
}

/* Cuts every corner, keeping both ends. */
static GArray *round_corners(GArray *way)
{
    GArray *rounded = g_array_new(FALSE, FALSE, sizeof(TmPoint));
    extend(rounded, point_of(way, 0));
    for (guint i = 1; i < way->len; i++) {
        TmPoint from = point_of(way, i - 1);
        TmPoint to = point_of(way, i);
        double share = tm_point_distance(from, to) < 0.04 ? 0.5 : 0.25;
        extend(rounded, tm_point_mix(from, to, share));
        extend(rounded, tm_point_mix(to, from, share));
    }
    extend(rounded, point_of(way, way->len - 1));
    g_array_unref(way);
    return rounded;
}

GArray *tm_way_through(const TmMap *map, const GArray *spots, TmPoint start, const TmPoint *end)
{
    GArray *way = g_array_new(FALSE, FALSE, sizeof(TmPoint));
    const TmSpot *route = (const TmSpot *)spots->data;
    extend(way, start);
    for (guint i = 0; i + (end ? 0 : 1) < spots->len; i++) {
        gboolean last = i + 1 == spots->len;
        guint from = i == 0 ? TM_ROUTE_ANCHOR : stop_toward(route[i], route[i - 1]);
        guint to = last ? TM_ROUTE_ANCHOR : stop_toward(route[i], route[i + 1]);
        if (tm_map_is_path(map, route[i]))
            follow_path(way, map, route[i], from, to);
        else
            cross_open_ground(way, map, route[i], from, to, i == 0 || last);
    }
    if (end)
        extend(way, *end);
    for (guint i = 0; i < N_ROUNDINGS; i++)
        way = round_corners(way);
    return way;
}

GArray *tm_way_between(TmPoint start, TmPoint end, double bow)
{
    GArray *way = g_array_new(FALSE, FALSE, sizeof(TmPoint));
    TmPoint aside = tm_point_right(tm_point_sub(start, end));
    for (guint i = 0; i <= N_BOW_STEPS; i++) {
        double share = (double)i / N_BOW_STEPS;
        extend(way, tm_point_move(tm_point_mix(start, end, share), aside, 4 * bow * share * (1 - share)));
    }
    return way;
}

double tm_way_length(const GArray *way)
{
    double length = 0;
    for (guint i = 1; i < way->len; i++)
        length += tm_point_distance(point_of(way, i - 1), point_of(way, i));
    return length;
}

TmPoint tm_way_point_at(const GArray *way, double distance)
{
    for (guint i = 1; i < way->len; i++) {
        double step = tm_point_distance(point_of(way, i - 1), point_of(way, i));
        if (distance < step)
            return tm_point_mix(point_of(way, i - 1), point_of(way, i), MAX(0, distance) / step);
        distance -= step;
    }
    return point_of(way, way->len - 1);
}

TmBox tm_way_bounds(const GArray *way)
{
    TmBox bounds = TM_BOX_EMPTY;
    for (guint i = 0; i < way->len; i++)
        bounds = tm_box_union(bounds, tm_box_around(point_of(way, i), 0, 0));
    return bounds;
}

GArray *tm_way_slice(const GArray *way, double from, double to)
{
    GArray *slice = g_array_new(FALSE, FALSE, sizeof(TmPoint));
    double distance = 0;
    extend(slice, tm_way_point_at(way, from));
    for (guint i = 1; i < way->len; i++) {
        distance += tm_point_distance(point_of(way, i - 1), point_of(way, i));
        if (distance > from && distance < to)
            extend(slice, point_of(way, i));
    }
    extend(slice, tm_way_point_at(way, to));
    return slice;
}
