/* The ground of cities and other areas. */
#include "art/tile/canvas.h"

#define STREET 0xC7A680

static TmCurve find_edge(const TmCanvas *canvas, const TmWall *wall)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    TmCurve line = tm_canvas_turn_curve(canvas, &wall->curve);
    if (layout->styles[wall->segment].is_built || canvas->detail == TM_DETAIL_LOW)
        return line;
    return tm_curve_beside(&line, -.004, .022, tm_seed(layout->seed, wall->from));
}

static void add_corner(const TmCanvas *canvas, guint corner, double overrun)
{
    TmPoint point =
        tm_point_mix(TM_TILE_CENTER, tm_corner_point(corner + canvas->art->rotation), 1 + 2 * overrun);
    cairo_line_to(canvas->cr, point.x, point.y);
}

/* Beyond the rim it spreads out from its corners. */
static void append_area(const TmCanvas *canvas, guint area)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    const TmWall *any = tm_layout_nearest_wall(layout, area, TM_TILE_CENTER);
    guint first = any ? any->from : TM_CORNER_NW;
    guint corner = first;
    cairo_new_sub_path(canvas->cr);
    do {
        const TmWall *wall = tm_layout_wall_from(layout, area, corner);
        add_corner(canvas, corner, TM_OVERRUN);
        TmCurve edge = wall ? find_edge(canvas, wall) : (TmCurve){0};
        for (guint i = 0; i < edge.count; i++)
            cairo_line_to(canvas->cr, edge.points[i].x, edge.points[i].y);
        corner = wall ? wall->to : (corner + 1) % TM_N_CORNERS;
    } while (corner != first);
    add_corner(canvas, corner, TM_OVERRUN);
    cairo_close_path(canvas->cr);
}

/* They are darker than the ground where a road is paler, and never reach the rim. */
static void paint_streets(const TmCanvas *canvas, guint area)
{
    const TmTilePlan *plan = canvas->plan;
    cairo_t *cr = canvas->cr;
    for (guint i = 0; i < plan->lanes->len; i++) {
        const TmCurve *lane = &g_array_index(plan->lanes, TmCurve, i);
        for (guint j = 0; j < lane->count && tm_tile_plan_owner(plan, tm_curve_end(lane)) == area; j++)
            tm_path_ellipse(cr, tm_tile_art_turn(canvas->art, lane->points[j]), .03, .03);
    }
    for (guint i = 0; i < plan->squares->len; i++) {
        const TmDisc *square = &g_array_index(plan->squares, TmDisc, i);
        if (tm_tile_plan_owner(plan, square->center) == area)
            tm_path_blob(cr, tm_tile_art_turn(canvas->art, square->center),
                         (TmPoint){square->radius * 1.3, square->radius * 1.1}, 9, 0, plan->layout.seed);
    }
    if (!cairo_has_current_point(cr))
        return;
    cairo_save(cr);
    tm_draw_set_color(cr, STREET, 1);
    cairo_fill_preserve(cr);
    cairo_clip(cr);
    tm_canvas_cobble(canvas, STREET);
    cairo_restore(cr);
}

static void paint_grain(const TmCanvas *canvas, guint area)
{
    const TmTerrainStyle *style = &canvas->plan->layout.styles[area];
    TmSeed seed = tm_seed(canvas->seed, 70);
    tm_canvas_mottle(canvas, seed, 5, tm_rgb_mix(style->fill, style->is_built ? TM_RGB_WOOD : 0x10386A, .4),
                     .11);
    tm_canvas_mottle(canvas, ~seed, 4, tm_rgb_mix(style->fill, 0xFFFFE8, .5), .12);
    if (style->pattern == TM_PATTERN_PAVING)
        tm_canvas_cobble(canvas, style->fill);
    for (guint tone = 0; tone < 2 && canvas->detail == TM_DETAIL_RICH; tone++) {
        for (guint i = 0; i < 260; i++) {
            TmPoint at = tm_canvas_scatter(canvas, tm_seed(seed + tone, i), -.05);
            double length = tm_noise(seed, i, .001, .006) * (style->pattern == TM_PATTERN_WATER ? 5 : 1);
            if (tm_canvas_is_on(canvas, TM_BIT(area), at, 0))
                tm_path_polyline(canvas->cr, (TmPoint[]){at, {at.x + length, at.y}}, 2);
        }
        tm_draw_path(canvas->cr, tm_pen_line(tm_rgb_mix(style->fill, tone ? TM_RGB_WHITE : TM_RGB_INK, .15),
                                             style->pattern == TM_PATTERN_WATER ? .0028 : .0055));
    }
}

typedef void EdgePainter(const TmCanvas *canvas, guint area, const TmCurve *line);

static void paint_edges(const TmCanvas *canvas, guint area, EdgePainter *paint)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    for (const TmWall *wall = layout->walls; wall < layout->walls + layout->n_walls; wall++) {
        if (wall->segment != area)
            continue;
        TmCurve line = find_edge(canvas, wall);
        paint(canvas, area, &line);
    }
}

/* What lies just outside: a beach, or a fringe of the area's own colour. */
static void paint_fringe(const TmCanvas *canvas, guint area, const TmCurve *line)
{
    const TmTerrainStyle *style = &canvas->plan->layout.styles[area];
    gboolean is_sea = style->pattern == TM_PATTERN_WATER;
    TmPoint outside =
        tm_point_move(tm_curve_at(line, .5).point, tm_point_right(tm_curve_at(line, .5).direction), -.035);
    if (style->is_built ||
        !tm_canvas_is_on(canvas, canvas->plan->layout.fields | canvas->plan->layout.paths, outside, 0))
        return;
    for (guint coat = 0; coat < 2; coat++) {
        TmCurve band = tm_curve_beside(line, .004, .012, tm_seed(canvas->plan->layout.seed, 80 + coat));
        cairo_new_sub_path(canvas->cr);
        tm_path_overrun(canvas->cr, &band);
        tm_draw_path_alpha(canvas->cr, tm_pen_line(is_sea ? TM_RGB_SAND : style->fill, coat ? .052 : .076),
                           is_sea && coat ? 1 : .35);
    }
}

static void paint_border(const TmCanvas *canvas, guint area, const TmCurve *line)
{
    const TmTerrainStyle *style = &canvas->plan->layout.styles[area];
    if (style->is_built) {
        tm_canvas_paint_wall(canvas, line);
        return;
    }
    cairo_new_sub_path(canvas->cr);
    tm_path_overrun(canvas->cr, line);
    gboolean is_sea = style->pattern == TM_PATTERN_WATER && canvas->detail > TM_DETAIL_LOW;
    tm_draw_path_alpha(
        canvas->cr,
        tm_pen_line(is_sea ? TM_RGB_WHITE : style->edge, canvas->detail == TM_DETAIL_LOW ? .016 : .006), .75);
}

static void paint_area(const TmCanvas *canvas, guint area)
{
    const TmTerrainStyle *style = &canvas->plan->layout.styles[area];
    if (canvas->detail > TM_DETAIL_LOW)
        paint_edges(canvas, area, paint_fringe);
    append_area(canvas, area);
    tm_canvas_fill(canvas, area);
    if (canvas->detail > TM_DETAIL_LOW && !canvas->plan->textures[area]) {
        cairo_save(canvas->cr);
        append_area(canvas, area);
        cairo_clip(canvas->cr);
        if (canvas->detail >= TM_DETAIL_FULL)
            paint_grain(canvas, area);
        if (style->pattern == TM_PATTERN_WATER)
            paint_edges(canvas, area, tm_canvas_paint_shore);
        paint_streets(canvas, area);
        cairo_restore(canvas->cr);
    }
    paint_edges(canvas, area, paint_border);
    if (style->pattern == TM_PATTERN_WATER)
        tm_canvas_paint_waterfront(canvas, area);
}

void tm_canvas_paint_areas(const TmCanvas *canvas)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    for (guint level = 0; level < layout->n_segments; level++) {
        if (layout->areas & TM_BIT(layout->stack[level]))
            paint_area(canvas, layout->stack[level]);
    }
    /* A field that lies within an area has no wall round it. */
    TM_FOREACH_BIT (field, canvas->plan->greens) {
        tm_tile_art_append_shape(canvas->art, canvas->cr, field);
        tm_canvas_fill(canvas, field);
        tm_tile_art_append_shape(canvas->art, canvas->cr, field);
        tm_draw_path(canvas->cr, tm_pen_line(TM_RGB_GRASS_DARK, .012));
    }
}
