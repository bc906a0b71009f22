#include "tiles/draft.h"

#include "tiles/derive.h"
#include "tiles/notation.h"

void tm_draft_init(TmDraft *draft, const TmTile *before, TmSegmentSet unstated)
{
    *draft = (TmDraft){.before = before, .tile = *before, .unstated = unstated};
    for (guint i = 0; i < TM_MAX_SEGMENTS; i++)
        draft->origin[i] = (guint8)i;
}

gboolean tm_draft_require(TmDraft *draft, guint segment, TmSegmentSet allowed)
{
    draft->failed |= segment >= TM_MAX_SEGMENTS || !(allowed & TM_BIT(segment));
    return !draft->failed;
}

guint tm_draft_add(TmDraft *draft, TmSegment segment)
{
    draft->failed |= draft->tile.n_segments == TM_MAX_SEGMENTS;
    guint index = MIN(draft->tile.n_segments, TM_MAX_SEGMENTS - 1);
    draft->tile.n_segments = index + 1;
    draft->tile.segments[index] = segment;
    draft->origin[index] = TM_NO_PART;
    if (segment.terrain->shape == TM_SHAPE_PATH)
        draft->unstated |= TM_BIT(index);
    return index;
}

/* The set as it is numbered once `gone` has been taken out. */
static TmSegmentSet renumber(guint set, guint gone, guint heir)
{
    if (set & TM_BIT(gone) && heir != TM_NO_PART)
        set |= TM_BIT(heir);
    guint below = TM_BIT(gone) - 1;
    return (TmSegmentSet)((set & below) | (set >> 1 & ~below));
}

void tm_draft_remove(TmDraft *draft, guint segment, guint heir)
{
    TmTile *tile = &draft->tile;
    const TmSymbols *symbols = &tile->segments[segment].symbols;
    for (guint i = 0; heir != TM_NO_PART && i < symbols->count; i++)
        draft->failed |= !tm_symbols_add(&tile->segments[heir].symbols, symbols->names[i]);
    tile->n_segments--;
    for (guint i = 0; i < tile->n_segments; i++) {
        guint old = i + (i >= segment);
        TmSegment moved = tile->segments[old];
        moved.to = renumber(moved.to, segment, heir);
        moved.touches = renumber(moved.touches, segment, heir) & ~TM_BIT(i);
        moved.borders = renumber(moved.borders, segment, heir);
        tile->segments[i] = moved;
        draft->origin[i] = draft->origin[old];
    }
    draft->unstated = renumber(draft->unstated, segment, TM_NO_PART);
}

static TmSegmentSet shaped(const TmDraft *draft, TmShape shape)
{
    return tm_tile_segments_shaped(&draft->tile, shape);
}

static TmSegmentSet all_but_fields(const TmDraft *draft)
{
    return shaped(draft, TM_SHAPE_PATH) | shaped(draft, TM_SHAPE_AREA) | shaped(draft, TM_SHAPE_BUILDING);
}

static void remove_fields(TmDraft *draft)
{
    while (shaped(draft, TM_SHAPE_FIELD))
        tm_draft_remove(draft, tm_first_bit(shaped(draft, TM_SHAPE_FIELD)), TM_NO_PART);
    draft->tile.lists_fields = FALSE;
}

/* A path that has lost where it went, or the last other path at its junction, gets the default. */
static void settle_ends(TmDraft *draft)
{
    TmTile *tile = &draft->tile;
    tm_tile_default_ends(tile, draft->unstated);
    TmSegmentSet junction = tm_tile_paths_at_junction(tile);
    TmSegmentSet junction_before = tm_tile_paths_at_junction(draft->before);
    if (tm_is_single_bit(junction) && junction_before && !tm_is_single_bit(junction_before))
        tile->segments[tm_first_bit(junction)].ends &= ~TM_END_JUNCTION;
    TM_FOREACH_BIT (i, shaped(draft, TM_SHAPE_PATH))
        if (!tile->segments[i].ends && !tile->segments[i].to)
            draft->unstated |= TM_BIT(i);
    tm_tile_default_ends(tile, draft->unstated);
}

/* Whether this `touches` is what lets two segments cross. */
static gboolean is_bridge(const TmTile *tile, guint over, guint under)
{
    TmTile without = *tile;
    without.segments[over].touches &= ~TM_BIT(under);
    return tm_tile_find_crossing(&without, &over, &under);
}

static void settle_bridges(TmDraft *draft)
{
    TmTile *tile = &draft->tile;
    for (guint i = 0; i < tile->n_segments; i++)
        TM_FOREACH_BIT (j, draft->origin[i] == TM_NO_PART ? 0U : tile->segments[i].touches)
            if (draft->origin[j] != TM_NO_PART && !draft->before->lists_fields &&
                is_bridge(draft->before, draft->origin[i], draft->origin[j]) && !is_bridge(tile, i, j))
                tile->segments[i].touches &= ~TM_BIT(j);
    guint over = 0;
    guint under = 0;
    while (!tile->lists_fields && tm_tile_find_crossing(tile, &over, &under))
        tile->segments[over].touches |= TM_BIT(under);
}

static void settle_fields(TmDraft *draft)
{
    if (draft->tile.lists_fields)
        tm_draft_refit_fields(draft);
    if (!draft->tile.lists_fields || !shaped(draft, TM_SHAPE_FIELD))
        remove_fields(draft);
}

static void derive(TmDraft *draft)
{
    for (guint i = 0; i < TM_MAX_SEGMENTS; i++)
        draft->origin[i] = i < draft->tile.n_segments ? draft->origin[i] : TM_NO_PART;
    tm_tile_derive(&draft->tile);
}

static void settle(TmDraft *draft)
{
    tm_tile_derive_edges(&draft->tile);
    settle_ends(draft);
    settle_fields(draft);
    settle_bridges(draft);
    for (guint i = 0; i < draft->tile.n_segments; i++)
        draft->tile.segments[i].shares &= tm_tile_sharable_sides(&draft->tile, i);
    derive(draft);
}

/* Turning and mirroring keep each segment's index, and change its name. */
static void rename_pins(TmDraft *draft, const TmTile *old)
{
    TmTileLook *look = &draft->tile.look;
    for (TmPin *pin = look->pins; pin < look->pins + look->n_pins; pin++) {
        guint segment = pin->part ? tm_tile_find_segment(old, 0, pin->part) : TM_NO_PART;
        g_autofree char *name = segment == TM_NO_PART ? NULL : tm_tile_segment_name(&draft->tile, 0, segment);
        pin->part = name ? g_intern_string(name) : pin->part;
    }
}

void tm_draft_rotate(TmDraft *draft, TmRotation rotation)
{
    TmTile old = draft->tile;
    rotation %= TM_N_ROTATIONS;
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        draft->tile.edges[tm_side_rotate(side, rotation)] = old.edges[side];
    for (guint i = 0; i < old.n_segments; i++) {
        TmSegment *segment = &draft->tile.segments[i];
        segment->sides = tm_side_set_rotate(segment->sides, rotation);
        segment->shares = tm_side_set_rotate(segment->shares, rotation);
        segment->corners = tm_side_set_rotate(segment->corners, rotation);
        segment->half_edges = tm_half_edge_set_rotate(segment->half_edges, rotation);
    }
    for (guint i = 0; i < rotation; i++)
        tm_tile_look_rotate(&draft->tile.look);
    rename_pins(draft, &old);
}

/* Reflects a set of `count` places round the rim, so that place 0 and place `first` change over. */
static guint8 reflect(guint set, guint count, guint first)
{
    guint8 reflected = 0;
    TM_FOREACH_BIT (place, set)
        reflected |= TM_BIT((count + first - place) % count);
    return reflected;
}

void tm_draft_mirror(TmDraft *draft)
{
    const TmTile old = draft->tile;
    draft->tile.edges[TM_SIDE_E] = draft->tile.edges[TM_SIDE_W];
    draft->tile.edges[TM_SIDE_W] = old.edges[TM_SIDE_E];
    for (guint i = 0; i < draft->tile.n_segments; i++) {
        TmSegment *segment = &draft->tile.segments[i];
        segment->sides = reflect(segment->sides, TM_N_SIDES, TM_SIDE_N);
        segment->shares = reflect(segment->shares, TM_N_SIDES, TM_SIDE_N);
        segment->corners = reflect(segment->corners, TM_N_CORNERS, TM_CORNER_NE);
        segment->half_edges = reflect(segment->half_edges, TM_N_HALF_EDGES, TM_HALF_EDGE_NNE);
    }
    tm_tile_look_mirror(&draft->tile.look);
    rename_pins(draft, &old);
}

static guint segment_at(const TmDraft *draft, TmSide side)
{
    return tm_tile_segment_at_side(&draft->tile, 0, side);
}

/* Takes the side from its segment, and makes it a new one of this terrain. */
static void renew_side(TmDraft *draft, TmSide side, const TmTerrain *terrain)
{
    guint old = segment_at(draft, side);
    if (old != TM_NO_PART && tm_is_single_bit(draft->tile.segments[old].sides))
        tm_draft_remove(draft, old, TM_NO_PART);
    else if (old != TM_NO_PART)
        draft->tile.segments[old].sides &= ~TM_BIT(side);
    draft->tile.edges[side] = terrain;
    if (terrain->shape == TM_SHAPE_PATH || terrain->shape == TM_SHAPE_AREA)
        tm_draft_add(draft, (TmSegment){.terrain = terrain, .sides = (TmSideSet)TM_BIT(side)});
}

void tm_draft_set_edge(TmDraft *draft, TmSide side, const TmTerrain *terrain)
{
    if (!terrain->letter || terrain == draft->tile.edges[side])
        return;
    renew_side(draft, side, terrain);
    settle(draft);
}

void tm_draft_split(TmDraft *draft, TmSide side)
{
    guint segment = segment_at(draft, side);
    if (segment == TM_NO_PART || tm_is_single_bit(draft->tile.segments[segment].sides))
        return;
    renew_side(draft, side, draft->tile.edges[side]);
    settle(draft);
}

/* The end of a one-sided path is where it now goes on, so that end is dropped. */
static void merge(TmDraft *draft, guint kept, guint gone)
{
    TmSegment *a = &draft->tile.segments[kept];
    const TmSegment *b = &draft->tile.segments[gone];
    gboolean a_passes = !tm_is_single_bit(a->sides);
    gboolean b_passes = !tm_is_single_bit(b->sides);
    a->ends = (a_passes ? a->ends : 0) | (b_passes ? b->ends : 0);
    a->to = (a_passes ? a->to : 0) | (b_passes ? b->to : 0);
    a->sides |= b->sides;
    a->corners |= b->corners;
    a->touches |= b->touches;
    draft->unstated &= ~TM_BIT(kept);
    tm_draft_remove(draft, gone, kept);
}

void tm_draft_join(TmDraft *draft, TmSide from, TmSide to)
{
    if (segment_at(draft, from) == segment_at(draft, to))
        return;
    if (segment_at(draft, from) == TM_NO_PART)
        renew_side(draft, from, draft->tile.edges[to]);
    else if (draft->tile.edges[from] != draft->tile.edges[to])
        renew_side(draft, to, draft->tile.edges[from]);
    if (draft->failed)
        return;
    guint a = segment_at(draft, from);
    guint b = segment_at(draft, to);
    merge(draft, MIN(a, b), MAX(a, b));
    settle(draft);
}

void tm_draft_set_ends(TmDraft *draft, guint path, TmPathEnds ends, TmSegmentSet to)
{
    if (!tm_draft_require(draft, path, shaped(draft, TM_SHAPE_PATH)))
        return;
    draft->tile.segments[path].ends = ends;
    draft->tile.segments[path].to = to & (shaped(draft, TM_SHAPE_AREA) | shaped(draft, TM_SHAPE_BUILDING));
    draft->unstated &= ~TM_BIT(path);
    settle(draft);
}

void tm_draft_set_touches(TmDraft *draft, guint segment, TmSegmentSet touches)
{
    if (!tm_draft_require(draft, segment, all_but_fields(draft)))
        return;
    draft->tile.segments[segment].touches = touches & all_but_fields(draft) & ~TM_BIT(segment);
    settle_fields(draft);
    derive(draft);
}

void tm_draft_set_corners(TmDraft *draft, guint area, TmCornerSet corners)
{
    if (!tm_draft_require(draft, area, shaped(draft, TM_SHAPE_AREA)))
        return;
    draft->tile.segments[area].corners = corners & (TM_BIT(TM_N_CORNERS) - 1);
    settle(draft);
}

static void add_building(TmDraft *draft, const TmTerrain *terrain)
{
    TmSegmentSet old = terrain->shape == TM_SHAPE_BUILDING ? shaped(draft, TM_SHAPE_BUILDING) : 0;
    guint building = tm_draft_add(draft, (TmSegment){.terrain = terrain});
    TM_FOREACH_BIT (i, terrain->shape == TM_SHAPE_BUILDING && !old ? shaped(draft, TM_SHAPE_PATH) : 0) {
        TmSegment *path = &draft->tile.segments[i];
        if (path->terrain == &tm_terrain_road && path->ends == TM_END_FIELD && !path->to) {
            path->ends = 0;
            path->to = (TmSegmentSet)TM_BIT(building);
        }
    }
    if (old)
        tm_draft_remove(draft, tm_first_bit(old), building);
    settle(draft);
}

void tm_draft_set_building(TmDraft *draft, const TmTerrain *terrain, gboolean present)
{
    TmSegmentSet there = tm_tile_segments_of(&draft->tile, terrain);
    if (present && !there)
        add_building(draft, terrain);
    else if (!present && there)
        tm_draft_remove_segment(draft, tm_first_bit(there));
}

void tm_draft_remove_segment(TmDraft *draft, guint segment)
{
    if (segment >= draft->tile.n_segments || draft->tile.segments[segment].half_edges)
        return;
    tm_draft_remove(draft, segment, TM_NO_PART);
    settle(draft);
}

void tm_draft_derive_fields(TmDraft *draft)
{
    if (!draft->tile.lists_fields)
        return;
    TM_FOREACH_BIT (field, shaped(draft, TM_SHAPE_FIELD)) {
        const TmSymbols *symbols = &draft->tile.segments[field].symbols;
        for (guint i = 0; i < symbols->count; i++)
            draft->failed |= !tm_symbols_add(&draft->tile.symbols, symbols->names[i]);
    }
    remove_fields(draft);
    settle(draft);
}

static void change_symbols(TmDraft *draft, guint segment, const char *symbol,
                           gboolean (*change)(TmSymbols *, const char *))
{
    TmTile *tile = &draft->tile;
    if (segment != TM_NO_PART &&
        !tm_draft_require(draft, segment, (TmSegmentSet)(TM_BIT(tile->n_segments) - 1)))
        return;
    g_autofree char *name = g_ascii_strdown(symbol, -1);
    draft->failed |= !tm_is_name(name) ||
                     !change(segment == TM_NO_PART ? &tile->symbols : &tile->segments[segment].symbols, name);
    tile->lists_fields |= segment != TM_NO_PART && tile->segments[segment].terrain->shape == TM_SHAPE_FIELD;
}

void tm_draft_add_symbol(TmDraft *draft, guint segment, const char *symbol)
{
    /* The first symbol on a painted tile is shown; after that the designer's choice stands. */
    guint count = draft->tile.symbols.count;
    for (guint i = 0; i < draft->tile.n_segments; i++)
        count += draft->tile.segments[i].symbols.count;
    draft->tile.look.symbols_on_top |= draft->tile.picture && count == 0;
    change_symbols(draft, segment, symbol, tm_symbols_add);
}

void tm_draft_remove_symbol(TmDraft *draft, guint segment, const char *symbol)
{
    change_symbols(draft, segment, symbol, tm_symbols_remove);
}
