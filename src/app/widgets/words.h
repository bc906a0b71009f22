/* What the editor calls the parts of a tile. */
#pragma once

#include "tiles/rule-schema.h"
#include "tiles/tileset.h"

/* "City", "River". */
const char *tm_words_terrain(const TmTerrain *terrain);
/* What players call the thing of that id, as far as the set says; else the id. */
const char *tm_words_name(const TmTileSet *set, TmNameKind kind, const char *id);
/* "city:N, road:E", or "" for none. */
char *tm_words_segment_list(const TmTile *tile, TmSegmentSet segments);
/* The tile in a sentence, for someone who cannot see it. */
char *tm_words_tile(const TmTile *tile);
/* "12 kinds · 21 tiles". */
char *tm_words_totals(const GPtrArray *tiles);
