/* The symbols of a tile or a segment, with ways to add and remove one.
 *
 * Signals:
 *   "added" (const char *name)
 *   "removed" (const char *name)
 */
#pragma once

#include <adwaita.h>

#include "tiles/tileset.h"

#define TM_TYPE_SYMBOL_LIST (tm_symbol_list_get_type())
G_DECLARE_FINAL_TYPE(TmSymbolList, tm_symbol_list, TM, SYMBOL_LIST, AdwBin)

/* `terrain` is the segment's, or NULL for the tile itself. */
void tm_symbol_list_set(TmSymbolList *self, const TmTileSet *set, const TmTerrain *terrain,
                        const TmSymbols *symbols);
