/* A list of marks, worked out into shapes on the board. */
#pragma once

#include "art/board/mark-style.h"
#include "art/board/pieces.h"

/* A TmSegmentSet, or this for a whole cell. */
typedef guint TmParts;
#define TM_WHOLE_CELL TM_BIT(TM_MAX_SEGMENTS)

typedef struct {
    const TmMark *mark;
    const TmMarkStyle *style;
    char *label;                /* The mark's, if it has one, cut to a length that a board can show */
    GArray *cells;              /* Of TmCell, each once */
    GHashTable *parts;          /* Cell to TmParts */
    GArray *way;                /* Of a route or an arrow; else NULL */
    const TmPlacedPiece *ghost; /* Or NULL */
    TmBox subject;              /* What its badge and label belong to */
    TmBox bounds;
} TmHighlight;

typedef struct {
    TmMap *map;           /* The board's, with the ghost tiles */
    GArray *items;        /* Of TmHighlight, one for each mark that points at something */
    GArray *ghosts;       /* Of TmPlacedPiece */
    GHashTable *unveiled; /* Cell to TmParts */
    TmBox bounds;
} TmHighlights;

/* All that is passed must outlive the result. */
TmHighlights *tm_highlights_new(const TmMap *map, const GArray *marks, const GArray *pieces);
void tm_highlights_free(TmHighlights *highlights);

static inline TmParts tm_parts_at(GHashTable *parts, TmCell cell)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(parts, tm_cell_to_pointer(cell)));
}
