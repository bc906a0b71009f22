/* The tile sets that come with the program. Safe to call from any thread. */
#pragma once

#include "tiles/tileset.h"

/* Their ids, NULL-terminated: the base game first, then in alphabetical order. */
const char *const *tm_builtin_tile_set_ids(void);

/* The set of that id in any letter case, or NULL. It is read once and lives as long as the program: take a
 * reference only if you will drop one. */
TmTileSet *tm_builtin_tile_set(const char *id);
/* Its XML, or NULL. */
const char *tm_builtin_tile_set_text(const char *id);
