/* The part of notation.h that names segments and spots. */
#include "tiles/notation.h"

#define CORNER_KIND "corner"

static guint8 index_or_none(TmSpan word, const char *const *names)
{
    int index = tm_span_keyword_index(word, names);
    return index < 0 ? TM_NO_PART : (guint8)index;
}

static const char *intern_lower(TmSpan word)
{
    g_autofree char *lower = g_ascii_strdown(word.start, (gssize)tm_span_length(word));
    return tm_is_name(lower) ? g_intern_string(lower) : NULL;
}

static gboolean parse_place(TmSpan place, TmPartName *name)
{
    if (g_str_equal(name->kind, CORNER_KIND)) {
        name->corner = index_or_none(place, tm_corner_names);
        return name->corner != TM_NO_PART;
    }
    name->side = index_or_none(place, tm_side_names);
    name->half_edge = index_or_none(place, tm_half_edge_names);
    if (name->side != TM_NO_PART || name->half_edge != TM_NO_PART)
        return TRUE;
    name->id = intern_lower(place);
    return name->id != NULL;
}

/* Takes "kind" or "kind:place" off the front, with any spaces around the colon. */
static gboolean take_part_name(TmSpan *span, TmPartName *name)
{
    *name = (TmPartName){NULL, NULL, TM_NO_PART, TM_NO_PART, TM_NO_PART};
    TmSpan kind = tm_span_take_word(span);
    const char *colon = memchr(kind.start, ':', tm_span_length(kind));
    if (colon)
        span->start = kind.end = colon;
    name->kind = g_ascii_isalpha(*kind.start) ? intern_lower(kind) : NULL;
    if (!name->kind)
        return FALSE;
    span->start = tm_span_trim(*span).start;
    if (!tm_span_skip(span, ":"))
        return !g_str_equal(name->kind, CORNER_KIND);
    return parse_place(tm_span_take_word(span), name);
}

gboolean tm_part_name_parse(const char *text, TmPartName *name)
{
    TmSpan rest = tm_span_trim(tm_span_of(text));
    TmPartName found;
    if (!take_part_name(&rest, &found) || rest.start < rest.end)
        return FALSE;
    *name = found;
    return TRUE;
}

char *tm_part_name_format(const TmPartName *name)
{
    const char *place = name->id;
    if (name->side != TM_NO_PART)
        place = tm_side_names[name->side];
    if (name->half_edge != TM_NO_PART)
        place = tm_half_edge_names[name->half_edge];
    if (name->corner != TM_NO_PART)
        place = tm_corner_names[name->corner];
    return g_strjoin(":", name->kind, place, NULL);
}

static guint find_by_id(const TmTile *tile, const TmPartName *name)
{
    guint found = 0;
    for (guint i = 0; i < tile->n_segments; i++) {
        const TmSegment *segment = &tile->segments[i];
        if (g_str_equal(segment->terrain->name, name->kind) && (!name->id || segment->id == name->id))
            found |= TM_BIT(i);
    }
    return tm_is_single_bit(found) ? tm_first_bit(found) : TM_NO_PART;
}

guint tm_tile_find_part(const TmTile *tile, TmRotation rotation, const TmPartName *name)
{
    if (name->corner != TM_NO_PART)
        return tm_tile_field_at_corner(tile, rotation, name->corner);
    if (name->side == TM_NO_PART && name->half_edge == TM_NO_PART)
        return find_by_id(tile, name);

    TmHalfEdge half_edge = name->side == TM_NO_PART ? name->half_edge : 2U * name->side;
    if (g_str_equal(name->kind, tm_terrain_field.name))
        return tm_tile_field_at_half_edge(tile, rotation, half_edge);
    guint segment = tm_tile_segment_at_side(tile, rotation, half_edge / 2);
    gboolean fits = segment != TM_NO_PART && g_str_equal(tile->segments[segment].terrain->name, name->kind);
    return fits ? segment : TM_NO_PART;
}

guint tm_tile_find_segment(const TmTile *tile, TmRotation rotation, const char *text)
{
    TmPartName name;
    return tm_part_name_parse(text, &name) ? tm_tile_find_part(tile, rotation, &name) : TM_NO_PART;
}

static TmPartName usual_name(const TmTile *tile, TmRotation rotation, guint segment)
{
    const TmSegment *part = &tile->segments[segment];
    TmPartName name = {g_intern_string(part->terrain->name), NULL, TM_NO_PART, TM_NO_PART, TM_NO_PART};
    TmHalfEdgeSet half_edges = tm_half_edge_set_rotate(part->half_edges, rotation);
    /* The first half-edge of each side that the field has all of. */
    guint whole_sides = half_edges & half_edges >> 1 & 0x55U;
    if (part->sides)
        name.side = (guint8)tm_first_bit(tm_side_set_rotate(part->sides, rotation));
    else if (whole_sides)
        name.side = (guint8)(tm_first_bit(whole_sides) / 2);
    else if (half_edges)
        name.half_edge = (guint8)tm_first_bit(half_edges);
    else if (part->terrain->shape == TM_SHAPE_FIELD)
        name.id = part->id;
    return name;
}

char *tm_tile_segment_name(const TmTile *tile, TmRotation rotation, guint segment)
{
    TmPartName name = usual_name(tile, rotation, segment);
    return tm_part_name_format(&name);
}

GStrv tm_tile_segment_names(const TmTile *tile, TmRotation rotation)
{
    GStrv names = g_new0(char *, tile->n_segments + 1);
    for (guint i = 0; i < tile->n_segments; i++)
        names[i] = tm_tile_segment_name(tile, rotation, i);
    return names;
}

gboolean tm_spot_name_parse(const char *text, TmSpotName *name, const char **rest)
{
    TmSpan span = tm_span_of(text);
    TmSpotName found;
    if (!tm_span_take_cell(&span, &found.cell) || !take_part_name(&span, &found.part))
        return FALSE;
    span = tm_span_trim(span);
    if (!rest && span.start < span.end)
        return FALSE;
    if (rest)
        *rest = span.start;
    *name = found;
    return TRUE;
}

char *tm_spot_name_format(const TmSpotName *name)
{
    g_autofree char *cell = tm_cell_format(name->cell);
    g_autofree char *part = tm_part_name_format(&name->part);
    return g_strjoin(" ", cell, part, NULL);
}

gboolean tm_spot_resolve(const TmSpotName *name, const TmTile *tile, TmRotation rotation, TmSpot *spot)
{
    guint segment = tm_tile_find_part(tile, rotation, &name->part);
    if (segment == TM_NO_PART && name->part.corner == TM_NO_PART)
        return FALSE;
    *spot = (TmSpot){name->cell, (guint8)segment, name->part.corner};
    return TRUE;
}

char *tm_spot_format(TmSpot spot, const TmTile *tile, TmRotation rotation)
{
    TmSpotName name = {spot.cell, {CORNER_KIND, NULL, TM_NO_PART, TM_NO_PART, spot.corner}};
    if (spot.corner == TM_NO_PART && spot.segment == TM_NO_PART)
        return tm_cell_format(spot.cell);
    if (spot.corner == TM_NO_PART)
        name.part = usual_name(tile, rotation, spot.segment);
    return tm_spot_name_format(&name);
}
