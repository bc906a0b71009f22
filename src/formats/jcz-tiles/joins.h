/* Finding the `to`, `touches` and `corners` from which a tile's given fields follow. */
#pragma once

#include "tiles/tile.h"

/* The tile lists its fields, after its other segments. `loose` are the paths whose ends are not known. The
 * tile gets the fewest joins that give those very fields, and lists them only if no joins do. */
void tm_tile_infer_joins(TmTile *tile, TmSegmentSet loose);
