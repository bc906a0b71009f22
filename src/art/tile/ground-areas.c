/* The ground of areas, and their walls. */
#include "art/tile/canvas.h"

#define WALL_WIDTH .038
#define WALL_EASE .16 /* A wall sinks to the ground over this length, to meet the corner exactly */
#define MERLON_SPACING .044
#define N_COBBLES 110

static void append_area(const TmCanvas *canvas, guint area)
{
    TmPoint outline[TM_MAX_OUTLINE_POINTS];
    guint count = tm_layout_area_outline(&canvas->plan->layout, area, outline);
    for (guint i = 0; i < count; i++)
        outline[i] = tm_tile_art_turn(canvas->art, outline[i]);
    tm_path_polyline(canvas->cr, outline, count);
    cairo_close_path(canvas->cr);
}

static void paint_cobbles(TmCanvas *canvas, guint area)
{
    for (guint i = 0; i < N_COBBLES; i++) {
        TmPoint point;
        point.x = tm_canvas_random(canvas, .02, .98);
        point.y = tm_canvas_random(canvas, .02, .98);
        if (tm_tile_plan_owner(canvas->plan, point) == area &&
            tm_tile_plan_room(canvas->plan, point) > WALL_WIDTH)
            tm_path_ellipse(canvas->cr, tm_tile_art_turn(canvas->art, point), .011, .006);
    }
    tm_draw_path(canvas->cr, tm_pen_fill(canvas->plan->layout.styles[area].accent));
}

static void paint_paving(const TmCanvas *canvas, guint area, TmRgb color, double spread)
{
    const TmTilePlan *plan = canvas->plan;
    for (guint i = 0; i < plan->lanes->len; i++) {
        const TmCurve *lane = &g_array_index(plan->lanes, TmCurve, i);
        if (tm_tile_plan_owner(plan, tm_curve_end(lane)) != area)
            continue;
        TmCurve turned = tm_canvas_turn_curve(canvas, lane);
        tm_path_polyline(canvas->cr, turned.points, turned.count);
    }
    tm_draw_path(canvas->cr, tm_pen_line(color, .046 + 2 * spread));
    for (guint i = 0; i < plan->squares->len; i++) {
        const TmDisc *square = &g_array_index(plan->squares, TmDisc, i);
        double radius = square->radius + spread;
        if (tm_tile_plan_owner(plan, square->center) == area)
            tm_path_ellipse(canvas->cr, tm_tile_art_turn(canvas->art, square->center), radius * 1.06,
                            radius * .85);
    }
    tm_draw_path(canvas->cr, tm_pen_fill(color));
}

/* The middle line of a wall, raised by `lift` and pushed to the right by `lean`. */
static TmCurve raise_wall(const TmCurve *line, double lean, double lift)
{
    TmCurve raised = *line;
    double length = tm_curve_length(line);
    for (guint i = 0; i < line->count; i++) {
        double share = (double)i / (line->count - 1);
        double ease = MIN(1, MIN(share, 1 - share) * length / WALL_EASE);
        TmPoint inward = tm_point_right(tm_curve_at(line, share).direction);
        TmPoint shift = tm_point_move((TmPoint){lean, -lift}, inward, .016);
        raised.points[i] = tm_point_move(line->points[i], shift, ease * ease * (3 - 2 * ease));
    }
    return raised;
}

static void stroke_curve(cairo_t *cr, const TmCurve *curve, TmRgb color, double width)
{
    tm_path_polyline(cr, curve->points, curve->count);
    tm_draw_path(cr, tm_pen_line(color, width));
}

static void paint_merlons(const TmCanvas *canvas, const TmCurve *top)
{
    guint count = (guint)(tm_curve_length(top) / MERLON_SPACING);
    for (guint i = 1; i < count; i++) {
        TmPoint point = tm_curve_at(top, (double)i / count).point;
        cairo_rectangle(canvas->cr, point.x - .009, point.y - .012, .018, .019);
    }
    gboolean is_full = canvas->detail == TM_DETAIL_FULL;
    tm_draw_path(canvas->cr,
                 is_full ? tm_pen(0xFFFCF4, TM_RGB_STONE_DARK, .0035) : tm_pen_fill(TM_RGB_STONE_FACE));
}

static void paint_wall(const TmCanvas *canvas, const TmCurve *line)
{
    cairo_t *cr = canvas->cr;
    gboolean is_small = canvas->detail == TM_DETAIL_LOW;
    TmCurve shadow = raise_wall(line, .016, -.036);
    TmCurve base = raise_wall(line, 0, -.018);
    TmCurve top = raise_wall(line, 0, .016);
    tm_path_polyline(cr, shadow.points, shadow.count);
    tm_draw_path_alpha(cr, tm_pen_line(TM_RGB_SHADOW, .04), .17);

    double ink = is_small ? .018 : .007;
    stroke_curve(cr, &base, TM_RGB_INK, WALL_WIDTH + ink);
    stroke_curve(cr, &top, TM_RGB_INK, WALL_WIDTH + ink);
    stroke_curve(cr, &base, is_small ? TM_RGB_STONE_DARK : TM_RGB_STONE_FACE, WALL_WIDTH - .007);
    stroke_curve(cr, &top, TM_RGB_STONE_FACE, WALL_WIDTH - .001);
    if (is_small)
        return;
    stroke_curve(cr, &top, TM_RGB_STONE, WALL_WIDTH - .008);
    paint_merlons(canvas, &top);
}

/* Seen from the side, a gate is a dark arch in the wall, with the way running into it. */
static void paint_gateway(const TmCanvas *canvas, const TmGate *gate)
{
    const TmTerrainStyle *passer = &canvas->plan->layout.styles[gate->passer];
    TmPoint outward = tm_canvas_turn_direction(canvas, gate->outward);
    if (fabs(outward.y) >= TM_MIN_GATE_FACING)
        return;
    tm_draw_begin(canvas->cr, tm_tile_art_turn(canvas->art, gate->point), .01);
    cairo_rotate(canvas->cr, atan2(outward.y, outward.x));
    cairo_scale(canvas->cr, 1, passer->shape == TM_SHAPE_PATH ? 100 * passer->half_width - .9 : 7);
    tm_draw_data(canvas->cr, "M1.6 -1H-.2Q-2 -.8 -2 0Q-2 .8 -.2 1H1.6Z", tm_pen_fill(TM_RGB_INK));
    tm_draw_data(canvas->cr, "M2.6 -1H1.4L.4 -.6V.6L1.4 1H2.6Z", tm_pen_fill(passer->fill));
    cairo_restore(canvas->cr);
}

static void paint_area(TmCanvas *canvas, guint area)
{
    const TmTilePlan *plan = canvas->plan;
    const TmTerrainStyle *style = &plan->layout.styles[area];
    append_area(canvas, area);
    tm_draw_path(canvas->cr, tm_pen_fill(style->fill));
    if (canvas->detail == TM_DETAIL_FULL && style->is_built)
        paint_cobbles(canvas, area);
    if (canvas->detail != TM_DETAIL_LOW) {
        paint_paving(canvas, area, style->accent, .004);
        paint_paving(canvas, area, tm_rgb_mix(style->fill, TM_RGB_PAVING, .9), 0);
    }
    for (const TmWall *wall = plan->layout.walls; wall < plan->layout.walls + plan->layout.n_walls; wall++) {
        TmCurve line = tm_canvas_turn_curve(canvas, &wall->curve);
        if (wall->segment == area && style->is_built)
            paint_wall(canvas, &line);
        else if (wall->segment == area)
            stroke_curve(canvas->cr, &line, style->edge, .014);
    }
    for (guint i = 0; i < plan->gates->len; i++) {
        if (g_array_index(plan->gates, TmGate, i).area == area && style->is_built)
            paint_gateway(canvas, &g_array_index(plan->gates, TmGate, i));
    }
}

/* A field that lies within an area, with no wall round it. */
static void paint_green(const TmCanvas *canvas, guint field)
{
    tm_tile_art_append_shape(canvas->art, canvas->cr, field);
    tm_draw_path(canvas->cr, tm_pen(TM_RGB_GRASS, TM_RGB_GRASS_DARK, .012));
}

void tm_canvas_paint_areas(TmCanvas *canvas)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    for (guint level = 0; level < layout->n_segments; level++) {
        if (layout->areas & TM_BIT(layout->stack[level]))
            paint_area(canvas, layout->stack[level]);
    }
    TM_FOREACH_BIT (field, canvas->plan->greens)
        paint_green(canvas, field);
}
