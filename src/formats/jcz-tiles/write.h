/* Exporting a set's tiles as JCloisterZone's tile XML. */
#pragma once

#include "base/problem.h"
#include "tiles/tileset.h"

/* What cannot be carried over is a warning about `file`, which the set was read from. With no tile
 * left, it is an error, and the result is NULL. */
char *tm_jcz_tiles_write(const TmTileSet *set, const char *file, gboolean for_addon, TmProblems *problems);

/* The ids that a set and its tiles have in an add-on, which are no other's. NULL for a tile that is left out.
 */
char *tm_jcz_addon_id(const TmTileSet *set);
char *tm_jcz_addon_tile_id(const TmTileSet *set, const TmTile *tile);

/* What its artwork calls a segment, "Field/NL.NR"; and a symbol that a figure can stand on, or else NULL. */
char *tm_jcz_feature_name(const TmTile *tile, guint segment);
const char *tm_jcz_symbol_feature_name(const char *symbol);
