/* A large city has a square in its middle, and lanes from there to its gates. */
#include "art/tile/plan.h"

#define LANE_PIECES 16

/* Unless it would leave the area. */
static void add_lane(TmTilePlan *plan, const TmGate *gate, TmPoint square)
{
    double length = tm_point_distance(gate->point, square);
    TmCurve lane;
    tm_curve_start(&lane, gate->point);
    tm_curve_add_cubic(&lane, tm_point_move(gate->point, gate->outward, -.5 * length),
                       tm_point_mix(square, TM_TILE_CENTER, .4), square, LANE_PIECES);
    for (guint i = 1; i < lane.count; i++) {
        if (tm_tile_plan_owner(plan, lane.points[i]) != gate->area)
            return;
    }
    tm_curve_space_evenly(&lane);
    g_array_append_val(plan->lanes, lane);
}

void tm_tile_plan_add_lanes(TmTilePlan *plan)
{
    for (guint i = 0; i < plan->squares->len; i++) {
        TmPoint square = g_array_index(plan->squares, TmDisc, i).center;
        for (guint j = 0; j < plan->gates->len; j++) {
            const TmGate *gate = &g_array_index(plan->gates, TmGate, j);
            if (gate->area == tm_tile_plan_owner(plan, square) && !gate->is_tunnel)
                add_lane(plan, gate, square);
        }
    }
}
