/* Carrying a draft's changes over to the text that its tile came from. */
#pragma once

#include "formats/tileset/read-tile.h"
#include "formats/xml/edit.h"
#include "tiles/draft.h"

/* Adds to the edit just what it takes for the source's element to describe the draft. */
void tm_tile_rewrite(TmXmlEdit *edit, const TmTileSource *source, const TmDraft *draft);
