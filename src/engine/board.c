#include "engine/chits.h"

#include <string.h>

#define SITES_PER_WORD 64
#define LEAST_CELL_BITS 9U

/* Where the cell is in the table, or would go. */
static inline const TmSiteId *find_entry(const TmGame *game, TmCell cell)
{
    guint bits = game->state->cell_bits;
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

G_NO_INLINE void tm_board_make_room(TmGame *game)
{
    TmState *state = game->state;
    guint bits = MIN(MAX(g_bit_storage(2UL * (state->n_sites + SITES_PER_WORD)), LEAST_CELL_BITS),
                     game->capacity.cell_bits);
    memset(fit_words(game, state->n_sites), 0, game->rules->fit_stride * sizeof(guint64));
    if (bits == state->cell_bits)
        return;
    state->cell_bits = bits;
    TmSiteId *cells = tm_game_change(game, game->cells, sizeof *cells << bits);
    memset(cells, 0, sizeof *cells << bits);
    for (TmSiteId site = 1; site < state->n_sites; site++)
        cells[find_entry(game, game->sites[site].cell) - cells] = site;
}

static inline TmSiteId ensure_site(TmGame *game, TmCell cell)
{
    const TmSiteId *entry = find_entry(game, cell);
    if (*entry)
        return *entry;
    TmSiteId site = game->state->n_sites++;
    *(TmSiteId *)tm_game_change(game, entry, sizeof *entry) = site;
    *tm_site_change(game, site) = (TmSite){.cell = cell};
    if (tm_cell_is_in_range(cell))
        fit_words(game, site)[0] |= fit_bit(site);
    if (G_UNLIKELY(site % SITES_PER_WORD == SITES_PER_WORD - 1))
        tm_board_make_room(game);
    return site;
}

void tm_board_open_origin(TmGame *game)
{
    ensure_site(game, (TmCell){0, 0});
}

/* Tells the empty cell on that side what now faces it. */
static inline void face_empty_cell(TmGame *game, TmSiteId site, TmSite *laid, TmSide side, TmTerrainKind edge)
{
    TmSide back = tm_side_opposite(side);
    TmSiteId empty = ensure_site(game, tm_cell_neighbor(laid->cell, side));
    TmSite *beside = tm_site_change(game, empty);
    laid->neighbors[side] = empty;
    beside->neighbors[back] = site;
    if (++beside->n_neighbors == TM_N_SIDES)
        game->state->n_holes++;

    guint64 *misfits = fit_words(game, empty) + 1 + (gsize)back * game->rules->n_terrains;
    TM_FOREACH_BIT (terrain, game->rules->clashes[edge])
        misfits[terrain] |= fit_bit(empty);
}

/* All that join() writes to, at the cost of one test there. */
G_NO_INLINE __attribute__((cold)) static void renew_joined(TmGame *game, TmSegmentId kept, TmSegmentId gone)
{
    tm_segment_change(game, kept);
    TM_FOREACH_SEGMENT (id, game, gone)
        tm_segment_change(game, id);
}

/* Joins two features, renaming the segments of the smaller, and closes so many of their edges. */
static inline void join(TmGame *game, TmSegmentId a, TmSegmentId b, int closed)
{
    const TmBoardSegment *segments = game->segments;
    TmSegmentId kept = segments[a].feature;
    TmSegmentId gone = segments[b].feature;
    if (kept == gone) {
        if (closed)
            tm_segment_change(game, kept)->open -= closed;
        return;
    }
    if (segments[kept].size < segments[gone].size) {
        kept = gone;
        gone = segments[a].feature;
    }
    if (G_UNLIKELY(game->editions))
        renew_joined(game, kept, gone);
    TmBoardSegment *renewed = (TmBoardSegment *)segments;
    TmBoardSegment *whole = &renewed[kept];
    TmBoardSegment *part = &renewed[gone];
    whole->extras += part->extras;
    whole->followers += part->followers;
    whole->size += part->size;
    whole->open += part->open - closed;

    TmSegmentId second = part->next;
    for (TmSegmentId id = second; id != gone; id = segments[id].next)
        renewed[id].feature = kept;
    part->feature = kept;
    part->next = whole->next;
    whole->next = second;
}

static void close_edge(TmGame *game, TmSiteId site, TmSide side)
{
    guint index = tm_site_layout(game, site)->side_segments[side];
    if (index != TM_NO_PART)
        tm_feature_change(game, tm_site_segment(game, site, index))->open--;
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
        join(game, theirs + other->side_segments[back], mine + layout->side_segments[side], 2);
    if (layout->field_sides & TM_BIT(side)) {
        const guint8 *my_fields = &layout->fields[2 * (gsize)side];
        const guint8 *their_fields = &other->fields[2 * (gsize)back];
        join(game, theirs + their_fields[1], mine + my_fields[0], 0);
        join(game, theirs + their_fields[0], mine + my_fields[1], 0);
    }
}

static inline void add_segments(TmGame *game, TmSiteId site, guint32 layout_index)
{
    const TmLayout *layout = &game->rules->layouts[layout_index];
    TmSegmentId first = game->state->n_segments;
    guint count = layout->n_slots;
    TmBoardSegment *segment = tm_game_change(game, &game->segments[first], count * sizeof *segment);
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
    if (state->n_completed < TM_MAX_COMPLETED)
        state->completed[state->n_completed++] = feature;
    else
        tm_game_report_limit(game);
}

/* The second area on that side of the tile, or 0. */
static TmSegmentId find_sharer(const TmGame *game, TmSiteId site, TmSide side)
{
    const TmLayout *layout = tm_site_layout(game, site);
    TM_FOREACH_BIT (index, layout->closable)
        if (tm_side_set_rotate(layout->tile->segments[index].shares, layout->rotation) & TM_BIT(side))
            return tm_site_segment(game, site, index);
    return 0;
}

/* Joins that area to the tile across the side, if there is one. Returns the area then, or else 0. */
static TmSegmentId meet_sharer(TmGame *game, TmSiteId site, TmSide side)
{
    TmSiteId across = game->sites[site].neighbors[side];
    TmSegmentId sharer = tm_site_has_tile(game, across) ? find_sharer(game, site, side) : 0;
    const TmLayout *other = tm_site_layout(game, across);
    TmSide back = tm_side_opposite(side);
    if (sharer && other->edges[back] == game->segments[sharer].terrain)
        join(game, tm_site_segment(game, across, other->side_segments[back]), sharer, 1);
    else if (sharer && other->edges[back] == TM_WALL)
        tm_feature_change(game, sharer)->open--;
    return sharer;
}

G_NO_INLINE static void meet_sharers(TmGame *game, TmSiteId site)
{
    TmSegmentId theirs[TM_N_SIDES];
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        meet_sharer(game, site, side);
        theirs[side] = meet_sharer(game, game->sites[site].neighbors[side], tm_side_opposite(side));
    }
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        if (theirs[side])
            note_if_completed(game, theirs[side]);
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
    tm_segment_change(game, building)->open -= (gint32)tiles;
    note_if_completed(game, building);
}

static void surround_buildings(TmGame *game, TmSiteId site, const TmLayout *layout)
{
    TmSiteId around[TM_N_AROUND];
    guint count = tm_site_tiles_around(game, site, around);
    TM_FOREACH_BIT (index, layout->buildings)
        surround_building(game, tm_site_segment(game, site, index), count);
    for (guint i = 0; i < count; i++)
        TM_FOREACH_BIT (index, tm_site_layout(game, around[i])->buildings)
            surround_building(game, tm_site_segment(game, around[i], index), 1);
}

TmCell tm_building_cell(const TmGame *game, TmSegmentId building, guint index)
{
    const TmBoardSegment *laid = &game->segments[building];
    TmCell offset = tm_cell_rotate(game->rules->terrains[laid->terrain].area[index],
                                   game->rules->layouts[laid->layout].rotation);
    return tm_cell_offset(game->sites[laid->site].cell, offset.x, offset.y);
}

/* Counts a new tile for the buildings of a terrain with an area of its own: those on it, and those that it is
 * in the area of. */
G_NO_INLINE static void fill_areas(TmGame *game, TmSiteId site, TmTerrainKind terrain)
{
    const TmTerrainRules *rules = &game->rules->terrains[terrain];
    for (guint i = 0; i < rules->n_area; i++) {
        for (TmSegmentId id = tm_site_segment(game, site, 0); id < game->state->n_segments; id++)
            if (game->segments[id].terrain == terrain &&
                tm_game_tile_at(game, tm_building_cell(game, id, i)).tile)
                surround_building(game, id, 1);
        for (TmRotation rotation = 0; rotation < TM_N_ROTATIONS; rotation++) {
            TmCell offset = tm_cell_rotate(rules->area[i], rotation);
            TmSiteId home =
                tm_board_find_site(game, tm_cell_offset(game->sites[site].cell, -offset.x, -offset.y));
            const TmLayout *layout = tm_site_layout(game, home);
            for (guint index = 0; home != site && layout->rotation == rotation && index < layout->n_segments;
                 index++)
                if (layout->segments[index].terrain == terrain)
                    surround_building(game, tm_site_segment(game, home, index), 1);
        }
    }
}

TmSiteId tm_board_lay(TmGame *game, TmCell cell, guint32 layout_index)
{
    const TmLayout *layout = &game->rules->layouts[layout_index];
    TmSiteId site = ensure_site(game, cell);
    TmSite *laid = tm_site_change(game, site);
    laid->layout = layout_index;
    laid->first_segment = game->state->n_segments;
    fit_words(game, site)[0] &= ~fit_bit(site);
    game->state->n_tiles++;
    game->state->tiles_hash += tm_hash_mix(layout_index, tm_cell_key(cell));
    game->state->n_holes -= laid->n_neighbors == TM_N_SIDES;
    add_segments(game, site, layout_index);

    /* Every tile around this cell is beside one of its four neighbours, or is one. */
    gboolean near_building = layout->buildings || laid->beside_building;
#pragma GCC unroll 4
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        if (laid->neighbors[side])
            meet_tile(game, site, layout, side);
        else
            face_empty_cell(game, site, laid, side, layout->edges[side]);
        near_building |= game->sites[laid->neighbors[side]].beside_building;
    }
    if (layout->buildings)
        for (TmSide side = 0; side < TM_N_SIDES; side++)
            tm_site_change(game, laid->neighbors[side])->beside_building = true;

    if (G_UNLIKELY(game->rules->has_shared_sides))
        meet_sharers(game, site);
    TM_FOREACH_BIT (index, layout->closable)
        note_if_completed(game, laid->first_segment + index);
    if (G_UNLIKELY(layout->walls))
        note_closed_by_walls(game, site, layout->walls);
    if (near_building)
        surround_buildings(game, site, layout);
    TM_FOREACH_BIT (terrain, game->rules->wide_terrains)
        fill_areas(game, site, (TmTerrainKind)terrain);
    return site;
}

gboolean tm_site_takes_bridge(const TmGame *game, TmSiteId site, TmSideSet sides)
{
    const TmLayout *layout = tm_site_layout(game, site);
    if (layout->plain)
        return tm_layout_bridged(&game->rules->layouts[layout->plain], sides) == game->sites[site].layout;
    guint32 form = tm_layout_bridged(layout, sides);
    return form && !tm_site_clashes(game, site, &game->rules->layouts[form]);
}

void tm_board_change_form(TmGame *game, TmSiteId site, guint32 layout)
{
    TmSite *laid = tm_site_change(game, site);
    game->state->tiles_hash +=
        tm_hash_mix(layout, tm_cell_key(laid->cell)) - tm_hash_mix(laid->layout, tm_cell_key(laid->cell));
    laid->layout = layout;
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        TmSiteId other = laid->neighbors[side];
        guint64 *misfits =
            fit_words(game, other) + 1 + (gsize)tm_side_opposite(side) * game->rules->n_terrains;
        for (guint terrain = 0; terrain < game->rules->n_terrains; terrain++)
            misfits[terrain] &= ~fit_bit(other);
        TM_FOREACH_BIT (terrain, game->rules->clashes[game->rules->layouts[layout].edges[side]])
            misfits[terrain] |= fit_bit(other);
    }
}

static gboolean awaits_pay(const TmGame *game, TmSegmentId segment)
{
    for (guint i = game->state->n_paid; i < game->state->n_completed; i++)
        if (tm_feature_id(game, game->state->completed[i]) == tm_feature_id(game, segment))
            return TRUE;
    return FALSE;
}

/* Makes each segment a feature of its own, and stamps those that were part of one completed earlier. */
static guint32 part_features(TmGame *game)
{
    guint32 completed = tm_game_new_stamp(game);
    for (TmSegmentId id = 1; id < game->state->n_segments; id++)
        if (tm_feature_is_completed(game, id) && !awaits_pay(game, id))
            game->scratch->segment_stamps[id] = completed;
    for (TmSegmentId id = 1; id < game->state->n_segments; id++) {
        TmBoardSegment was = game->segments[id];
        TmBoardSegment *segment = tm_segment_change(game, id);
        *segment = tm_site_layout(game, was.site)->segments[was.index];
        segment->feature = segment->next = id;
        segment->site = was.site;
        if (game->rules->terrains[segment->terrain].area)
            segment->open = was.open;
    }
    return completed;
}

static void join_link(TmGame *game, const TmChit *chit)
{
    const TmChit *partner = tm_chit_partner(game, chit);
    TmSegmentId own = tm_chit_segment(game, chit);
    if (!partner || !tm_segments_may_link(game, own, tm_chit_segment(game, partner)))
        return;
    const char *mouth = tm_chit_type(game, chit)->mouth;
    join(game, own, tm_chit_segment(game, partner),
         mouth && tm_symbols_count(&tm_segment_type(game, own)->symbols, mouth) > 0);
}

void tm_board_reform(TmGame *game)
{
    TmState *state = game->state;
    guint32 was_completed = part_features(game);
    TM_FOREACH_PIECE (piece, game)
        tm_piece_count_in(game, piece, 1);
    for (const TmChit *chit = game->chits; chit < game->chits + state->n_chits; chit++) {
        if (chit->segment != TM_NO_PART)
            tm_feature_change(game, tm_chit_segment(game, chit))->extras++;
        join_link(game, chit);
    }
    for (TmSiteId site = 1; site < state->n_sites; site++)
        for (TmSide side = TM_SIDE_E; tm_site_has_tile(game, site) && side <= TM_SIDE_S; side++)
            if (tm_site_has_tile(game, game->sites[site].neighbors[side]))
                meet_tile(game, site, tm_site_layout(game, site), side);

    for (TmSiteId site = 1; game->rules->has_shared_sides && site < state->n_sites; site++)
        for (TmSide side = 0; side < TM_N_SIDES; side++)
            meet_sharer(game, site, side);
    guint listed = state->n_completed;
    for (guint i = 0; i < state->n_paid; i++)
        state->completed[i] = tm_feature_id(game, state->completed[i]);
    state->n_completed = state->n_paid;
    for (guint i = state->n_paid; i < listed; i++)
        note_if_completed(game, state->completed[i]);
    for (TmSegmentId id = 1; id < state->n_segments; id++)
        if (game->scratch->segment_stamps[id] != was_completed)
            note_if_completed(game, id);
}

gboolean tm_corner_is_open_country(const TmGame *game, TmCell cell, TmCorner corner, TmEvent *breach)
{
    gboolean open = TRUE;
    for (guint i = 0; i < TM_N_CORNERS && (open || breach); i++) {
        const TmLayout *layout = tm_site_layout(game, tm_board_find_site(game, cell));
        if (!layout->tile || layout->corner_fields[corner] == TM_NO_PART) {
            tm_event_add_cell(breach, TM_ROLE_BLAME, cell, 0);
            open = FALSE;
        }
        cell = tm_cell_neighbor(cell, tm_side_rotate((TmSide)corner, 3));
        corner = (corner + 1) % TM_N_CORNERS;
    }
    return open;
}

gboolean tm_feature_is_extended(const TmGame *game, TmSegmentId feature)
{
    for (TmSegmentId id = tm_site_segment(game, game->state->placed, 0);
         game->state->placed && id < game->state->n_segments; id++)
        if (tm_feature_id(game, id) == feature)
            return TRUE;
    return FALSE;
}

gboolean tm_feature_is_in_play(const TmGame *game, TmSegmentId segment)
{
    if (!tm_feature_is_completed(game, segment))
        return TRUE;
    TM_FOREACH_HOOK (row, game->rules, holds_open)
        if (row->calls->holds_open(game, tm_feature_id(game, segment), row->data))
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
