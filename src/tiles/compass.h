/* Directions on a tile, and cells on the board. */
#pragma once

#include <glib.h>

/* All three run clockwise. Corner N lies just before side N, and side N has half-edges 2N and 2N + 1. */
typedef enum {
    TM_SIDE_N,
    TM_SIDE_E,
    TM_SIDE_S,
    TM_SIDE_W,
    TM_N_SIDES
} TmSide;

typedef enum {
    TM_CORNER_NW,
    TM_CORNER_NE,
    TM_CORNER_SE,
    TM_CORNER_SW,
    TM_N_CORNERS
} TmCorner;

typedef enum {
    TM_HALF_EDGE_NNW,
    TM_HALF_EDGE_NNE,
    TM_HALF_EDGE_ENE,
    TM_HALF_EDGE_ESE,
    TM_HALF_EDGE_SSE,
    TM_HALF_EDGE_SSW,
    TM_HALF_EDGE_WSW,
    TM_HALF_EDGE_WNW,
    TM_N_HALF_EDGES
} TmHalfEdge;

/* Bit sets of the above. */
typedef guint8 TmSideSet;
typedef guint8 TmCornerSet;
typedef guint8 TmHalfEdgeSet;

/* Clockwise quarter turns, 0 to 3. */
typedef guint8 TmRotation;
#define TM_N_ROTATIONS 4

/* x grows east and y south. Neither passes ±TM_MAX_COORDINATE. */
typedef struct {
    gint16 x, y;
} TmCell;
#define TM_MAX_COORDINATE 30000

#define TM_BIT(index) (1U << (index))

/* Runs the loop body with `bit` as the index of each set bit, lowest first. */
#define TM_FOREACH_BIT(bit, set)                                                                            \
    for (guint bit##_left = (set), bit = 0; bit##_left && ((bit) = (guint)__builtin_ctz(bit##_left), TRUE); \
         bit##_left &= bit##_left - 1)

static inline TmSide tm_side_rotate(TmSide side, guint quarter_turns)
{
    return (TmSide)((side + quarter_turns) % TM_N_SIDES);
}

static inline TmSide tm_side_opposite(TmSide side)
{
    return (TmSide)(side ^ 2U);
}

static inline TmHalfEdge tm_half_edge_rotate(TmHalfEdge half_edge, guint quarter_turns)
{
    return (TmHalfEdge)((half_edge + 2 * quarter_turns) % TM_N_HALF_EDGES);
}

/* The half-edge of the neighbouring tile that this one lies against. */
static inline TmHalfEdge tm_half_edge_opposite(TmHalfEdge half_edge)
{
    return (TmHalfEdge)(half_edge ^ 5U);
}

static inline TmHalfEdgeSet tm_side_half_edges(TmSide side)
{
    return (TmHalfEdgeSet)(3U << 2 * side);
}

/* The index of the lowest bit of a set that is not empty. */
static inline guint tm_first_bit(guint set)
{
    return (guint)__builtin_ctz(set);
}

static inline gboolean tm_is_single_bit(guint set)
{
    return set && !(set & (set - 1));
}

/* Rotates a set of sides, or of corners. */
static inline TmSideSet tm_side_set_rotate(TmSideSet sides, TmRotation rotation)
{
    return (TmSideSet)((sides << rotation | sides >> (TM_N_SIDES - rotation)) & 0xF);
}

static inline TmHalfEdgeSet tm_half_edge_set_rotate(TmHalfEdgeSet half_edges, TmRotation rotation)
{
    return (TmHalfEdgeSet)(half_edges << 2 * rotation | half_edges >> (TM_N_HALF_EDGES - 2 * rotation));
}

static inline TmRotation tm_rotation_inverse(TmRotation rotation)
{
    return (TmRotation)((TM_N_ROTATIONS - rotation) % TM_N_ROTATIONS);
}

/* One number for a cell, for hashing and comparing. */
static inline guint32 tm_cell_key(TmCell cell)
{
    return (guint32)(guint16)cell.x | (guint32)(guint16)cell.y << 16;
}

static inline gboolean tm_cell_equal(TmCell a, TmCell b)
{
    return tm_cell_key(a) == tm_cell_key(b);
}

static inline TmCell tm_cell_offset(TmCell cell, int east, int south)
{
    return (TmCell){(gint16)(cell.x + east), (gint16)(cell.y + south)};
}

static inline TmCell tm_cell_neighbor(TmCell cell, TmSide side)
{
    return tm_cell_offset(cell, (side == TM_SIDE_E) - (side == TM_SIDE_W),
                          (side == TM_SIDE_S) - (side == TM_SIDE_N));
}

/* An offset, after so many quarter turns. */
static inline TmCell tm_cell_rotate(TmCell offset, TmRotation rotation)
{
    for (; rotation > 0; rotation--)
        offset = (TmCell){(gint16)-offset.y, offset.x};
    return offset;
}
