#include "art/board/map.h"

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
