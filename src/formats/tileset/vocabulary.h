/* The elements, attributes and values of the tile-set format, for the reader and for completion. */
#pragma once

#include "tiles/rule-schema.h"
#include "tiles/tileset.h"

/* The set and its tiles. Its rules are in tm_rule_grammar. */
extern const TmRuleElement tm_tile_grammar[];

/* The row of either table, or that of a segment like it for a declared terrain; or NULL. `set` may be NULL.
 */
const TmRuleElement *tm_tile_set_row(const TmTileSet *set, const char *name);

/* NULL-terminated. The first is static; of the second, free only the array. `declared` may be NULL. */
const char *const *tm_segment_attribute_names(const TmTerrain *terrain);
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
