#include "tiles/derive.h"

/* The rim as a set of 16 points, clockwise. Each side has four: the corner before it, its first half-edge,
 * its middle and its second half-edge. */
typedef guint Rim;
#define RIM_POINTS 16
#define WHOLE_RIM 0xFFFFU

/* Segments joined by `to` or `touches`. */
typedef struct {
    TmSegmentSet segments;
    Rim rim;
} Barrier;

typedef struct {
    Barrier items[TM_MAX_SEGMENTS];
    guint count;
} Barriers;

static guint half_edge_point(guint half_edge)
{
    return 2 * half_edge + 1;
}

static Rim segment_rim(const TmSegment *segment)
{
    Rim on_side = segment->terrain->shape == TM_SHAPE_AREA ? 0xE : 0x4;
    Rim rim = 0;
    TM_FOREACH_BIT (side, segment->sides)
        rim |= on_side << 4 * side;
    TM_FOREACH_BIT (corner, segment->corners)
        rim |= TM_BIT(4 * corner);
    return rim;
}

TmSegmentSet tm_tile_paths_at_junction(const TmTile *tile)
{
    TmSegmentSet paths = 0;
    for (guint i = 0; i < tile->n_segments; i++)
        if (tile->segments[i].ends & TM_END_JUNCTION)
            paths |= TM_BIT(i);
    return paths;
}

/* Adds a barrier, which swallows those that share a segment with it. */
static void add_barrier(Barriers *barriers, Barrier added)
{
    guint kept = 0;
    for (guint i = 0; i < barriers->count; i++) {
        Barrier other = barriers->items[i];
        if (other.segments & added.segments)
            added = (Barrier){added.segments | other.segments, added.rim | other.rim};
        else
            barriers->items[kept++] = other;
    }
    barriers->items[kept] = added;
    barriers->count = kept + 1;
}

static void find_barriers(const TmTile *tile, TmSegmentSet taken_away, Barriers *barriers)
{
    TmSegmentSet junction = tm_tile_paths_at_junction(tile);
    guint present =
        (TM_BIT(tile->n_segments) - 1) & ~(taken_away | tm_tile_segments_shaped(tile, TM_SHAPE_FIELD));
    barriers->count = 0;
    TM_FOREACH_BIT (i, present) {
        const TmSegment *segment = &tile->segments[i];
        guint joined = TM_BIT(i) | segment->to | segment->touches | (junction & TM_BIT(i) ? junction : 0);
        add_barrier(barriers, (Barrier){(TmSegmentSet)(joined & present), segment_rim(segment)});
    }
}

/* The points that can be reached from `point` along the rim without passing any of `blocked`. */
static Rim open_arc(Rim blocked, guint point)
{
    Rim arc = TM_BIT(point);
    for (Rim before = 0; arc != before;) {
        before = arc;
        Rim spread = arc << 1 | arc >> 1 | arc << (RIM_POINTS - 1) | arc >> (RIM_POINTS - 1);
        arc |= spread & WHOLE_RIM & ~blocked;
    }
    return arc;
}

static Rim not_parted_from(const Barriers *barriers, guint point)
{
    Rim reached = WHOLE_RIM;
    for (guint i = 0; i < barriers->count; i++)
        reached &= open_arc(barriers->items[i].rim, point);
    return reached;
}

static TmHalfEdgeSet field_around(const TmTile *tile, const Barriers *barriers, guint half_edge)
{
    Rim reached = not_parted_from(barriers, half_edge_point(half_edge));
    TmHalfEdgeSet field = 0;
    TM_FOREACH_BIT (other, tm_tile_field_half_edges(tile))
        if (reached & TM_BIT(half_edge_point(other)))
            field |= TM_BIT(other);
    return field;
}

TmHalfEdgeSet tm_tile_derive_field(const TmTile *tile, TmHalfEdge half_edge)
{
    Barriers barriers;
    find_barriers(tile, 0, &barriers);
    return field_around(tile, &barriers, half_edge);
}

TmSegmentSet tm_tile_derive_borders(const TmTile *tile, TmHalfEdgeSet half_edges)
{
    TmSegmentSet borders = 0;
    TM_FOREACH_BIT (city, tm_tile_segments_shaped(tile, TM_SHAPE_AREA)) {
        Barriers others;
        find_barriers(tile, TM_BIT(city), &others);
        TM_FOREACH_BIT (half_edge, half_edges)
            if (not_parted_from(&others, half_edge_point(half_edge)) & segment_rim(&tile->segments[city])) {
                borders |= TM_BIT(city);
                break;
            }
    }
    return borders;
}

static void derive_fields(TmTile *tile)
{
    while (tile->n_segments > 0 && tile->segments[tile->n_segments - 1].terrain->shape == TM_SHAPE_FIELD)
        tile->n_segments--;
    Barriers barriers;
    find_barriers(tile, 0, &barriers);
    guint left = tm_tile_field_half_edges(tile);
    while (left && tile->n_segments < TM_MAX_SEGMENTS) {
        TmHalfEdgeSet half_edges = field_around(tile, &barriers, tm_first_bit(left));
        TmSegment field = {.terrain = &tm_terrain_field,
                           .half_edges = half_edges,
                           .borders = tm_tile_derive_borders(tile, half_edges)};
        tile->segments[tile->n_segments++] = field;
        left &= ~half_edges;
    }
}

guint tm_tile_area_around_building(const TmTile *tile)
{
    for (guint i = 0; i < tile->n_segments && tm_tile_segments_shaped(tile, TM_SHAPE_BUILDING); i++) {
        TmSideSet sides = tile->segments[i].sides;
        if (tile->segments[i].terrain->shape == TM_SHAPE_AREA && sides & tm_side_set_rotate(sides, 2))
            return i;
    }
    return TM_NO_PART;
}

static void derive_links(TmTile *tile)
{
    TmSegmentSet junction = tm_tile_paths_at_junction(tile);
    for (guint i = 0; i < tile->n_segments; i++) {
        TmSegment *segment = &tile->segments[i];
        segment->links = segment->to;
        for (guint j = 0; j < tile->n_segments; j++) {
            const TmSegment *other = &tile->segments[j];
            gboolean share_junction = junction & TM_BIT(i) && junction & TM_BIT(j) && i != j;
            if (other->to & TM_BIT(i) || (share_junction && other->terrain == segment->terrain))
                segment->links |= TM_BIT(j);
        }
    }
    guint area = tm_tile_area_around_building(tile);
    TM_FOREACH_BIT (building, area == TM_NO_PART ? 0 : tm_tile_segments_shaped(tile, TM_SHAPE_BUILDING)) {
        tile->segments[building].links |= TM_BIT(area);
        tile->segments[area].links |= TM_BIT(building);
    }
    TM_FOREACH_BIT (building, tm_tile_segments_shaped(tile, TM_SHAPE_BUILDING)) {
        TM_FOREACH_BIT (annex, tm_tile_segments_shaped(tile, TM_SHAPE_LANDMARK)) {
            if (!tm_terrain_is_annex_of(tile->segments[annex].terrain, tile->segments[building].terrain))
                continue;
            tile->segments[annex].links = tile->segments[building].links;
            TM_FOREACH_BIT (other, tile->segments[annex].links)
                tile->segments[other].links |= TM_BIT(annex);
        }
    }
}

void tm_tile_derive_edges(TmTile *tile)
{
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        guint segment = tm_tile_segment_at_side(tile, 0, side);
        if (segment != TM_NO_PART)
            tile->edges[side] = tile->segments[segment].terrain;
        else if (tile->edges[side] != &tm_terrain_wall)
            tile->edges[side] = &tm_terrain_field;
    }
}

void tm_tile_derive(TmTile *tile)
{
    tm_tile_derive_edges(tile);
    if (!tile->lists_fields)
        derive_fields(tile);
    derive_links(tile);
}

void tm_tile_default_ends(TmTile *tile, TmSegmentSet unstated)
{
    guint roads = 0;
    TM_FOREACH_BIT (i, unstated & tm_tile_segments_shaped(tile, TM_SHAPE_PATH)) {
        TmSegment *path = &tile->segments[i];
        path->to = 0;
        path->ends = tm_is_single_bit(path->sides) ? TM_END_FIELD : 0;
        if (path->ends && path->terrain == &tm_terrain_road)
            roads |= TM_BIT(i);
    }
    TmSegmentSet monastery = tm_tile_segments_shaped(tile, TM_SHAPE_BUILDING);
    if (!monastery && tm_is_single_bit(roads | tm_tile_paths_at_junction(tile)))
        return;
    TM_FOREACH_BIT (i, roads) {
        tile->segments[i].to = monastery;
        tile->segments[i].ends = monastery ? 0 : TM_END_JUNCTION;
    }
}

/* Two barriers may reach the same corner, side by side, so that point counts for neither. */
static gboolean must_cross(Rim a, Rim b)
{
    Rim only_a = a & ~b;
    Rim only_b = b & ~a;
    return only_b && (only_b & ~open_arc(only_a, tm_first_bit(only_b)));
}

/* The barrier's last path or, if it has none, its last area. */
static guint likeliest_bridge(const TmTile *tile, const Barrier *barrier)
{
    guint paths = barrier->segments & tm_tile_segments_shaped(tile, TM_SHAPE_PATH);
    guint areas = barrier->segments & tm_tile_segments_shaped(tile, TM_SHAPE_AREA);
    return (guint)g_bit_nth_msf(paths ? paths : areas, -1);
}

static guint bridge_rank(const TmTile *tile, guint segment)
{
    return segment + (tile->segments[segment].terrain == &tm_terrain_road ? TM_MAX_SEGMENTS : 0);
}

gboolean tm_tile_find_crossing(const TmTile *tile, guint *over, guint *under)
{
    Barriers barriers;
    find_barriers(tile, 0, &barriers);
    for (guint i = 0; i < barriers.count; i++)
        for (guint j = 0; j < i; j++) {
            if (!must_cross(barriers.items[i].rim, barriers.items[j].rim))
                continue;
            guint a = likeliest_bridge(tile, &barriers.items[i]);
            guint b = likeliest_bridge(tile, &barriers.items[j]);
            *over = bridge_rank(tile, a) > bridge_rank(tile, b) ? a : b;
            *under = *over == a ? b : a;
            return TRUE;
        }
    return FALSE;
}
