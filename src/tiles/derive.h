/* What follows from a tile's cities, roads, rivers and monastery. */
#pragma once

#include "tiles/tile.h"

TmSegmentSet tm_tile_paths_at_junction(const TmTile *tile);
/* The area that runs across the tile's middle, where its building stands; or TM_NO_PART. */
guint tm_tile_area_around_building(const TmTile *tile);

/* Says where the paths in `unstated`, whose `to` was left out, end. Only those with one side end on the tile:
 * a river in the field; a road at the monastery, else at the junction if another road goes there, else in the
 * field. */
void tm_tile_default_ends(TmTile *tile, TmSegmentSet unstated);

/* Gives each edge the terrain of the segment that reaches it. The others are field, unless they are walls. */
void tm_tile_derive_edges(TmTile *tile);

/* Works out `edges` and `links` and, unless the tile lists them, replaces its fields. */
void tm_tile_derive(TmTile *tile);

/* The half-edges that no barrier parts from this one, which is among them. Listed fields play no part. */
TmHalfEdgeSet tm_tile_derive_field(const TmTile *tile, TmHalfEdge half_edge);
/* The cities that a field with these half-edges borders. */
TmSegmentSet tm_tile_derive_borders(const TmTile *tile, TmHalfEdgeSet half_edges);

/* Finds two segments that have to cross although nothing joins them. `over` is the likelier bridge. */
gboolean tm_tile_find_crossing(const TmTile *tile, guint *over, guint *under);
