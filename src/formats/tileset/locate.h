/* From places in a tile set's text to its tiles and segments, and back. Indexes are as in edit.h. */
#pragma once

#include "formats/xml/tree.h"
#include "tiles/tile.h"

/* Finds the tile whose element the byte lies in or just after. `segment` is TM_NO_PART outside its segments.
 */
gboolean tm_tile_set_locate(const TmXmlDocument *document, gsize offset, guint *tile, guint *segment);

/* The element of a segment; that of the tile for TM_NO_PART or a derived field; NULL if there is no such
 * tile. */
const TmXmlElement *tm_tile_set_element(const TmXmlDocument *document, guint tile, guint segment);
