/* Fills each city with houses. */
#include "art/tile/canvas.h"

#define N_TRIES 600
#define MIN_HOUSES 3
#define HALF_WIDTH .06
#define HEIGHT .115
#define BELFRY_RANK 8 /* So only a large city has one */
#define WALL_WIDTH .046

static gboolean is_inside(const TmCanvas *canvas, guint area, TmPoint point, double margin)
{
    point = tm_tile_art_unturn(canvas->art, point);
    return tm_tile_plan_owner(canvas->plan, point) == area &&
           tm_tile_plan_room(canvas->plan, point) >= margin;
}

static gboolean is_on_lane(const TmCanvas *canvas, TmPoint point, double reach)
{
    point = tm_tile_art_unturn(canvas->art, point);
    for (guint i = 0; i < canvas->plan->lanes->len; i++) {
        if (fabs(tm_curve_offset(&g_array_index(canvas->plan->lanes, TmCurve, i), point)) < reach)
            return TRUE;
    }
    return FALSE;
}

/* Houses may overlap a little, one behind another, but not side by side. */
static gboolean has_neighbor(const TmCanvas *canvas, guint first_house, const TmProp *house)
{
    for (guint i = first_house; i < canvas->props->len; i++) {
        const TmProp *other = &g_array_index(canvas->props, TmProp, i);
        TmPoint away = {(house->foot.x - other->foot.x) / 1.25, house->foot.y - other->foot.y};
        double reach = .049 * (house->scale + other->scale);
        if (tm_point_dot(away, away) < reach * reach)
            return TRUE;
    }
    return FALSE;
}

static gboolean fits(const TmCanvas *canvas, guint area, guint first_house, const TmProp *house)
{
    double margin = WALL_WIDTH;
    double half = .8 * HALF_WIDTH * house->scale;
    double height = HEIGHT * house->scale;
    TmPoint foot = house->foot;
    return is_inside(canvas, area, (TmPoint){foot.x - half, foot.y - .008}, margin) &&
           is_inside(canvas, area, (TmPoint){foot.x + half, foot.y - .008}, margin) &&
           is_inside(canvas, area, (TmPoint){foot.x, foot.y - .55 * height}, margin) &&
           is_inside(canvas, area, (TmPoint){foot.x, foot.y - .9 * height}, margin / 3) &&
           !has_neighbor(canvas, first_house, house) &&
           tm_canvas_is_free(canvas, (TmPoint){foot.x, foot.y - .4 * height}, .9 * half) &&
           (canvas->detail == TM_DETAIL_LOW ||
            !is_on_lane(canvas, (TmPoint){foot.x, foot.y - .33 * height}, half + .019));
}

static gboolean has_room_for_belfry(const TmCanvas *canvas, guint area, const TmProp *house)
{
    TmPoint spire = {house->foot.x, house->foot.y - .17 * house->scale};
    return spire.y > .05 && is_inside(canvas, area, spire, WALL_WIDTH) &&
           tm_canvas_is_free(canvas, spire, .04);
}

static void choose_look(TmCanvas *canvas, guint area, TmProp *house, guint n_before)
{
    static const TmRgb roofs[] = {TM_RGB_ROOF, 0xDB7B48, 0xB54A38, TM_RGB_ROOF, 0xDB7B48, 0x6F8296};
    static const TmStroke *const kinds[] = {
        tm_sprite_gabled_house,   tm_sprite_long_house, tm_sprite_gabled_house, tm_sprite_long_house,
        tm_sprite_timbered_house, tm_sprite_tall_house, tm_sprite_gabled_house, tm_sprite_tree};
    guint n_kinds = n_before < 3 || canvas->detail == TM_DETAIL_LOW ? 2 : G_N_ELEMENTS(kinds);
    guint kind = (guint)tm_canvas_random(canvas, 0, n_kinds);
    house->sprite = kinds[kind];
    house->tint = roofs[(guint)tm_canvas_random(canvas, 0, 6)];
    house->is_mirrored = house->sprite != tm_sprite_tree && tm_canvas_random(canvas, 0, 1) < .4;
    if (n_before == BELFRY_RANK && has_room_for_belfry(canvas, area, house))
        house->sprite = tm_sprite_belfry;
}

static void scatter(TmCanvas *canvas, guint area, guint first_house, double min_scale, double max_scale)
{
    double growth = canvas->detail == TM_DETAIL_LOW ? 1.55 : 1;
    for (guint i = 0; i < N_TRIES; i++) {
        TmProp house = {.scale = growth * tm_canvas_random(canvas, min_scale, max_scale)};
        double edge = .07 * house.scale;
        house.foot.x = tm_canvas_random(canvas, edge, 1 - edge);
        house.foot.y = tm_canvas_random(canvas, .133 * house.scale, .985);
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
    scatter(canvas, area, first_house, 1, 1.18);
    scatter(canvas, area, first_house, .76, .9);
    if (canvas->props->len - first_house < MIN_HOUSES)
        scatter(canvas, area, first_house, .55, .7);
}

void tm_canvas_add_houses(TmCanvas *canvas)
{
    TM_FOREACH_BIT (area, canvas->plan->layout.areas)
        if (canvas->plan->layout.styles[area].is_built)
            fill_area(canvas, area);
}
