/* What covers a declared terrain: things in the terrain's own colour, strewn over an area or along a path. */
#include "art/tile/canvas.h"

#define N_TRIES 800
#define PATH_SCALE .55

static const TmStroke wave[] = {
    {"M-4.5 -2.4Q-2.8 -2.6 -1.6 -4Q-.4 -2.2 1.4 -3.6Q2.6 -2.4 4.5 -2.4", TM_LINE(TM_PAINT_TINT_LIGHT, .55),
     TM_DETAIL_LOW},
    {"M-2.6 -1.6Q0 -.9 2.6 -1.6", TM_LINE(TM_PAINT_TINT_SHADE, .3), TM_DETAIL_RICH},
    {0},
};

static const TmStroke ears[] = {
    {"M0 0V-5M-1 0L-2.4 -4M1 0L2.4 -4", TM_LINE(TM_PAINT_TINT_SHADE, .4), TM_DETAIL_LOW},
    {"O0 -6.2 .8 1.9O-2.7 -5 .8 1.7O2.7 -5 .8 1.7",
     {TM_PAINT_TINT_LIGHT, TM_PAINT_TINT_SHADE, .3},
     TM_DETAIL_LOW},
    {0},
};

static const TmStroke reeds[] = {
    {"O0 -.6 4.6 1.4", TM_FILL(0x93BDB8), TM_DETAIL_LOW},
    {"M0 -.6V-7M-1 -.6Q-1.2 -4 -3 -5.4M1 -.6L2.2 -5.4M1.8 -.6Q2.4 -2.6 3.8 -3.4",
     TM_LINE(TM_PAINT_TINT_DARK, .4), TM_DETAIL_LOW},
    {"M0 -6V-8M2.1 -5L2.5 -6.6", TM_LINE(TM_RGB_WOOD, 1), TM_DETAIL_LOW},
    {0},
};

static const TmStroke dune[] = {
    {"M-6 -2Q-1 -7 1 -5.6Q0 -3 2 -2Z", TM_FILL(TM_PAINT_TINT_LIGHT), TM_DETAIL_LOW},
    {"M1 -5.6Q3 -3.4 6.4 -2Q4 -1.6 2 -2Q0 -3 1 -5.6Z", TM_FILL(TM_PAINT_TINT_SHADE), TM_DETAIL_LOW},
    {0},
};

static const TmStroke flagstone[] = {
    {"M-2.8 -1.2V-3.8L-2 -4.6H2.2L2.8 -3.8V-1.2L2 -.4H-2Z",
     {TM_PAINT_TINT_LIGHT, TM_PAINT_TINT_SHADE, .3},
     TM_DETAIL_LOW},
    {0},
};

static const TmStroke track[] = {
    {"M-3 -.4V-5.6M0 -.4V-5.6M3 -.4V-5.6", TM_LINE(TM_RGB_WOOD, 1.1), TM_DETAIL_LOW},
    {"M-4.6 -1.6H4.6M-4.6 -4.4H4.6", TM_LINE(TM_PAINT_TINT_DARK, .7), TM_DETAIL_LOW},
    {0},
};

/* The rows of one pattern are strewn in order, so the large come first. */
typedef struct {
    TmPattern pattern;
    TmPropPainter *paint;
    const TmStroke *sprite;
    double scale;
    TmPoint size;   /* Half its width, and its height, at scale 1 */
    double spacing; /* At scale 1 */
    double share;   /* Of the tries */
} Cover;

static const Cover covers[] = {
    {TM_PATTERN_TREES, tm_paint_fir, NULL, 1.1, {.036, .122}, .066, .05},
    {TM_PATTERN_TREES, tm_paint_tree, NULL, 1.1, {.042, .1}, .066, 1},
    {TM_PATTERN_TREES, tm_paint_bush, NULL, 1, {.022, .03}, .045, .5},
    {TM_PATTERN_WATER, tm_paint_sprite, wave, .9, {.06, .05}, .19, .2},
    {TM_PATTERN_ROCKS, tm_paint_peak, NULL, 1.9, {.09, .135}, .125, .15},
    {TM_PATTERN_ROCKS, tm_paint_peak, NULL, 1.35, {.09, .135}, .11, .4},
    {TM_PATTERN_ROCKS, tm_paint_peak, NULL, .8, {.09, .135}, .115, .7},
    {TM_PATTERN_ROCKS, tm_paint_rock, NULL, 1, {.02, .02}, .06, .2},
    {TM_PATTERN_CROPS, tm_paint_sprite, ears, .8, {.035, .08}, .066, 1},
    {TM_PATTERN_MARSH, tm_paint_sprite, reeds, .9, {.046, .08}, .11, 1},
    {TM_PATTERN_SAND, tm_paint_sprite, dune, 1.2, {.064, .06}, .13, .5},
    {TM_PATTERN_PAVING, tm_paint_sprite, flagstone, 1, {.03, .05}, .062, 1},
    {TM_PATTERN_RAILS, tm_paint_sprite, track, 1, {.046, .06}, .12, 1},
};

static TmProp choose_prop(const Cover *cover, const TmTerrainStyle *style, TmSeed seed, double scale)
{
    TmProp prop = {cover->paint, .scale = scale * cover->scale * tm_noise(seed, 2, .86, 1.1), .seed = seed,
                   .sprite = cover->sprite};
    prop.tint = tm_rgb_mix(style->fill, style->pattern == TM_PATTERN_TREES ? 0xC8DC64 : TM_RGB_WHITE,
                           tm_noise(seed, 3, .02, .26));
    prop.radius = cover->size.x * prop.scale * .8;
    return prop;
}

static gboolean is_apart(const TmCanvas *canvas, guint first, const TmProp *prop, double spacing)
{
    for (guint i = first; i < canvas->props->len; i++) {
        TmPoint away = tm_point_sub(prop->foot, g_array_index(canvas->props, TmProp, i).foot);
        double reach = MAX(spacing * prop->scale, g_array_index(canvas->props, TmProp, i).radius);
        if (tm_point_dot(away, away) < reach * reach)
            return FALSE;
    }
    return TRUE;
}

static void cover_area(TmCanvas *canvas, guint area, const Cover *cover, guint first)
{
    double growth = canvas->detail == TM_DETAIL_LOW && cover->scale < 1.3 ? 1.6 : 1;
    for (guint i = 0; i < N_TRIES * cover->share; i++) {
        TmSeed seed = tm_seed(tm_seed(canvas->seed, 300 + (guint)(cover - covers)), i);
        TmProp prop = choose_prop(cover, &canvas->plan->layout.styles[area], seed, growth);
        TmPoint foot = prop.foot = tm_canvas_scatter(canvas, seed, .012);
        double half = cover->size.x * prop.scale;
        double height = cover->size.y * prop.scale;
        double margin = cover->pattern == TM_PATTERN_WATER ? .05 : 0;
        if (foot.y > height + .02 && foot.y < 1 - .25 * half && fabs(foot.x - .5) < .5 - half &&
            tm_canvas_is_on(canvas, TM_BIT(area), foot, MAX(margin, .3 * half)) &&
            tm_canvas_is_on(canvas, TM_BIT(area), (TmPoint){foot.x - .9 * half, foot.y}, 0) &&
            tm_canvas_is_on(canvas, TM_BIT(area), (TmPoint){foot.x + .9 * half, foot.y}, 0) &&
            tm_canvas_is_on(canvas, TM_BIT(area), (TmPoint){foot.x, foot.y - .65 * height}, margin) &&
            is_apart(canvas, first, &prop, cover->spacing) &&
            tm_canvas_is_free(canvas, (TmPoint){foot.x, foot.y - .4 * height}, .6 * half))
            tm_canvas_add(canvas, prop);
    }
}

static void cover_strand(TmCanvas *canvas, const TmStrand *strand, const Cover *cover)
{
    TmCurve curve = tm_canvas_turn_curve(canvas, &strand->curve);
    guint count = (guint)(tm_curve_length(&curve) / (.9 * cover->spacing));
    for (guint i = 0; i < count; i++) {
        TmProp prop = choose_prop(cover, &canvas->plan->layout.styles[strand->segment],
                                  tm_seed(canvas->seed, 400 + i), PATH_SCALE / cover->scale);
        TmPoint middle = tm_curve_at(&curve, (i + .5) / count).point;
        prop.foot = (TmPoint){middle.x, middle.y + cover->size.y * prop.scale / 2};
        if (tm_canvas_is_on(canvas, TM_BIT(strand->segment), middle, 0) &&
            tm_canvas_is_free(canvas, middle, .01))
            tm_canvas_add(canvas, prop);
    }
}

void tm_canvas_add_cover(TmCanvas *canvas)
{
    const TmArtLayout *layout = &canvas->plan->layout;
    TM_FOREACH_BIT (area, layout->areas) {
        guint first = canvas->props->len;
        for (const Cover *cover = covers; cover < covers + G_N_ELEMENTS(covers); cover++)
            if (cover->pattern == layout->styles[area].pattern && !canvas->plan->textures[area])
                cover_area(canvas, area, cover, first);
    }
    for (guint i = 0; i < layout->n_strands && canvas->detail != TM_DETAIL_LOW; i++) {
        guint path = layout->strands[i].segment;
        TmPattern pattern = layout->styles[path].pattern;
        const Cover *smallest = NULL;
        for (const Cover *cover = covers; cover < covers + G_N_ELEMENTS(covers); cover++)
            smallest = cover->pattern == pattern ? cover : smallest;
        if (smallest && pattern != TM_PATTERN_RAILS && pattern != TM_PATTERN_SAND &&
            !layout->styles[path].is_water && !canvas->plan->textures[path])
            cover_strand(canvas, &layout->strands[i], smallest);
    }
}
