/* Whether a symbol can have an effect where it stands. */
#pragma once

#include "formats/xml/edit.h"
#include "tiles/declarations.h"

/* Warns of one that cannot. `element` is the tile or the segment, and `word` is the name as written. */
void tm_check_symbol(const TmDeclarations *declared, const TmXmlElement *element, const char *word);
/* That leaves the symbols that the set declares to this, for a <tile> and all in it. It passes over those
 * whose names are in `reported`. */
void tm_check_declared_symbols(const TmDeclarations *declared, const TmXmlElement *element,
                               GHashTable *reported);

/* If the symbol belongs to a rule of a built-in set that this set does not bring, adds the <require> for it.
 */
void tm_require_rule_of_symbol(TmXmlEdit *edit, const TmXmlElement *root, const char *symbol);
