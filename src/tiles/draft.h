/* A tile that is being changed. It remembers where each of its segments came from, so that a file can be
 * changed to match without being rewritten. */
#pragma once

#include "tiles/tile.h"

typedef struct {
    const TmTile *before;
    TmTile tile;                    /* Shares its strings with `before` */
    guint8 origin[TM_MAX_SEGMENTS]; /* Each segment's index in `before`, or TM_NO_PART */
    TmSegmentSet unstated;          /* The paths that end wherever tm_tile_default_ends says */
    gboolean failed;                /* A change was not possible, and the draft is to be dropped */
} TmDraft;

void tm_draft_init(TmDraft *draft, const TmTile *before, TmSegmentSet unstated);

/* Gives the new segment's index. With no room it fails the draft, and overwrites the last segment. */
guint tm_draft_add(TmDraft *draft, TmSegment segment);
/* The segments after it move down by one. What referred to it refers to `heir`, or for TM_NO_PART to nothing.
 * The heir gets its symbols too. */
void tm_draft_remove(TmDraft *draft, guint segment, guint heir);

/* Each of the changes below leaves the tile complete, with its edges, ends and fields worked out. A path
 * left with one side and no end goes to the monastery, the junction or the field. */

void tm_draft_rotate(TmDraft *draft, TmRotation rotation);
/* East and west change places. */
void tm_draft_mirror(TmDraft *draft);
/* A city, road or river edge starts as a segment of its own. */
void tm_draft_set_edge(TmDraft *draft, TmSide side, const TmTerrain *terrain);
/* Makes one segment of the two at these sides. If their terrains differ, `to` first takes that of `from` or,
 * if `from` has no segment, the other way round. Segments that then have to cross are given `touches`. */
void tm_draft_join(TmDraft *draft, TmSide from, TmSide to);
/* Makes the side a segment of its own. Symbols stay with the rest. */
void tm_draft_split(TmDraft *draft, TmSide side);
/* Says all the places where a road or river ends: `to` holds cities and the monastery. */
void tm_draft_set_ends(TmDraft *draft, guint path, TmPathEnds ends, TmSegmentSet to);
/* Sets the segment's own `touches`. */
void tm_draft_set_touches(TmDraft *draft, guint segment, TmSegmentSet touches);
void tm_draft_set_corners(TmDraft *draft, guint area, TmCornerSet corners);
/* Adds or removes a building or a landmark. A building replaces any other, or else takes the roads that ended
 * in the field. */
void tm_draft_set_building(TmDraft *draft, const TmTerrain *terrain, gboolean present);
/* Its sides become field. Of listed fields, only one that reaches no edge can be removed. */
void tm_draft_remove_segment(TmDraft *draft, guint segment);
/* The symbols of listed fields go to the tile itself. */
void tm_draft_derive_fields(TmDraft *draft);

/* TM_NO_PART stands for the tile itself. A symbol on a derived field makes the tile list its fields. */
void tm_draft_add_symbol(TmDraft *draft, guint segment, const char *symbol);
void tm_draft_remove_symbol(TmDraft *draft, guint segment, const char *symbol);

/* This and those after it make the tile list its fields, if it does not yet. */
void tm_draft_list_fields(TmDraft *draft);
/* Half-edges that the field gains leave their old fields, and a field left with none goes. Those that it
 * loses become a new field. */
void tm_draft_set_field_half_edges(TmDraft *draft, guint field, TmHalfEdgeSet half_edges);
void tm_draft_set_field_borders(TmDraft *draft, guint field, TmSegmentSet cities);
/* Adds a field that reaches no edge and borders every city. */
void tm_draft_add_inner_field(TmDraft *draft);

/* Fails the draft, and returns FALSE, unless the segment is one of `allowed`. */
gboolean tm_draft_require(TmDraft *draft, guint segment, TmSegmentSet allowed);
/* Carries a change of shape over to listed fields. Whatever the change does not bear on stays as listed. */
void tm_draft_refit_fields(TmDraft *draft);
