/* Moves symbols and spots to where the designer wants them. */
#include "art/tile/plan.h"

/* Whether a place that the plain plan chose is about as good now. */
static gboolean still_suits(const TmTilePlan *plan, const TmTilePlan *plain, TmPoint point, double radius)
{
    return tm_tile_plan_owner(plan, point) == tm_tile_plan_owner(plain, point) &&
           tm_tile_plan_room(plan, point) >= .7 * fmin(radius, tm_tile_plan_room(plain, point));
}

/* After a bend or a building has moved, all else stays where it was for as long as it can. */
static void keep_places(TmTilePlan *plan, const TmTile *tile)
{
    TmTile unpinned = *tile;
    unpinned.look.n_pins = 0;
    g_autoptr(TmTileArt) art = tm_tile_art_get(&unpinned, 0);
    const TmTilePlan *plain = art->plan;
    for (guint i = 0; i < MIN(plan->symbols->len, plain->symbols->len); i++) {
        TmPlacedSymbol *symbol = &g_array_index(plan->symbols, TmPlacedSymbol, i);
        TmDisc old = g_array_index(plain->symbols, TmPlacedSymbol, i).disc;
        if (!symbol->has_yard && still_suits(plan, plain, old.center, old.radius))
            symbol->disc = old;
    }
    TM_FOREACH_BIT (i, plan->layout.areas | plan->layout.fields | plan->layout.paths)
        if (still_suits(plan, plain, plain->anchors[i], .1))
            plan->anchors[i] = plain->anchors[i];
}

/* The point of its path or building that a symbol's track leads to. */
static TmPoint find_root(const TmTilePlan *plan, const TmPlacedSymbol *symbol)
{
    TmPoint root = symbol->disc.center;
    double least = G_MAXDOUBLE;
    for (const TmArtNode *node = plan->layout.nodes; node < plan->layout.nodes + plan->layout.n_nodes; node++)
        root = node->segment == symbol->segment ? node->center : root;
    for (const TmStrand *strand = plan->layout.strands;
         strand < plan->layout.strands + plan->layout.n_strands; strand++) {
        TmPoint nearest = tm_curve_nearest(&strand->curve, symbol->disc.center).point;
        if (strand->segment == symbol->segment && tm_point_distance(nearest, symbol->disc.center) < least) {
            least = tm_point_distance(nearest, symbol->disc.center);
            root = nearest;
        }
    }
    return root;
}

void tm_tile_plan_apply_pins(TmTilePlan *plan, const TmTile *tile)
{
    if (tile->look.n_pins > 0)
        keep_places(plan, tile);
    gboolean carries_token = !tm_tile_segments_shaped(tile, TM_SHAPE_LANDMARK);
    for (guint i = 0; i < plan->symbols->len; i++) {
        TmPlacedSymbol *symbol = &g_array_index(plan->symbols, TmPlacedSymbol, i);
        const TmPin *pin =
            tm_tile_find_pin(tile, TM_PIN_SYMBOL, symbol->segment, symbol->look.name, symbol->rank);
        if (pin && !symbol->has_yard)
            symbol->disc.center = (TmPoint){pin->x, pin->y};
        symbol->size = pin ? pin->size : 1;
        symbol->disc.radius *= symbol->size;
        symbol->root = find_root(plan, symbol);
        if (symbol->segment == TM_NO_PART && carries_token)
            plan->token = symbol->disc.center;
        carries_token &= symbol->segment != TM_NO_PART;
    }
    for (guint i = 0; i < tile->n_segments; i++) {
        const TmPin *pin = tm_tile_find_pin(tile, TM_PIN_SPOT, i, NULL, 0);
        if (pin && (plan->artwork || tm_tile_plan_owner(plan, (TmPoint){pin->x, pin->y}) == i))
            plan->anchors[i] = (TmPoint){pin->x, pin->y};
    }
}
