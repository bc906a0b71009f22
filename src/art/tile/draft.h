/* One attempt at a layout.
 *
 * Every measure that may give way (the depth of a wall, the place of a junction, the bend of a road) is read
 * from a knob. A draft is made again and again with the knobs turned, until nothing is crowded. */
#pragma once

#include "art/tile/layout.h"

#define TM_MAX_KNOBS (TM_MAX_WALLS + 2 * TM_MAX_STRANDS + 3 * TM_MAX_NODES)

typedef struct {
    const TmTile *tile;
    TmArtLayout *layout;
    TmSegmentSet tongues; /* One-sided areas that reach across another to the field beyond */
    TmSegmentSet leapers; /* Dead ends that bridge another path before they stop */
    guint n_pieces;       /* In each curve; a multiple of 4 */
    double turns[TM_MAX_KNOBS];
    guint n_knobs;
    double strain;             /* How much the turned knobs spoil the look */
    double wander;             /* How far roads stray from their course, from 0 to 1 */
    double pulls[TM_MAX_PINS]; /* How far each of the designer's pins is followed, from 0 to 1 */
} TmArtDraft;

typedef struct {
    double best, min, max;
    double stiffness;
} TmKnob;

/* The value of the next knob. Each attempt must ask for the same knobs in the same order. */
double tm_draft_read_knob(TmArtDraft *draft, TmKnob knob);

/* The corners of the tile that an area reaches. */
TmCornerSet tm_area_corners(const TmSegment *area);

/* In this order. */
void tm_draft_add_walls(TmArtDraft *draft);
void tm_draft_add_paths(TmArtDraft *draft);

/* 0 when there is a strip of ground between all things that should stay apart, and more the less there is. */
double tm_layout_crowding(const TmArtLayout *layout);
