/* The drawn regions agree with the topology. `-m thorough` tries more of the ornate tiles. */
#include "art-tile/census.h"
#include "art/tile/plan.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/read.h"
#include "formats/tileset/write.h"
#include "support/paths.h"

/* Walls meet at the corners, so the checks leave out what is this near to one. */
#define CORNER_MARGIN .07

typedef struct {
    const TmTile *tile;
    const TmTileArt *art;
    TmSegmentSet neighbors[TM_MAX_SEGMENTS];
} Subject;

static guint owner_of_sample(const Subject *subject, guint sample)
{
    return tm_tile_art_segment_at(subject->art, tm_sample_point(sample));
}

static gboolean is_near_corner(TmPoint point, double margin)
{
    return fabs(point.x - .5) > .5 - margin && fabs(point.y - .5) > .5 - margin;
}

static void find_neighbors(Subject *subject)
{
    for (guint sample = 0; sample < TM_N_SAMPLES; sample++) {
        guint owner = owner_of_sample(subject, sample);
        if (owner == TM_NO_PART || is_near_corner(tm_sample_point(sample), 2 * CORNER_MARGIN))
            continue;
        for (guint side = TM_SIDE_E; side <= TM_SIDE_S; side++) {
            guint other = owner_of_sample(subject, tm_sample_beside(sample, side));
            if (other != TM_NO_PART && other != owner) {
                subject->neighbors[owner] |= TM_BIT(other);
                subject->neighbors[other] |= TM_BIT(owner);
            }
        }
    }
}

static guint expected_on_rim(const TmTile *tile, TmSide side, double along)
{
    const TmTerrain *edge = tile->edges[side];
    TmSide flank = tm_side_rotate(side, along > .5 ? 1 : 3);
    for (guint i = 0; i < tile->n_segments; i++)
        if (tile->segments[i].shares & TM_BIT(side) && tile->segments[i].sides & TM_BIT(flank))
            return i;
    if (edge->shape == TM_SHAPE_AREA ||
        (edge->shape == TM_SHAPE_PATH && fabs(along - .5) < tm_terrain_style(edge).half_width))
        return tm_tile_segment_at_side(tile, 0, side);
    return tm_tile_field_at_half_edge(tile, 0, 2 * side + (along > .5));
}

static gboolean touches_own_sides(const Subject *subject)
{
    static const double places[] = {CORNER_MARGIN, .15, .25, .38, .47, .53, .62, .75, .85, 1 - CORNER_MARGIN};
    for (guint side = 0; side < TM_N_SIDES; side++) {
        for (guint i = 0; i < G_N_ELEMENTS(places) && subject->tile->edges[side]->shape != TM_SHAPE_WALL;
             i++) {
            guint found =
                tm_tile_art_segment_at(subject->art, tm_point_rotate((TmPoint){places[i], 0}, side));
            if (found != expected_on_rim(subject->tile, side, places[i]))
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean has_contacts(const TmTile *tile)
{
    gboolean found = tile->lists_fields;
    for (guint i = 0; i < tile->n_segments; i++)
        found |= tile->segments[i].touches != 0;
    return found;
}

static gboolean may_meet(const Subject *subject, guint a, guint b)
{
    const TmSegment *segments = subject->tile->segments;
    const TmArtLayout *layout = &subject->art->plan->layout;
    gboolean is_field = segments[a].terrain->shape == TM_SHAPE_FIELD;
    if (is_field != (segments[b].terrain->shape == TM_SHAPE_FIELD))
        return TRUE;
    if (is_field)
        return has_contacts(subject->tile); /* At a hedge */
    for (guint i = 0; i < layout->n_nodes; i++) {
        if (layout->nodes[i].segment == b && layout->nodes[i].host == a)
            return TRUE;
    }
    if (layout->spokes & TM_BIT(a) && layout->nodes[layout->hub].segment == b)
        return TRUE;
    if (layout->forked >> a & layout->forked >> b & 1)
        return TRUE; /* Streams flow together */
    if (segments[a].shares & segments[b].sides)
        return TRUE;
    return (segments[a].to | segments[a].touches | layout->crosses[a]) >> b & 1;
}

static gboolean keeps_segments_apart(const Subject *subject)
{
    for (guint a = 0; a < subject->tile->n_segments; a++) {
        TM_FOREACH_BIT (b, subject->neighbors[a]) {
            if (!may_meet(subject, a, b) && !may_meet(subject, b, a))
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean paths_reach_their_ends(const Subject *subject)
{
    const TmArtLayout *layout = &subject->art->plan->layout;
    TmSegmentSet covered = 0; /* The gate of an area may lie beneath another */
    TM_FOREACH_BIT (area, layout->areas)
        covered |= layout->crosses[area] & layout->areas;
    TmSegmentSet reached_by_junction = 0;
    for (guint i = 0; i < subject->tile->n_segments; i++)
        reached_by_junction |= subject->tile->segments[i].ends & TM_END_JUNCTION ? subject->neighbors[i] : 0;
    for (guint i = 0; i < subject->tile->n_segments; i++) {
        const TmSegment *path = &subject->tile->segments[i];
        if (path->to & ~covered &
            ~(path->ends & TM_END_JUNCTION ? reached_by_junction : subject->neighbors[i]))
            return FALSE;
    }
    return TRUE;
}

static guint count_pieces(const Subject *subject, guint segment)
{
    const TmContours *contours = &subject->art->plan->contours;
    guint count = 0;
    for (guint i = 0; i < contours->loops->len; i++) {
        const TmLoop *loop = &g_array_index(contours->loops, TmLoop, i);
        const TmPoint *points = &g_array_index(contours->points, TmPoint, loop->first);
        double area = 0;
        for (guint j = 0; loop->segment == segment && j < loop->count; j++)
            area += tm_point_dot(tm_point_right(points[j]), points[(j + 1) % loop->count]) / 2;
        count += area > .001;
    }
    return count;
}

/* It passes under something, or runs on from a junction or monastery. */
static gboolean is_interrupted(const TmArtLayout *layout, guint segment)
{
    gboolean runs_on = FALSE;
    for (guint i = 0; i < layout->n_strands; i++)
        runs_on |= layout->strands[i].segment == segment && layout->strands[i].nodes[0] != TM_NO_PART;
    return runs_on || layout->crosses[segment];
}

static gboolean keeps_segments_whole(const Subject *subject)
{
    for (guint i = 0; i < subject->tile->n_segments; i++) {
        gboolean is_field = subject->tile->segments[i].terrain->shape == TM_SHAPE_FIELD;
        gboolean may_split =
            is_field ? subject->tile->lists_fields : is_interrupted(&subject->art->plan->layout, i);
        guint n_pieces = count_pieces(subject, i);
        if (n_pieces == 0 || (n_pieces > 1 && !may_split))
            return FALSE;
    }
    return TRUE;
}

/* Hedges and crossings make it a matter of opinion. */
static gboolean fields_border_their_cities(const Subject *subject)
{
    const TmArtLayout *layout = &subject->art->plan->layout;
    TM_FOREACH_BIT (field, has_contacts(subject->tile) ? 0 : layout->fields) {
        if (subject->neighbors[field] & layout->areas & ~subject->tile->segments[field].borders)
            return FALSE;
    }
    return TRUE;
}

static gboolean anchors_are_inside(const Subject *subject)
{
    for (guint i = 0; i < subject->tile->n_segments; i++) {
        if (tm_tile_art_segment_at(subject->art, tm_tile_art_anchor(subject->art, i)) != i)
            return FALSE;
    }
    return TRUE;
}

static void check_tile(const TmTile *tile)
{
    static const struct {
        gboolean (*holds)(const Subject *subject);
        const char *fault;
    } checks[] = {
        {touches_own_sides, "wrong rim"},
        {keeps_segments_apart, "separate segments meet"},
        {paths_reach_their_ends, "a path falls short"},
        {keeps_segments_whole, "a segment is missing or in pieces"},
        {fields_border_their_cities, "a field meets a city that it does not border"},
        {anchors_are_inside, "an anchor is outside"},
    };
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    Subject subject = {tile, art, {0}};
    find_neighbors(&subject);
    for (guint i = 0; i < G_N_ELEMENTS(checks); i++) {
        if (checks[i].holds(&subject))
            continue;
        g_autofree char *xml = tm_tile_write(tile);
        g_test_message("%s: %s", checks[i].fault, g_strdelimit(xml, "\n", ' '));
        g_test_fail();
    }
}

static void check_tiles(const GPtrArray *tiles)
{
    g_assert_cmpuint(tiles->len, >, 0);
    for (guint i = 0; i < tiles->len; i++)
        check_tile(tiles->pdata[i]);
}

static void test_built_in(void)
{
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++)
        if (tm_builtin_tile_set(*id)->tiles->len > 0)
            check_tiles(tm_builtin_tile_set(*id)->tiles);
}

static void test_odd(void)
{
    g_autofree char *path = tm_test_source_path("tests/art-tile/odd-tiles.xml");
    g_autoptr(TmTileSet) set = tm_tile_set_read_file(path, NULL);
    g_assert_nonnull(set);
    check_tiles(set->tiles);
}

static void test_plain(void)
{
    g_autoptr(GPtrArray) tiles = tm_census_plain();
    g_test_message("%u tiles", tiles->len);
    check_tiles(tiles);
}

static void test_ornate(void)
{
    g_autoptr(GPtrArray) tiles = tm_census_ornate(g_test_thorough() ? 1000 : 250);
    check_tiles(tiles);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/regions/built-in", test_built_in);
    g_test_add_func("/regions/odd", test_odd);
    g_test_add_func("/regions/plain", test_plain);
    g_test_add_func("/regions/ornate", test_ornate);
    return g_test_run();
}
