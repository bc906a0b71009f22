/* Crops, trees and sheep. Each takes a free disc that is chosen before the tile is turned, so they turn with
 * it. */
#include "art/tile/canvas.h"

#define N_TRIES 40
#define CLOISTER_WIDTH .14
#define FIGURE_RADIUS .04

static gboolean chance(TmCanvas *canvas, double probability)
{
    return tm_canvas_random(canvas, 0, 1) < probability;
}

static gboolean fits(const TmCanvas *canvas, TmPoint point, double radius)
{
    const TmTilePlan *plan = canvas->plan;
    if (plan->walled_sides && tm_distance_to_rim(point) < CLOISTER_WIDTH + radius)
        return FALSE;
    return (tm_tile_plan_is_grass(plan, point) || !(plan->layout.fields | plan->layout.areas)) &&
           tm_tile_plan_room(plan, point) > radius + .02 && tm_distance_to_rim(point) > radius + .01 &&
           tm_canvas_is_free(canvas, tm_tile_art_turn(canvas->art, point), radius);
}

static gboolean find_spot(TmCanvas *canvas, double radius, TmPoint *spot)
{
    for (guint i = 0; i < N_TRIES; i++) {
        TmPoint point;
        point.x = tm_canvas_random(canvas, radius, 1 - radius);
        point.y = tm_canvas_random(canvas, radius, 1 - radius);
        if (fits(canvas, point, radius)) {
            *spot = tm_tile_art_turn(canvas->art, point);
            tm_canvas_take(canvas, *spot, radius);
            return TRUE;
        }
    }
    return FALSE;
}

static void add_crop(TmCanvas *canvas)
{
    TmProp crop = {
        .sprite = chance(canvas, .65) ? tm_sprite_wheat : tm_sprite_cabbages, .scale = 1, .is_flat = TRUE};
    crop.angle = tm_canvas_random(canvas, -.5, .5) + canvas->art->rotation * G_PI_2;
    if (find_spot(canvas, .125, &crop.foot))
        tm_canvas_add(canvas, crop);
}

static void add_copse(TmCanvas *canvas)
{
    static const struct {
        TmPoint offset;
        double scale;
    } trees[] = {{{-.045, .03}, .9}, {{.045, .02}, .8}, {{0, .08}, 1}};
    const TmStroke *sprite = chance(canvas, .3) ? tm_sprite_fir : tm_sprite_tree;
    guint count = chance(canvas, .33) ? 2 : 3;
    TmPoint spot;
    if (!find_spot(canvas, .1, &spot))
        return;
    for (guint i = 0; i < count; i++)
        tm_canvas_add(canvas, (TmProp){.sprite = sprite,
                                       .foot = tm_point_move(spot, trees[i].offset, 1),
                                       .scale = trees[i].scale});
}

static void add_upright(TmCanvas *canvas, const TmStroke *sprite, double radius, double scale)
{
    TmProp prop = {
        .sprite = sprite, .scale = scale, .is_mirrored = sprite == tm_sprite_sheep && chance(canvas, .5)};
    if (!find_spot(canvas, radius, &prop.foot))
        return;
    prop.foot.y += .8 * radius;
    tm_canvas_add(canvas, prop);
}

static void add_plant(TmCanvas *canvas, const TmStroke *sprite)
{
    TmProp prop = {
        .sprite = sprite, .scale = 1, .tint = chance(canvas, .7) ? 0xFFFBE8 : 0xF7DC6F, .is_flat = TRUE};
    if (find_spot(canvas, .028, &prop.foot))
        tm_canvas_add(canvas, prop);
}

void tm_canvas_add_country(TmCanvas *canvas)
{
    const TmTilePlan *plan = canvas->plan;
    if (chance(canvas, .55))
        add_crop(canvas);
    TM_FOREACH_BIT (field, plan->layout.fields)
        tm_canvas_take(canvas, tm_tile_art_turn(canvas->art, canvas->plan->clearings[field]), FIGURE_RADIUS);
    add_copse(canvas);
    add_copse(canvas);
    add_upright(canvas, tm_sprite_tree, .06, .9);
    if (chance(canvas, .2))
        add_upright(canvas, tm_sprite_haystack, .04, 1);
    for (guint n_sheep = chance(canvas, .45) ? 2 : 0; n_sheep > 0; n_sheep--)
        add_upright(canvas, tm_sprite_sheep, .04, 1);
    for (guint i = 0; i < 9; i++)
        add_plant(canvas, i % 3 ? tm_sprite_tuft : tm_sprite_flowers);
}
