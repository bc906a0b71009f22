#include "expansions/plague/tokens.h"

const TmOption tm_option_fleas = {.name = "fleas", .n_numbers = 1, .min = 1, .max = 999, .defaults = {18}};
const TmTokenType tm_token_outbreak = {.name = "outbreak", .numbered = TRUE, .spent = "eradicated"};
const TmTokenType tm_token_flea = {.name = "flea"};

gsize tm_plague_slice_size(const TmRuleset *rules)
{
    gsize fleas = (gsize)*tm_ruleset_option(rules, &tm_option_fleas);
    return sizeof(TmPlague) + fleas * sizeof(TmSiteId) + TM_MAX_OUTBREAKS * sizeof(TmOutbreak);
}

static TmEvent *refuse_token(TmVerdict *problems, const char *rule, const char *what, TmCell cell)
{
    TmEvent *breach = tm_verdict_refuse(problems, rule, what, TM_NO_PLAYER);
    tm_event_add_cell(breach, TM_ROLE_TO, cell, 0);
    return breach;
}

static void load_flea(TmGame *game, TmPlague *plague, TmSiteId site, TmVerdict *problems)
{
    TmSite *tile = &game->sites[site];
    if (tile->marks & plague->source_mark) {
        refuse_token(problems, "plague.source-tile", "", tile->cell);
    } else if (tile->marks & plague->flea_mark) {
        refuse_token(problems, "position.token", "twice", tile->cell);
    } else if (plague->n_fleas == plague->total_fleas) {
        refuse_token(problems, "position.token", "too-many", tile->cell);
    } else {
        plague->fleas[plague->n_fleas++] = site;
        tile->marks |= plague->flea_mark;
    }
}

static const char *find_outbreak_fault(const TmGame *game, const TmPlague *plague, TmSiteId site, int number)
{
    const TmOutbreak *outbreaks = tm_plague_outbreaks(plague);
    if (!(game->sites[site].marks & plague->source_mark))
        return "not-source";
    for (guint i = 0; i < plague->n_outbreaks; i++)
        if (outbreaks[i].site == site || outbreaks[i].number == number)
            return outbreaks[i].site == site ? "twice" : "number";
    if (number < 1 || number > G_MAXINT16)
        return "number";
    return plague->n_outbreaks == TM_MAX_OUTBREAKS ? "too-many" : NULL;
}

static void load_outbreak(TmGame *game, TmPlague *plague, TmSiteId site, const TmToken *token,
                          TmVerdict *problems)
{
    const char *fault = find_outbreak_fault(game, plague, site, token->number);
    if (fault) {
        refuse_token(problems, "position.token", fault, token->cell);
        return;
    }
    TmOutbreak *outbreaks = tm_plague_outbreaks(plague);
    guint index = plague->n_outbreaks++;
    for (; index > 0 && outbreaks[index - 1].number > token->number; index--)
        outbreaks[index] = outbreaks[index - 1];
    outbreaks[index] = (TmOutbreak){site, (guint16)token->number, !token->spent};
    if (!token->spent)
        game->sites[site].marks |= plague->outbreak_mark;
}

/* A newer active outbreak in the region of this one, or NULL. */
static const TmOutbreak *find_rival(const TmGame *game, const TmPlague *plague, guint index)
{
    const TmOutbreak *outbreaks = tm_plague_outbreaks(plague);
    const guint32 *stamps = game->scratch->site_stamps;
    if (!outbreaks[index].active)
        return NULL;
    tm_plague_region(game, outbreaks[index].site);
    for (guint i = plague->n_outbreaks - 1; i > index; i--)
        if (outbreaks[i].active && stamps[outbreaks[i].site] == stamps[outbreaks[index].site])
            return &outbreaks[i];
    return NULL;
}

static void check_regions(const TmGame *game, const TmPlague *plague, TmVerdict *problems)
{
    const TmOutbreak *outbreaks = tm_plague_outbreaks(plague);
    for (guint i = 0; i < plague->n_outbreaks; i++) {
        const TmOutbreak *rival = find_rival(game, plague, i);
        if (!rival)
            continue;
        TmEvent *breach = refuse_token(problems, "plague.merge", "", game->sites[outbreaks[i].site].cell);
        tm_event_add_cell(breach, TM_ROLE_BLAME, game->sites[rival->site].cell, rival->number);
    }
}

void tm_plague_load(TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    TmPlague *plague = tm_plague_of(game);
    guint16 mark = (guint16)tm_ruleset_mark(game->rules, &tm_module_plague);
    *plague = (TmPlague){mark, mark << 1, mark << 2, mark << 3,
                         .total_fleas = (guint16)*tm_ruleset_option(game->rules, &tm_option_fleas)};
    for (TmSiteId site = 1; site < game->state->n_sites; site++)
        if (tm_site_has_symbol(game, site, TM_PLAGUE_SOURCE))
            game->sites[site].marks |= plague->source_mark;

    for (guint i = 0; i < position->tokens->len; i++) {
        const TmToken *token = &g_array_index(position->tokens, TmToken, i);
        TmSiteId site = tm_board_find_site(game, token->cell);
        if (token->type != &tm_token_flea && token->type != &tm_token_outbreak)
            continue;
        if (!tm_site_has_tile(game, site))
            refuse_token(problems, "position.token", "no-tile", token->cell);
        else if (token->type == &tm_token_flea)
            load_flea(game, plague, site, problems);
        else
            load_outbreak(game, plague, site, token, problems);
    }
    tm_plague_refresh(game);
    check_regions(game, plague, problems);
}

void tm_plague_replace_tokens(TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    TmPlague *plague = tm_plague_of(game);
    TmPlague turn = *plague;
    for (TmSiteId site = 1; site < game->state->n_sites; site++)
        game->sites[site].marks &= ~(tm_plague_infested(plague) | plague->active_mark);
    tm_plague_load(game, position, problems);
    plague->has_spread = turn.has_spread;
    plague->has_fled = turn.has_fled;
    plague->has_outbreak_turn = turn.has_outbreak_turn;
}

void tm_plague_save(const TmGame *game, TmPosition *position)
{
    const TmPlague *plague = tm_plague_of(game);
    for (guint i = 0; i < plague->n_outbreaks; i++) {
        const TmOutbreak *outbreak = &tm_plague_outbreaks(plague)[i];
        TmToken token = {&tm_token_outbreak, game->sites[outbreak->site].cell, outbreak->number,
                         !outbreak->active, .look = outbreak->active ? "outbreak" : "outbreak-eradicated"};
        g_array_append_val(position->tokens, token);
    }
    for (guint i = 0; i < plague->n_fleas; i++) {
        const TmSite *site = &game->sites[plague->fleas[i]];
        TmToken token = {&tm_token_flea, site->cell,
                         .look = site->marks & plague->active_mark ? "flea" : "flea-latent"};
        g_array_append_val(position->tokens, token);
    }
}

void tm_plague_add_counters(const TmGame *game, GArray *counters)
{
    const TmPlague *plague = tm_plague_of(game);
    tm_counters_add(counters, "fleas-active", TM_NO_PLAYER, plague->n_fleas - plague->n_latent);
    tm_counters_add(counters, "fleas-latent", TM_NO_PLAYER, plague->n_latent);
    tm_counters_add(counters, "fleas-supply", TM_NO_PLAYER, plague->total_fleas - plague->n_fleas);
    tm_counters_add(counters, "outbreaks-active", TM_NO_PLAYER, plague->n_active_outbreaks);
}

const char *tm_plague_audit(const TmGame *game)
{
    const TmPlague *plague = tm_plague_of(game);
    guint fleas = 0;
    for (TmSiteId site = 0; site < game->state->n_sites; site++)
        fleas += (game->sites[site].marks & plague->flea_mark) != 0;
    if (fleas != plague->n_fleas || fleas > plague->total_fleas)
        return "the number of fleas";
    TmPlagueRegion active = tm_plague_active_sites(game, 0);
    for (guint i = 0; i < active.count; i++)
        if (!(game->sites[active.sites[i]].marks & plague->active_mark))
            return "an active region";
    if (active.count + plague->n_latent != plague->n_fleas + plague->n_active_outbreaks)
        return "the number of latent fleas";
    TM_FOREACH_PIECE (piece, game)
        if (tm_piece_is_exposed_follower(game, piece) &&
            (tm_segment_site(game, piece->segment)->marks & tm_plague_infested(plague)))
            return "a follower on an infested tile";
    for (guint i = 0; i < plague->n_outbreaks; i++)
        if (find_rival(game, plague, i))
            return "two active outbreaks in one region";
    return NULL;
}
