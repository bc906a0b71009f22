/* Where a tile's walls, paths and buildings lie at rotation 0, as curves and discs. */
#pragma once

#include "art/tile/curve.h"
#include "art/tile/terrain-style.h"
#include "tiles/tile.h"

#define TM_MAX_WALLS 16
#define TM_MAX_STRANDS 16
#define TM_MAX_NODES 8
#define TM_MAX_OUTLINE_POINTS (TM_N_CORNERS * (TM_CURVE_MAX_PIECES + 2))

#define TM_FOUNDATION_RADIUS .15

#define TM_TILE_CENTER ((TmPoint){.5, .5})

/* An area's edge from one corner of the tile to another, with the area on its right hand. */
typedef struct {
    guint8 segment;
    guint8 from, to; /* TmCorner */
    TmCurve curve;
} TmWall;

/* One run of a path. Apart from `segment`, the indexes may be TM_NO_PART. */
typedef struct {
    guint8 segment;
    guint8 side;     /* Where it starts; a branch starts inside the tile */
    guint8 nodes[2]; /* At its start and end */
    guint8 gate;     /* The area that it ends at */
    guint8 grazes;   /* The area that it runs against */
    TmCurve curve;
} TmStrand;

typedef enum {
    TM_NODE_JUNCTION,
    TM_NODE_FORK, /* A junction of streams alone */
    TM_NODE_BUILDING,
    TM_NODE_COTTAGE,
    TM_NODE_POND,
    TM_NODE_FOUNDATION, /* Of a landmark segment */
    TM_NODE_YARD,       /* Round a symbol that roads lead to */
} TmArtNodeKind;

/* A round place that paths may end at. */
typedef struct {
    TmArtNodeKind kind;
    guint8 segment; /* TM_NO_PART for the junction or a yard */
    guint8 host;    /* The area that it stands in, or TM_NO_PART */
    TmPoint center;
    double radius;
    double size; /* How much the designer has enlarged it; else 1 */
} TmArtNode;

typedef struct {
    guint64 seed; /* Of all that is left to chance. It depends on the edges alone */
    guint n_segments, n_walls, n_strands, n_nodes;
    TmTerrainStyle styles[TM_MAX_SEGMENTS];
    TmSegmentSet fields, paths, areas;
    TmSegmentSet spokes;                   /* Dead ends that meet at a foundation or yard */
    TmSegmentSet forked;                   /* Streams that meet at a fork */
    guint8 hub;                            /* Its node, if there are any */
    TmSegmentSet crosses[TM_MAX_SEGMENTS]; /* What each must pass over or under. Symmetric */
    guint8 stack[TM_MAX_SEGMENTS];         /* The segments from the bottom up */
    TmWall walls[TM_MAX_WALLS];
    TmStrand strands[TM_MAX_STRANDS];
    TmArtNode nodes[TM_MAX_NODES];
    TmPoint bends[TM_MAX_SEGMENTS]; /* The point by which each path is pulled */
} TmArtLayout;

void tm_layout_init(TmArtLayout *layout, const TmTile *tile);

/* The designer's pin for a segment or TM_NO_PART, or NULL. `symbol` and `rank` tell apart those of symbols.
 */
const TmPin *tm_tile_find_pin(const TmTile *tile, TmPinKind kind, guint segment, const char *symbol,
                              guint rank);

/* The wall of an area that starts at a corner, or NULL. */
const TmWall *tm_layout_wall_from(const TmArtLayout *layout, guint area, TmCorner corner);

/* How far inside an area's walls a point is; negative outside. */
double tm_layout_depth_in_area(const TmArtLayout *layout, guint area, TmPoint point);

/* The wall of an area that is nearest to a point, or NULL if it has none. */
const TmWall *tm_layout_nearest_wall(const TmArtLayout *layout, guint area, TmPoint point);

/* Writes the polygon round an area, and gives the number of its points. */
guint tm_layout_area_outline(const TmArtLayout *layout, guint area, TmPoint outline[TM_MAX_OUTLINE_POINTS]);

/* The icon that a building or a landmark is drawn as, or NULL. */
static inline const char *tm_layout_node_icon(const TmArtLayout *layout, const TmArtNode *node)
{
    return node->segment == TM_NO_PART ? NULL : layout->styles[node->segment].icon;
}

static inline gboolean tm_wall_is_diagonal(const TmWall *wall)
{
    return (wall->from ^ wall->to) == 2;
}

/* The point that lies `depth` in from the middle of a side. */
static inline TmPoint tm_side_point(TmSide side, double depth)
{
    return tm_point_rotate((TmPoint){.5, depth}, side);
}

static inline TmPoint tm_corner_point(TmCorner corner)
{
    return tm_point_rotate((TmPoint){0, 0}, corner);
}

static inline double tm_distance_to_rim(TmPoint point)
{
    return .5 - MAX(fabs(point.x - .5), fabs(point.y - .5));
}
