/* Tiles of several cells, and tiles that stand in for others. */
#pragma once

#include "formats/xml/read.h"
#include "tiles/tileset.h"

/* Reads `part-of`, `at` and `replaces`, once the set has all of its tiles. There is an element for each. */
void tm_tile_set_read_parts(TmTileSet *set, const GPtrArray *elements);
