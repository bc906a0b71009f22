/* Writing a tile set afresh. To change a file that someone wrote, see edit.h. */
#pragma once

#include "tiles/tileset.h"

char *tm_tile_set_write(const TmTileSet *set);
/* One <tile>, as a fragment. */
char *tm_tile_write(const TmTile *tile);
