/* The part of edit.h that knows tiles of several cells. */
#include "formats/tileset/edit-parts.h"

#include "formats/tileset/read.h"
#include "formats/xml/edit.h"
#include "tiles/notation.h"

static gboolean is_named(const char *id, const char *wanted)
{
    return id && wanted && g_ascii_strcasecmp(id, wanted) == 0;
}

guint tm_edit_list_parts(const TmXmlElement *tile, TmPartElement parts[TM_MAX_PARTS])
{
    const char *first = tm_xml_get(tile, "part-of");
    guint count = 0, index = 0;
    TM_XML_FOREACH_CHILD (child, tile->parent) {
        if (!tm_xml_is(child, "tile"))
            continue;
        const char *whole = tm_xml_get(child, "part-of");
        const char *at = tm_xml_get(child, "at");
        gboolean belongs = child == tile || (whole ? is_named(whole, first ? first : tm_xml_get(tile, "id"))
                                                   : is_named(tm_xml_get(child, "id"), first));
        if (belongs && count < TM_MAX_PARTS) {
            parts[count] = (TmPartElement){child, index, {whole != NULL, 0}};
            if (whole && at)
                tm_cell_parse(at, &parts[count].at);
            count++;
        }
        index++;
    }
    return count;
}

guint tm_edit_place_after(const TmXmlDocument *document, guint tile)
{
    const TmXmlElement *element = tm_xml_child(document->root, "tile", tile);
    TmPartElement parts[TM_MAX_PARTS];
    guint count = element ? tm_edit_list_parts(element, parts) : 0;
    return (count > 0 ? parts[count - 1].index : tile) + 1;
}

static const TmPartElement *find_part(const TmPartElement *parts, guint count, TmCell at)
{
    for (guint i = 0; i < count; i++)
        if (tm_cell_equal(parts[i].at, at))
            return &parts[i];
    return NULL;
}

char *tm_edit_match_part(char *text, guint tile, TmSide side, const TmTerrain *edge)
{
    g_autoptr(TmXmlDocument) document = tm_tile_set_parse(text, NULL, NULL);
    TmPartElement parts[TM_MAX_PARTS];
    guint count = document ? tm_edit_list_parts(tm_xml_child(document->root, "tile", tile), parts) : 0;
    for (guint i = 0; i < count; i++) {
        const TmPartElement *other = find_part(parts, count, tm_cell_neighbor(parts[i].at, side));
        char *matched =
            other && parts[i].index == tile
                ? TM_RESHAPE(document, other->index, tm_draft_set_edge, tm_side_opposite(side), edge)
                : NULL;
        if (matched) {
            g_free(text);
            return matched;
        }
    }
    return text;
}

char *tm_edit_add_part(const TmXmlDocument *document, guint tile, TmCell at)
{
    g_autoptr(TmXmlDocument) silent = tm_tile_set_parse(document->text, NULL, NULL);
    g_autoptr(TmTileSet) set = silent ? tm_tile_set_read_document(silent) : NULL;
    const TmXmlElement *element = tm_xml_child(document->root, "tile", tile);
    TmPartElement parts[TM_MAX_PARTS];
    guint count = element && set ? tm_edit_list_parts(element, parts) : 0;
    if (count == 0 || count == TM_MAX_PARTS || find_part(parts, count, at))
        return NULL;
    g_autofree char *id = tm_tile_set_unused_id(set, ((const TmTile *)set->tiles->pdata[parts->index])->id);
    g_autofree char *xml =
        g_markup_printf_escaped("<tile id=\"%s\" part-of=\"%s\" at=\"%d,%d\"/>", id,
                                ((const TmTile *)set->tiles->pdata[parts->index])->id, at.x, at.y);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    tm_xml_edit_insert(edit, document->root, tm_xml_child(document->root, "tile", parts[count - 1].index + 1),
                       xml);
    g_autofree char *text = tm_xml_edit_apply(edit);
    gboolean touches = FALSE;
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        const TmPartElement *other = find_part(parts, count, tm_cell_neighbor(at, tm_side_opposite(side)));
        if (other)
            text = tm_edit_match_part(g_steal_pointer(&text), other->index, side,
                                      ((const TmTile *)set->tiles->pdata[other->index])->edges[side]);
        touches |= other != NULL;
    }
    return touches ? g_steal_pointer(&text) : NULL;
}

char *tm_edit_remove_last_part(const TmXmlDocument *document, guint tile)
{
    const TmXmlElement *element = tm_xml_child(document->root, "tile", tile);
    TmPartElement parts[TM_MAX_PARTS];
    guint count = element ? tm_edit_list_parts(element, parts) : 0;
    if (count < 2)
        return NULL;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    tm_xml_edit_remove(edit, parts[count - 1].element);
    return tm_xml_edit_apply(edit);
}
