/* The part of edit.h that changes one tile: each command changes a draft, and the text is made to match. */
#include "formats/tileset/edit.h"

#include "formats/tileset/check-symbols.h"
#include "formats/tileset/edit-parts.h"
#include "formats/tileset/look.h"
#include "formats/tileset/rewrite.h"
#include "tiles/notation.h"

gboolean tm_reshaping_begin(TmReshaping *reshaping, const TmXmlDocument *document, guint tile)
{
    const TmXmlElement *element = tm_xml_child(document->root, "tile", tile);
    if (!element)
        return FALSE;
    reshaping->source = tm_tile_reread(element);
    reshaping->index = tile;
    TmSegmentSet unstated = 0;
    TM_FOREACH_BIT (i, tm_tile_segments_shaped(reshaping->source.tile, TM_SHAPE_PATH)) {
        const char *to = tm_xml_get(reshaping->source.segments[i], "to");
        unstated |= to && *to ? 0 : TM_BIT(i);
    }
    tm_draft_init(&reshaping->draft, reshaping->source.tile, unstated);
    return TRUE;
}

/* An edge between two parts of a tile changes on both. */
char *tm_reshaping_finish(TmReshaping *reshaping)
{
    g_autoptr(TmTile) old = reshaping->source.tile;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(reshaping->source.element->document);
    if (!reshaping->draft.failed)
        tm_tile_rewrite(edit, &reshaping->source, &reshaping->draft);
    char *text = tm_xml_edit_apply_if_changed(edit);
    TmPartElement parts[TM_MAX_PARTS];
    for (TmSide side = 0; text && side < TM_N_SIDES; side++)
        if (old->edges[side] != reshaping->draft.tile.edges[side] &&
            tm_edit_list_parts(reshaping->source.element, parts) > 1)
            text = tm_edit_match_part(text, reshaping->index, side, reshaping->draft.tile.edges[side]);
    return text;
}

/* Mirrors or turns every part, and its place about the first. */
static char *transform(const TmXmlDocument *document, guint tile, gboolean mirrors, TmRotation rotation)
{
    const TmXmlElement *element = tm_xml_child(document->root, "tile", tile);
    TmPartElement parts[TM_MAX_PARTS];
    guint count = element ? tm_edit_list_parts(element, parts) : 0;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    for (guint i = 0; i < count; i++) {
        TmReshaping job;
        if (!tm_reshaping_begin(&job, document, parts[i].index))
            continue;
        TmCell at = tm_cell_rotate(parts[i].at, rotation);
        g_autofree char *place = tm_cell_format((TmCell){(gint16)(mirrors ? -at.x : at.x), at.y});
        if (mirrors)
            tm_draft_mirror(&job.draft);
        else
            tm_draft_rotate(&job.draft, rotation);
        if (!job.draft.failed)
            tm_tile_rewrite(edit, &job.source, &job.draft);
        if (tm_xml_get(parts[i].element, "part-of"))
            tm_xml_edit_set(edit, parts[i].element, "at", place);
        tm_tile_free(job.source.tile);
    }
    return tm_xml_edit_apply_if_changed(edit);
}

char *tm_edit_rotate_tile(const TmXmlDocument *document, guint tile, TmRotation rotation)
{
    return transform(document, tile, FALSE, rotation);
}

char *tm_edit_mirror_tile(const TmXmlDocument *document, guint tile)
{
    return transform(document, tile, TRUE, 0);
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
