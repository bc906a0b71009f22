/* Watchtowers: a follower on one scores for what lies around it, when its road or city is completed. */
#include "engine/scoring.h"
#include "expansions/bridges-castles/bridges-castles.h"

typedef struct {
    const char *symbol;
    const char *unit;
    int rate;
    const TmTerrain *terrain; /* Tiles that show it count once; without one, the unit is counted */
} Watch;

static const Watch watches[] = {
    {"watch-roads", "road-tile", 1, &tm_terrain_road},
    {"watch-cities", "city-tile", 1, &tm_terrain_city},
    {"watch-monasteries", "monastery", 3, &tm_terrain_monastery},
    {"watch-pennants", "pennant", 2, NULL},
    {"watch-followers", "follower", 2, NULL},
};

static int count_on_tile(const TmGame *game, const Watch *watch, TmSiteId site)
{
    const TmTile *tile = tm_site_layout(game, site)->tile;
    int count = 0;
    if (g_str_equal(watch->unit, "follower")) {
        TM_FOREACH_PIECE (piece, game)
            count += tm_piece_site(game, piece) == site && tm_piece_is_follower(game, piece);
        return count;
    }
    for (guint i = 0; i < tile->n_segments; i++) {
        if (watch->terrain)
            count |= tile->segments[i].terrain == watch->terrain &&
                     !tm_segment_is_castle(game, tm_site_segment(game, site, i));
        else
            count += (int)tm_symbols_count(&tile->segments[i].symbols, watch->unit);
    }
    return count;
}

static void pay_watchman(TmGame *game, const TmPiece *piece)
{
    TmSiteId sites[TM_N_AROUND + 1] = {tm_piece_site(game, piece)};
    TmTerrainKind terrain = game->segments[piece->segment].terrain;
    if ((terrain != TM_ROAD && terrain != TM_CITY) || tm_feature_cancels_symbols(game, piece->segment))
        return;
    for (const Watch *watch = watches; watch < watches + G_N_ELEMENTS(watches); watch++) {
        if (!tm_site_has_symbol(game, sites[0], watch->symbol))
            continue;
        TmTerm term = {watch->unit, 0, watch->rate, "watchtower.bonus"};
        for (guint i = 1 + tm_site_tiles_around(game, sites[0], sites + 1); i-- > 0;)
            term.count += count_on_tile(game, watch, sites[i]);
        tm_game_pay_bonus(game, piece->player, term, "", sites[0]);
    }
}

static gboolean pay_completed(TmGame *game)
{
    for (guint i = 0; i < game->state->n_completed; i++)
        TM_FOREACH_PIECE (piece, game)
            if (tm_piece_is_on(game, piece, game->state->completed[i]) && tm_piece_is_follower(game, piece) &&
                !tm_feature_is_in_play(game, piece->segment))
                pay_watchman(game, piece);
    return FALSE;
}

/* At the end it pays where another rule counts the feature as completed for the watchman's owner. */
static void pay_at_end(TmGame *game, const TmScoring *scoring, gconstpointer data)
{
    TM_FOREACH_PIECE (piece, game) {
        if (!scoring->final || !tm_piece_is_on(game, piece, scoring->feature) ||
            !tm_piece_is_follower(game, piece))
            continue;
        TmScoring planned = *scoring;
        planned.player = piece->player;
        TM_FOREACH_HOOK (row, game->rules, plan_scoring)
            row->calls->plan_scoring(game, &planned, row->data);
        if (planned.completed)
            pay_watchman(game, piece);
    }
}

static const TmTurnStep step_pay = {
    .name = "watchtower", .stage = TM_STAGE_BEFORE_PAY, .waits = pay_completed};

static const TmModule module_watchtower = {
    .name = "watchtower",
    .symbols = (const char *const[]){"watch-roads", "watch-cities", "watch-monasteries", "watch-pennants",
                                     "watch-followers", NULL},
    .steps = (const TmTurnStep *const[]){&step_pay, NULL},
    .hooks = {.before_scoring = pay_at_end},
};

const TmModule *const tm_watchtowers_modules[] = {&module_watchtower, NULL};
