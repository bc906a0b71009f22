#include "engine/board.h"

#define SITES_PER_WORD 64

/* Where the cell is in the table, or would go. */
static inline TmSiteId *find_entry(const TmGame *game, TmCell cell)
{
    guint bits = game->capacity.cell_bits;
    guint32 index = tm_cell_key(cell) * 0x9E3779B1U >> (32 - bits);
    while (game->cells[index] && !tm_cell_equal(game->sites[game->cells[index]].cell, cell))
        index = (index + 1) & (TM_BIT(bits) - 1);
    return &game->cells[index];
}

TmSiteId tm_board_find_site(const TmGame *game, TmCell cell)
{
    return *find_entry(game, cell);
}

TmSegmentId tm_board_find_segment(const TmGame *game, TmSpot spot)
{
    TmSiteId site = tm_board_find_site(game, spot.cell);
    return spot.segment < tm_site_layout(game, site)->n_segments ? tm_site_segment(game, site, spot.segment)
                                                                 : 0;
}

TmLaidTile tm_site_tile(const TmGame *game, TmSiteId site)
{
    const TmLayout *layout = tm_site_layout(game, site);
    return (TmLaidTile){layout->tile, game->sites[site].cell, layout->rotation};
}

guint tm_site_tiles_around(const TmGame *game, TmSiteId site, TmSiteId around[TM_N_AROUND])
{
    guint count = 0;
#pragma GCC unroll 4
    for (guint side = 0; side < TM_N_SIDES; side++) {
        TmSiteId beside = game->sites[site].neighbors[side];
        TmSiteId across = tm_site_diagonal(game, site, (TmCorner)side);
        if (tm_site_has_tile(game, beside))
            around[count++] = beside;
        if (across)
            around[count++] = across;
    }
    return count;
}

static inline gboolean edges_clash(TmTerrainKind a, TmTerrainKind b)
{
    return a != b && a != TM_WALL && b != TM_WALL;
}

TmSideSet tm_site_clashes(const TmGame *game, TmSiteId site, const TmLayout *layout)
{
    TmSideSet clashes = 0;
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        const TmLayout *other = tm_site_layout(game, game->sites[site].neighbors[side]);
        if (other->tile && edges_clash(layout->edges[side], other->edges[tm_side_opposite(side)]))
            clashes |= TM_BIT(side);
    }
    return clashes;
}

static inline guint64 *fit_words(const TmGame *game, TmSiteId site)
{
    return game->fits + (gsize)(site / SITES_PER_WORD) * game->rules->fit_stride;
}

static inline guint64 fit_bit(TmSiteId site)
{
    return (guint64)1 << site % SITES_PER_WORD;
}

static inline TmSiteId ensure_site(TmGame *game, TmCell cell)
{
    TmSiteId *entry = find_entry(game, cell);
    if (!*entry) {
        *entry = game->state->n_sites++;
        game->sites[*entry] = (TmSite){.cell = cell};
        if (tm_cell_is_in_range(cell))
            fit_words(game, *entry)[0] |= fit_bit(*entry);
    }
    return *entry;
}

void tm_board_open_origin(TmGame *game)
{
    ensure_site(game, (TmCell){0, 0});
}

/* Tells the empty cell on that side what now faces it. */
static inline void face_empty_cell(TmGame *game, TmSiteId site, TmSide side, TmTerrainKind edge)
{
    TmSide back = tm_side_opposite(side);
    TmSiteId empty = ensure_site(game, tm_cell_neighbor(game->sites[site].cell, side));
    game->sites[site].neighbors[side] = empty;
    game->sites[empty].neighbors[back] = site;
    if (++game->sites[empty].n_neighbors == TM_N_SIDES)
        game->state->n_holes++;

    guint64 *misfits = fit_words(game, empty) + 1 + (gsize)back * game->rules->n_terrains;
    TM_FOREACH_BIT (terrain, game->rules->clashes[edge])
        misfits[terrain] |= fit_bit(empty);
}

/* Joins two features, renaming the segments of the smaller. Returns the whole. */
static inline TmBoardSegment *join(TmBoardSegment *segments, TmSegmentId a, TmSegmentId b)
{
    TmSegmentId kept = segments[a].feature;
    TmSegmentId gone = segments[b].feature;
    if (kept == gone)
        return &segments[kept];
    if (segments[kept].size < segments[gone].size) {
        kept = gone;
        gone = segments[a].feature;
    }
    TmBoardSegment *whole = &segments[kept];
    TmBoardSegment *part = &segments[gone];
    whole->marks |= part->marks;
    whole->followers += part->followers;
    whole->size += part->size;
    whole->open += part->open;

    TmSegmentId second = part->next;
    for (TmSegmentId id = second; id != gone; id = segments[id].next)
        segments[id].feature = kept;
    part->feature = kept;
    part->next = whole->next;
    whole->next = second;
    return whole;
}

static void close_edge(TmGame *game, TmSiteId site, TmSide side)
{
    guint index = tm_site_layout(game, site)->side_segments[side];
    if (index != TM_NO_PART)
        tm_feature_of(game, tm_site_segment(game, site, index))->open--;
}

static inline void meet_tile(TmGame *game, TmSiteId site, const TmLayout *layout, TmSide side)
{
    TmSide back = tm_side_opposite(side);
    TmSiteId other_site = game->sites[site].neighbors[side];
    const TmLayout *other = tm_site_layout(game, other_site);
    if (G_UNLIKELY(layout->edges[side] != other->edges[back])) {
        if (!edges_clash(layout->edges[side], other->edges[back])) {
            close_edge(game, site, side);
            close_edge(game, other_site, back);
        }
        return;
    }

    TmSegmentId mine = game->sites[site].first_segment;
    TmSegmentId theirs = game->sites[other_site].first_segment;
    if (layout->side_segments[side] != TM_NO_PART)
        join(game->segments, theirs + other->side_segments[back], mine + layout->side_segments[side])->open -=
            2;
    if (layout->field_sides & TM_BIT(side)) {
        const guint8 *my_fields = &layout->fields[2 * (gsize)side];
        const guint8 *their_fields = &other->fields[2 * (gsize)back];
        join(game->segments, theirs + their_fields[1], mine + my_fields[0]);
        join(game->segments, theirs + their_fields[0], mine + my_fields[1]);
    }
}

static inline void add_segments(TmGame *game, TmSiteId site, guint32 layout_index)
{
    const TmLayout *layout = &game->rules->layouts[layout_index];
    TmSegmentId first = game->state->n_segments;
    guint count = layout->n_slots;
    TmBoardSegment *segment = &game->segments[first];
    game->sites[site].first_segment = first;
    game->state->n_segments += count;
    for (guint i = 0; i < count; i++, segment++) {
        *segment = layout->segments[i];
        segment->feature = segment->next = first + i;
        segment->site = site;
    }
}

static void note_if_completed(TmGame *game, TmSegmentId segment)
{
    TmState *state = game->state;
    TmSegmentId feature = tm_feature_id(game, segment);
    if (game->segments[feature].open != 0)
        return;
    for (guint i = 0; i < state->n_completed; i++)
        if (state->completed[i] == feature)
            return;
    state->completed[state->n_completed++] = feature;
}

static void note_closed_by_walls(TmGame *game, TmSiteId site, TmSideSet walls)
{
    TM_FOREACH_BIT (side, walls) {
        TmSiteId other = game->sites[site].neighbors[side];
        guint index = tm_site_layout(game, other)->side_segments[tm_side_opposite(side)];
        if (tm_site_has_tile(game, other) && index != TM_NO_PART)
            note_if_completed(game, tm_site_segment(game, other, index));
    }
}

static void surround_building(TmGame *game, TmSegmentId building, guint tiles)
{
    game->segments[building].open -= (gint32)tiles;
    note_if_completed(game, building);
}

static void surround_buildings(TmGame *game, TmSiteId site, const TmLayout *layout)
{
    TmSiteId around[TM_N_AROUND];
    guint count = tm_site_tiles_around(game, site, around);
    if (layout->building != TM_NO_PART)
        surround_building(game, tm_site_segment(game, site, layout->building), count);
    for (guint i = 0; i < count; i++) {
        guint building = tm_site_layout(game, around[i])->building;
        if (building != TM_NO_PART)
            surround_building(game, tm_site_segment(game, around[i], building), 1);
    }
}

TmSiteId tm_board_lay(TmGame *game, TmCell cell, guint32 layout_index)
{
    const TmLayout *layout = &game->rules->layouts[layout_index];
    TmSiteId site = ensure_site(game, cell);
    TmSite *laid = &game->sites[site];
    laid->layout = layout_index;
    fit_words(game, site)[0] &= ~fit_bit(site);
    game->state->n_tiles++;
    game->state->tiles_print += tm_hash_mix(layout_index, tm_cell_key(cell));
    game->state->n_holes -= laid->n_neighbors == TM_N_SIDES;
    add_segments(game, site, layout_index);

    /* Every tile around this cell is beside one of its four neighbours, or is one. */
    gboolean near_building = layout->building != TM_NO_PART || laid->beside_building;
#pragma GCC unroll 4
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        if (laid->neighbors[side])
            meet_tile(game, site, layout, side);
        else
            face_empty_cell(game, site, side, layout->edges[side]);
        near_building |= game->sites[laid->neighbors[side]].beside_building;
    }
    if (layout->building != TM_NO_PART)
        for (TmSide side = 0; side < TM_N_SIDES; side++)
            game->sites[laid->neighbors[side]].beside_building = true;

    game->state->n_completed = 0;
    TM_FOREACH_BIT (index, layout->closable)
        note_if_completed(game, laid->first_segment + index);
    if (G_UNLIKELY(layout->walls))
        note_closed_by_walls(game, site, layout->walls);
    if (near_building)
        surround_buildings(game, site, layout);
    return site;
}

void tm_board_add_path(TmGame *game, TmSiteId site, guint32 layout_index)
{
    const TmLayout *layout = &game->rules->layouts[layout_index];
    TmSite *laid = &game->sites[site];
    game->state->tiles_print += tm_hash_mix(layout_index, tm_cell_key(laid->cell)) -
                                tm_hash_mix(laid->layout, tm_cell_key(laid->cell));
    laid->layout = layout_index;
    TmSegmentId path = laid->first_segment + layout->n_segments - 1;
    for (TmSegmentId id = laid->first_segment; id < path; id++)
        game->segments[id].layout = layout_index;
    TmBoardSegment *segment = &game->segments[path];
    *segment = layout->segments[layout->n_segments - 1];
    segment->feature = segment->next = path;
    segment->site = site;

    TM_FOREACH_BIT (side, tm_segment_sides(game, path)) {
        TmSiteId other = laid->neighbors[side];
        segment->open -= tm_site_has_tile(game, other);
        guint64 *misfits =
            fit_words(game, other) + 1 + (gsize)tm_side_opposite(side) * game->rules->n_terrains;
        for (guint terrain = 0; terrain < game->rules->n_terrains; terrain++)
            misfits[terrain] &= ~fit_bit(other);
        TM_FOREACH_BIT (terrain, game->rules->clashes[segment->terrain])
            misfits[terrain] |= fit_bit(other);
    }
    note_if_completed(game, path);
}

gboolean tm_feature_is_in_play(const TmGame *game, TmSegmentId segment)
{
    if (!tm_feature_is_completed(game, segment))
        return TRUE;
    TM_FOREACH_HOOK (row, game->rules, holds_open)
        if (row->holds_open(game, tm_feature_id(game, segment)))
            return TRUE;
    return FALSE;
}

gboolean tm_segment_repeats_tile(const TmGame *game, TmSegmentId segment)
{
    const TmBoardSegment *laid = &game->segments[segment];
    for (const TmBoardSegment *earlier = laid - laid->index; earlier < laid; earlier++)
        if (earlier->feature == laid->feature)
            return TRUE;
    return FALSE;
}

gboolean tm_feature_reaches(const TmGame *game, TmSegmentId feature, TmSiteId site)
{
    for (guint index = 0; index < tm_site_layout(game, site)->n_segments; index++)
        if (tm_feature_id(game, tm_site_segment(game, site, index)) == feature)
            return TRUE;
    return FALSE;
}

guint tm_feature_count_tiles(const TmGame *game, TmSegmentId segment)
{
    guint count = 0;
    TM_FOREACH_SEGMENT (id, game, segment)
        count += !tm_segment_repeats_tile(game, id);
    return count;
}

guint tm_feature_count_symbol(const TmGame *game, TmSegmentId segment, const char *symbol)
{
    guint count = 0;
    TM_FOREACH_SEGMENT (id, game, segment) {
        const TmSymbols *symbols = &tm_segment_type(game, id)->symbols;
        if (symbols->count > 0)
            count += tm_symbols_count(symbols, symbol);
    }
    return count;
}
