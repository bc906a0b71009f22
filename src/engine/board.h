/* Cells, tiles and the features that they form. For the engine and the rules only. */
#pragma once

#include "engine/state.h"

/* Runs the loop body with `id` as each segment of the feature that `first` belongs to, starting there. */
#define TM_FOREACH_SEGMENT(id, game, first) \
    for (TmSegmentId id##_first = (first), id = id##_first; id; id = tm_segment_after(game, id, id##_first))

static inline TmSegmentId tm_segment_after(const TmGame *game, TmSegmentId segment, TmSegmentId first)
{
    TmSegmentId next = game->segments[segment].next;
    return next == first ? 0 : next;
}

static inline const TmLayout *tm_site_layout(const TmGame *game, TmSiteId site)
{
    return &game->rules->layouts[game->sites[site].layout];
}

static inline gboolean tm_site_has_tile(const TmGame *game, TmSiteId site)
{
    return game->sites[site].layout != 0;
}

/* Not for the symbols that terrains count, such as pennants. */
static inline gboolean tm_site_has_symbol(const TmGame *game, TmSiteId site, const char *symbol)
{
    const TmLayout *layout = tm_site_layout(game, site);
    return layout->has_rare_symbols && tm_tile_has_symbol(layout->tile, symbol);
}

static inline TmSegmentId tm_site_segment(const TmGame *game, TmSiteId site, guint index)
{
    return game->sites[site].first_segment + index;
}

static inline const TmSite *tm_segment_site(const TmGame *game, TmSegmentId segment)
{
    return &game->sites[game->segments[segment].site];
}

/* The segment as its tile defines it. */
static inline const TmSegment *tm_segment_type(const TmGame *game, TmSegmentId segment)
{
    const TmBoardSegment *laid = &game->segments[segment];
    return &game->rules->layouts[laid->layout].tile->segments[laid->index];
}

/* The sides that it reaches, as it lies; those that it shares too. */
static inline TmSideSet tm_segment_sides(const TmGame *game, TmSegmentId segment)
{
    TmRotation rotation = game->rules->layouts[game->segments[segment].layout].rotation;
    return tm_side_set_rotate(tm_segment_type(game, segment)->sides | tm_segment_type(game, segment)->shares,
                              rotation);
}

static inline TmSpot tm_segment_spot(const TmGame *game, TmSegmentId segment)
{
    return tm_spot_of_segment(tm_segment_site(game, segment)->cell, game->segments[segment].index);
}

static inline TmSegmentId tm_feature_id(const TmGame *game, TmSegmentId segment)
{
    return game->segments[segment].feature;
}

/* The counts of the feature that the segment belongs to. */
static inline const TmBoardSegment *tm_feature_of(const TmGame *game, TmSegmentId segment)
{
    return &game->segments[tm_feature_id(game, segment)];
}

static inline TmSite *tm_site_change(TmGame *game, TmSiteId site)
{
    return tm_game_change(game, &game->sites[site], sizeof(TmSite));
}

static inline TmBoardSegment *tm_segment_change(TmGame *game, TmSegmentId segment)
{
    return tm_game_change(game, &game->segments[segment], sizeof(TmBoardSegment));
}

static inline TmBoardSegment *tm_feature_change(TmGame *game, TmSegmentId segment)
{
    return tm_segment_change(game, tm_feature_id(game, segment));
}

static inline gboolean tm_feature_is_completed(const TmGame *game, TmSegmentId segment)
{
    return tm_feature_of(game, segment)->open == 0;
}

/* A link joins two of one terrain, but no buildings. */
static inline gboolean tm_segments_may_link(const TmGame *game, TmSegmentId a, TmSegmentId b)
{
    TmTerrainKind terrain = game->segments[a].terrain;
    return a && b && terrain == game->segments[b].terrain && !game->rules->terrains[terrain].area;
}

/* Unfinished, or held open by a rule. */
gboolean tm_feature_is_in_play(const TmGame *game, TmSegmentId segment);
/* Whether an earlier segment of the same tile is in the same feature. */
gboolean tm_segment_repeats_tile(const TmGame *game, TmSegmentId segment);
/* Whether the tile has a segment of the feature. */
gboolean tm_feature_reaches(const TmGame *game, TmSegmentId feature, TmSiteId site);
guint tm_feature_count_tiles(const TmGame *game, TmSegmentId segment);
guint tm_feature_count_symbol(const TmGame *game, TmSegmentId segment, const char *symbol);

/* 0 if no tile lies in or beside the cell. */
TmSiteId tm_board_find_site(const TmGame *game, TmCell cell);
/* 0 if the spot names no segment. */
TmSegmentId tm_board_find_segment(const TmGame *game, TmSpot spot);
TmLaidTile tm_site_tile(const TmGame *game, TmSiteId site);

/* A site or a segment as a number that does not depend on the order in which the tiles were laid. */
static inline guint64 tm_site_key(const TmGame *game, TmSiteId site)
{
    return site ? (guint64)tm_cell_key(game->sites[site].cell) + 1 : 0;
}

static inline guint64 tm_segment_key(const TmGame *game, TmSegmentId segment)
{
    return tm_site_key(game, game->segments[segment].site) * TM_MAX_SEGMENTS + game->segments[segment].index;
}

/* The tile across a corner of this one, or 0. */
static inline TmSiteId tm_site_diagonal(const TmGame *game, TmSiteId site, TmCorner corner)
{
    TmSiteId beside = game->sites[site].neighbors[corner];
    TmSiteId across = game->sites[beside].neighbors[tm_side_rotate((TmSide)corner, 3)];
    return tm_site_has_tile(game, across) ? across : 0;
}

/* Whether the two tiles are the same or touch, if only at a corner. */
static inline gboolean tm_sites_touch(const TmGame *game, TmSiteId a, TmSiteId b)
{
    TmCell first = game->sites[a].cell;
    TmCell second = game->sites[b].cell;
    return ABS(first.x - second.x) <= 1 && ABS(first.y - second.y) <= 1;
}

#define TM_N_AROUND 8

/* Gives the tiles among the eight around a tile, and returns how many. */
guint tm_site_tiles_around(const TmGame *game, TmSiteId site, TmSiteId around[TM_N_AROUND]);

/* The sides where a tile laid so on this site would meet an unlike edge. */
TmSideSet tm_site_clashes(const TmGame *game, TmSiteId site, const TmLayout *layout);

static inline gboolean tm_cell_is_in_range(TmCell cell)
{
    return (guint16)(cell.x + TM_MAX_COORDINATE) <= 2 * TM_MAX_COORDINATE &&
           (guint16)(cell.y + TM_MAX_COORDINATE) <= 2 * TM_MAX_COORDINATE;
}

/* Whether one more tile may be laid, and in a cell so far out. */
static inline gboolean tm_board_has_room(const TmGame *game, TmCell cell)
{
    return game->state->n_tiles < game->capacity.tiles && tm_cell_is_in_range(cell);
}

/* Whether the modules let the tile in hand lie there. */
gboolean tm_rules_allow_placement(const TmGame *game, TmSiteId site, TmCell cell, TmRotation rotation,
                                  TmVerdict *verdict);

/* Whether they let a dragon, a flea or the like come onto the tile. */
static inline gboolean tm_rules_allow_entry(const TmGame *game, TmSiteId site, TmVerdict *verdict)
{
    gboolean allowed = TRUE;
    TM_FOREACH_HOOK (row, game->rules, allows_entry)
        allowed &= row->calls->allows_entry(game, site, verdict, row->data);
    return allowed;
}

static inline gboolean tm_site_is_barred(const TmGame *game, TmSiteId site)
{
    return !tm_rules_allow_entry(game, site, NULL);
}

/* The sites of the tile just placed: one, unless it has several parts. Returns how many. */
guint tm_game_placed_sites(const TmGame *game, TmSiteId sites[TM_MAX_PARTS]);

static inline gboolean tm_site_is_placed(const TmGame *game, TmSiteId site)
{
    TmSiteId placed = game->state->placed;
    return placed && tm_site_has_tile(game, site) &&
           game->sites[site].first_segment >= game->sites[placed].first_segment;
}

/* Whether the tile just placed, in any of its parts, has a segment of the feature. */
gboolean tm_feature_is_extended(const TmGame *game, TmSegmentId feature);

/* One of the `n_area` cells that complete a building. */
TmCell tm_building_cell(const TmGame *game, TmSegmentId building, guint index);

/* Whether fields run across all four cells at the corner. Blames each that is empty or shows none there. */
gboolean tm_corner_is_open_country(const TmGame *game, TmCell cell, TmCorner corner, TmEvent *breach);

/* The layout with a bridge between these two sides, or 0 if it can take none. */
static inline guint32 tm_layout_bridged(const TmLayout *layout, TmSideSet sides)
{
    return layout->bridged[!(sides & TM_BIT(TM_SIDE_N))];
}

/* Whether the tile has such a bridge, or could get one whose ends meet no unlike edge. */
gboolean tm_site_takes_bridge(const TmGame *game, TmSiteId site, TmSideSet sides);
/* Changes a laid tile for its form with a bridge, or without. tm_board_reform() must follow. */
void tm_board_change_form(TmGame *game, TmSiteId site, guint32 layout);
/* Forms every feature anew, by edges and links, and lists in the state those that this completes. */
void tm_board_reform(TmGame *game);

/* Readies the bit sets and the table of cells for the next word of sites. They grow with the board. */
void tm_board_make_room(TmGame *game);
/* Lets the first tile of an empty board go to 0,0. */
void tm_board_open_origin(TmGame *game);
/* Lays a tile in an empty cell, joins it to its neighbours where the edges agree, and lists in the state the
 * features that this completes. */
TmSiteId tm_board_lay(TmGame *game, TmCell cell, guint32 layout);
