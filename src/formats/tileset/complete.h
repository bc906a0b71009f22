/* What can be typed at a place in a tile set's text, which need not be well-formed. */
#pragma once

#include "formats/xml/complete.h"
#include "tiles/tileset.h"

/* Gives NULL if there is nothing to offer. `set` is the last one that could be read from the text, and
 * supplies the names of tiles and segments; it may be NULL. */
TmCompletion *tm_tile_set_complete(const char *text, gsize offset, const TmTileSet *set);
