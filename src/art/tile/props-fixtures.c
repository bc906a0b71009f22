/* The props that every variant has: what stands on nodes, gates, hedges and towers. */
#include "art/tile/canvas.h"

#define THATCH 0xD9A943
#define MONASTERY_ROOF 0x4E7391
#define GATE_RADIUS .075

static TmPoint below(TmPoint point, double distance)
{
    return (TmPoint){point.x, point.y + distance};
}

static void add_monastery(TmCanvas *canvas, TmPoint center, double radius)
{
    TmRgb roof = canvas->plan->walled_sides ? TM_RGB_ABBEY : MONASTERY_ROOF;
    double scale = radius / .275;
    TmPoint foot = {center.x - .015 * scale, center.y + .15 * scale};
    foot.y = MAX(foot.y, .5 * scale);
    tm_canvas_add(canvas,
                  (TmProp){.sprite = tm_sprite_monastery, .foot = foot, .scale = scale, .tint = roof});
    tm_canvas_add(canvas, (TmProp){.sprite = tm_sprite_tree,
                                   .foot = {foot.x - .17 * scale, foot.y - .13 * scale},
                                   .scale = 1.15 * scale});
    tm_canvas_add(canvas, (TmProp){.sprite = tm_sprite_fir,
                                   .foot = {foot.x + .16 * scale, foot.y - .19 * scale},
                                   .scale = scale});
}

static void add_node(TmCanvas *canvas, const TmArtNode *node)
{
    TmPoint center = tm_tile_art_turn(canvas->art, node->center);
    tm_canvas_take(canvas, center, node->radius);
    switch (node->kind) {
    case TM_NODE_JUNCTION:
        tm_canvas_add(canvas, (TmProp){.sprite = tm_sprite_signpost,
                                       .foot = below(center, .025),
                                       .scale = node->radius / .115});
        break;
    case TM_NODE_BUILDING:
        add_monastery(canvas, center, node->radius);
        break;
    case TM_NODE_COTTAGE:
        tm_canvas_add(canvas, (TmProp){.sprite = tm_sprite_gabled_house,
                                       .foot = below(center, .45 * node->radius),
                                       .scale = node->radius / .078,
                                       .tint = THATCH});
        break;
    case TM_NODE_POND:
        tm_canvas_add(canvas, (TmProp){.sprite = tm_sprite_lilies,
                                       .foot = center,
                                       .scale = node->radius / .15,
                                       .is_flat = TRUE});
        break;
    case TM_NODE_FOUNDATION:
        tm_canvas_add(canvas, (TmProp){.sprite = tm_sprite_foundation,
                                       .foot = center,
                                       .scale = node->radius / TM_FOUNDATION_RADIUS});
        break;
    case TM_NODE_YARD:
        break;
    }
}

static void add_gate(TmCanvas *canvas, const TmGate *gate)
{
    const TmTerrainStyle *passer = &canvas->plan->layout.styles[gate->passer];
    TmPoint center = tm_tile_art_turn(canvas->art, tm_point_move(gate->point, gate->outward, -.016));
    TmPoint outward = tm_canvas_turn_direction(canvas, gate->outward);
    gboolean is_road = passer->shape == TM_SHAPE_PATH && !passer->is_water;
    tm_canvas_take(canvas, below(center, -.02), GATE_RADIUS);
    if (fabs(outward.y) >= TM_MIN_GATE_FACING) {
        TmPoint foot = below(center, .018 + .02 / fabs(outward.y));
        tm_canvas_add(canvas, (TmProp){.sprite = is_road ? tm_sprite_gatehouse : tm_sprite_archway,
                                       .foot = foot,
                                       .scale = passer->is_water ? 1.25 : 1,
                                       .tint = passer->fill,
                                       .slope = -.7 * outward.x / outward.y});
    } else if (passer->shape == TM_SHAPE_PATH) {
        for (int hand = -1; hand <= 1; hand += 2) {
            TmPoint foot = tm_point_move(below(center, .027), tm_point_right(outward),
                                         hand * (passer->half_width + .032));
            tm_canvas_add(canvas, (TmProp){.sprite = tm_sprite_turret, .foot = foot, .scale = 1.05});
            tm_canvas_take(canvas, below(foot, -.02), .035);
        }
    }
}

static void add_squares(TmCanvas *canvas)
{
    const TmTilePlan *plan = canvas->plan;
    for (guint i = 0; i < plan->squares->len; i++) {
        const TmDisc *square = &g_array_index(plan->squares, TmDisc, i);
        TmPoint center = tm_tile_art_turn(canvas->art, square->center);
        if (tm_canvas_is_free(canvas, center, 0))
            tm_canvas_add(canvas,
                          (TmProp){.sprite = tm_sprite_fountain, .foot = below(center, .01), .scale = 1});
        tm_canvas_take(canvas, center, square->radius - .012);
    }
}

void tm_canvas_add_fixtures(TmCanvas *canvas)
{
    const TmTilePlan *plan = canvas->plan;
    for (guint i = 0; i < plan->layout.n_nodes; i++)
        add_node(canvas, &plan->layout.nodes[i]);
    for (guint i = 0; i < plan->gates->len; i++) {
        const TmGate *gate = &g_array_index(plan->gates, TmGate, i);
        if (plan->layout.styles[gate->area].is_built)
            add_gate(canvas, gate);
    }
    for (guint i = 0; i < plan->hedge->len; i++) {
        TmPoint foot = tm_tile_art_turn(canvas->art, g_array_index(plan->hedge, TmPoint, i));
        tm_canvas_add(canvas, (TmProp){.sprite = tm_sprite_bush, .foot = foot, .scale = 1});
    }
    for (guint i = 0; i < plan->symbols->len; i++) {
        const TmDisc *disc = &g_array_index(plan->symbols, TmPlacedSymbol, i).disc;
        tm_canvas_take(canvas, tm_tile_art_turn(canvas->art, disc->center), disc->radius * .8);
    }
    add_squares(canvas);
}

static void add_tower(TmCanvas *canvas, const TmWall *wall, double share)
{
    TmCurvePlace place = tm_curve_at(&wall->curve, share);
    TmPoint inside = tm_point_move(place.point, tm_point_right(place.direction), .018);
    TmPoint center = tm_tile_art_turn(canvas->art, inside);
    if (tm_tile_plan_owner(canvas->plan, inside) != wall->segment || center.y < .115 ||
        tm_distance_to_rim(center) < .05 || !tm_canvas_is_free(canvas, below(center, -.03), .055))
        return;
    tm_canvas_add(canvas, (TmProp){.sprite = tm_sprite_tower, .foot = below(center, .03), .scale = 1});
    tm_canvas_take(canvas, below(center, -.025), .04);
}

void tm_canvas_add_towers(TmCanvas *canvas)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    for (const TmWall *wall = layout->walls; wall < layout->walls + layout->n_walls; wall++) {
        if (canvas->detail == TM_DETAIL_LOW || !layout->styles[wall->segment].is_built ||
            layout->crosses[wall->segment] & layout->areas)
            continue;
        gboolean is_diagonal = tm_wall_is_diagonal(wall);
        add_tower(canvas, wall, is_diagonal ? .22 : .27);
        add_tower(canvas, wall, is_diagonal ? .78 : .73);
        if (is_diagonal)
            add_tower(canvas, wall, .5);
    }
}
