/* The props that every variant has: what stands on nodes, gates, hedges, walls and squares. */
#include "art/tile/canvas.h"

#define MONASTERY_ROOF 0x5E88AC
#define GATE_RADIUS .075
/* A gate that faces up or down the tile less than this is drawn as two turrets: its arch would not show. */
#define MIN_GATE_FACING .55

static TmPoint below(TmPoint point, double distance)
{
    return (TmPoint){point.x, point.y + distance};
}

static void add_sprite(TmCanvas *canvas, const TmStroke *sprite, TmPoint foot, double scale)
{
    tm_canvas_add(canvas, (TmProp){tm_paint_sprite, foot, scale, .sprite = sprite});
}

static void add_monastery(TmCanvas *canvas, TmPoint center, double radius)
{
    static const struct {
        TmPropPainter *paint;
        TmPoint place;
        double scale;
    } garden[] = {{tm_paint_poplar, {-.17, -.07}, 1.1},
                  {tm_paint_tree, {-.11, -.125}, .95},
                  {tm_paint_poplar, {.195, .04}, .9},
                  {tm_paint_bush, {-.01, .205}, .8},
                  {tm_paint_bush, {.045, .21}, .65}};
    double scale = radius / .26;
    TmPoint foot = {center.x - .012 * scale, MAX(center.y + .045 * scale, .43 * scale)};
    tm_canvas_add(canvas, (TmProp){tm_paint_monastery, foot, scale, .seed = canvas->seed,
                                   .tint = canvas->plan->walled_sides ? TM_RGB_CLOISTER : MONASTERY_ROOF});
    for (guint i = 0; i < G_N_ELEMENTS(garden); i++)
        tm_canvas_add(canvas, (TmProp){garden[i].paint, tm_point_move(center, garden[i].place, scale),
                                       garden[i].scale * scale, .tint = TM_RGB_TREE, .seed = i});
}

/* What stands in place of a building whose pattern is trees. */
static void add_grove(TmCanvas *canvas, TmPoint center, double radius)
{
    static const TmPoint bushes[] = {{-.62, .3}, {-.3, .68}, {.3, .68}, {.62, .3}, {.58, -.3}, {-.58, -.3}};
    tm_canvas_add(canvas,
                  (TmProp){tm_paint_tree, below(center, .2 * radius), radius / .15, .tint = TM_RGB_TREE});
    for (guint i = 0; i < G_N_ELEMENTS(bushes); i++)
        tm_canvas_add(canvas, (TmProp){tm_paint_bush, tm_point_move(center, bushes[i], radius), radius / .2,
                                       .tint = TM_RGB_TREE, .seed = i});
}

static void add_node(TmCanvas *canvas, const TmArtNode *node)
{
    TmPoint center = tm_tile_art_turn(canvas->art, node->center);
    tm_canvas_take(canvas, center, node->radius);
    if (tm_layout_node_icon(&canvas->plan->layout, node))
        return;
    switch (node->kind) {
    case TM_NODE_JUNCTION:
        add_sprite(canvas, tm_sprite_signpost, below(center, .2 * node->radius), node->radius / .115);
        break;
    case TM_NODE_BUILDING:
        if (canvas->plan->layout.styles[node->segment].pattern == TM_PATTERN_TREES)
            add_grove(canvas, center, node->radius);
        else if (canvas->plan->layout.styles[node->segment].is_declared)
            tm_canvas_add(canvas,
                          (TmProp){tm_paint_lodge, below(center, .22 * node->radius), node->radius / .135,
                                   .tint = canvas->plan->layout.styles[node->segment].edge});
        else
            add_monastery(canvas, center, node->radius);
        break;
    case TM_NODE_COTTAGE:
        tm_canvas_add(canvas, (TmProp){tm_paint_cottage,
                                       {center.x - .1 * node->radius, center.y + .2 * node->radius},
                                       .scale = node->radius / .085});
        break;
    case TM_NODE_POND:
        add_sprite(canvas, tm_sprite_lilies, center, node->radius / .15);
        break;
    case TM_NODE_FOUNDATION:
        add_sprite(canvas, tm_sprite_foundation, center, node->radius / TM_FOUNDATION_RADIUS);
        break;
    case TM_NODE_FORK:
    case TM_NODE_YARD:
        break;
    }
}

static void add_gate(TmCanvas *canvas, const TmGate *gate)
{
    const TmTerrainStyle *passer = &canvas->plan->layout.styles[gate->passer];
    TmPoint center = tm_tile_art_turn(canvas->art, tm_point_move(gate->point, gate->outward, -.012));
    TmPoint outward = tm_canvas_turn_direction(canvas, gate->outward);
    gboolean is_path = passer->shape == TM_SHAPE_PATH;
    TmRgb roof = is_path && !passer->is_water && !gate->is_tunnel ? TM_RGB_ROOF : 0;
    tm_canvas_take(canvas, below(center, -.01), GATE_RADIUS);
    if (fabs(outward.y) >= MIN_GATE_FACING) {
        tm_canvas_add(canvas, (TmProp){tm_paint_gatehouse, below(center, .022),
                                       is_path && !passer->is_water ? 1 : 1.6, atan(-outward.x / outward.y),
                                       .tint = roof});
        return;
    }
    double half = is_path ? passer->half_width : .06;
    tm_canvas_add(canvas, (TmProp){tm_paint_side_gate, center, half, atan2(outward.y, outward.x),
                                   .tint = passer->fill});
    for (int hand = -1; hand <= 1; hand += 2) {
        TmPoint foot = tm_point_move(below(center, .03), tm_point_right(outward), hand * (half + .032));
        tm_canvas_add(canvas, (TmProp){tm_paint_turret, foot, 1, .tint = roof});
        tm_canvas_take(canvas, below(foot, -.02), .035);
    }
}

/* A path goes into a mountain through a timbered mouth. */
static void add_tunnel(TmCanvas *canvas, const TmGate *gate)
{
    TmPoint center = tm_tile_art_turn(canvas->art, tm_point_move(gate->point, gate->outward, -.012));
    double half = canvas->plan->layout.styles[gate->passer].half_width;
    add_sprite(canvas, tm_sprite_tunnel, below(center, .03), half / .0465);
    tm_canvas_take(canvas, center, half + .02);
}

static void add_square(TmCanvas *canvas, const TmDisc *square)
{
    static const TmRgb awnings[] = {0xF3E9D2, 0x5F8FC4, 0xE9C553, 0x7FA85A};
    TmPoint center = tm_tile_art_turn(canvas->art, square->center);
    TmSeed seed = tm_seed(canvas->seed, 2);
    if (tm_canvas_is_free(canvas, center, .02) && canvas->detail > TM_DETAIL_LOW) {
        tm_canvas_add(canvas, (TmProp){tm_paint_sprite, below(center, .01), .85, .sprite = tm_sprite_fountain,
                                       .radius = .03});
        for (guint i = 0; i < 3 && canvas->detail == TM_DETAIL_RICH; i++) {
            double angle = tm_noise(seed, 0, 0, 7) + 1.1 * i;
            TmPoint foot = {center.x + .072 * cos(angle), center.y + .056 * sin(angle) + .008};
            tm_canvas_add(canvas, (TmProp){tm_paint_stall, foot, 1, tm_noise(seed, 1 + i, -.6, .6),
                                           awnings[(seed + i) % 4], .radius = .02});
        }
    }
    tm_canvas_take(canvas, center, square->radius - .012);
}

static void add_tower(TmCanvas *canvas, const TmWall *wall, double share)
{
    TmCurvePlace place = tm_curve_at(&wall->curve, share);
    TmPoint center =
        tm_tile_art_turn(canvas->art, tm_point_move(place.point, tm_point_right(place.direction), .012));
    TmPoint inside =
        tm_tile_art_turn(canvas->art, tm_point_move(place.point, tm_point_right(place.direction), .03));
    if (!tm_canvas_is_on(canvas, TM_BIT(wall->segment), inside, 0) || center.y < .115 ||
        tm_distance_to_rim(center) < .05 || !tm_canvas_is_free(canvas, below(center, -.02), .05))
        return;
    TmSeed seed = tm_seed(canvas->seed, 200 + 100 * wall->from + (guint)(100 * share));
    tm_canvas_add(canvas, (TmProp){tm_paint_wall_tower, below(center, .028), 1, .seed = seed, .radius = .025,
                                   .tint = tm_chance(canvas->seed, 3, .6) ? TM_RGB_SLATE : TM_RGB_ROOF});
    tm_canvas_take(canvas, below(center, -.005), .032);
}

static void add_towers(TmCanvas *canvas, const TmWall *wall)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    if (canvas->detail == TM_DETAIL_LOW || !layout->styles[wall->segment].is_built ||
        layout->crosses[wall->segment] & layout->areas)
        return;
    gboolean is_diagonal = tm_wall_is_diagonal(wall);
    add_tower(canvas, wall, is_diagonal ? .22 : .27);
    add_tower(canvas, wall, is_diagonal ? .78 : .73);
    if (is_diagonal)
        add_tower(canvas, wall, .5);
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
        else if (plan->layout.styles[gate->area].pattern == TM_PATTERN_ROCKS &&
                 plan->layout.paths & TM_BIT(gate->passer))
            add_tunnel(canvas, gate);
    }
    for (guint i = 0; i < plan->hedge->len; i++) {
        TmPoint foot = tm_tile_art_turn(canvas->art, g_array_index(plan->hedge, TmPoint, i));
        tm_canvas_add(canvas, (TmProp){tm_paint_bush, below(foot, .006), 1.1, .tint = 0x3C7440, .seed = i});
        tm_canvas_take(canvas, foot, .05);
    }
    for (guint i = 0; i < plan->squares->len; i++)
        add_square(canvas, &g_array_index(plan->squares, TmDisc, i));
    for (guint i = 0; i < plan->layout.n_walls; i++)
        add_towers(canvas, &plan->layout.walls[i]);
}
