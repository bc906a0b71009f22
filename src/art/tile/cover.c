/* What covers a declared terrain: small pictures in the terrain's own colour, strewn over an area or along a
 * path. */
#include "art/tile/canvas.h"

#define N_TRIES 900
#define PATH_SCALE .62
#define CLEARANCE .035

static const TmStroke leafy_tree[] = {
    {"O1.2 0 4.6 1.5", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_MEDIUM},
    {"M0 0V-4", TM_LINE(0x5A3D26, 1.3), TM_DETAIL_LOW},
    {"O-2.4 -5 3.3 3.3O2.4 -5 3.3 3.3O0 -7.8 3.8 3.8", TM_FILL(TM_PAINT_TINT_DARK), TM_DETAIL_LOW},
    {"O-2.4 -5 2.8 2.8O2.4 -5 2.8 2.8O0 -7.8 3.3 3.3", TM_FILL(TM_PAINT_TINT), TM_DETAIL_LOW},
    {"O-.9 -8.2 1.9 1.9O-2.9 -5.7 1.4 1.4", TM_FILL(TM_PAINT_TINT_LIGHT), TM_DETAIL_LOW},
    {0},
};

static const TmStroke conifer[] = {
    {"O1.2 0 4.6 1.5", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_MEDIUM},
    {"M0 0V-4", TM_LINE(0x5A3D26, 1.3), TM_DETAIL_LOW},
    {"M-4.2 -2L-2 -6H-3.2L0 -12.5 3.2 -6H2L4.2 -2Z",
     {TM_PAINT_TINT_SHADE, TM_PAINT_TINT_DARK, .5},
     TM_DETAIL_LOW},
    {"M-2.5 -6.4L-.1 -11.3 -.4 -6.4ZM-3.4 -2.4L-1.5 -5.8 -.6 -2.4Z", TM_FILL(TM_PAINT_TINT),
     TM_DETAIL_MEDIUM},
    {0},
};

static const TmStroke wave[] = {
    {"M-4.5 -3Q-3 -5 -1.5 -3Q0 -1.4 1.5 -3Q3 -5 4.5 -3", TM_LINE(TM_PAINT_TINT_LIGHT, 1), TM_DETAIL_LOW},
    {0},
};

static const TmStroke peak[] = {
    {"M-6.5 0L-3.4 -5 -2.4 -4.4 0 -10 3 -5.4 6.5 0Z",
     {TM_PAINT_TINT_LIGHT, TM_PAINT_TINT_DARK, .5},
     TM_DETAIL_LOW},
    {"M0 -9.6L2.8 -5.3 6 -.2H1.4L.2 -3.4 1 -5.4Z", TM_FILL(TM_PAINT_TINT_SHADE), TM_DETAIL_LOW},
    {0},
};

static const TmStroke boulder[] = {
    {"M-4 0L-3.4 -3.2 -.6 -4.8 2.8 -3.8 4.2 0Z",
     {TM_PAINT_TINT_LIGHT, TM_PAINT_TINT_DARK, .5},
     TM_DETAIL_LOW},
    {"M2.6 -3.5L3.8 -.2H.6Z", TM_FILL(TM_PAINT_TINT_SHADE), TM_DETAIL_MEDIUM},
    {0},
};

static const TmStroke ears[] = {
    {"M0 0V-5M-1 0L-2.4 -4M1 0L2.4 -4", TM_LINE(TM_PAINT_TINT_SHADE, .6), TM_DETAIL_LOW},
    {"O0 -6.2 .9 1.9O-2.7 -5 .9 1.7O2.7 -5 .9 1.7",
     {TM_PAINT_TINT_LIGHT, TM_PAINT_TINT_SHADE, .45},
     TM_DETAIL_LOW},
    {0},
};

static const TmStroke reeds[] = {
    {"O0 -.6 4.6 1.4", TM_FILL(TM_PAINT_TINT_LIGHT), TM_DETAIL_LOW},
    {"M0 -.6V-7M-1 -.6Q-1.2 -4 -3 -5.4M1 -.6L2.2 -5.4", TM_LINE(TM_PAINT_TINT_DARK, .55), TM_DETAIL_LOW},
    {"M0 -6V-8M2.1 -5L2.5 -6.6", TM_LINE(TM_RGB_WOOD, 1.2), TM_DETAIL_LOW},
    {0},
};

static const TmStroke dune[] = {
    {"M-6 -2Q-1 -7 1 -5.6Q0 -3 2 -2Z", TM_FILL(TM_PAINT_TINT_LIGHT), TM_DETAIL_LOW},
    {"M-6 -2Q-1 -7 1 -5.6Q3 -3.4 6 -2.4", TM_LINE(TM_PAINT_TINT_SHADE, .6), TM_DETAIL_LOW},
    {0},
};

static const TmStroke flagstone[] = {
    {"M-2.8 -1.2V-3.8L-2 -4.6H2.2L2.8 -3.8V-1.2L2 -.4H-2Z",
     {TM_PAINT_TINT_LIGHT, TM_PAINT_TINT_SHADE, .45},
     TM_DETAIL_LOW},
    {0},
};

static const TmStroke track[] = {
    {"M-3 -.4V-5.6M0 -.4V-5.6M3 -.4V-5.6", TM_LINE(TM_RGB_WOOD, 1.1), TM_DETAIL_LOW},
    {"M-4.6 -1.6H4.6M-4.6 -4.4H4.6", TM_LINE(TM_PAINT_TINT_DARK, .7), TM_DETAIL_LOW},
    {0},
};

static const struct {
    const TmStroke *sprites[2];
    double spacing;
    double height;
} covers[TM_N_PATTERNS] = {
    [TM_PATTERN_TREES] = {{leafy_tree, conifer}, .068, .12},
    [TM_PATTERN_WATER] = {{wave, wave}, .13, .05},
    [TM_PATTERN_ROCKS] = {{peak, boulder}, .1, .1},
    [TM_PATTERN_CROPS] = {{ears, ears}, .07, .08},
    [TM_PATTERN_MARSH] = {{reeds, reeds}, .11, .08},
    [TM_PATTERN_SAND] = {{dune, dune}, .14, .06},
    [TM_PATTERN_PAVING] = {{flagstone, flagstone}, .062, .05},
    [TM_PATTERN_RAILS] = {{track, track}, .12, .06},
};

static TmProp choose_prop(TmCanvas *canvas, const TmTerrainStyle *style, double scale)
{
    TmProp prop = {.sprite = covers[style->pattern].sprites[tm_canvas_random(canvas, 0, 1) < .45]};
    prop.scale = scale * tm_canvas_random(canvas, .88, 1.1);
    prop.tint = tm_rgb_mix(style->fill, TM_RGB_WHITE, tm_canvas_random(canvas, 0, .12));
    return prop;
}

static gboolean lies_on(const TmCanvas *canvas, guint segment, TmPoint point, double margin)
{
    point = tm_tile_art_unturn(canvas->art, point);
    return tm_tile_plan_owner(canvas->plan, point) == segment &&
           tm_tile_plan_room(canvas->plan, point) >= margin;
}

static gboolean is_apart(const TmCanvas *canvas, guint first, TmPoint foot, double spacing)
{
    for (guint i = first; i < canvas->props->len; i++)
        if (tm_point_distance(foot, g_array_index(canvas->props, TmProp, i).foot) < spacing)
            return FALSE;
    return TRUE;
}

static void cover_area(TmCanvas *canvas, guint area)
{
    const TmTerrainStyle *style = &canvas->plan->layout.styles[area];
    double growth = canvas->detail == TM_DETAIL_LOW ? 1.6 : 1;
    guint first = canvas->props->len;
    for (guint i = 0; i < N_TRIES; i++) {
        TmProp prop = choose_prop(canvas, style, growth);
        double height = covers[style->pattern].height * prop.scale;
        prop.foot.x = tm_canvas_random(canvas, .065 * prop.scale, 1 - .065 * prop.scale);
        prop.foot.y = tm_canvas_random(canvas, height + .02, .985);
        TmPoint middle = {prop.foot.x, prop.foot.y - height / 2};
        if (lies_on(canvas, area, prop.foot, .012) &&
            lies_on(canvas, area, middle, (height > .09 ? .012 : .04) * growth) &&
            is_apart(canvas, first, prop.foot, covers[style->pattern].spacing * growth) &&
            tm_canvas_is_free(canvas, middle, CLEARANCE))
            tm_canvas_add(canvas, prop);
    }
}

static void cover_strand(TmCanvas *canvas, const TmStrand *strand)
{
    const TmTerrainStyle *style = &canvas->plan->layout.styles[strand->segment];
    TmCurve curve = tm_canvas_turn_curve(canvas, &strand->curve);
    guint count = (guint)(tm_curve_length(&curve) / (.9 * covers[style->pattern].spacing));
    for (guint i = 0; i < count; i++) {
        TmProp prop = choose_prop(canvas, style, PATH_SCALE);
        TmPoint middle = tm_curve_at(&curve, (i + .5) / count).point;
        prop.foot = (TmPoint){middle.x, middle.y + covers[style->pattern].height * prop.scale / 2};
        if (lies_on(canvas, strand->segment, middle, 0) && tm_canvas_is_free(canvas, middle, .01))
            tm_canvas_add(canvas, prop);
    }
}

void tm_canvas_add_cover(TmCanvas *canvas)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    TM_FOREACH_BIT (area, layout->areas)
        if (layout->styles[area].pattern != TM_PATTERN_PLAIN)
            cover_area(canvas, area);
    for (guint i = 0; i < layout->n_strands && canvas->detail != TM_DETAIL_LOW; i++) {
        const TmTerrainStyle *style = &layout->styles[layout->strands[i].segment];
        if (style->pattern != TM_PATTERN_PLAIN && style->pattern != TM_PATTERN_RAILS && !style->is_water)
            cover_strand(canvas, &layout->strands[i]);
    }
}
