#include "formats/tileset/locate.h"

#include "formats/tileset/read-tile.h"

static gboolean holds(const TmXmlElement *element, gsize offset)
{
    gboolean next_starts_here = element->next && element->next->range.start == offset;
    return element->range.start <= offset && offset <= element->range.end && !next_starts_here;
}

static guint segment_at(const TmXmlElement *element, gsize offset)
{
    TmTileSource source = tm_tile_reread(element);
    g_autoptr(TmTile) tile = source.tile;
    for (guint i = 0; i < tile->n_segments; i++)
        if (source.segments[i] && holds(source.segments[i], offset))
            return i;
    return TM_NO_PART;
}

gboolean tm_tile_set_locate(const TmXmlDocument *document, gsize offset, guint *tile, guint *segment)
{
    guint index = 0;
    TM_XML_FOREACH_CHILD (child, document->root) {
        if (!tm_xml_is(child, "tile"))
            continue;
        if (holds(child, offset)) {
            *tile = index;
            *segment = segment_at(child, offset);
            return TRUE;
        }
        index++;
    }
    return FALSE;
}

const TmXmlElement *tm_tile_set_element(const TmXmlDocument *document, guint tile, guint segment)
{
    const TmXmlElement *element = tm_xml_child(document->root, "tile", tile);
    if (!element || segment >= TM_MAX_SEGMENTS)
        return element;
    TmTileSource source = tm_tile_reread(element);
    tm_tile_free(source.tile);
    return source.segments[segment] ? source.segments[segment] : element;
}
