#include "art/board/map.h"

#include "art/tile/handles.h"

struct TmMap {
    const TmMap *below;
    GHashTable *tiles; /* Cell to TmLaidTile */
    GHashTable *art;   /* A TmLaidTile to its art, once that is asked for */
};

guint tm_cell_pointer_hash(gconstpointer key)
{
    guint mixed = GPOINTER_TO_UINT(key) * 0x9E3779B1U;
    return mixed ^ mixed >> 15;
}

TmMap *tm_map_new(const TmMap *below)
{
    TmMap *map = g_new(TmMap, 1);
    *map = (TmMap){below, g_hash_table_new(tm_cell_pointer_hash, NULL),
                   g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)tm_tile_art_unref)};
    return map;
}

void tm_map_free(TmMap *map)
{
    g_hash_table_unref(map->tiles);
    g_hash_table_unref(map->art);
    g_free(map);
}

void tm_map_add(TmMap *map, const TmLaidTile *laid)
{
    g_hash_table_insert(map->tiles, tm_cell_to_pointer(laid->cell), (gpointer)laid);
}

const TmLaidTile *tm_map_get_tile(const TmMap *map, TmCell cell)
{
    const TmLaidTile *laid = NULL;
    for (; map && !laid; map = map->below)
        laid = g_hash_table_lookup(map->tiles, tm_cell_to_pointer(cell));
    return laid;
}

const TmTileArt *tm_map_get_art(const TmMap *map, TmCell cell)
{
    const TmLaidTile *laid = tm_map_get_tile(map, cell);
    TmTileArt *art = g_hash_table_lookup(map->art, laid);
    if (laid && !art) {
        art = tm_tile_art_get(laid->tile, laid->rotation);
        g_hash_table_insert(map->art, (gpointer)laid, art);
    }
    return art;
}

const TmSegment *tm_map_get_segment(const TmMap *map, TmSpot spot)
{
    const TmLaidTile *laid = tm_map_get_tile(map, spot.cell);
    if (!laid || spot.corner != TM_NO_PART || spot.segment >= laid->tile->n_segments)
        return NULL;
    return &laid->tile->segments[spot.segment];
}

gboolean tm_map_is_path(const TmMap *map, TmSpot spot)
{
    const TmSegment *segment = tm_map_get_segment(map, spot);
    return segment && segment->terrain->shape == TM_SHAPE_PATH;
}

TmPoint tm_map_locate(const TmMap *map, TmSpot spot)
{
    if (spot.corner != TM_NO_PART)
        return tm_cell_turned_point(spot.cell, 0, 0, spot.corner);
    if (!tm_map_get_segment(map, spot))
        return tm_box_center(tm_box_of_cell(spot.cell));
    const TmTileArt *art = tm_map_get_art(map, spot.cell);
    return tm_cell_point(spot.cell, tm_tile_art_anchor(art, spot.segment));
}

TmSpot tm_map_pick(const TmMap *map, TmPoint point)
{
    TmCell cell = tm_cell_at_point(point);
    const TmTileArt *art = tm_map_get_art(map, cell);
    if (!art)
        return tm_spot_of_cell(cell);
    return tm_spot_of_segment(cell,
                              tm_tile_art_segment_at(art, (TmPoint){point.x - cell.x, point.y - cell.y}));
}

static TmBox box_of_handle(const TmLaidTile *laid, const TmHandle *handle)
{
    return tm_box_around(tm_cell_turned_point(laid->cell, handle->pin.x, handle->pin.y, laid->rotation),
                         2 * handle->radius, 2 * handle->radius);
}

const char *tm_map_pick_symbol(const TmMap *map, TmPoint point)
{
    const TmLaidTile *laid = tm_map_get_tile(map, tm_cell_at_point(point));
    g_autoptr(GArray) handles = laid ? tm_tile_list_handles(laid->tile) : NULL;
    for (guint i = 0; handles && i < handles->len; i++) {
        const TmHandle *handle = &g_array_index(handles, TmHandle, i);
        if (handle->pin.kind == TM_PIN_SYMBOL &&
            tm_point_distance(point, tm_box_center(box_of_handle(laid, handle))) <= handle->radius)
            return g_intern_string(handle->pin.symbol);
    }
    return NULL;
}

TmBox tm_map_locate_symbol(const TmMap *map, TmSpot spot, const char *name)
{
    const TmLaidTile *laid = name ? tm_map_get_tile(map, spot.cell) : NULL;
    g_autoptr(GArray) handles = laid ? tm_tile_list_handles(laid->tile) : NULL;
    TmBox box = TM_BOX_EMPTY;
    for (guint i = 0; handles && i < handles->len; i++) {
        const TmHandle *handle = &g_array_index(handles, TmHandle, i);
        if (handle->pin.kind != TM_PIN_SYMBOL || !g_str_equal(handle->pin.symbol, name))
            continue;
        box = box_of_handle(laid, handle);
        if (handle->segment == spot.segment)
            break;
    }
    return box;
}

gboolean tm_map_spot_holds(const TmMap *map, TmSpot spot, TmPoint point)
{
    if (!tm_cell_equal(tm_cell_at_point(point), spot.cell))
        return FALSE;
    return !tm_map_get_segment(map, spot) || tm_map_pick(map, point).segment == spot.segment;
}

TmHalfEdgeSet tm_map_get_reach(const TmMap *map, TmSpot spot)
{
    const TmSegment *segment = tm_map_get_segment(map, spot);
    if (!segment)
        return 0;
    TmHalfEdgeSet reach = segment->half_edges;
    TM_FOREACH_BIT (side, segment->sides)
        reach |= 3U << 2 * side;
    return tm_half_edge_set_rotate(reach, tm_map_get_tile(map, spot.cell)->rotation);
}
