/* Crops, trees and sheep. Each takes a free disc that is chosen before the tile is turned, so they turn with
 * it. */
#include "art/tile/canvas.h"

#define N_TRIES 24
#define CLOISTER_WIDTH .14

static const TmRgb leaves[] = {TM_RGB_TREE, TM_RGB_TREE, 0x679F48, 0x4E8B48, 0x7AA643};

static gboolean find_spot(TmCanvas *canvas, TmSeed seed, double radius, TmPoint *spot)
{
    double margin = radius + .01 + (canvas->plan->walled_sides ? CLOISTER_WIDTH : 0);
    for (guint i = 0; i < N_TRIES; i++) {
        *spot = tm_canvas_scatter(canvas, tm_seed(seed, 100 + i), margin);
        if (tm_canvas_is_on(canvas, canvas->plan->layout.fields, *spot, radius + .025) &&
            tm_canvas_is_free(canvas, *spot, radius)) {
            tm_canvas_take(canvas, *spot, radius);
            return TRUE;
        }
    }
    return FALSE;
}

static void add_plot(TmCanvas *canvas, TmSeed seed)
{
    TmProp plot = {tm_paint_plot, .scale = tm_noise(seed, 0, .9, 1.25), .seed = seed, .is_flat = TRUE};
    plot.angle = tm_noise(seed, 1, -.5, .5) + canvas->art->rotation * G_PI_2;
    plot.radius = .115 * plot.scale;
    if (find_spot(canvas, seed, plot.radius, &plot.foot))
        tm_canvas_add(canvas, plot);
}

static void add_copse(TmCanvas *canvas, TmSeed seed)
{
    static const TmPoint places[] = {{-.042, .03}, {.04, .018}, {.004, .075}, {-.058, .078}, {.058, .07}};
    gboolean is_evergreen = tm_chance(seed, 0, .3);
    TmPoint spot;
    if (!find_spot(canvas, seed, .095, &spot))
        return;
    for (guint i = 0; i < G_N_ELEMENTS(places); i++) {
        TmSeed own = tm_seed(seed, 10 + i);
        TmProp tree = {i > 2          ? tm_paint_bush
                       : is_evergreen ? tm_paint_fir
                                      : tm_paint_tree,
                       tm_point_move(spot, places[i], 1),
                       tm_noise(own, 0, .75, 1),
                       .tint = is_evergreen && i <= 2 ? TM_RGB_FIR : TM_PICK(own, 1, leaves),
                       .seed = own,
                       .radius = .04};
        if (i < 2 || (tm_chance(own, 2, .65) && (i == 2 || canvas->detail >= TM_DETAIL_FULL)))
            tm_canvas_add(canvas, tree);
    }
}

void tm_canvas_add_country(TmCanvas *canvas)
{
    static const struct {
        TmPropPainter *paint;
        const TmStroke *sprite;
        double radius, probability;
        guint count;
        TmDetail detail;
    } singles[] = {
        {tm_paint_tree, NULL, .055, .9, 1, TM_DETAIL_LOW},
        {tm_paint_poplar, NULL, .05, .3, 2, TM_DETAIL_MEDIUM},
        {tm_paint_sprite, tm_sprite_haystack, .036, .25, 2, TM_DETAIL_MEDIUM},
        {tm_paint_sprite, tm_sprite_fence, .06, .35, 1, TM_DETAIL_RICH},
        {tm_paint_sprite, tm_sprite_cow, .04, .3, 2, TM_DETAIL_RICH},
        {tm_paint_sprite, tm_sprite_sheep, .032, .4, 3, TM_DETAIL_FULL},
        {tm_paint_bush, NULL, .026, .9, 3, TM_DETAIL_RICH},
        {tm_paint_rock, NULL, .02, .5, 3, TM_DETAIL_RICH},
    };
    TmSeed country = tm_seed(canvas->seed, 1);
    if (!canvas->plan->layout.fields)
        return;
    if (tm_chance(country, 0, .75) && canvas->detail > TM_DETAIL_LOW)
        add_plot(canvas, tm_seed(country, 1));
    for (guint i = 0; i < (canvas->detail == TM_DETAIL_RICH ? 3U : 2U); i++)
        add_copse(canvas, tm_seed(country, 2 + i));
    for (guint kind = 0; kind < G_N_ELEMENTS(singles); kind++) {
        if (singles[kind].detail > canvas->detail)
            continue;
        for (guint i = 0; i < singles[kind].count && tm_chance(country, 10 + kind, singles[kind].probability);
             i++) {
            TmSeed seed = tm_seed(country, 100 + 10 * kind + i);
            TmProp prop = {singles[kind].paint, .scale = tm_noise(seed, 0, .7, .95), .seed = seed,
                           .sprite = singles[kind].sprite, .radius = singles[kind].radius};
            prop.tint = prop.paint == tm_paint_rock ? 0xB9B4A4 : TM_PICK(seed, 1, leaves);
            prop.angle =
                prop.sprite == tm_sprite_sheep || prop.sprite == tm_sprite_cow ? tm_noise(seed, 2, -1, 1) : 0;
            if (!find_spot(canvas, seed, prop.radius, &prop.foot))
                continue;
            prop.foot.y += .7 * prop.radius;
            tm_canvas_add(canvas, prop);
        }
    }
}
