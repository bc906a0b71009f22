#include "formats/jcz-tiles/joins.h"

#include "tiles/derive.h"

#define MOST_ADDED 3
/* A tile has at most five segments that are not fields. */
#define MOST_JOINS 48

/* What may be added to one segment. */
typedef struct {
    guint segment;
    TmSegmentSet to, touches;
    TmCornerSet corners;
} Join;

typedef struct {
    const TmTile *wanted;
    gboolean exact; /* Otherwise only the half-edges of the fields matter */
    Join joins[MOST_JOINS];
    guint n_joins;
    TmTile found;
} Search;

static void offer(Search *search, Join join)
{
    if (search->n_joins < MOST_JOINS)
        search->joins[search->n_joins++] = join;
}

/* The corners where two different fields meet, so that something must lie between them. */
static TmCornerSet parted_corners(const TmTile *tile)
{
    TmCornerSet corners = 0;
    for (TmCorner corner = 0; corner < TM_N_CORNERS; corner++) {
        guint before =
            tm_tile_field_at_half_edge(tile, 0, (2 * corner + TM_N_HALF_EDGES - 1) % TM_N_HALF_EDGES);
        guint after = tm_tile_field_at_half_edge(tile, 0, 2 * corner);
        if (before != TM_NO_PART && after != TM_NO_PART && before != after)
            corners |= TM_BIT(corner);
    }
    return corners;
}

/* The likeliest come first. */
static void list_joins(Search *search, TmSegmentSet loose)
{
    const TmTile *tile = search->wanted;
    guint areas = tm_tile_segments_shaped(tile, TM_SHAPE_AREA);
    guint paths = tm_tile_segments_shaped(tile, TM_SHAPE_PATH);
    TM_FOREACH_BIT (area, areas) {
        TM_FOREACH_BIT (corner, parted_corners(tile))
            offer(search, (Join){area, .corners = TM_BIT(corner)});
        TM_FOREACH_BIT (path, loose & tm_tile_segments_of(tile, &tm_terrain_road))
            offer(search, (Join){path, .to = TM_BIT(area)});
    }
    TM_FOREACH_BIT (path, paths)
        TM_FOREACH_BIT (other, areas | (paths & ~(TM_BIT(path + 1) - 1)))
            offer(search, (Join){path, .touches = TM_BIT(other)});
    TM_FOREACH_BIT (area, areas)
        TM_FOREACH_BIT (other, areas & (TM_BIT(area) - 1))
            offer(search, (Join){area, .touches = TM_BIT(other)});
}

static void add_join(TmTile *tile, Join join)
{
    TmSegment *segment = &tile->segments[join.segment];
    segment->to |= join.to;
    segment->touches |= join.touches;
    segment->corners |= join.corners;
    if (join.to)
        segment->ends &= ~TM_END_FIELD;
}

static gboolean gives_fields(const Search *search, const TmTile *tile)
{
    TM_FOREACH_BIT (i, tm_tile_segments_shaped(search->wanted, TM_SHAPE_FIELD)) {
        const TmSegment *field = &search->wanted->segments[i];
        if (field->half_edges &&
            tm_tile_derive_field(tile, tm_first_bit(field->half_edges)) != field->half_edges)
            return FALSE;
        if (search->exact && tm_tile_derive_borders(tile, field->half_edges) != field->borders)
            return FALSE;
    }
    guint over = 0;
    guint under = 0;
    return !search->exact || !tm_tile_find_crossing(tile, &over, &under);
}

/* Tries each way of adding `count` more of the joins from `first` on. */
static gboolean try_joins(Search *search, const TmTile *tile, guint first, guint count)
{
    if (count == 0) {
        search->found = *tile;
        return gives_fields(search, tile);
    }
    for (guint i = first; i < search->n_joins; i++) {
        TmTile next = *tile;
        add_join(&next, search->joins[i]);
        if (try_joins(search, &next, i + 1, count - 1))
            return TRUE;
    }
    return FALSE;
}

static gboolean find_joins(Search *search, const TmTile *usual, const TmTile *apart)
{
    for (guint count = 0; count <= MOST_ADDED; count++)
        if (try_joins(search, usual, 0, count) || try_joins(search, apart, 0, count))
            return TRUE;
    return FALSE;
}

/* A derived field reaches an edge, and has no symbol. */
static gboolean has_plain_fields(const TmTile *tile)
{
    TM_FOREACH_BIT (i, tm_tile_segments_shaped(tile, TM_SHAPE_FIELD))
        if (!tile->segments[i].half_edges || tile->segments[i].symbols.count > 0)
            return FALSE;
    return TRUE;
}

void tm_tile_infer_joins(TmTile *tile, TmSegmentSet loose)
{
    TmTile apart = *tile;
    TmTile usual = *tile;
    tm_tile_default_ends(&usual, loose);
    Search search = {.wanted = tile, .exact = TRUE};
    list_joins(&search, loose);

    gboolean derived = has_plain_fields(tile) && find_joins(&search, &usual, &apart);
    /* Listed fields are drawn best with joins that part them in the same way. */
    search.exact = FALSE;
    *tile = derived || find_joins(&search, &usual, &apart) ? search.found : usual;
    tile->lists_fields = !derived;
    tm_tile_derive(tile);
}
