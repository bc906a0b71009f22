/* Roads, streams and their bridges. */
#include "art/tile/solids.h"

#define BRIDGE_PIECES 8

static double edge_width(const TmCanvas *canvas)
{
    return canvas->detail == TM_DETAIL_LOW ? .02 : canvas->detail == TM_DETAIL_RICH ? .006 : .009;
}

/* On a small tile a path is drawn wider than its shape. */
static double outer_half_width(const TmCanvas *canvas, const TmTerrainStyle *style)
{
    return style->half_width + (canvas->detail == TM_DETAIL_LOW && !style->is_water ? .018 : 0);
}

static void stroke_dashed(cairo_t *cr, TmPen pen, double dash, double gap)
{
    cairo_set_dash(cr, (const double[]){dash, gap, dash * .4, gap * .6}, 4, dash + gap / 2);
    tm_draw_path(cr, pen);
    cairo_set_dash(cr, NULL, 0, 0);
}

/* Clockwise, with uneven edges and round ends. */
static void append_ribbon(const TmCanvas *canvas, guint index, double half)
{
    const TmStrand *strand = &canvas->plan->layout.strands[index];
    const TmTerrainStyle *style = &canvas->plan->layout.styles[strand->segment];
    TmCurve curve = tm_canvas_turn_curve(canvas, &strand->curve);
    double roughness = canvas->detail < TM_DETAIL_FULL ? 0 : style->is_water ? .013 : .006;
    cairo_new_sub_path(canvas->cr);
    for (guint hand = 0; hand < 2; hand++) {
        TmCurve edge =
            tm_curve_beside(&curve, -half, roughness, tm_seed(canvas->plan->layout.seed, 2 * index + hand));
        tm_path_overrun(canvas->cr, &edge);
        tm_curve_reverse(&curve);
    }
    cairo_close_path(canvas->cr);
    for (guint end = 0; end < 2; end++) {
        TmPoint point = end ? tm_curve_end(&curve) : curve.points[0];
        if (tm_distance_to_rim(point) > .001)
            tm_path_ellipse(canvas->cr, point, half, half);
    }
}

/* All of some paths, less `inset` all round. */
static void append_paths(const TmCanvas *canvas, TmSegmentSet paths, double inset)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    for (guint i = 0; i < layout->n_strands; i++) {
        guint path = layout->strands[i].segment;
        if (paths & TM_BIT(path))
            append_ribbon(canvas, i, outer_half_width(canvas, &layout->styles[path]) - inset);
    }
    for (const TmArtNode *node = layout->nodes; node < layout->nodes + layout->n_nodes; node++) {
        double radius = node->radius - inset;
        TmPoint center = tm_tile_art_turn(canvas->art, node->center);
        if (tm_owner_is_in(node->segment, paths) || (node->kind == TM_NODE_FORK && paths & layout->forked))
            tm_path_ellipse(canvas->cr, center, radius, radius);
        if (tm_owner_is_in(node->segment, paths) && node->kind == TM_NODE_POND)
            tm_path_blob(canvas->cr, center, (TmPoint){radius + .03, radius + .03}, 7, 0, layout->seed);
    }
}

/* A line along each strand, so far to its right. */
static void append_lines(const TmCanvas *canvas, TmSegmentSet paths, double offset, double roughness)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    for (guint i = 0; i < layout->n_strands; i++) {
        if (!(paths & TM_BIT(layout->strands[i].segment)))
            continue;
        TmCurve curve = tm_canvas_turn_curve(canvas, &layout->strands[i].curve);
        TmCurve line =
            tm_curve_beside(&curve, offset, roughness, tm_seed(layout->seed, (guint)(1000 * (offset + 1))));
        cairo_new_sub_path(canvas->cr);
        tm_path_overrun(canvas->cr, &line);
    }
}

static void paint_rails(const TmCanvas *canvas, TmSegmentSet paths)
{
    cairo_save(canvas->cr);
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(canvas->cr, (const double[]){.016, .026}, 2, 0);
    append_lines(canvas, paths, 0, 0);
    tm_draw_path(canvas->cr, tm_pen_line(TM_RGB_WOOD, .08));
    cairo_restore(canvas->cr);
    append_lines(canvas, paths, -.023, 0);
    append_lines(canvas, paths, .023, 0);
    tm_draw_path(canvas->cr, tm_pen_line(TM_RGB_INK, .009));
}

/* Specks on the segments, clear of their edges. */
static void paint_specks(const TmCanvas *canvas, TmSegmentSet paths, guint salt, TmPen pen, double length)
{
    for (guint i = 0; i < 500; i++) {
        TmSeed seed = tm_seed(tm_seed(canvas->seed, salt), i);
        TmPoint at = tm_canvas_scatter(canvas, seed, 0);
        if (tm_canvas_is_on(canvas, paths, at, .012 + length))
            tm_path_polyline(canvas->cr, (TmPoint[]){at, {at.x + tm_noise(seed, 2, .2, 1) * length, at.y}},
                             2);
    }
    tm_draw_path(canvas->cr, pen);
}

static void paint_current(const TmCanvas *canvas, TmSegmentSet paths, const TmTerrainStyle *style)
{
    guint n_coats = canvas->detail == TM_DETAIL_RICH ? 3 : 1;
    for (guint coat = 0; coat < n_coats; coat++) {
        append_paths(canvas, paths, style->half_width * (n_coats > 1 ? .4 + .17 * coat : .55));
        tm_draw_path_alpha(canvas->cr, tm_pen_fill(style->edge), .4 / (n_coats + 1));
    }
    if (canvas->detail < TM_DETAIL_FULL)
        return;
    TmPen ripple = tm_pen_line(tm_rgb_mix(style->accent, TM_RGB_WHITE, .5), n_coats > 1 ? .003 : .005);
    for (guint line = 0; line < n_coats + 1; line++) {
        append_lines(canvas, paths, style->half_width * (1.1 * line / n_coats - .55) * (n_coats > 1 ? 1 : .6),
                     .012);
        stroke_dashed(canvas->cr, ripple, .045 + .011 * line, .13 - .017 * line);
    }
}

static void paint_ruts(const TmCanvas *canvas, TmSegmentSet paths, const TmTerrainStyle *style)
{
    gboolean is_rich = canvas->detail == TM_DETAIL_RICH;
    for (int hand = -1; hand <= 1; hand += 2) {
        append_lines(canvas, paths, hand * .015, .004);
        stroke_dashed(canvas->cr, tm_pen_line(style->accent, is_rich ? .0065 : .005), .15 + hand * .04, .03);
    }
    if (!is_rich)
        return;
    paint_specks(canvas, paths, 60, tm_pen_line(tm_rgb_mix(style->fill, style->edge, .55), .004), .002);
    paint_specks(canvas, paths, 61, tm_pen_line(tm_rgb_mix(style->fill, TM_RGB_WHITE, .7), .005), .004);
}

static void append_bridge(const TmCanvas *canvas, const TmBridge *bridge, double offset, TmPoint shift)
{
    TmCurve curve = tm_canvas_turn_curve(canvas, &canvas->plan->layout.strands[bridge->strand].curve);
    cairo_new_sub_path(canvas->cr);
    for (guint i = 0; i <= BRIDGE_PIECES; i++) {
        double along = (double)i / BRIDGE_PIECES;
        TmCurvePlace place = tm_curve_at(&curve, bridge->from + (bridge->to - bridge->from) * along);
        double splay = 1 + .2 * pow(2 * along - 1, 4);
        TmPoint point = tm_point_move(place.point, tm_point_right(place.direction), offset * splay);
        point = tm_point_move(point, shift, sin(along * G_PI));
        cairo_line_to(canvas->cr, point.x, point.y);
    }
}

static void paint_bridge(const TmCanvas *canvas, const TmBridge *bridge, const TmTerrainStyle *style)
{
    static const struct {
        TmPoint shift;
        TmRgb color;
        double width;
    } coats[] = {{{0, .006}, TM_RGB_INK, .025},
                 {{0, -.008}, TM_RGB_INK, .022},
                 {{0, .006}, TM_RGB_STONE_FACE, .018},
                 {{0, -.008}, TM_RGB_WALL, .015}};
    cairo_t *cr = canvas->cr;
    double half = outer_half_width(canvas, style) + .002;
    TmPoint along =
        tm_curve_at(&canvas->plan->layout.strands[bridge->strand].curve, (bridge->from + bridge->to) / 2)
            .direction;
    TmPoint across = tm_point_right(tm_canvas_turn_direction(canvas, along));
    append_bridge(canvas, bridge, .02 * (across.x + across.y), (TmPoint){0, 0});
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    tm_draw_path_alpha(cr, tm_pen_line(TM_RGB_SHADOW, 2 * half + .02), .3);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    append_bridge(canvas, bridge, 0, (TmPoint){0, 0});
    tm_draw_path(cr, tm_pen_line(style->fill, 2 * (half - edge_width(canvas)) - .004));
    for (guint i = 0; i < G_N_ELEMENTS(coats); i++) {
        append_bridge(canvas, bridge, half, coats[i].shift);
        append_bridge(canvas, bridge, -half, coats[i].shift);
        tm_draw_path(cr, tm_pen_line(coats[i].color, coats[i].width));
    }
}

/* A trodden place under each symbol of a path or building, and a track that leads to it. */
static void append_spurs(const TmCanvas *canvas, TmSegmentSet segments, double inset)
{
    for (guint i = 0; i < canvas->plan->symbols->len; i++) {
        const TmPlacedSymbol *symbol = &g_array_index(canvas->plan->symbols, TmPlacedSymbol, i);
        if (!tm_owner_is_in(symbol->segment, segments))
            continue;
        double radius = symbol->disc.radius;
        TmPoint root = tm_tile_art_turn(canvas->art, symbol->root);
        TmPoint pad = tm_tile_art_turn(canvas->art, symbol->disc.center);
        pad.y += .38 * radius;
        TmPoint across = tm_point_right(tm_point_toward(root, pad));
        TmPoint track[] = {
            tm_point_move(root, across, .036 - inset), tm_point_move(root, across, inset - .036),
            tm_point_move(pad, across, inset - .024), tm_point_move(pad, across, .024 - inset)};
        tm_path_polyline(canvas->cr, track, G_N_ELEMENTS(track));
        cairo_close_path(canvas->cr);
        tm_path_ellipse(canvas->cr, pad, .9 * radius - inset, .52 * radius - inset);
    }
}

/* Streams that meet at a fork are painted as one. */
static void paint_paths(const TmCanvas *canvas, TmSegmentSet paths)
{
    const TmTilePlan *plan = canvas->plan;
    guint first = tm_first_bit(paths);
    const TmTerrainStyle *style = &plan->layout.styles[first];
    if (canvas->detail >= TM_DETAIL_FULL) {
        append_paths(canvas, paths, -.013);
        tm_draw_path_alpha(canvas->cr, tm_pen_fill(style->is_water ? 0xD9CF94 : 0x6E7E3A),
                           style->is_water ? .85 : .26);
    }
    append_paths(canvas, paths, 0);
    append_spurs(canvas, paths, 0);
    tm_draw_path(canvas->cr, tm_pen_fill(style->edge));
    append_paths(canvas, paths, edge_width(canvas));
    append_spurs(canvas, paths, edge_width(canvas));
    tm_canvas_fill(canvas, first);
    if (plan->textures[first])
        return;
    if (style->is_water)
        paint_current(canvas, paths, style);
    else if (style->pattern == TM_PATTERN_RAILS)
        paint_rails(canvas, paths);
    else if (canvas->detail >= TM_DETAIL_FULL && style->pattern != TM_PATTERN_PAVING)
        paint_ruts(canvas, paths, style);
}

void tm_canvas_paint_paths(const TmCanvas *canvas)
{
    const TmTilePlan *plan = canvas->plan;
    const TmArtLayout *layout = &plan->layout;
    for (guint level = 0; level < layout->n_segments; level++) {
        guint path = layout->stack[level];
        TmSegmentSet together = layout->forked & TM_BIT(path) ? layout->forked : TM_BIT(path);
        if (layout->paths & TM_BIT(path) && tm_first_bit(together) == path)
            paint_paths(canvas, together);
        for (guint i = 0; i < plan->bridges->len; i++) {
            const TmBridge *bridge = &g_array_index(plan->bridges, TmBridge, i);
            if (layout->strands[bridge->strand].segment == path)
                paint_bridge(canvas, bridge, &layout->styles[path]);
        }
    }
}

static void paint_paved_disc(const TmCanvas *canvas, TmPoint center, double radius, TmRgb color)
{
    cairo_save(canvas->cr);
    tm_draw_disc(canvas->cr, center, radius, tm_pen_fill(color));
    tm_path_ellipse(canvas->cr, center, radius, radius);
    cairo_clip(canvas->cr);
    tm_canvas_cobble(canvas, color);
    cairo_restore(canvas->cr);
    tm_draw_disc(canvas->cr, center, radius,
                 tm_pen_line(tm_rgb_mix(color, TM_RGB_INK, .6), edge_width(canvas)));
}

/* A monastery's yard has a low wall, which opens where a path comes in. */
static void paint_yard(const TmCanvas *canvas, const TmArtNode *node, TmPoint center)
{
    const guint n_pieces = 48;
    cairo_t *cr = canvas->cr;
    TmRgb gravel = canvas->plan->layout.styles[node->segment].fill;
    if (canvas->plan->walled_sides && !canvas->plan->layout.fields)
        return;
    append_spurs(canvas, TM_BIT(node->segment), 0);
    tm_draw_path(cr, tm_pen_fill(gravel));
    tm_path_ellipse(cr, center, node->radius, node->radius);
    tm_canvas_fill(canvas, node->segment);
    if (canvas->detail == TM_DETAIL_RICH && !canvas->plan->textures[node->segment])
        paint_specks(canvas, TM_BIT(node->segment), 62,
                     tm_pen_line(tm_rgb_mix(gravel, TM_RGB_WOOD, .25), .004), .004);
    for (guint coat = 0; coat < 3; coat++) {
        cairo_new_sub_path(cr);
        for (guint i = 0; i <= n_pieces; i++) {
            TmPoint outward = {cos(i * 2 * G_PI / n_pieces), sin(i * 2 * G_PI / n_pieces)};
            TmPoint at = tm_point_move(center, outward, node->radius - .006);
            if (tm_canvas_is_on(canvas, canvas->plan->layout.paths, tm_point_move(at, outward, .025), 0))
                cairo_new_sub_path(cr);
            else
                cairo_line_to(cr, at.x, at.y + (coat == 2 ? -.004 : 0));
        }
        const TmPen pens[] = {tm_pen_line(TM_RGB_STONE_DARK, .022), tm_pen_line(TM_RGB_STONE_FACE, .016),
                              tm_pen_line(TM_RGB_WALL, .009)};
        tm_draw_path(cr, pens[coat]);
    }
}

void tm_canvas_paint_nodes(const TmCanvas *canvas)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    for (const TmArtNode *node = layout->nodes; node < layout->nodes + layout->n_nodes; node++) {
        TmPoint center = tm_tile_art_turn(canvas->art, node->center);
        if (node->kind == TM_NODE_JUNCTION)
            paint_paved_disc(canvas, center, node->radius, TM_RGB_QUAY);
        else if (tm_layout_node_icon(layout, node))
            paint_paved_disc(canvas, center, node->radius - .002, layout->styles[node->segment].fill);
        else if (node->kind == TM_NODE_BUILDING)
            paint_yard(canvas, node, center);
        else if (node->kind == TM_NODE_FOUNDATION || node->kind == TM_NODE_YARD)
            paint_paved_disc(canvas, center, node->radius - .002, TM_RGB_PAVING);
    }
}
