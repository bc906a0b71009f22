/* Carrying a declaration's new id or letter to all that uses the old one. */
#pragma once

#include "formats/xml/edit.h"

/* `declaration` is a terrain, symbol, token, option or figure that has an id. Without a new `id`, a symbol is
 * taken off the tiles. Returns FALSE if a terrain that is on tiles cannot have that id. */
gboolean tm_rename_uses(TmXmlEdit *edit, const TmXmlElement *declaration, const char *id);

/* Sets the terrain's letter too. Returns FALSE unless that is one letter, which no other terrain has. */
gboolean tm_rename_letter(TmXmlEdit *edit, const TmXmlElement *terrain, const char *letter);
