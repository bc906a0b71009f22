/* Ways along paths, for arrows. */
#include "art/tile/plan.h"

#define SAME_PLACE .005
#define N_CROSSING_STEPS 12

static void add_point(const TmTileArt *art, GArray *points, TmPoint point)
{
    point = tm_tile_art_turn(art, point);
    if (points->len == 0 || tm_point_distance(point, g_array_index(points, TmPoint, points->len - 1)) > 1e-9)
        g_array_append_val(points, point);
}

static TmPoint find_stop(const TmTileArt *art, guint segment, guint stop)
{
    const TmArtLayout *layout = &art->plan->layout;
    if (stop < TM_N_SIDES)
        return tm_tile_art_unturn(art, tm_side_point(stop, 0));
    for (guint i = 0; stop == TM_ROUTE_END && i < layout->n_strands; i++) {
        const TmStrand *strand = &layout->strands[i];
        if (strand->segment == segment && (strand->nodes[1] != TM_NO_PART || strand->gate != TM_NO_PART))
            return tm_curve_end(&strand->curve);
    }
    return art->plan->anchors[segment];
}

static double distance_to(const TmCurve *curve, TmPoint point)
{
    return fabs(tm_curve_offset(curve, point));
}

/* The strand that `on` lies on; of several, the one that comes nearest to `goal`. */
static const TmCurve *find_strand(const TmArtLayout *layout, guint segment, TmPoint on, TmPoint goal)
{
    const TmCurve *best = NULL;
    double least = G_MAXDOUBLE;
    for (const TmStrand *strand = layout->strands; strand < layout->strands + layout->n_strands; strand++) {
        if (strand->segment != segment)
            continue;
        double cost = distance_to(&strand->curve, on) / SAME_PLACE + distance_to(&strand->curve, goal);
        best = cost < least ? &strand->curve : best;
        least = MIN(cost, least);
    }
    return best;
}

static void follow(const TmTileArt *art, GArray *points, const TmCurve *curve, TmPoint from, TmPoint to)
{
    double start = tm_curve_nearest(curve, from).share * (curve->count - 1);
    double end = tm_curve_nearest(curve, to).share * (curve->count - 1);
    for (guint step = 0; step < curve->count; step++) {
        guint i = start < end ? step : curve->count - 1 - step;
        if (i > MIN(start, end) && i < MAX(start, end))
            add_point(art, points, curve->points[i]);
    }
    add_point(art, points, to);
}

/* The end of either curve that lies on the other, or nearest to it. */
static TmPoint find_joint(const TmCurve *a, const TmCurve *b)
{
    const TmPoint ends[] = {a->points[0], tm_curve_end(a), b->points[0], tm_curve_end(b)};
    guint best = 0;
    for (guint i = 1; i < G_N_ELEMENTS(ends); i++) {
        if (distance_to(i < 2 ? b : a, ends[i]) < distance_to(best < 2 ? b : a, ends[best]))
            best = i;
    }
    return ends[best];
}

void tm_tile_art_route(const TmTileArt *art, guint segment, guint from, guint to, GArray *points)
{
    g_return_if_fail(segment < art->plan->layout.n_segments);
    TmPoint start = find_stop(art, segment, from);
    TmPoint goal = find_stop(art, segment, to);
    const TmCurve *first = find_strand(&art->plan->layout, segment, start, goal);
    const TmCurve *last = find_strand(&art->plan->layout, segment, goal, start);
    add_point(art, points, start);
    if (!first || !last) {
        add_point(art, points, art->plan->anchors[segment]);
        add_point(art, points, goal);
    } else if (distance_to(first, goal) < SAME_PLACE) {
        follow(art, points, first, start, goal);
    } else {
        TmPoint joint = find_joint(first, last);
        /* Where a path forks three ways, the two strands may only come close. */
        TmPoint off = tm_curve_nearest(first, joint).point;
        TmPoint on = tm_curve_nearest(last, joint).point;
        follow(art, points, first, start, off);
        for (guint step = 1; step <= N_CROSSING_STEPS; step++)
            add_point(art, points, tm_point_mix(off, on, (double)step / N_CROSSING_STEPS));
        follow(art, points, last, on, goal);
    }
}
