#include "player/evaluation/held.h"

#include "engine/chits.h"

#include <math.h>

/* The best glance at any of its placements. */
static float rate_tile(TmOutlook *outlook, const TmGame *game, const TmWeights *weights, TmTileKind kind,
                       TmPlayer player)
{
    TmGameView view;
    tm_game_view(game, &view);
    view.state.hand = kind;
    view.state.active = player;
    float best = 0;
    TM_FOREACH_HOLE(site, game)
    {
        for (TmRotation rotation = 0; rotation < TM_N_ROTATIONS; rotation++) {
            TmAction placement = game->rules->placements[rotation];
            placement.target.spot.cell = game->sites[site].cell;
            if (!tm_site_clashes(game, site, &game->rules->layouts[tm_layout_index(kind, rotation)]))
                best = fmaxf(best, tm_glance(outlook, &view.game, &placement, weights));
        }
    }
    return best;
}

static gboolean is_wanted(const TmGame *game, const TmChit *chit, TmPlayer holder)
{
    const TmComponent *hand = tm_chit_type(game, chit);
    return hand->kind == TM_COMPONENT_HAND && !hand->secret && chit->holder == holder &&
           (hand->compulsory || holder == TM_NO_PLAYER);
}

/* The mean over the holder's tiles, or NAN for none. */
static float rate_tiles(TmOutlook *outlook, const TmGame *game, const TmWeights *weights, TmPlayer holder,
                        TmPlayer player)
{
    float total = 0, count = 0;
    for (const TmChit *chit = game->chits; chit < game->chits + game->state->n_chits; chit++) {
        if (is_wanted(game, chit, holder)) {
            total += rate_tile(outlook, game, weights, (TmTileKind)chit->number, player);
            count++;
        }
    }
    return count > 0 ? total / count : NAN;
}

void tm_held_tiles_add_worth(TmOutlook *outlook, const TmGame *game, const TmWeights *weights,
                             float worth[TM_MAX_PLAYERS])
{
    for (TmPlayer player = 0; game->state->lacks_discards && player < outlook->n_players; player++) {
        float value = rate_tiles(outlook, game, weights, player, player);
        value = isnan(value) ? rate_tiles(outlook, game, weights, TM_NO_PLAYER, player) : value;
        worth[player] += isnan(value) ? 0 : value;
    }
}
