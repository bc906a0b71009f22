#include "art-tile/census.h"

#include "tiles/derive.h"

static const TmTerrain *const terrains[] = {&tm_terrain_field, &tm_terrain_road, &tm_terrain_city,
                                            &tm_terrain_river};

static GPtrArray *tile_array_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)tm_tile_free);
}

static void add_tile(GPtrArray *tiles, const TmTile *draft)
{
    TmTile *tile = tm_tile_new();
    tile->symbols = draft->symbols;
    for (; tile->n_segments < draft->n_segments; tile->n_segments++)
        tile->segments[tile->n_segments] = draft->segments[tile->n_segments];
    tm_tile_derive(tile);
    for (guint over, under; tm_tile_find_crossing(tile, &over, &under); tm_tile_derive(tile))
        tile->segments[over].touches |= TM_BIT(under);
    tile->id = g_strdup_printf("%u", tiles->len);
    g_ptr_array_add(tiles, tile);
}

static gboolean has_lone_junction(const TmTile *tile)
{
    guint count = 0;
    for (guint i = 0; i < tile->n_segments; i++)
        count += (tile->segments[i].ends & TM_END_JUNCTION) != 0;
    return count == 1;
}

static TmSegmentSet find_targets(const TmTile *tile)
{
    return tm_tile_segments_shaped(tile, TM_SHAPE_AREA) | tm_tile_segments_shaped(tile, TM_SHAPE_BUILDING);
}

static void choose_ends(GPtrArray *tiles, TmTile tile, guint index)
{
    if (index == tile.n_segments) {
        if (!has_lone_junction(&tile))
            add_tile(tiles, &tile);
        return;
    }
    TmSegment *segment = &tile.segments[index];
    if (segment->terrain->shape != TM_SHAPE_PATH || __builtin_popcount(segment->sides) > 1) {
        choose_ends(tiles, tile, index + 1);
        return;
    }
    segment->ends = TM_END_FIELD;
    choose_ends(tiles, tile, index + 1);
    segment->ends = TM_END_JUNCTION;
    if (segment->terrain == &tm_terrain_road)
        choose_ends(tiles, tile, index + 1);
    segment->ends = 0;
    TM_FOREACH_BIT (target, find_targets(&tile)) {
        segment->to = TM_BIT(target);
        choose_ends(tiles, tile, index + 1);
    }
}

/* `pattern` has two bits for each side from this one on. */
static void choose_joins(GPtrArray *tiles, TmTile tile, guint pattern, guint side)
{
    const TmTerrain *terrain = terrains[pattern % 4];
    if (side == TM_N_SIDES) {
        choose_ends(tiles, tile, 0);
        tile.segments[tile.n_segments++] = (TmSegment){.terrain = &tm_terrain_monastery};
        choose_ends(tiles, tile, 0);
        return;
    }
    for (guint i = 0; i < tile.n_segments; i++) {
        TmTile joined = tile;
        joined.segments[i].sides |= TM_BIT(side);
        if (tile.segments[i].terrain == terrain)
            choose_joins(tiles, joined, pattern / 4, side + 1);
    }
    if (terrain != &tm_terrain_field)
        tile.segments[tile.n_segments++] = (TmSegment){.terrain = terrain, .sides = TM_BIT(side)};
    choose_joins(tiles, tile, pattern / 4, side + 1);
}

static gboolean is_least_of_its_rotations(guint pattern)
{
    for (guint shift = 2; shift < 8; shift += 2) {
        if (((pattern >> shift | pattern << (8 - shift)) & 0xFF) < pattern)
            return FALSE;
    }
    return TRUE;
}

GPtrArray *tm_census_plain(void)
{
    GPtrArray *tiles = tile_array_new();
    for (guint pattern = 0; pattern <= 0xFF; pattern++) {
        if (is_least_of_its_rotations(pattern))
            choose_joins(tiles, (TmTile){0}, pattern, 0);
    }
    return tiles;
}

/* Changes one segment, or says that the draw did not suit it. */
static gboolean ornament(TmTile *tile, GRand *random)
{
    guint index = g_rand_int_range(random, 0, TM_N_SIDES);
    guint other = g_rand_int_range(random, 0, TM_N_SIDES);
    TmSegment *segment = &tile->segments[index];
    if (MAX(index, other) >= tile->n_segments || !segment->sides || tile->segments[other].half_edges)
        return FALSE;
    if (segment->terrain->shape == TM_SHAPE_AREA && g_rand_boolean(random))
        segment->corners = TM_BIT(other) & ~(segment->sides | tm_side_set_rotate(segment->sides, 1));
    else if (index == other)
        return FALSE;
    else if (segment->terrain->shape == TM_SHAPE_PATH && find_targets(tile) & TM_BIT(other) &&
             g_rand_boolean(random))
        segment->to |= TM_BIT(other);
    else
        segment->touches |= TM_BIT(other);
    if (segment->terrain == &tm_terrain_city)
        tm_symbols_add(&segment->symbols, g_intern_static_string("pennant"));
    else if (g_rand_boolean(random))
        tm_symbols_add(&tile->symbols, g_intern_static_string("plague-source"));
    return TRUE;
}

GPtrArray *tm_census_ornate(guint count)
{
    g_autoptr(GPtrArray) plain = tm_census_plain();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GPtrArray *tiles = tile_array_new();
    while (tiles->len < count) {
        TmTile tile = *(TmTile *)plain->pdata[g_rand_int_range(random, 0, (int)plain->len)];
        if (ornament(&tile, random))
            add_tile(tiles, &tile);
    }
    return tiles;
}
