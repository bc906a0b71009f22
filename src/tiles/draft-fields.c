/* The part of draft.h that looks after listed fields. */
#include "tiles/derive.h"
#include "tiles/draft.h"

static TmSegmentSet fields_of(const TmDraft *draft)
{
    return tm_tile_segments_shaped(&draft->tile, TM_SHAPE_FIELD);
}

/* What derivation says now where its answer has changed, and what was listed where it has not. */
static guint prefer_changed(guint listed, guint derived_before, guint derived_now, guint is_new)
{
    guint changed = (derived_before ^ derived_now) | is_new;
    return (derived_now & changed) | (listed & ~changed);
}

static TmHalfEdgeSet refit_half_edges(const TmDraft *draft, TmHalfEdge half_edge)
{
    const TmTile *before = draft->before;
    TmHalfEdgeSet now = tm_tile_derive_field(&draft->tile, half_edge);
    guint listed = tm_tile_field_at_half_edge(before, 0, half_edge);
    if (listed == TM_NO_PART)
        return now;
    return (TmHalfEdgeSet)prefer_changed(before->segments[listed].half_edges,
                                         tm_tile_derive_field(before, half_edge), now,
                                         ~(guint)tm_tile_field_half_edges(before));
}

/* `old` is the draft's tile with its fields not yet refitted. */
static TmSegmentSet refit_borders(const TmDraft *draft, const TmTile *old, TmHalfEdgeSet half_edges)
{
    TmSegmentSet now = tm_tile_derive_borders(&draft->tile, half_edges);
    TmHalfEdgeSet kept = half_edges & tm_tile_field_half_edges(draft->before);
    TmSegmentSet derived = tm_tile_derive_borders(draft->before, kept);
    guint listed = 0;
    guint derived_before = 0;
    guint is_new = kept ? 0 : G_MAXUINT;
    for (guint i = 0; i < old->n_segments; i++) {
        listed |= old->segments[i].half_edges & kept ? old->segments[i].borders : 0;
        if (draft->origin[i] == TM_NO_PART)
            is_new |= TM_BIT(i);
        else if (derived & TM_BIT(draft->origin[i]))
            derived_before |= TM_BIT(i);
    }
    return (TmSegmentSet)prefer_changed(listed, derived_before, now, is_new);
}

/* The first field that had any of these half-edges and has none yet, or else a new one. */
static guint field_to_reuse(TmDraft *draft, const TmTile *old, TmHalfEdgeSet half_edges)
{
    for (guint i = 0; i < old->n_segments; i++)
        if (old->segments[i].half_edges & half_edges && !draft->tile.segments[i].half_edges)
            return i;
    return tm_draft_add(draft, (TmSegment){.terrain = &tm_terrain_field});
}

static gboolean lost_its_cities(const TmDraft *draft, guint field)
{
    guint origin = draft->origin[field];
    return origin != TM_NO_PART && draft->before->segments[origin].borders &&
           !draft->tile.segments[field].borders;
}

/* Fields that had half-edges in `old` and have none now are gone, and so are inner ones without their cities.
 */
static void remove_vanished(TmDraft *draft, const TmTile *old)
{
    for (guint i = old->n_segments; i-- > 0;) {
        const TmSegment *field = &draft->tile.segments[i];
        TmHalfEdgeSet had = old->segments[i].half_edges;
        if (field->terrain->shape != TM_SHAPE_FIELD || field->half_edges ||
            !(had || lost_its_cities(draft, i)))
            continue;
        had &= tm_tile_field_half_edges(&draft->tile);
        tm_draft_remove(draft, i,
                        had ? tm_tile_field_at_half_edge(&draft->tile, 0, tm_first_bit(had)) : TM_NO_PART);
    }
}

void tm_draft_refit_fields(TmDraft *draft)
{
    TmTile old = draft->tile;
    TM_FOREACH_BIT (i, fields_of(draft))
        draft->tile.segments[i].half_edges = 0;
    for (guint left = tm_tile_field_half_edges(&old); left;) {
        TmHalfEdgeSet half_edges = refit_half_edges(draft, tm_first_bit(left)) & left;
        TmSegment *field = &draft->tile.segments[field_to_reuse(draft, &old, half_edges)];
        field->half_edges = half_edges;
        field->borders = refit_borders(draft, &old, half_edges);
        left &= ~half_edges;
    }
    remove_vanished(draft, &old);
}

void tm_draft_list_fields(TmDraft *draft)
{
    draft->tile.lists_fields = fields_of(draft) != 0;
}

void tm_draft_set_field_half_edges(TmDraft *draft, guint field, TmHalfEdgeSet half_edges)
{
    half_edges &= tm_tile_field_half_edges(&draft->tile);
    if (!tm_draft_require(draft, field, fields_of(draft)) ||
        half_edges == draft->tile.segments[field].half_edges)
        return;
    TmTile old = draft->tile;
    TmSegment *segments = draft->tile.segments;
    TM_FOREACH_BIT (i, fields_of(draft)) {
        segments[i].half_edges &= ~half_edges;
        if (old.segments[i].half_edges && !segments[i].half_edges)
            segments[field].borders |= segments[i].borders;
    }
    TmHalfEdgeSet lost = segments[field].half_edges;
    segments[field].half_edges = half_edges;
    if (lost)
        tm_draft_add(draft, (TmSegment){.terrain = &tm_terrain_field,
                                        .half_edges = lost,
                                        .borders = old.segments[field].borders});
    draft->tile.lists_fields = TRUE;
    remove_vanished(draft, &old);
}

void tm_draft_set_field_borders(TmDraft *draft, guint field, TmSegmentSet cities)
{
    cities &= tm_tile_segments_shaped(&draft->tile, TM_SHAPE_AREA);
    if (!tm_draft_require(draft, field, fields_of(draft)) || cities == draft->tile.segments[field].borders)
        return;
    draft->tile.segments[field].borders = cities;
    draft->tile.lists_fields = TRUE;
}

void tm_draft_add_inner_field(TmDraft *draft)
{
    tm_draft_add(draft, (TmSegment){.terrain = &tm_terrain_field,
                                    .id = tm_tile_unused_field_id(&draft->tile),
                                    .borders = tm_tile_segments_shaped(&draft->tile, TM_SHAPE_AREA)});
    draft->tile.lists_fields = TRUE;
}
