/* Grass, paths, bridges and the ground of nodes. */
#include "art/tile/canvas.h"

#define BRIDGE_PIECES 8

static double edge_width(const TmCanvas *canvas)
{
    return canvas->detail == TM_DETAIL_LOW ? .02 : .009;
}

/* On a small tile a path is drawn wider than its shape. */
static double outer_half_width(const TmCanvas *canvas, const TmTerrainStyle *style)
{
    return style->half_width + (canvas->detail == TM_DETAIL_LOW && !style->is_water ? .018 : 0);
}

static void stroke_dashed(cairo_t *cr, TmPen pen, double dash, double gap)
{
    cairo_set_dash(cr, (const double[]){dash, gap}, 2, dash + gap / 2);
    tm_draw_path(cr, pen);
    cairo_set_dash(cr, NULL, 0, 0);
}

/* A roof along the side, on an arcade. */
static void paint_cloister(const TmCanvas *canvas, TmSideSet sides)
{
    static const TmStroke arcade[] = {
        {"M0 0H100L86 14H14Z", {TM_RGB_STONE, TM_RGB_STONE_FACE, .7}, TM_DETAIL_LOW},
        {"O18 11 1.3 1.3O26 11 1.3 1.3O34 11 1.3 1.3O42 11 1.3 1.3O50 11 1.3 1.3O58 11 1.3 1.3O66 11 1.3 1.3"
         "O74 11 1.3 1.3O82 11 1.3 1.3",
         TM_FILL(TM_RGB_STONE_DARK), TM_DETAIL_MEDIUM},
        {"M-2 -2H102L92 8H8Z", TM_INKED(TM_RGB_ABBEY, .6), TM_DETAIL_LOW},
        {"M4 4H96L92.5 7.6H7.5Z", TM_FILL(TM_RGB_ABBEY_SHADE), TM_DETAIL_MEDIUM},
        {0},
    };
    TM_FOREACH_BIT (side, sides) {
        tm_draw_begin(canvas->cr, tm_corner_point(side), .01);
        cairo_rotate(canvas->cr, side * G_PI_2);
        tm_sprite_paint(canvas->cr, arcade, TM_RGB_ABBEY, canvas->detail);
        cairo_restore(canvas->cr);
    }
}

void tm_canvas_paint_grass(TmCanvas *canvas)
{
    cairo_t *cr = canvas->cr;
    tm_draw_set_color(cr, TM_RGB_GRASS, 1);
    cairo_paint(cr);
    for (guint i = 0; i < 3; i++) {
        double radius = tm_canvas_random(canvas, .16, .25);
        TmPoint center;
        center.x = tm_canvas_random(canvas, radius + .02, .98 - radius);
        center.y = tm_canvas_random(canvas, radius + .02, .98 - radius);
        tm_path_ellipse(cr, tm_tile_art_turn(canvas->art, center), radius, radius * .62);
        tm_draw_path_alpha(cr, tm_pen_fill(TM_RGB_GRASS_LIGHT), .45);
    }
    paint_cloister(canvas, tm_side_set_rotate(canvas->plan->walled_sides, canvas->art->rotation));
}

static void append_strands(const TmCanvas *canvas, guint path)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    for (guint i = 0; i < layout->n_strands; i++) {
        if (layout->strands[i].segment != path)
            continue;
        TmCurve curve = tm_canvas_turn_curve(canvas, &layout->strands[i].curve);
        tm_path_polyline(canvas->cr, curve.points, curve.count);
    }
}

/* The whole of a path, less `inset` all round. */
static void paint_path_coat(const TmCanvas *canvas, guint path, TmRgb color, double inset)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    append_strands(canvas, path);
    tm_draw_path(canvas->cr,
                 tm_pen_line(color, 2 * (outer_half_width(canvas, &layout->styles[path]) - inset)));
    for (const TmArtNode *node = layout->nodes; node < layout->nodes + layout->n_nodes; node++) {
        if (node->segment == path)
            tm_draw_disc(canvas->cr, tm_tile_art_turn(canvas->art, node->center), node->radius - inset,
                         tm_pen_fill(color));
    }
}

/* Two lines along a path, `gauge` apart. Ruts are broken. */
static void paint_tracks(const TmCanvas *canvas, guint path, TmPen pen, double gauge, gboolean broken)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    for (guint i = 0; i < layout->n_strands; i++) {
        for (int hand = -1; hand <= 1 && layout->strands[i].segment == path; hand += 2) {
            TmCurve line = tm_canvas_turn_curve(canvas, &layout->strands[i].curve);
            TmCurve rut = line;
            for (guint j = 0; j < line.count; j++) {
                TmPoint across = tm_point_right(tm_curve_at(&line, (double)j / (line.count - 1)).direction);
                rut.points[j] = tm_point_move(line.points[j], across, hand * gauge / 2);
            }
            tm_path_polyline(canvas->cr, rut.points, rut.count);
            if (broken)
                stroke_dashed(canvas->cr, pen, .085 + hand * .025, .045);
            else
                tm_draw_path(canvas->cr, pen);
        }
    }
}

static void paint_rails(const TmCanvas *canvas, guint path)
{
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_BUTT);
    append_strands(canvas, path);
    stroke_dashed(canvas->cr, tm_pen_line(TM_RGB_WOOD, .08), .018, .032);
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    paint_tracks(canvas, path, tm_pen_line(TM_RGB_INK, .01), .046, FALSE);
}

static void append_bridge(const TmCanvas *canvas, const TmBridge *bridge, double offset)
{
    TmCurve curve = tm_canvas_turn_curve(canvas, &canvas->plan->layout.strands[bridge->strand].curve);
    cairo_new_sub_path(canvas->cr);
    for (guint i = 0; i <= BRIDGE_PIECES; i++) {
        double along = (double)i / BRIDGE_PIECES;
        TmCurvePlace place = tm_curve_at(&curve, bridge->from + (bridge->to - bridge->from) * along);
        double splay = 1 + .2 * pow(2 * along - 1, 4);
        TmPoint point = tm_point_move(place.point, tm_point_right(place.direction), offset * splay);
        cairo_line_to(canvas->cr, point.x, point.y);
    }
}

static void paint_bridge(const TmCanvas *canvas, const TmBridge *bridge, const TmTerrainStyle *style)
{
    cairo_t *cr = canvas->cr;
    double half = outer_half_width(canvas, style) + .004;
    append_bridge(canvas, bridge, half + .016);
    append_bridge(canvas, bridge, -half - .016);
    tm_draw_path_alpha(cr, tm_pen_line(TM_RGB_SHADOW, .03), .2);
    for (guint coat = 0; coat < 2; coat++) {
        append_bridge(canvas, bridge, half);
        append_bridge(canvas, bridge, -half);
        tm_draw_path(cr, coat ? tm_pen_line(TM_RGB_STONE_FACE, .017) : tm_pen_line(TM_RGB_INK, .029));
    }
}

static void paint_path(const TmCanvas *canvas, guint path)
{
    const TmTilePlan *plan = canvas->plan;
    const TmTerrainStyle *style = &plan->layout.styles[path];
    paint_path_coat(canvas, path, style->edge, 0);
    paint_path_coat(canvas, path, style->fill, edge_width(canvas));
    if (style->is_water)
        paint_path_coat(canvas, path, style->accent, .052);
    if (canvas->detail == TM_DETAIL_FULL && style->is_water) {
        append_strands(canvas, path);
        stroke_dashed(canvas->cr, tm_pen_line(tm_rgb_mix(style->accent, TM_RGB_WHITE, .6), .007), .05, .13);
    } else if (style->pattern == TM_PATTERN_RAILS) {
        paint_rails(canvas, path);
    } else if (canvas->detail == TM_DETAIL_FULL && style->pattern == TM_PATTERN_PLAIN) {
        paint_tracks(canvas, path, tm_pen_line(style->accent, .005), .03, TRUE);
    }
    for (guint i = 0; i < plan->bridges->len; i++) {
        const TmBridge *bridge = &g_array_index(plan->bridges, TmBridge, i);
        if (plan->layout.strands[bridge->strand].segment == path)
            paint_bridge(canvas, bridge, style);
    }
}

void tm_canvas_paint_paths(TmCanvas *canvas)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    for (guint level = 0; level < layout->n_segments; level++) {
        if (layout->paths & TM_BIT(layout->stack[level]))
            paint_path(canvas, layout->stack[level]);
    }
}

static void paint_junction(const TmCanvas *canvas, TmPoint center, double radius)
{
    tm_draw_disc(canvas->cr, center, radius, tm_pen(0xCDBFA6, TM_RGB_INK, edge_width(canvas)));
    if (canvas->detail == TM_DETAIL_LOW)
        return;
    double ring = radius * .74;
    tm_path_ellipse(canvas->cr, center, ring, ring);
    stroke_dashed(canvas->cr, tm_pen_line(TM_RGB_STONE, radius * .19), ring * G_PI / 22,
                  ring * G_PI * (1. / 6 - 1. / 22));
}

static void paint_garden(const TmCanvas *canvas, const TmTerrainStyle *style, TmPoint center, double radius)
{
    tm_draw_disc(canvas->cr, center, radius - .005, tm_pen(style->fill, style->edge, .012));
    if (canvas->detail == TM_DETAIL_LOW)
        return;
    double ring = radius * .86;
    tm_path_ellipse(canvas->cr, center, ring, ring);
    stroke_dashed(canvas->cr, tm_pen_line(style->accent, radius * .08), 0, ring * G_PI / 14);
}

void tm_canvas_paint_nodes(TmCanvas *canvas)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    for (const TmArtNode *node = layout->nodes; node < layout->nodes + layout->n_nodes; node++) {
        TmPoint center = tm_tile_art_turn(canvas->art, node->center);
        if (node->kind == TM_NODE_JUNCTION)
            paint_junction(canvas, center, node->radius);
        else if (node->kind == TM_NODE_BUILDING)
            paint_garden(canvas, &layout->styles[node->segment], center, node->radius);
        else if (node->kind == TM_NODE_FOUNDATION || node->kind == TM_NODE_YARD)
            tm_draw_disc(canvas->cr, center, node->radius - .004,
                         tm_pen(TM_RGB_PAVING, TM_RGB_ROAD_EDGE, edge_width(canvas)));
    }
}
