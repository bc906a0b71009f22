/* Each tile as a picture of its own, to paint over. */
#pragma once

#include "publish/print/pages.h"

/* A `dpi` that asks for SVG. */
#define TM_DPI_VECTORS 0

/* One page for each type of tile, as large as the tile. Fails if there are none. */
TmPages *tm_tile_pictures_new(TmTileSet *set, double tile_size, GError **error);

/* Saves them as SET-TILE.png or .svg in a folder, which is made if need be. Since they may have been painted
 * over, it saves nothing if one of the files is already there. */
gboolean tm_tile_pictures_save(TmPages *pictures, const char *folder, guint dpi, GCancellable *cancellable,
                               GError **error);
