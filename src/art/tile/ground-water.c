/* Where a sea or lake meets other things: shallows, river mouths, jetties and causeways. */
#include "art/tile/canvas.h"

#define PLANK 0xC99A5E

void tm_canvas_paint_shore(const TmCanvas *canvas, guint area, const TmCurve *line)
{
    cairo_t *cr = canvas->cr;
    for (guint coat = 0; coat < 3; coat++) {
        TmCurve band = tm_curve_beside(line, 0, .012, tm_seed(canvas->plan->layout.seed, 90 + coat));
        cairo_new_sub_path(cr);
        tm_path_overrun(cr, &band);
        tm_draw_path_alpha(cr, tm_pen_line(0xD8F6EE, .15 - .05 * coat), .2);
    }
    if (canvas->detail < TM_DETAIL_FULL)
        return;
    TmCurve surf = tm_curve_beside(line, .022, .008, canvas->plan->layout.seed);
    tm_path_polyline(cr, surf.points, surf.count);
    cairo_set_dash(cr, (const double[]){.09, .025, .03, .04}, 4, 0);
    tm_draw_path_alpha(cr, tm_pen_line(TM_RGB_WHITE, .004), .7);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void add_stop(cairo_pattern_t *pattern, double offset, TmRgb color)
{
    cairo_pattern_add_color_stop_rgb(pattern, offset, (color >> 16 & 0xFF) / 255., (color >> 8 & 0xFF) / 255.,
                                     (color & 0xFF) / 255.);
}

/* These two draw with the land to the right, in hundredths of a tile. The mouth widens through the beach. */
static void paint_mouth(const TmCanvas *canvas, const TmTerrainStyle *stream, const TmTerrainStyle *sea)
{
    cairo_t *cr = canvas->cr;
    cairo_pattern_t *blend = cairo_pattern_create_linear(7, 0, -8, 0);
    add_stop(blend, 0, tm_rgb_mix(stream->fill, stream->edge, .15));
    add_stop(blend, 1, sea->fill);
    cairo_scale(cr, 1, stream->half_width / .088);
    tm_path_data(cr, "M7 -7.8C3 -8 0 -9 -2.4 -14C-6 -9 -9 -5 -9 0C-9 5 -6 9 -2.4 14C0 9 3 8 7 7.8Z");
    cairo_set_source(cr, blend);
    cairo_fill(cr);
    cairo_pattern_destroy(blend);
    tm_draw_data(cr, "M5 -3Q0 -3.4 -4 -6M4 2Q-1 2 -6 3.4M1 -.6H-3",
                 tm_pen_line(tm_rgb_mix(sea->fill, TM_RGB_WHITE, .55), .35));
}

static void paint_jetty(const TmCanvas *canvas, gboolean has_boat)
{
    static const TmStroke jetty[] = {
        {"M-11 -1H2V3.4H-11Z", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_MEDIUM},
        {"M-12 -2.2H2.6V2.2H-12Z", TM_INKED(PLANK, .3), TM_DETAIL_LOW},
        {"M-10.2 -2.2V2.2M-8.4 -2.2V2.2M-6.6 -2.2V2.2M-4.8 -2.2V2.2M-3 -2.2V2.2M-1.2 -2.2V2.2M.6 -2.2V2.2",
         TM_LINE(TM_RGB_WOOD, .2), TM_DETAIL_FULL},
        {"O-11.6 -2.3 .6 .6O-11.6 2.3 .6 .6O-5.6 -2.3 .6 .6O-5.6 2.3 .6 .6", TM_FILL(TM_RGB_WOOD),
         TM_DETAIL_FULL},
        {0},
    };
    static const TmStroke skiff[] = {
        {"M-13 5.4Q-9 2.4 -4 3.8V7Q-9 8.4 -13 5.4Z", TM_INKED(0x9A5F36, .3), TM_DETAIL_MEDIUM},
        {"M-11.4 5.4Q-8.6 3.6 -4.8 4.4V6.4Q-8.6 7.2 -11.4 5.4Z", TM_FILL(0xDDB67A), TM_DETAIL_FULL},
        {"M-9 4.2V6.6M-6.6 4V6.8", TM_LINE(TM_RGB_WOOD, .5), TM_DETAIL_FULL},
        {0},
    };
    tm_sprite_paint(canvas->cr, jetty, 0, canvas->detail);
    if (has_boat)
        tm_sprite_paint(canvas->cr, skiff, 0, canvas->detail);
}

static void face_land(const TmCanvas *canvas, TmPoint point, TmPoint outward)
{
    outward = tm_canvas_turn_direction(canvas, outward);
    tm_draw_begin(canvas->cr, tm_tile_art_turn(canvas->art, point), .01);
    cairo_rotate(canvas->cr, atan2(outward.y, outward.x));
}

/* A shore that faces a town across bare ground is its harbour. */
static void paint_harbor(const TmCanvas *canvas, const TmWall *wall)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    gboolean is_town = FALSE;
    TM_FOREACH_BIT (area, layout->areas)
        is_town |= layout->styles[area].is_built;
    for (guint i = 0; i < 3 && is_town; i++) {
        TmCurvePlace place = tm_curve_at(&wall->curve, .33 + .17 * i);
        TmPoint outward = tm_point_right((TmPoint){-place.direction.x, -place.direction.y});
        if (tm_tile_plan_owner(canvas->plan, tm_point_move(place.point, outward, .025)) != TM_NO_PART)
            continue;
        face_land(canvas, place.point, outward);
        paint_jetty(canvas, i != 1);
        cairo_restore(canvas->cr);
    }
}

/* A road goes over water on planks. */
static void paint_causeway(const TmCanvas *canvas, guint area, const TmStrand *strand)
{
    cairo_t *cr = canvas->cr;
    const TmPen coats[] = {tm_pen_line(TM_RGB_WOOD, .088), tm_pen_line(PLANK, .07),
                           tm_pen_line(TM_RGB_WOOD, .07)};
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    for (guint coat = 0; coat < G_N_ELEMENTS(coats); coat++) {
        for (guint i = 0; i < strand->curve.count; i++) {
            TmPoint point = tm_tile_art_turn(canvas->art, strand->curve.points[i]);
            if (tm_layout_depth_in_area(&canvas->plan->layout, area, strand->curve.points[i]) > -.06)
                cairo_line_to(cr, point.x, point.y);
            else
                cairo_new_sub_path(cr);
        }
        cairo_set_dash(cr, (const double[]){.0025, .018}, coat == 2 ? 2 : 0, 0);
        tm_draw_path(cr, coats[coat]);
    }
    cairo_restore(cr);
}

void tm_canvas_paint_waterfront(const TmCanvas *canvas, guint area)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    for (guint i = 0; i < canvas->plan->gates->len; i++) {
        const TmGate *gate = &g_array_index(canvas->plan->gates, TmGate, i);
        const TmTerrainStyle *passer = &layout->styles[gate->passer];
        if (gate->area != area || passer->shape != TM_SHAPE_PATH)
            continue;
        face_land(canvas, gate->point, gate->outward);
        if (passer->is_water)
            paint_mouth(canvas, passer, &layout->styles[area]);
        else if (!gate->is_tunnel)
            paint_jetty(canvas, TRUE);
        cairo_restore(canvas->cr);
    }
    for (const TmWall *wall = layout->walls; wall < layout->walls + layout->n_walls; wall++)
        if (wall->segment == area)
            paint_harbor(canvas, wall);
    for (const TmStrand *strand = layout->strands; strand < layout->strands + layout->n_strands; strand++)
        if (layout->crosses[area] & TM_BIT(strand->segment) && !layout->styles[strand->segment].is_water)
            paint_causeway(canvas, area, strand);
}
