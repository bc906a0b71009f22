/* The Plague's map: regions, and what follows from them after each change. */
#include "expansions/plague/plague.h"

/* Grows the first `count` sites of the scratch queue, which carry `stamp`, into their whole regions. */
static TmPlagueRegion flood(const TmGame *game, const TmPlague *plague, guint count, guint32 stamp)
{
    TmSiteId *queue = game->scratch->site_queue;
    guint32 *stamps = game->scratch->site_stamps;
    for (guint next = 0; next < count; next++) {
        const TmSiteId *neighbors = game->sites[queue[next]].neighbors;
#pragma GCC unroll 4
        for (TmSide side = 0; side < TM_N_SIDES; side++) {
            TmSiteId site = neighbors[side];
            if ((plague->marks[site] & TM_PLAGUE_INFESTED) && stamps[site] != stamp) {
                stamps[site] = stamp;
                queue[count++] = site;
            }
        }
    }
    return (TmPlagueRegion){queue, count};
}

TmPlagueRegion tm_plague_region(const TmGame *game, TmSiteId site)
{
    guint32 stamp = tm_game_new_stamp(game);
    game->scratch->site_queue[0] = site;
    game->scratch->site_stamps[site] = stamp;
    return flood(game, tm_plague_of(game), 1, stamp);
}

TmPlagueRegion tm_plague_active_sites(const TmGame *game, TmSiteId lifted)
{
    const TmPlague *plague = tm_plague_of(game);
    guint32 stamp = tm_game_new_stamp(game);
    game->scratch->site_stamps[lifted] = stamp;
    for (guint i = 0; i < plague->n_active_outbreaks; i++) {
        game->scratch->site_stamps[plague->active[i]] = stamp;
        game->scratch->site_queue[i] = plague->active[i];
    }
    return flood(game, plague, plague->n_active_outbreaks, stamp);
}

static void add_active(const TmGame *game, TmPlague *plague, const TmChit *outbreak)
{
    guint index = plague->n_active_outbreaks++;
    for (; index > 0 && tm_plague_number(game, plague->active[index - 1]) > outbreak->number; index--)
        plague->active[index] = plague->active[index - 1];
    plague->active[index] = outbreak->site;
    plague->marks[outbreak->site] = TM_PLAGUE_OUTBREAK;
}

static void mark_active(const TmGame *game, TmPlague *plague)
{
    TmPlagueRegion active = tm_plague_active_sites(game, 0);
    for (guint i = 0; i < active.count; i++)
        plague->marks[active.sites[i]] |= TM_PLAGUE_ACTIVE;
    plague->n_latent = (guint16)(plague->n_fleas + plague->n_active_outbreaks - active.count);
}

void tm_plague_refresh(TmGame *game)
{
    TmPlague *plague = tm_plague_of(game);
    memset(plague, 0, sizeof *plague + game->state->n_sites);
    plague->total_fleas = (guint16)*tm_ruleset_option(game->rules, &tm_option_fleas);
    TM_FOREACH_CHIT (outbreak, game, &tm_token_outbreak) {
        plague->n_outbreaks++;
        if (!outbreak->spent)
            add_active(game, plague, outbreak);
    }
    TM_FOREACH_CHIT (flea, game, &tm_token_flea) {
        plague->n_fleas++;
        plague->marks[flea->site] = TM_PLAGUE_FLEA;
    }
    mark_active(game, plague);
}

/* A new flea beside an active region makes active only itself and the latent fleas that it touches. */
static void activate_from(TmGame *game, TmPlague *plague, TmSiteId flea)
{
    TmSiteId *queue = game->scratch->site_queue;
    guint count = 1;
    queue[0] = flea;
    plague->marks[flea] |= TM_PLAGUE_ACTIVE;
    for (guint next = 0; next < count; next++) {
        for (TmSide side = 0; side < TM_N_SIDES; side++) {
            TmSiteId site = game->sites[queue[next]].neighbors[side];
            if ((plague->marks[site] & (TM_PLAGUE_FLEA | TM_PLAGUE_ACTIVE)) == TM_PLAGUE_FLEA) {
                plague->marks[site] |= TM_PLAGUE_ACTIVE;
                queue[count++] = site;
            }
        }
    }
    plague->n_latent -= (guint16)(count - 1);
}

void tm_plague_move_flea(TmGame *game, TmSiteId from, TmSiteId to)
{
    TmPlague *plague = tm_plague_of(game);
    gboolean was_active = (plague->marks[from] & TM_PLAGUE_ACTIVE) != 0;
    if (from)
        tm_chit_move(game, tm_site_chit(game, from, &tm_token_flea), tm_chit_on_tile(to));
    else
        tm_chits_add(game, &tm_token_flea, tm_chit_on_tile(to));
    plague->n_fleas += !from;
    plague->n_latent -= from && !was_active;
    plague->marks[from] &= ~(TM_PLAGUE_FLEA | TM_PLAGUE_ACTIVE);
    plague->marks[to] |= TM_PLAGUE_FLEA;
    if (!was_active) {
        activate_from(game, plague, to);
        return;
    }
    TM_FOREACH_CHIT (flea, game, &tm_token_flea)
        plague->marks[flea->site] = TM_PLAGUE_FLEA;
    mark_active(game, plague);
}

TmSiteId tm_plague_sole_host(const TmGame *game)
{
    const TmPlague *plague = tm_plague_of(game);
    if (plague->n_fleas < plague->total_fleas || plague->n_latent > 0)
        return 0;
    for (guint i = 0; i < plague->n_active_outbreaks; i++)
        if (plague->n_active_outbreaks == 1 ||
            tm_plague_region(game, plague->active[i]).count > plague->total_fleas)
            return plague->active[i];
    return 0;
}

/* Adds the site's region, unless it has been added since `since` was stamped. */
static gboolean add_region(TmEvent *event, TmRole role, const TmGame *game, TmSiteId site, int number,
                           guint32 since)
{
    if (game->scratch->site_stamps[site] > since)
        return FALSE;
    TmPlagueRegion region = tm_plague_region(game, site);
    for (guint i = 0; i < region.count; i++)
        tm_event_add_cell(event, role, game->sites[region.sites[i]].cell, number);
    return TRUE;
}

void tm_plague_add_regions(TmEvent *event, TmRole role, const TmGame *game)
{
    if (!event)
        return;
    const TmPlague *plague = tm_plague_of(game);
    guint32 since = tm_game_new_stamp(game);
    for (guint i = plague->n_active_outbreaks; i-- > 0;)
        add_region(event, role, game, plague->active[i], tm_plague_number(game, plague->active[i]), since);
    int number = -1;
    TM_FOREACH_CHIT (flea, game, &tm_token_flea)
        number -= add_region(event, role, game, flea->site, number, since);
}

TmPlagueChange tm_plague_begin_change(const TmGame *game, const char *rule, const char *what)
{
    TmPlagueChange change = {tm_game_event(game, rule, what, game->state->active),
                             tm_game_event(game, rule, what, game->state->active)};
    tm_plague_add_regions(change.before, TM_ROLE_BEFORE, game);
    return change;
}

static void emit_with_regions(const TmGame *game, TmEvent *event, const TmEvent *before)
{
    g_array_append_vals(event->facts, before->facts->data, before->facts->len);
    tm_plague_add_regions(event, TM_ROLE_AFTER, game);
    tm_game_emit(game, event);
}

/* Tells of the fleas that have not moved, and are now active, or latent, when before they were not. */
static void tell_of_fleas(const TmGame *game, const TmEvent *before, gboolean active)
{
    const TmPlague *plague = tm_plague_of(game);
    TmEvent *event = tm_event_new(active ? "plague.reactivate" : "plague.split", "", game->state->active);
    for (guint i = 0; i < before->facts->len; i++) {
        const TmFact *was = &g_array_index(before->facts, TmFact, i);
        guint marks = plague->marks[tm_board_find_site(game, was->at.spot.cell)];
        if ((marks & TM_PLAGUE_FLEA) && !!(marks & TM_PLAGUE_ACTIVE) == active && (was->number > 0) != active)
            tm_event_add_cell(event, TM_ROLE_CHANGED, was->at.spot.cell, 0);
    }
    if (event->facts->len > 0)
        emit_with_regions(game, event, before);
    else
        tm_event_unref(event);
}

void tm_plague_end_change(const TmGame *game, TmPlagueChange change)
{
    if (!change.event)
        return;
    emit_with_regions(game, change.event, change.before);
    tell_of_fleas(game, change.before, FALSE);
    tell_of_fleas(game, change.before, TRUE);
    tm_event_unref(change.before);
}

static void put_out(TmGame *game, TmSiteId site, TmPlagueChange change)
{
    TmChit *outbreak = tm_site_chit(game, site, &tm_token_outbreak);
    outbreak->spent = true;
    tm_plague_refresh(game);
    if (change.event)
        change.event->number = outbreak->number;
    tm_event_add_cell(change.event, TM_ROLE_SUBJECT, game->sites[site].cell, outbreak->number);
    tm_plague_end_change(game, change);
}

static void blame_outbreak(const TmGame *game, TmSiteId site, TmEvent *event)
{
    if (event)
        tm_event_add_cell(event, TM_ROLE_BLAME, game->sites[site].cell, tm_plague_number(game, site));
}

void tm_plague_eradicate(TmGame *game, TmSiteId outbreak, const char *what)
{
    const TmPlague *plague = tm_plague_of(game);
    TmPlagueChange change = tm_plague_begin_change(game, "plague.eradicate", what);
    for (guint i = 0; i < plague->n_active_outbreaks; i++)
        if (plague->active[i] != outbreak)
            blame_outbreak(game, plague->active[i], change.event);
    put_out(game, outbreak, change);
}

/* All that share the region go, even those that the loss of another parts from the highest. */
void tm_plague_merge(TmGame *game, TmSiteId site)
{
    const TmPlague *plague = tm_plague_of(game);
    guint touching = tm_plague_count_beside(game, plague, site);
    if (plague->n_active_outbreaks < 2 || touching < (plague->marks[site] & TM_PLAGUE_FLEA ? 2 : 1))
        return;
    TmSiteId met[TM_MAX_OUTBREAKS];
    guint count = 0;
    tm_plague_region(game, site);
    const guint32 *stamps = game->scratch->site_stamps;
    for (guint i = 0; i < plague->n_active_outbreaks; i++)
        if (stamps[plague->active[i]] == stamps[site])
            met[count++] = plague->active[i];

    for (guint i = 0; i + 1 < count; i++) {
        TmPlagueChange change = tm_plague_begin_change(game, "plague.merge", "");
        blame_outbreak(game, met[count - 1], change.event);
        put_out(game, met[i], change);
    }
}
