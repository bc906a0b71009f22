#include "art/tile/handles.h"

#include "art/tile/plan.h"
#include "tiles/notation.h"

static void add_handle(GArray *handles, const TmTile *tile, TmHandle handle, TmPoint point)
{
    g_autofree char *part =
        handle.segment == TM_NO_PART ? NULL : tm_tile_segment_name(tile, 0, handle.segment);
    handle.pin.part = g_intern_string(part);
    handle.pin.x = point.x;
    handle.pin.y = point.y;
    g_array_append_val(handles, handle);
}

GArray *tm_tile_list_handles(const TmTile *tile)
{
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    const TmTilePlan *plan = art->plan;
    GArray *handles = g_array_new(FALSE, FALSE, sizeof(TmHandle));
    for (guint i = 0; i < tile->n_segments; i++)
        add_handle(handles, tile, (TmHandle){{TM_PIN_SPOT, .size = 1}, i, 0, 0}, plan->anchors[i]);
    for (guint i = plan->symbols->len; i-- > 0 && (!plan->artwork || plan->look.symbols_on_top);) {
        const TmPlacedSymbol *symbol = &g_array_index(plan->symbols, TmPlacedSymbol, i);
        TmPin pin = {TM_PIN_SYMBOL, .symbol = symbol->look.name, .size = symbol->size};
        add_handle(handles, tile, (TmHandle){pin, symbol->segment, symbol->rank, symbol->disc.radius},
                   symbol->disc.center);
    }
    for (const TmArtNode *node = plan->layout.nodes; node < plan->layout.nodes + plan->layout.n_nodes; node++)
        if (node->kind != TM_NODE_YARD)
            add_handle(handles, tile,
                       (TmHandle){{TM_PIN_BUILDING, .size = node->size}, node->segment, 0, node->radius},
                       node->center);
    TM_FOREACH_BIT (path, plan->layout.paths)
        add_handle(handles, tile, (TmHandle){{TM_PIN_BEND, .size = 1}, path, 0, 0}, plan->layout.bends[path]);
    return handles;
}

static TmPin *find_pin(TmTile *tile, const TmHandle *handle)
{
    return (TmPin *)tm_tile_find_pin(tile, handle->pin.kind, handle->segment, handle->pin.symbol,
                                     handle->rank);
}

static gboolean set_pin(TmTile *tile, const TmHandle *handle)
{
    TmPin *pin = find_pin(tile, handle);
    if (!pin && tile->look.n_pins == TM_MAX_PINS)
        return FALSE;
    *(pin ? pin : &tile->look.pins[tile->look.n_pins++]) = handle->pin;
    return TRUE;
}

/* On a drawn tile, a spot stays on its segment. So does a symbol of an area or field, and others stay beside
 * theirs. */
static gboolean may_stand(const TmTile *tile, const TmHandle *handle, TmPoint point)
{
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    const TmArtLayout *layout = &art->plan->layout;
    guint owner = tm_tile_art_segment_at(art, point);
    if (art->plan->artwork || handle->segment == TM_NO_PART || owner == handle->segment)
        return TRUE;
    if (handle->pin.kind != TM_PIN_SYMBOL)
        return handle->pin.kind != TM_PIN_SPOT;
    return !((layout->areas | layout->fields) & TM_BIT(handle->segment)) &&
           tm_owner_is_in(owner, layout->fields);
}

gboolean tm_tile_move_handle(TmTile *tile, const TmHandle *handle, TmPoint point, double size)
{
    TmHandle moved = *handle;
    moved.pin.size = CLAMP(size, TM_MIN_PIN_SIZE, TM_MAX_PIN_SIZE);
    double margin = CLAMP(.8 * handle->radius * moved.pin.size / handle->pin.size, .02, .5);
    moved.pin.x = CLAMP(point.x, margin, 1 - margin);
    moved.pin.y = CLAMP(point.y, margin, 1 - margin);
    if (!may_stand(tile, handle, tm_handle_point(&moved)))
        return FALSE;

    /* Pins go to the copies of a symbol in order, so the earlier ones are pinned where they stand. */
    TmTile changed = *tile;
    g_autoptr(GArray) before = tm_tile_list_handles(tile);
    for (guint i = before->len; i-- > 0;) {
        const TmHandle *other = &g_array_index(before, TmHandle, i);
        if (other->segment == handle->segment && other->pin.symbol == handle->pin.symbol &&
            other->rank < handle->rank)
            set_pin(&changed, other);
    }
    if (!set_pin(&changed, &moved))
        return FALSE;
    tile->look = changed.look;
    return TRUE;
}

void tm_tile_release_handle(TmTile *tile, const TmHandle *handle)
{
    for (TmPin *pin = NULL; (pin = find_pin(tile, handle));)
        memmove(pin, pin + 1, (gsize)(tile->look.pins + --tile->look.n_pins - pin) * sizeof *pin);
}
