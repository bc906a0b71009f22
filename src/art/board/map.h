/* Which tile lies on each cell, and where its parts are on the board. */
#pragma once

#include "art/board/box.h"
#include "art/tile/tile-art.h"

typedef struct TmMap TmMap;

/* A map may lie over another, which shows through where it has no tile of its own. `below` may be NULL. */
TmMap *tm_map_new(const TmMap *below);
void tm_map_free(TmMap *map);

/* Keeps the pointer. */
void tm_map_add(TmMap *map, const TmLaidTile *laid);

/* These give NULL for an empty cell. The art is a new reference. */
const TmLaidTile *tm_map_get_tile(const TmMap *map, TmCell cell);
/* It lasts as long as the map. */
const TmTileArt *tm_map_get_art(const TmMap *map, TmCell cell);

/* NULL for a corner, a whole cell, or a segment that is not there. */
const TmSegment *tm_map_get_segment(const TmMap *map, TmSpot spot);

/* Whether the spot is a road, or another path. */
gboolean tm_map_is_path(const TmMap *map, TmSpot spot);

/* A corner itself, a segment's anchor, or else the middle of the cell. */
TmPoint tm_map_locate(const TmMap *map, TmSpot spot);

/* The cell at a point, with the segment there if there is one. */
TmSpot tm_map_pick(const TmMap *map, TmPoint point);

/* The name of the symbol that is printed at a point, interned; or NULL. */
const char *tm_map_pick_symbol(const TmMap *map, TmPoint point);
/* Where that symbol is on the spot's tile, on its segment if it is there. Empty if the tile has none. */
TmBox tm_map_locate_symbol(const TmMap *map, TmSpot spot, const char *name);

/* Whether a point is on the spot's segment, or in its cell if it has none. */
gboolean tm_map_spot_holds(const TmMap *map, TmSpot spot, TmPoint point);

/* The half-edges that a segment reaches, as its tile lies. */
TmHalfEdgeSet tm_map_get_reach(const TmMap *map, TmSpot spot);

/* For hash tables of cells. */
static inline gpointer tm_cell_to_pointer(TmCell cell)
{
    return GUINT_TO_POINTER(tm_cell_key(cell));
}

guint tm_cell_pointer_hash(gconstpointer key);
