/* Gates and bridges. */
#include "art/tile/plan.h"

/* How far a bridge runs on past what it crosses. */
#define ABUTMENT .035

static void add_gate(TmTilePlan *plan, const TmWall *wall, TmPoint near, guint passer)
{
    TmCurvePlace place = tm_curve_nearest(&wall->curve, near);
    TmPoint inward = tm_point_right(place.direction);
    TmGate gate = {place.point,
                   {-inward.x, -inward.y},
                   wall->segment,
                   passer,
                   plan->layout.crosses[passer] >> wall->segment & 1};
    g_array_append_val(plan->gates, gate);
}

static void add_gates_of_strand(TmTilePlan *plan, const TmStrand *strand, guint area)
{
    gboolean was_inside = FALSE;
    for (guint i = 0; i < strand->curve.count; i++) {
        TmPoint point = strand->curve.points[i];
        gboolean is_inside = tm_layout_depth_in_area(&plan->layout, area, point) > 0;
        if (i > 0 && is_inside != was_inside)
            add_gate(plan, tm_layout_nearest_wall(&plan->layout, area, point), point, strand->segment);
        was_inside = is_inside;
    }
}

static guint find_level(const TmArtLayout *layout, guint segment)
{
    guint level = 0;
    while (layout->stack[level] != segment)
        level++;
    return level;
}

/* Those that a segment crosses and lies on top of. */
static TmSegmentSet find_crossed_below(const TmArtLayout *layout, guint segment)
{
    TmSegmentSet below = 0;
    for (guint level = find_level(layout, segment); level-- > 0;)
        below |= TM_BIT(layout->stack[level]);
    return below & layout->crosses[segment];
}

/* An arch in the middle of the stretch of wall that another area passes under. */
static void add_underpass(TmTilePlan *plan, const TmWall *wall, guint lower)
{
    guint first = 0;
    guint last = 0;
    for (guint i = 2; i + 2 < wall->curve.count; i++) {
        if (tm_layout_depth_in_area(&plan->layout, lower, wall->curve.points[i]) > 0) {
            first = first ? first : i;
            last = i;
        } else if (first) {
            add_gate(plan, wall, tm_point_mix(wall->curve.points[first], wall->curve.points[last], .5),
                     lower);
            first = 0;
        }
    }
}

static void add_bridge(TmTilePlan *plan, guint strand, double from, double to)
{
    TmBridge bridge = {strand, from, to};
    for (guint i = 0; i < plan->bridges->len; i++) {
        TmBridge *known = &g_array_index(plan->bridges, TmBridge, i);
        if (known->strand == strand && from <= known->to && to >= known->from) {
            *known = (TmBridge){strand, MIN(from, known->from), MAX(to, known->to)};
            return;
        }
    }
    g_array_append_val(plan->bridges, bridge);
}

static void add_bridges_over(TmTilePlan *plan, guint index, const TmStrand *lower)
{
    const TmCurve *curve = &plan->layout.strands[index].curve;
    double reach = plan->layout.styles[lower->segment].half_width + ABUTMENT;
    double step = 1. / (curve->count - 1);
    for (guint i = 0; i < curve->count; i++) {
        if (fabs(tm_curve_offset(&lower->curve, curve->points[i])) < reach)
            add_bridge(plan, index, (i - .6) * step, (i + .6) * step);
    }
}

/* A path that runs on to something, yet has one field on both hands, is carried over that field. */
static void add_field_bridge(TmTilePlan *plan, const TmTile *tile, guint index, TmSide side)
{
    const TmStrand *strand = &plan->layout.strands[index];
    const TmSegment *path = &tile->segments[strand->segment];
    gboolean runs_on = path->sides != TM_BIT(side) || path->to & plan->layout.areas;
    if (!runs_on ||
        tm_tile_field_at_half_edge(tile, 0, 2 * side) != tm_tile_field_at_half_edge(tile, 0, 2 * side + 1))
        return;
    double length = tm_curve_length(&strand->curve);
    if (side == strand->side)
        add_bridge(plan, index, .03 / length, .15 / length);
    else
        add_bridge(plan, index, 1 - .15 / length, 1 - .03 / length);
}

static void add_crossings_of_strand(TmTilePlan *plan, const TmTile *tile, guint index)
{
    const TmArtLayout *layout = &plan->layout;
    const TmStrand *strand = &layout->strands[index];
    TM_FOREACH_BIT (area,
                    layout->areas & (layout->crosses[strand->segment] | tile->segments[strand->segment].to))
        add_gates_of_strand(plan, strand, area);
    for (const TmStrand *lower = layout->strands; lower < layout->strands + layout->n_strands; lower++) {
        if (find_crossed_below(layout, strand->segment) & TM_BIT(lower->segment))
            add_bridges_over(plan, index, lower);
    }
    TM_FOREACH_BIT (side, tile->lists_fields ? tile->segments[strand->segment].sides : 0) {
        if (side == strand->side ||
            tm_point_distance(tm_curve_end(&strand->curve), tm_side_point(side, 0)) == 0)
            add_field_bridge(plan, tile, index, side);
    }
}

void tm_tile_plan_add_crossings(TmTilePlan *plan, const TmTile *tile)
{
    const TmArtLayout *layout = &plan->layout;
    for (guint i = 0; i < layout->n_strands; i++)
        add_crossings_of_strand(plan, tile, i);
    for (const TmWall *wall = layout->walls; wall < layout->walls + layout->n_walls; wall++) {
        TM_FOREACH_BIT (lower, find_crossed_below(layout, wall->segment) & layout->areas)
            add_underpass(plan, wall, lower);
    }
}
