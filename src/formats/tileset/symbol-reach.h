/* Whether a rule can find a symbol where it looks for it, and how to look on the tile instead. A road has
 * only its own symbols and those of whole tiles, and none that lie in the fields beside it. */
#pragma once

#include "formats/xml/edit.h"
#include "tiles/tileset.h"

/* Warns of each rule that asks features for a symbol of the set that none of them can have. */
void tm_check_symbol_reach(const TmTileSet *set, const TmXmlDocument *document);

/* A formula for that attribute, which counts the symbol anywhere on the tile that the clause is about. For a
 * whole feature it counts on all of its tiles, by a selection that tm_declare_its_tiles() adds. */
char *tm_count_on_tile_formula(const TmClause *clause, const char *attribute, const char *symbol);
/* Adds that selection, after all other declarations, if the formula uses it and the set lacks it. */
void tm_declare_its_tiles(TmXmlEdit *edit, const TmXmlElement *root, const char *formula);
/* A declaration's title as the user sees it. That selection has no name in the file, so that sentences spell
 * it out, and gets one here. */
const char *tm_rule_shown_title(const char *title);
