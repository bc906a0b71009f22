/* The part of edit.h that changes one tile: each command changes a draft, and the text is made to match. */
#include "formats/tileset/edit.h"

#include "formats/tileset/check-symbols.h"
#include "formats/tileset/look.h"
#include "formats/tileset/rewrite.h"

gboolean tm_reshaping_begin(TmReshaping *reshaping, const TmXmlDocument *document, guint tile)
{
    const TmXmlElement *element = tm_xml_child(document->root, "tile", tile);
    if (!element)
        return FALSE;
    reshaping->source = tm_tile_reread(element);
    TmSegmentSet unstated = 0;
    TM_FOREACH_BIT (i, tm_tile_segments_shaped(reshaping->source.tile, TM_SHAPE_PATH)) {
        const char *to = tm_xml_get(reshaping->source.segments[i], "to");
        unstated |= to && *to ? 0 : TM_BIT(i);
    }
    tm_draft_init(&reshaping->draft, reshaping->source.tile, unstated);
    return TRUE;
}

char *tm_reshaping_finish(TmReshaping *reshaping)
{
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(reshaping->source.element->document);
    if (!reshaping->draft.failed)
        tm_tile_rewrite(edit, &reshaping->source, &reshaping->draft);
    tm_tile_free(reshaping->source.tile);
    return tm_xml_edit_apply_if_changed(edit);
}

char *tm_edit_set_tile_look(const TmXmlDocument *document, guint tile, const char *picture,
                            const TmTileLook *look)
{
    TmReshaping reshaping;
    if (!tm_reshaping_begin(&reshaping, document, tile))
        return NULL;
    reshaping.draft.tile.picture = g_intern_string(picture);
    reshaping.draft.tile.look = *look;
    return tm_reshaping_finish(&reshaping);
}

char *tm_edit_add_symbol(const TmXmlDocument *document, guint tile, guint segment, const char *symbol)
{
    g_autofree char *text = TM_RESHAPE(document, tile, tm_draft_add_symbol, segment, symbol);
    g_autoptr(TmXmlDocument) changed = text ? tm_xml_parse(text, NULL, NULL, NULL) : NULL;
    if (!changed)
        return NULL;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(changed);
    tm_require_rule_of_symbol(edit, changed->root, symbol);
    return tm_xml_edit_apply(edit);
}
