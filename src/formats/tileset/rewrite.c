#include "formats/tileset/rewrite.h"

#include "formats/tileset/look.h"
#include "formats/tileset/vocabulary.h"
#include "formats/tileset/write.h"
#include "formats/xml/read.h"

/* The segments that a value of `to`, `touches` or `borders` names on a tile. FALSE if it names any that is
 * not there. */
static gboolean find_named(const TmTile *tile, const char *value, TmSegmentSet *named)
{
    *named = 0;
    TmSpan rest = tm_span_of(value ? value : "");
    for (TmSpan span = tm_span_take_name(&rest); span.start < span.end; span = tm_span_take_name(&rest)) {
        if (tm_span_keyword_index(span, TM_NAMES("junction", "field")) >= 0)
            continue;
        g_autofree char *name = tm_span_copy(span);
        TmSide side = TM_SIDE_N;
        guint segment = tm_side_parse(name, &side) ? tm_tile_segment_at_side(tile, 0, side)
                                                   : tm_tile_find_segment(tile, 0, name);
        if (segment == TM_NO_PART)
            return FALSE;
        *named |= TM_BIT(segment);
    }
    return TRUE;
}

static const TmSegmentSet *references(const TmSegment *segment, const char *attribute)
{
    if (g_str_equal(attribute, "to"))
        return &segment->to;
    if (g_str_equal(attribute, "touches"))
        return &segment->touches;
    return g_str_equal(attribute, "borders") ? &segment->borders : NULL;
}

/* Whether what is written can stay. A segment has several names, so a reference is judged by what it now
 * leads to. One that was faulty stays as typed, unless the edit is about it. */
static gboolean still_holds(const TmDraft *draft, guint index, const char *attribute, const char *written,
                            const char *wanted)
{
    const TmSegment *segment = &draft->tile.segments[index];
    const TmSegmentSet *targets = references(segment, attribute);
    TmSegmentSet named = 0;
    if (!targets || !find_named(draft->before, written, &named)) {
        g_autofree char *before = tm_segment_format_attribute(draft->before, draft->origin[index], attribute);
        return g_strcmp0(before, wanted) == 0;
    }
    if (targets == &segment->to &&
        (!written || !*written || segment->ends != draft->before->segments[draft->origin[index]].ends))
        return FALSE;
    return find_named(&draft->tile, written, &named) && named == *targets;
}

static void rewrite_segment(TmXmlEdit *edit, const TmXmlElement *element, const TmDraft *draft, guint index)
{
    for (const char *const *name = tm_segment_attribute_names(draft->tile.segments[index].terrain); *name;
         name++) {
        g_autofree char *wanted = tm_segment_format_attribute(&draft->tile, index, *name);
        if (g_str_equal(*name, "to") && draft->unstated & TM_BIT(index))
            tm_xml_edit_set(edit, element, *name, NULL);
        else if (!still_holds(draft, index, *name, tm_xml_get(element, *name), wanted))
            tm_xml_edit_set(edit, element, *name, wanted);
    }
}

static void insert_segment(TmXmlEdit *edit, const TmXmlElement *parent, const TmDraft *draft, guint index)
{
    TmTile tile = draft->tile;
    TmSegment *segment = &tile.segments[index];
    if (draft->unstated & TM_BIT(index)) {
        segment->ends = 0;
        segment->to = 0;
    }
    g_autofree char *xml = tm_segment_write(&tile, index);
    gboolean is_field = segment->terrain->shape == TM_SHAPE_FIELD;
    tm_xml_edit_insert(edit, parent, is_field ? NULL : tm_xml_child(parent, tm_terrain_field.name, 0), xml);
}

static void rewrite_heading(TmXmlEdit *edit, const TmXmlElement *element, const TmDraft *draft)
{
    char before[TM_N_SIDES + 1];
    char after[TM_N_SIDES + 1];
    tm_tile_edge_letters(draft->before, before);
    tm_tile_edge_letters(&draft->tile, after);
    /* Nothing but `edges` can say that a side is a wall. */
    if (!g_str_equal(before, after) &&
        (tm_xml_get(element, "edges") || strchr(after, tm_terrain_wall.letter)))
        tm_xml_edit_set(edit, element, "edges", after);
    if (!tm_symbols_equal(&draft->before->symbols, &draft->tile.symbols)) {
        g_autofree char *symbols = tm_symbols_format(&draft->tile.symbols);
        tm_xml_edit_set(edit, element, "symbols", symbols);
    }
}

void tm_tile_rewrite(TmXmlEdit *edit, const TmTileSource *source, const TmDraft *draft)
{
    rewrite_heading(edit, source->element, draft);
    tm_tile_look_rewrite(edit, source->element, draft->before, &draft->tile);
    guint gone = TM_BIT(draft->before->n_segments) - 1;
    for (guint i = 0; i < draft->tile.n_segments; i++) {
        guint origin = draft->origin[i];
        if (origin != TM_NO_PART && source->segments[origin]) {
            rewrite_segment(edit, source->segments[origin], draft, i);
            gone &= ~TM_BIT(origin);
        } else if (draft->tile.lists_fields || draft->tile.segments[i].terrain->shape != TM_SHAPE_FIELD) {
            insert_segment(edit, source->element, draft, i);
        }
    }
    TM_FOREACH_BIT (i, gone)
        if (source->segments[i])
            tm_xml_edit_remove(edit, source->segments[i]);
}
