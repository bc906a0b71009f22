/* The part of edit.h that changes one tile: each command changes a draft, and the text is made to match. */
#include "formats/tileset/edit.h"

#include "formats/tileset/check-symbols.h"
#include "formats/tileset/look.h"
#include "formats/tileset/rewrite.h"

typedef struct {
    TmTileSource source;
    TmDraft draft;
} Job;

static gboolean begin(Job *job, const TmXmlDocument *document, guint tile)
{
    const TmXmlElement *element = tm_xml_child(document->root, "tile", tile);
    if (!element)
        return FALSE;
    job->source = tm_tile_reread(element);
    TmSegmentSet unstated = 0;
    TM_FOREACH_BIT (i, tm_tile_segments_shaped(job->source.tile, TM_SHAPE_PATH)) {
        const char *to = tm_xml_get(job->source.segments[i], "to");
        unstated |= to && *to ? 0 : TM_BIT(i);
    }
    tm_draft_init(&job->draft, job->source.tile, unstated);
    return TRUE;
}

static char *finish(Job *job)
{
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(job->source.element->document);
    if (!job->draft.failed)
        tm_tile_rewrite(edit, &job->source, &job->draft);
    tm_tile_free(job->source.tile);
    return tm_xml_edit_apply_if_changed(edit);
}

char *tm_edit_rotate_tile(const TmXmlDocument *document, guint tile, TmRotation rotation)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_rotate(&job.draft, rotation);
    return finish(&job);
}

char *tm_edit_mirror_tile(const TmXmlDocument *document, guint tile)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_mirror(&job.draft);
    return finish(&job);
}

char *tm_edit_set_tile_look(const TmXmlDocument *document, guint tile, const char *picture,
                            const TmTileLook *look)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    job.draft.tile.picture = g_intern_string(picture);
    job.draft.tile.look = *look;
    return finish(&job);
}

char *tm_edit_set_edge(const TmXmlDocument *document, guint tile, TmSide side, const TmTerrain *terrain)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_set_edge(&job.draft, side, terrain);
    return finish(&job);
}

char *tm_edit_join_sides(const TmXmlDocument *document, guint tile, TmSide from, TmSide to)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_join(&job.draft, from, to);
    return finish(&job);
}

char *tm_edit_split_side(const TmXmlDocument *document, guint tile, TmSide side)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_split(&job.draft, side);
    return finish(&job);
}

char *tm_edit_set_ends(const TmXmlDocument *document, guint tile, guint segment, TmPathEnds ends,
                       TmSegmentSet to)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_set_ends(&job.draft, segment, ends, to);
    return finish(&job);
}

char *tm_edit_set_touches(const TmXmlDocument *document, guint tile, guint segment, TmSegmentSet touches)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_set_touches(&job.draft, segment, touches);
    return finish(&job);
}

char *tm_edit_set_corners(const TmXmlDocument *document, guint tile, guint segment, TmCornerSet corners)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_set_corners(&job.draft, segment, corners);
    return finish(&job);
}

char *tm_edit_set_monastery(const TmXmlDocument *document, guint tile, gboolean present)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_set_monastery(&job.draft, present);
    return finish(&job);
}

char *tm_edit_remove_segment(const TmXmlDocument *document, guint tile, guint segment)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_remove_segment(&job.draft, segment);
    return finish(&job);
}

char *tm_edit_add_symbol(const TmXmlDocument *document, guint tile, guint segment, const char *symbol)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_add_symbol(&job.draft, segment, symbol);
    g_autofree char *text = finish(&job);
    g_autoptr(TmXmlDocument) changed = text ? tm_xml_parse(text, NULL, NULL, NULL) : NULL;
    if (!changed)
        return NULL;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(changed);
    tm_require_rule_of_symbol(edit, changed->root, symbol);
    return tm_xml_edit_apply(edit);
}

char *tm_edit_remove_symbol(const TmXmlDocument *document, guint tile, guint segment, const char *symbol)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_remove_symbol(&job.draft, segment, symbol);
    return finish(&job);
}

char *tm_edit_list_fields(const TmXmlDocument *document, guint tile)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_list_fields(&job.draft);
    return finish(&job);
}

char *tm_edit_set_field_half_edges(const TmXmlDocument *document, guint tile, guint field,
                                   TmHalfEdgeSet half_edges)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_set_field_half_edges(&job.draft, field, half_edges);
    return finish(&job);
}

char *tm_edit_set_field_borders(const TmXmlDocument *document, guint tile, guint field, TmSegmentSet cities)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_set_field_borders(&job.draft, field, cities);
    return finish(&job);
}

char *tm_edit_add_inner_field(const TmXmlDocument *document, guint tile)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_add_inner_field(&job.draft);
    return finish(&job);
}

char *tm_edit_derive_fields(const TmXmlDocument *document, guint tile)
{
    Job job;
    if (!begin(&job, document, tile))
        return NULL;
    tm_draft_derive_fields(&job.draft);
    return finish(&job);
}
