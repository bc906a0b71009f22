/* The elements, attributes and values of the tile-set format, for the reader and for completion. */
#pragma once

#include "tiles/tileset.h"

/* These lists are static and end with NULL. They are empty for an unknown element. `element` is NULL for the
 * top of the file. */
const char *const *tm_tile_set_child_names(const char *element);
const char *const *tm_tile_set_attribute_names(const char *element);

/* The same, knowing declared terrains too. `set` and `declared` may be NULL. Of the last, free only the
 * array. */
const char *const *tm_segment_attribute_names(const TmTerrain *terrain);
const char *const *tm_tile_set_attribute_names_in(const TmTileSet *set, const char *element);
const char **tm_tile_child_names(const TmDeclarations *declared);

/* The words that an attribute's value can be made of; none if it is free text. `set` and `tile` are those
 * around the cursor, and may be NULL. */
GStrv tm_tile_set_value_words(const char *element, const char *attribute, const TmTileSet *set,
                              const TmTile *tile);

/* Those of them that depend on the tile alone. */
GStrv tm_tile_value_words(const TmTile *tile, const char *attribute);

/* A translated line on what an element is for, or its attribute if that is not NULL. NULL if it is unknown.
 */
const char *tm_tile_set_describe(const char *element, const char *attribute);
