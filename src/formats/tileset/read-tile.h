/* Reading and checking one <tile>. */
#pragma once

#include "formats/xml/tree.h"
#include "tiles/tileset.h"

/* A tile, and the elements that it came from. */
typedef struct {
    TmTile *tile;
    const TmXmlElement *element;
    const TmXmlElement *segments[TM_MAX_SEGMENTS]; /* NULL for a field that is not written */
} TmTileSource;

/* Always gives a sound tile, which the caller frees, made of what could be understood. Its id is "" if the
 * element has none. */
TmTileSource tm_tile_read(const TmXmlElement *element, const TmDeclarations *declared);
/* The same, without reporting its problems again. */
TmTileSource tm_tile_reread(const TmXmlElement *element);

/* The id in an attribute, or NULL. Reports one that is there but will not do. */
const char *tm_tile_set_get_id(const TmXmlElement *element);

/* For read-tile.c: the <field> elements, once the other segments are known. Where those were faulty, the
 * fields are put right in silence. */
void tm_tile_read_field(const TmTileSource *source, guint index, gboolean report_clashes);
void tm_tile_complete_fields(const TmTileSource *source, gboolean report_gaps);
