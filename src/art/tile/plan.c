#include "art/tile/plan.h"

#include <string.h>

#define BUSH_SPACING .032
#define GREEN_RADIUS .1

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
    tm_raster_plant_hedges(raster, tile);
    tm_raster_claim_fields(raster, tile, &plan->layout);
    TM_FOREACH_BIT (field, plan->layout.fields) {
        if (has_ground(raster, field))
            continue;
        add_green(raster, field);
        plan->greens |= TM_BIT(field);
    }
    tm_contours_init(&plan->contours, raster);
    memcpy(plan->owners, raster->owners, sizeof plan->owners);
    for (guint i = 0; i < TM_N_SAMPLES; i++)
        plan->rooms[i] = (guint8)(raster->depths[i] / TM_ROOM_UNIT);
}

TmTilePlan *tm_tile_plan_new(const TmTile *tile)
{
    TmTilePlan *plan = g_atomic_rc_box_new0(TmTilePlan);
    plan->key = tm_tile_art_key(tile);
    plan->artwork = tm_tile_artwork(tile);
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
    tm_tile_plan_add_lanes(plan, tile);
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
    g_array_unref(plan->squares);
    g_array_unref(plan->lanes);
}

void tm_tile_plan_unref(TmTilePlan *plan)
{
    g_atomic_rc_box_release_full(plan, clear_plan);
}

gboolean tm_tile_plan_is_grass(const TmTilePlan *plan, TmPoint point)
{
    guint owner = tm_tile_plan_owner(plan, point);
    if (owner != TM_NO_PART)
        return tm_owner_is_in(owner, plan->layout.fields);
    for (const TmNode *node = plan->layout.nodes; node < plan->layout.nodes + plan->layout.n_nodes; node++) {
        if (tm_point_distance(point, node->center) < node->radius + 1. / TM_GRID)
            return FALSE;
    }
    return TRUE;
}
