#include "tiles/tile.h"

TmTile *tm_tile_new(void)
{
    TmTile *tile = g_new0(TmTile, 1);
    tile->count = 1;
    tile->aka = g_new0(char *, 1);
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        tile->edges[side] = &tm_terrain_field;
    return tile;
}

void tm_tile_free(TmTile *tile)
{
    g_free(tile->id);
    g_free(tile->name);
    g_strfreev(tile->aka);
    g_free(tile);
}

guint tm_symbols_count(const TmSymbols *symbols, const char *name)
{
    guint count = 0;
    for (guint i = 0; i < symbols->count; i++)
        count += *symbols->names[i] == *name && g_str_equal(symbols->names[i], name);
    return count;
}

gboolean tm_symbols_add(TmSymbols *symbols, const char *name)
{
    if (symbols->count == TM_MAX_SYMBOLS)
        return FALSE;
    symbols->names[symbols->count++] = g_intern_string(name);
    return TRUE;
}

gboolean tm_symbols_remove(TmSymbols *symbols, const char *name)
{
    for (guint i = symbols->count; i-- > 0;) {
        if (!g_str_equal(symbols->names[i], name))
            continue;
        for (symbols->count--; i < symbols->count; i++)
            symbols->names[i] = symbols->names[i + 1];
        return TRUE;
    }
    return FALSE;
}

gboolean tm_symbols_equal(const TmSymbols *a, const TmSymbols *b)
{
    for (guint i = 0; i < a->count; i++)
        if (tm_symbols_count(a, a->names[i]) != tm_symbols_count(b, a->names[i]))
            return FALSE;
    return a->count == b->count;
}

char *tm_symbols_format(const TmSymbols *symbols)
{
    if (symbols->count == 0)
        return NULL;
    GString *text = g_string_new(symbols->names[0]);
    for (guint i = 1; i < symbols->count; i++)
        g_string_append_printf(text, " %s", symbols->names[i]);
    return g_string_free(text, FALSE);
}

gboolean tm_tile_has_symbol(const TmTile *tile, const char *name)
{
    for (guint i = 0; i < tile->n_segments; i++)
        if (tm_symbols_count(&tile->segments[i].symbols, name) > 0)
            return TRUE;
    return tm_symbols_count(&tile->symbols, name) > 0;
}

guint tm_tile_segment_at_side(const TmTile *tile, TmRotation rotation, TmSide side)
{
    TmSide own = tm_side_rotate(side, tm_rotation_inverse(rotation));
    for (guint i = 0; i < tile->n_segments; i++)
        if (tile->segments[i].sides & TM_BIT(own))
            return i;
    return TM_NO_PART;
}

guint tm_tile_field_at_half_edge(const TmTile *tile, TmRotation rotation, TmHalfEdge half_edge)
{
    TmHalfEdge own = tm_half_edge_rotate(half_edge, tm_rotation_inverse(rotation));
    for (guint i = 0; i < tile->n_segments; i++)
        if (tile->segments[i].half_edges & TM_BIT(own))
            return i;
    return TM_NO_PART;
}

guint tm_tile_field_at_corner(const TmTile *tile, TmRotation rotation, TmCorner corner)
{
    guint own = (corner + tm_rotation_inverse(rotation)) % TM_N_CORNERS;
    for (guint i = 0; i < tile->n_segments; i++)
        if (tile->segments[i].corners & TM_BIT(own))
            return TM_NO_PART;
    guint after = tm_tile_field_at_half_edge(tile, 0, (TmHalfEdge)(2 * own));
    guint before = tm_tile_field_at_half_edge(tile, 0, (2 * own + TM_N_HALF_EDGES - 1) % TM_N_HALF_EDGES);
    return before == after ? after : TM_NO_PART;
}

TmSegmentSet tm_tile_segments_shaped(const TmTile *tile, TmShape shape)
{
    TmSegmentSet segments = 0;
    for (guint i = 0; i < tile->n_segments; i++)
        if (tile->segments[i].terrain->shape == shape)
            segments |= TM_BIT(i);
    return segments;
}

TmSegmentSet tm_tile_segments_of(const TmTile *tile, const TmTerrain *terrain)
{
    TmSegmentSet segments = 0;
    for (guint i = 0; i < tile->n_segments; i++)
        if (tile->segments[i].terrain == terrain)
            segments |= TM_BIT(i);
    return segments;
}

TmSideSet tm_tile_sharable_sides(const TmTile *tile, guint area)
{
    const TmSegment *own = &tile->segments[area];
    guint theirs = 0, taken = 0;
    TM_FOREACH_BIT (other, tm_tile_segments_of(tile, own->terrain) & ~TM_BIT(area)) {
        theirs |= tile->segments[other].sides;
        taken |= tile->segments[other].shares;
    }
    return (TmSideSet)(theirs & ~taken &
                       (tm_side_set_rotate(own->sides, 1) | tm_side_set_rotate(own->sides, 3)));
}

TmHalfEdgeSet tm_tile_field_half_edges(const TmTile *tile)
{
    TmHalfEdgeSet half_edges = 0;
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        if (tile->edges[side]->shape == TM_SHAPE_FIELD || tile->edges[side]->shape == TM_SHAPE_PATH)
            half_edges |= tm_side_half_edges(side);
    return half_edges;
}

static gboolean has_segment_id(const TmTile *tile, const char *id)
{
    for (guint i = 0; i < tile->n_segments; i++)
        if (tile->segments[i].id == id)
            return TRUE;
    return FALSE;
}

const char *tm_tile_unused_field_id(const TmTile *tile)
{
    for (guint number = 1;; number++) {
        g_autofree char *id = g_strdup_printf("inner%u", number);
        if (!has_segment_id(tile, g_intern_string(id)))
            return g_intern_string(id);
    }
}

void tm_tile_edge_letters(const TmTile *tile, char letters[TM_N_SIDES + 1])
{
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        letters[side] = tile->edges[side]->letter;
    letters[TM_N_SIDES] = '\0';
}

/* Where a segment lies once turned, as one number that does not depend on the order of the tile's segments.
 */
static guint outline(const TmSegment *segment, TmRotation rotation)
{
    return (guint)tm_side_set_rotate(segment->sides, rotation) |
           (guint)tm_side_set_rotate(segment->corners, rotation) << 4 |
           (guint)tm_side_set_rotate(segment->shares, rotation) << 28 |
           (guint)tm_half_edge_set_rotate(segment->half_edges, rotation) << 8;
}

/* Linked and bordered segments are known by their first side; the one that has none is the building. */
static guint outline_of_set(const TmTile *tile, TmSegmentSet segments, TmRotation rotation)
{
    guint sides = 0;
    TM_FOREACH_BIT (i, segments) {
        TmSideSet own = tm_side_set_rotate(tile->segments[i].sides, rotation);
        sides |= TM_BIT(own ? tm_first_bit(own) : TM_N_SIDES);
    }
    return sides;
}

static guint signature(const TmTile *tile, guint index, TmRotation rotation)
{
    const TmSegment *segment = &tile->segments[index];
    return outline(segment, rotation) | outline_of_set(tile, segment->links, rotation) << 16 |
           outline_of_set(tile, segment->borders, rotation) << 24;
}

static guint find_twin(const TmTile *a, guint index, TmRotation rotation, const TmTile *b, guint candidates)
{
    const TmSegment *segment = &a->segments[index];
    guint wanted = signature(a, index, rotation);
    TM_FOREACH_BIT (i, candidates)
        if (b->segments[i].terrain == segment->terrain && signature(b, i, 0) == wanted &&
            tm_symbols_equal(&b->segments[i].symbols, &segment->symbols))
            return i;
    return TM_NO_PART;
}

gboolean tm_tile_equal_rotated(const TmTile *a, TmRotation rotation, const TmTile *b)
{
    if (a->stack != b->stack)
        return FALSE;
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        if (a->edges[side] != b->edges[tm_side_rotate(side, rotation)])
            return FALSE;
    if (a->n_segments != b->n_segments || !tm_symbols_equal(&a->symbols, &b->symbols))
        return FALSE;
    guint unmatched = TM_BIT(b->n_segments) - 1;
    for (guint i = 0; i < a->n_segments; i++) {
        guint twin = find_twin(a, i, rotation, b, unmatched);
        if (twin == TM_NO_PART)
            return FALSE;
        unmatched &= ~TM_BIT(twin);
    }
    return TRUE;
}

static guint mix(guint value)
{
    value = (value ^ value >> 16) * 0x45D9F3BU;
    return (value ^ value >> 13) * 0x9E3779B1U;
}

static guint hash_symbols(const TmSymbols *symbols)
{
    guint hash = 0;
    for (guint i = 0; i < symbols->count; i++)
        hash += mix(g_str_hash(symbols->names[i]));
    return hash;
}

guint tm_tile_hash(const TmTile *tile)
{
    guint hashes[TM_N_ROTATIONS] = {0};
    for (guint i = 0; i < tile->n_segments; i++) {
        guint kind = hash_symbols(&tile->segments[i].symbols) + mix((guint)tile->segments[i].terrain->letter);
        for (TmRotation rotation = 0; rotation < TM_N_ROTATIONS; rotation++)
            hashes[rotation] += mix(kind + signature(tile, i, rotation));
    }
    return hash_symbols(&tile->symbols) + mix(hashes[0]) + mix(hashes[1]) + mix(hashes[2]) + mix(hashes[3]);
}

gboolean tm_tile_add_bridge(const TmTile *tile, TmSideSet sides, TmTile *bridged)
{
    if (tile->n_segments == TM_MAX_SEGMENTS)
        return FALSE;
    *bridged = *tile;
    bridged->count = 0;
    bridged->lists_fields = TRUE;
    bridged->segments[bridged->n_segments++] =
        (TmSegment){.terrain = &tm_terrain_road, .sides = sides, .is_bridge = TRUE};
    TM_FOREACH_BIT (side, sides) {
        if (tile->edges[side] != &tm_terrain_field)
            return FALSE;
        bridged->edges[side] = &tm_terrain_road;
    }
    return TRUE;
}

guint tm_tile_count_parts(const TmTile *tile)
{
    guint count = 0;
    for (const TmTile *part = tm_tile_first_part(tile); part; part = part->next_part)
        count++;
    return count;
}

const TmTile *tm_tile_part_at(const TmTile *tile, TmCell offset)
{
    const TmTile *part = tm_tile_first_part(tile);
    while (part && !tm_cell_equal(part->offset, offset))
        part = part->next_part;
    return part;
}
