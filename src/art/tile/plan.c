#include "art/tile/plan.h"

#include <string.h>

#define BUSH_SPACING .032
#define GREEN_RADIUS .1
#define FOUNDATION_STRIP .04 /* Of ground left round it */
#define WALL_ROOM .04

static gboolean has_ground(const TmRaster *raster, guint segment)
{
    return memchr(raster->owners, (int)segment, sizeof raster->owners) != NULL;
}

/* A listed field that the walls left no pocket for becomes a green, in the roomiest place. */
static void add_green(TmRaster *raster, guint field)
{
    TmDisc best = {TM_TILE_CENTER, 0};
    for (guint i = 0; i < TM_N_SAMPLES; i++) {
        double room = fmin(raster->depths[i], tm_distance_to_rim(tm_sample_point(i)));
        if (room > best.radius)
            best = (TmDisc){tm_sample_point(i), room};
    }
    tm_raster_stamp_disc(raster, field, best.center, MIN(GREEN_RADIUS, .6 * best.radius));
    tm_raster_measure(raster);
}

/* A landmark that no road leads to stands in the roomiest field, or in an area that has more room. */
static void add_foundation(TmArtLayout *layout, TmRaster *raster, guint landmark, const TmPin *pin)
{
    TmArtNode best = {TM_NODE_FOUNDATION, landmark, TM_NO_PART, TM_TILE_CENTER, TM_FOUNDATION_RADIUS / 2, 1};
    double wanted = TM_FOUNDATION_RADIUS * (pin ? pin->size : 1);
    double best_score = -G_MAXDOUBLE;
    for (guint i = 0; i < TM_N_SAMPLES; i++) {
        guint owner = raster->owners[i];
        gboolean is_area = tm_owner_is_in(owner, layout->areas);
        TmPoint point = tm_sample_point(i);
        double room = fmin(raster->depths[i] - is_area * WALL_ROOM, tm_distance_to_rim(point));
        double radius = fmin(wanted, fmax(room - FOUNDATION_STRIP, room / 2));
        double score =
            radius + .2 * fmin(room, .24) - .02 * (is_area + tm_point_distance(point, TM_TILE_CENTER));
        if (pin)
            score = 3 * fmin(radius, .1) + .9 * radius - tm_point_distance(point, (TmPoint){pin->x, pin->y});
        if (score <= best_score || radius <= 0 || !tm_owner_is_in(owner, layout->areas | layout->fields))
            continue;
        best_score = score;
        best = (TmArtNode){TM_NODE_FOUNDATION,
                           landmark,
                           is_area ? owner : TM_NO_PART,
                           point,
                           radius,
                           pin ? radius / TM_FOUNDATION_RADIUS : 1};
    }
    layout->nodes[layout->n_nodes++] = best;
    tm_raster_stamp_disc(raster, landmark, best.center, best.radius);
    tm_raster_measure(raster);
}

static void add_bush(TmTilePlan *plan, TmPoint point)
{
    for (guint i = 0; i < plan->hedge->len; i++) {
        if (tm_point_distance(point, g_array_index(plan->hedge, TmPoint, i)) < BUSH_SPACING)
            return;
    }
    g_array_append_val(plan->hedge, point);
}

static void add_hedge(TmTilePlan *plan)
{
    for (guint i = 0; i < TM_N_SAMPLES; i++) {
        for (guint side = TM_SIDE_E; side <= TM_SIDE_S; side++) {
            guint next = tm_sample_beside(i, side);
            if (plan->owners[i] != plan->owners[next] &&
                tm_owner_is_in(plan->owners[i], plan->layout.fields) &&
                tm_owner_is_in(plan->owners[next], plan->layout.fields))
                add_bush(plan, tm_point_mix(tm_sample_point(i), tm_sample_point(next), .5));
        }
    }
}

static void map_regions(TmTilePlan *plan, const TmTile *tile)
{
    g_autofree TmRaster *raster = g_new(TmRaster, 1);
    tm_raster_init(raster, &plan->layout);
    tm_raster_plant_hedges(raster, tile, &plan->layout);
    memcpy(plan->owners, raster->owners, sizeof plan->owners);
    tm_raster_claim_fields(raster, tile, &plan->layout);
    for (guint i = 0; i < TM_N_SAMPLES; i++)
        if (plan->owners[i] == TM_UNCLAIMED && tm_owner_is_in(raster->owners[i], ~plan->layout.fields))
            plan->enclosers |= TM_BIT(raster->owners[i]);
    TM_FOREACH_BIT (field, plan->layout.fields) {
        if (has_ground(raster, field))
            continue;
        add_green(raster, field);
        plan->greens |= TM_BIT(field);
    }
    TM_FOREACH_BIT (landmark, tm_tile_segments_shaped(tile, TM_SHAPE_LANDMARK)) {
        if (!has_ground(raster, landmark) && plan->layout.n_nodes < TM_MAX_NODES)
            add_foundation(&plan->layout, raster, landmark,
                           tm_tile_find_pin(tile, TM_PIN_BUILDING, landmark, NULL, 0));
    }
    tm_contours_init(&plan->contours, raster);
    memcpy(plan->owners, raster->owners, sizeof plan->owners);
    for (guint i = 0; i < TM_N_SAMPLES; i++) {
        plan->rooms[i] = (guint8)(raster->depths[i] / TM_ROOM_UNIT);
        plan->has_bare_ground |=
            plan->owners[i] == TM_NO_PART && tm_tile_plan_is_bare(plan, tm_sample_point(i));
    }
}

TmArtwork *tm_tile_texture(const TmTile *tile, const TmTerrain *terrain)
{
    for (guint i = 0; tile->set && i < tile->set->declared->terrains->len; i++) {
        const TmDeclaredTerrain *declared = tile->set->declared->terrains->pdata[i];
        if (declared->terrain == terrain)
            return tm_artwork_get(tile->set->folder, declared->picture);
    }
    return NULL;
}

static TmTilePlan *plan_ground(const TmTile *tile)
{
    TmTilePlan *plan = g_atomic_rc_box_new0(TmTilePlan);
    plan->key = tm_tile_art_key(tile);
    plan->artwork = tm_tile_artwork(tile);
    plan->look = tile->look;
    if (tile->set && tile->set->mark) {
        plan->mark = tm_symbol_look(tile->set, tile->set->mark);
        plan->mark.has_badge = TRUE;
    }
    for (guint i = 0; i < tile->n_segments; i++)
        plan->textures[i] = tm_tile_texture(tile, tile->segments[i].terrain);
    for (guint i = 0; i < TM_N_ROTATIONS; i++) {
        plan->views[i] = (TmTileArt){plan, i};
        plan->walled_sides |= (tile->edges[i]->shape == TM_SHAPE_WALL) << i;
    }
    plan->gates = g_array_new(FALSE, FALSE, sizeof(TmGate));
    plan->bridges = g_array_new(FALSE, FALSE, sizeof(TmBridge));
    plan->hedge = g_array_new(FALSE, FALSE, sizeof(TmPoint));
    plan->symbols = g_array_new(FALSE, FALSE, sizeof(TmPlacedSymbol));
    plan->squares = g_array_new(FALSE, FALSE, sizeof(TmDisc));
    plan->lanes = g_array_new(FALSE, FALSE, sizeof(TmCurve));

    tm_layout_init(&plan->layout, tile);
    map_regions(plan, tile);
    add_hedge(plan);
    tm_tile_plan_add_crossings(plan, tile);
    tm_tile_plan_add_places(plan, tile);
    tm_tile_plan_add_lanes(plan);
    tm_tile_plan_apply_pins(plan, tile);
    return plan;
}

static TmTile remove_bridge(const TmTile *bridged)
{
    TmTile plain = *bridged;
    plain.n_segments--;
    TM_FOREACH_BIT (side, bridged->segments[plain.n_segments].sides)
        plain.edges[side] = &tm_terrain_field;
    plain.lists_fields = FALSE;
    TM_FOREACH_BIT (field, tm_tile_segments_shaped(&plain, TM_SHAPE_FIELD))
        plain.lists_fields |= plain.segments[field].line != 0;
    return plain;
}

TmTilePlan *tm_tile_plan_new(const TmTile *tile)
{
    if (tile->n_segments == 0 || !tile->segments[tile->n_segments - 1].is_bridge)
        return plan_ground(tile);
    TmTile plain = remove_bridge(tile);
    TmTilePlan *plan = plan_ground(&plain);
    plan->key = tm_tile_art_key(tile);
    tm_tile_plan_add_deck(plan, tile->segments[plain.n_segments].sides);
    tm_tile_plan_clear_deck(plan);
    return plan;
}

static void clear_plan(gpointer data)
{
    TmTilePlan *plan = data;
    tm_contours_clear(&plan->contours);
    g_array_unref(plan->gates);
    g_array_unref(plan->bridges);
    g_array_unref(plan->hedge);
    for (guint i = 0; i < plan->symbols->len; i++)
        tm_symbol_look_clear(&g_array_index(plan->symbols, TmPlacedSymbol, i).look);
    g_array_unref(plan->symbols);
    g_clear_pointer(&plan->artwork, tm_artwork_unref);
    for (guint i = 0; i < TM_MAX_SEGMENTS; i++)
        g_clear_pointer(&plan->textures[i], tm_artwork_unref);
    tm_symbol_look_clear(&plan->mark);
    g_array_unref(plan->squares);
    g_array_unref(plan->lanes);
}

void tm_tile_plan_unref(TmTilePlan *plan)
{
    g_atomic_rc_box_release_full(plan, clear_plan);
}

gboolean tm_tile_plan_is_bare(const TmTilePlan *plan, TmPoint point)
{
    if (tm_tile_plan_owner(plan, point) != TM_NO_PART)
        return FALSE;
    for (const TmArtNode *node = plan->layout.nodes; node < plan->layout.nodes + plan->layout.n_nodes;
         node++) {
        if (tm_point_distance(point, node->center) < node->radius + 1. / TM_GRID)
            return FALSE;
    }
    return TRUE;
}
