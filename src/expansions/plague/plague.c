/* The Plague's module: outbreaks, eradication, and the ground that it denies to followers. */
#include "expansions/plague/tokens.h"

const TmOption tm_option_plague_helpers = {.name = "plague-helpers",
                                           .choices = (const char *const[]){"removed", "spared", NULL}};
static const TmOption option_delay = {
    .name = "plague-delay", .n_numbers = 1, .max = TM_MAX_BOARD_TILES, .defaults = {17}};

static void begin_turn(TmGame *game, gconstpointer data)
{
    const TmPlague *plague = tm_plague_of(game);
    if (plague->n_active_outbreaks >= 2 && plague->n_fleas == plague->total_fleas && plague->n_latent == 0)
        tm_plague_eradicate(game, plague->active[0], "turn");
}

/* The tiles of a river do not count among the draws that keep sources back. */
static int count_draws(const TmGame *game)
{
    int draws = (int)game->state->n_draws;
    if (!tm_ruleset_has_module(game->rules, "river"))
        return draws;
    for (TmSiteId site = 1; site < game->state->n_sites; site++) {
        const TmLayout *layout = tm_site_layout(game, site);
        const TmTile *tile = (layout->plain ? &game->rules->layouts[layout->plain] : layout)->tile;
        draws -= tile && tile != tile->set->start && tm_tile_segments_of(tile, &tm_terrain_river);
    }
    return MAX(draws, 0);
}

/* Only a shuffle holds sources back: a listed pile may have them anywhere. */
static gboolean allows_draw(const TmGame *game, TmTileKind kind, TmVerdict *verdict, gconstpointer data)
{
    if (!game->rules->layouts[tm_layout_index(kind, 0)].has_rare_symbols ||
        !tm_tile_has_symbol(tm_ruleset_tile(game->rules, kind), TM_PLAGUE_SOURCE))
        return TRUE;
    int delay = *tm_ruleset_option(game->rules, &option_delay);
    if (count_draws(game) >= delay)
        return TRUE;
    TmEvent *breach = tm_verdict_warn(verdict, "plague.delay", "", game->state->active);
    if (breach)
        breach->number = delay;
    return game->state->pile_kind != TM_PILE_UNUSED;
}

static void add_outbreak(TmGame *game, TmSiteId site)
{
    int number = 1;
    TM_FOREACH_CHIT (other, game, &tm_token_outbreak)
        number = MAX(number, other->number + 1);
    TmPlagueChange change = tm_plague_begin_change(game, "plague.outbreak", "");
    if (change.event)
        change.event->number = number;
    tm_event_add_cell(change.event, TM_ROLE_SUBJECT, game->sites[site].cell, number);
    TmChit outbreak = tm_chit_on_tile(site);
    outbreak.number = number;
    tm_chits_add(game, &tm_token_outbreak, outbreak);
    tm_plague_refresh(game);
    tm_plague_end_change(game, change);
}

static gboolean break_out(TmGame *game)
{
    TmSiteId site = game->state->placed;
    if (!tm_site_has_symbol(game, site, TM_PLAGUE_SOURCE))
        return FALSE;
    tm_game_set_value(game, &tm_plague_has_broken_out, TM_NO_PLAYER, TRUE);
    /* With the tokens used up, a source is like an eradicated one. */
    if (!tm_chits_has_room(game, &tm_token_outbreak))
        return FALSE;

    TmSiteId host = tm_plague_sole_host(game);
    add_outbreak(game, site);
    if (host)
        tm_plague_eradicate(game, host, "new-source");
    tm_plague_merge(game, site);
    return FALSE;
}

static const TmTurnStep step_outbreak = {
    .name = "outbreak", .stage = TM_STAGE_TILE_EFFECTS, .waits = break_out};

static gboolean allows_arrival(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict,
                               gconstpointer data)
{
    const TmSite *site = tm_segment_site(game, arrival->segment);
    guint marks = site->n_chits ? tm_plague_marks_at(game, arrival->segment) : 0;
    if (!marks)
        return TRUE;
    gboolean spared = !game->rules->figures[arrival->kind]->follower &&
                      *tm_ruleset_option(game->rules, &tm_option_plague_helpers) != 0;
    if (spared || !tm_arrival_is_exposed(game, arrival))
        return TRUE;
    const char *what = marks & TM_PLAGUE_FLEA ? "flea" : "outbreak";
    tm_event_add_cell(tm_verdict_refuse(verdict, "plague.infested", what, arrival->player), TM_ROLE_BLAME,
                      site->cell, 0);
    return FALSE;
}

const TmModule tm_module_plague = {
    .name = "plague",
    .symbols = (const char *const[]){TM_PLAGUE_SOURCE, NULL},
    .options = (const TmOption *const[]){&tm_option_plague_timing, &tm_option_plague_flight,
                                         &tm_option_plague_crossing, &tm_option_plague_helpers,
                                         &tm_option_fleas, &option_delay, NULL},
    .components = tm_plague_components,
    .verbs = (const TmVerb *const[]){&tm_verb_spread, &tm_verb_flee, NULL},
    .steps = (const TmTurnStep *const[]){&step_outbreak, NULL},
    .cache_size = sizeof(TmPlague),
    .cache_per_site = 1,
    .hooks =
        {
            .refresh = tm_plague_check_regions,
            .audit = tm_plague_audit,
            .turn_begins = begin_turn,
            .allows_draw = allows_draw,
            .allows_arrival = allows_arrival,
            .allows_end_of_turn = tm_plague_allows_end_of_turn,
            .sight = tm_module_sees_features,
            .offer_distinct = tm_plague_offer_distinct,
            .hash_hopes = tm_plague_hash_hopes,
        },
};

const TmModule *const tm_plague_modules[] = {&tm_module_plague, NULL};
