/* The Plague's module: outbreaks, eradication, and the ground that it denies to followers. */
#include "expansions/plague/tokens.h"

const TmOption tm_option_plague_helpers = {.name = "plague-helpers",
                                           .choices = (const char *const[]){"removed", "spared", NULL}};
static const TmOption option_delay = {
    .name = "plague-delay", .n_numbers = 1, .max = TM_MAX_BOARD_TILES, .defaults = {17}};

static void begin_turn(TmGame *game)
{
    TmPlague *plague = tm_plague_of(game);
    plague->has_spread = plague->has_fled = plague->has_outbreak_turn = false;
    if (plague->n_fleas < plague->total_fleas || plague->n_latent > 0 || plague->n_active_outbreaks < 2)
        return;
    TmOutbreak *lowest = tm_plague_outbreaks(plague);
    while (!lowest->active)
        lowest++;
    tm_plague_eradicate(game, lowest, "turn");
}

/* Only a shuffle holds sources back: a listed pile may have them anywhere. */
static gboolean allows_draw(const TmGame *game, TmTileKind kind, TmVerdict *verdict)
{
    int delay = *tm_ruleset_option(game->rules, &option_delay);
    if (game->state->n_draws >= (guint)delay ||
        !tm_tile_has_symbol(tm_ruleset_tile(game->rules, kind), TM_PLAGUE_SOURCE))
        return TRUE;
    TmEvent *breach = tm_verdict_warn(verdict, "plague.delay", "", game->state->active);
    if (breach)
        breach->number = delay;
    return game->state->pile_kind != TM_PILE_UNUSED;
}

static void add_outbreak(TmGame *game, TmPlague *plague, TmSiteId site)
{
    TmOutbreak *outbreaks = tm_plague_outbreaks(plague);
    guint16 number = plague->n_outbreaks > 0 ? outbreaks[plague->n_outbreaks - 1].number + 1 : 1;
    TmPlagueChange change = tm_plague_begin_change(game, "plague.outbreak", "");
    if (change.event)
        change.event->number = number;
    tm_event_add_cell(change.event, TM_ROLE_SUBJECT, game->sites[site].cell, number);
    outbreaks[plague->n_outbreaks++] = (TmOutbreak){site, number, true};
    game->sites[site].marks |= plague->outbreak_mark;
    tm_plague_refresh(game);
    tm_plague_end_change(game, change);
}

static gboolean break_out(TmGame *game)
{
    TmSiteId site = game->state->placed;
    if (!tm_site_has_symbol(game, site, TM_PLAGUE_SOURCE))
        return FALSE;
    TmPlague *plague = tm_plague_of(game);
    game->sites[site].marks |= plague->source_mark;
    plague->has_outbreak_turn = true;
    /* With the tokens used up, a source is like an eradicated one. */
    if (plague->n_outbreaks == TM_MAX_OUTBREAKS)
        return FALSE;

    TmOutbreak *host = tm_plague_sole_host(game);
    add_outbreak(game, plague, site);
    if (host)
        tm_plague_eradicate(game, host, "new-source");
    tm_plague_merge(game, site);
    return FALSE;
}

static const TmTurnStep step_outbreak = {
    .name = "outbreak", .stage = TM_STAGE_TILE_EFFECTS, .waits = break_out};

static gboolean allows_arrival(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict)
{
    const TmSite *site = tm_segment_site(game, arrival->segment);
    if (!site->marks)
        return TRUE;
    const TmPlague *plague = tm_plague_of(game);
    gboolean spared = !game->rules->figures[arrival->kind]->follower &&
                      *tm_ruleset_option(game->rules, &tm_option_plague_helpers) != 0;
    if (!(site->marks & tm_plague_infested(plague)) || spared || !tm_arrival_is_exposed(game, arrival))
        return TRUE;
    const char *what = site->marks & plague->flea_mark ? "flea" : "outbreak";
    tm_event_add_cell(tm_verdict_refuse(verdict, "plague.infested", what, arrival->player), TM_ROLE_BLAME,
                      site->cell, 0);
    return FALSE;
}

static gboolean keeps_gap_open(const TmGame *game)
{
    const TmPlague *plague = tm_plague_of(game);
    return plague->n_outbreaks > 0 &&
           !(plague->has_fled && (plague->has_spread || plague->has_outbreak_turn));
}

static guint64 fingerprint(const TmGame *game)
{
    const TmPlague *plague = tm_plague_of(game);
    guint64 hash = 0;
    for (guint i = 0; i < plague->n_fleas; i++)
        hash += tm_hash_mix(0, tm_site_key(game, plague->fleas[i]));
    for (const TmOutbreak *outbreak = tm_plague_outbreaks(plague);
         outbreak < tm_plague_outbreaks(plague) + plague->n_outbreaks; outbreak++)
        hash += tm_hash_mix(1 + 2U * outbreak->number + outbreak->active, tm_site_key(game, outbreak->site));
    guint done = plague->has_spread + 2U * plague->has_fled + 4U * plague->has_outbreak_turn;
    return tm_game_is_between_turns(game) ? hash : hash + done;
}

const TmModule tm_module_plague = {
    .name = "plague",
    .symbols = (const char *const[]){TM_PLAGUE_SOURCE, NULL},
    .options = (const TmOption *const[]){&tm_option_plague_timing, &tm_option_plague_flight,
                                         &tm_option_plague_crossing, &tm_option_plague_helpers,
                                         &tm_option_fleas, &option_delay, NULL},
    .tokens = (const TmTokenType *const[]){&tm_token_outbreak, &tm_token_flea, NULL},
    .verbs = (const TmVerb *const[]){&tm_verb_spread, &tm_verb_flee, NULL},
    .steps = (const TmTurnStep *const[]){&step_outbreak, NULL},
    .slice_size = tm_plague_slice_size,
    .n_marks = 4,
    .hooks =
        {
            .load = tm_plague_load,
            .save = tm_plague_save,
            .replace_tokens = tm_plague_replace_tokens,
            .add_counters = tm_plague_add_counters,
            .audit = tm_plague_audit,
            .fingerprint = fingerprint,
            .turn_begins = begin_turn,
            .allows_draw = allows_draw,
            .allows_arrival = allows_arrival,
            .keeps_gap_open = keeps_gap_open,
            .allows_end_of_turn = tm_plague_allows_end_of_turn,
        },
};
