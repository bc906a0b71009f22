/* A large city has a square where its figure stands, and lanes from there to its gates and sides. */
#include "art/tile/plan.h"

#define MIN_ROOM_FOR_SQUARE .17
#define SQUARE_RADIUS .115
#define LANE_END_LENGTH .004
#define LANE_PIECES 12

/* Unless it would leave the area. */
static gboolean add_lane(TmTilePlan *plan, guint area, TmPoint from, TmPoint heading, TmPoint square)
{
    double length = tm_point_distance(from, square);
    TmPoint approach = tm_point_mix(square, TM_TILE_CENTER, .4);
    TmCurve lane;
    tm_curve_start(&lane, from);
    tm_curve_add_cubic(&lane, tm_point_move(from, heading, .5 * length), approach, square, LANE_PIECES);
    for (guint i = 1; i < lane.count; i++) {
        if (tm_tile_plan_owner(plan, lane.points[i]) != area)
            return FALSE;
    }
    g_array_append_val(plan->lanes, lane);
    return TRUE;
}

/* Rounds off a lane that may come from the next tile. */
static void add_lane_end(TmTilePlan *plan, TmSide side)
{
    TmCurve end = {2, {tm_side_point(side, 0), tm_side_point(side, LANE_END_LENGTH)}};
    g_array_append_val(plan->lanes, end);
}

/* A landmark's square serves for the whole city. */
static gboolean find_square(const TmTilePlan *plan, guint area, TmDisc *square)
{
    for (guint i = 0; i < plan->symbols->len; i++) {
        const TmPlacedSymbol *symbol = &g_array_index(plan->symbols, TmPlacedSymbol, i);
        if (symbol->look.is_landmark && tm_tile_plan_owner(plan, symbol->disc.center) == area) {
            *square = symbol->disc;
            return TRUE;
        }
    }
    *square = (TmDisc){plan->anchors[area], SQUARE_RADIUS};
    return fmin(tm_tile_plan_room(plan, square->center), tm_distance_to_rim(square->center)) >
           MIN_ROOM_FOR_SQUARE;
}

static void add_lanes_of_city(TmTilePlan *plan, guint area, TmSideSet sides)
{
    TmDisc square;
    gboolean has_square = find_square(plan, area, &square);
    TM_FOREACH_BIT (side, sides) {
        TmPoint from = tm_side_point(side, 0);
        if (!has_square || !add_lane(plan, area, from, tm_point_toward(from, TM_TILE_CENTER), square.center))
            add_lane_end(plan, side);
    }
    if (!has_square)
        return;
    g_array_append_val(plan->squares, square);
    for (guint i = 0; i < plan->gates->len; i++) {
        const TmGate *gate = &g_array_index(plan->gates, TmGate, i);
        if (gate->area == area && !gate->is_tunnel)
            add_lane(plan, area, gate->point, (TmPoint){-gate->outward.x, -gate->outward.y}, square.center);
    }
}

void tm_tile_plan_add_lanes(TmTilePlan *plan, const TmTile *tile)
{
    TM_FOREACH_BIT (area, plan->layout.areas) {
        if (plan->layout.styles[area].is_built)
            add_lanes_of_city(plan, area, tile->segments[area].sides);
    }
}
