/* Fills each city with houses. */
#include "art/tile/canvas.h"

#define N_TRIES 700
#define MIN_HOUSES 3
#define CHURCH_RANK 9 /* So only a large city has one */
#define WALL_WIDTH .04

static gboolean is_on_lane(const TmCanvas *canvas, TmPoint point, double reach)
{
    point = tm_tile_art_unturn(canvas->art, point);
    for (guint i = 0; i < canvas->plan->lanes->len; i++) {
        if (fabs(tm_curve_offset(&g_array_index(canvas->plan->lanes, TmCurve, i), point)) < reach)
            return TRUE;
    }
    return FALSE;
}

/* In print, houses stand close and one may hide the foot of another. On a board, highlights need ground to
 * show on. */
static gboolean has_neighbor(const TmCanvas *canvas, guint first_house, const TmProp *house)
{
    for (guint i = first_house; i < canvas->props->len; i++) {
        const TmProp *other = &g_array_index(canvas->props, TmProp, i);
        TmPoint away = {(house->foot.x - other->foot.x) / 1.28, house->foot.y - other->foot.y};
        double reach = (canvas->detail == TM_DETAIL_RICH ? .0405 : .056) * (house->scale + other->scale);
        if (tm_point_dot(away, away) < reach * reach)
            return TRUE;
    }
    return FALSE;
}

static gboolean fits(const TmCanvas *canvas, guint area, guint first_house, const TmProp *house)
{
    double half = .046 * house->scale;
    double height = .105 * house->scale;
    TmPoint foot = house->foot;
    return foot.y > height + .004 && foot.y < 1 - .85 * half && fabs(foot.x - .5) < .5 - 1.35 * half &&
           tm_canvas_is_on(canvas, TM_BIT(area), (TmPoint){foot.x, foot.y + .6 * half}, WALL_WIDTH) &&
           tm_canvas_is_on(canvas, TM_BIT(area), (TmPoint){foot.x - half, foot.y}, WALL_WIDTH) &&
           tm_canvas_is_on(canvas, TM_BIT(area), (TmPoint){foot.x + half, foot.y}, WALL_WIDTH) &&
           tm_canvas_is_on(canvas, TM_BIT(area), (TmPoint){foot.x, foot.y - .75 * height}, .01) &&
           !has_neighbor(canvas, first_house, house) &&
           tm_canvas_is_free(canvas, (TmPoint){foot.x, foot.y - .25 * height}, .95 * half) &&
           (canvas->detail == TM_DETAIL_LOW ||
            !is_on_lane(canvas, (TmPoint){foot.x, foot.y - .2 * height}, half + .018));
}

static void choose_look(const TmCanvas *canvas, guint area, TmProp *house, guint n_before)
{
    static const TmRgb roofs[] = {TM_RGB_ROOF, 0xD9744A, 0xB94E3A, TM_RGB_ROOF,
                                  0xDE8650,    0xC4643F, 0xA85A42, 0x70859B};
    static const double angles[] = {.45, -.45, .45 + G_PI_2, -.45 + G_PI_2, .3, -.3};
    TmSeed seed = house->seed;
    TmPoint spire = {house->foot.x - .04, house->foot.y - .15 * house->scale};
    house->tint = TM_PICK(seed, 3, roofs);
    house->angle = TM_PICK(seed, 4, angles) + tm_noise(seed, 5, -.15, .15);
    if (canvas->detail == TM_DETAIL_LOW || n_before < MIN_HOUSES)
        return;
    if (n_before == CHURCH_RANK && spire.y > .04 && spire.x > .04 &&
        tm_canvas_is_on(canvas, TM_BIT(area), spire, WALL_WIDTH)) {
        house->paint = tm_paint_church;
        house->angle = .4;
    } else if (tm_chance(seed, 6, .1)) {
        house->paint = tm_chance(seed, 7, .7) ? tm_paint_tree : tm_paint_poplar;
        house->tint = TM_RGB_TREE;
        house->scale *= .85;
    }
}

static void scatter(TmCanvas *canvas, guint area, guint first_house, double min_scale, double max_scale)
{
    double growth = canvas->detail == TM_DETAIL_LOW ? 1.5 : canvas->detail == TM_DETAIL_RICH ? 1 : 1.15;
    TmSeed town = tm_seed(canvas->seed, (guint)(1000 * min_scale));
    for (guint i = 0; i < N_TRIES; i++) {
        TmSeed seed = tm_seed(town, i);
        TmProp house = {tm_paint_house, tm_canvas_scatter(canvas, seed, .03),
                        growth * tm_noise(seed, 2, min_scale, max_scale), .seed = seed};
        house.radius = .05 * house.scale;
        if (!fits(canvas, area, first_house, &house))
            continue;
        choose_look(canvas, area, &house, canvas->props->len - first_house);
        tm_canvas_add(canvas, house);
    }
}

/* Large houses go first. Only a very narrow area gets the smallest. */
static void fill_area(TmCanvas *canvas, guint area)
{
    guint first_house = canvas->props->len;
    scatter(canvas, area, first_house, .98, 1.14);
    if (canvas->detail == TM_DETAIL_RICH || canvas->props->len - first_house < 2 * MIN_HOUSES)
        scatter(canvas, area, first_house, .74, .88);
    if (canvas->props->len - first_house < MIN_HOUSES)
        scatter(canvas, area, first_house, .55, .68);
}

void tm_canvas_add_houses(TmCanvas *canvas)
{
    TM_FOREACH_BIT (area, canvas->plan->layout.areas)
        if (canvas->plan->layout.styles[area].is_built)
            fill_area(canvas, area);
}
