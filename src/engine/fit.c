#include "engine/fit.h"

#include "engine/board.h"

guint tm_game_matching_rotations(const TmGame *game, TmCell cell, TmTileKind kind)
{
    TmSiteId site = tm_board_find_site(game, cell);
    guint rotations = 0;
    for (TmRotation rotation = 0; rotation < TM_N_ROTATIONS && !tm_site_has_tile(game, site); rotation++)
        if (!tm_site_clashes(game, site, &game->rules->layouts[tm_layout_index(kind, rotation)]))
            rotations |= TM_BIT(rotation);
    return rotations;
}

guint tm_game_fitting_rotations(const TmGame *game, TmCell cell, TmTileKind kind)
{
    TmSiteId site = tm_board_find_site(game, cell);
    TmGameView view;
    tm_game_view(game, &view);
    view.state.hand = kind;

    guint rotations = site ? tm_game_matching_rotations(game, cell, kind) : 0;
    TM_FOREACH_BIT (rotation, rotations)
        if (!tm_rules_allow_placement(&view.game, site, cell, rotation, NULL))
            rotations &= ~TM_BIT(rotation);
    return rotations;
}

GArray *tm_game_open_cells(const TmGame *game)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(TmCell));
    for (TmSiteId site = 1; site < game->state->n_sites; site++)
        if (!tm_site_has_tile(game, site))
            g_array_append_val(cells, game->sites[site].cell);
    return cells;
}

GArray *tm_game_unfinished_features(const TmGame *game)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(TmSpot));
    for (TmSegmentId id = 1; id < game->state->n_segments; id++) {
        const TmBoardSegment *segment = &game->segments[id];
        TmSpot spot = tm_segment_spot(game, id);
        if (segment->feature == id && segment->open > 0 && segment->terrain != TM_FIELD &&
            segment->terrain != TM_WALL &&
            game->rules->terrains[segment->terrain].terrain->shape != TM_SHAPE_LANDMARK)
            g_array_append_val(spots, spot);
    }
    return spots;
}
