/* The Plague's map: regions, and what follows from them after each change. */
#include "expansions/plague/plague.h"

/* Grows the first `count` sites of the scratch queue, which carry `stamp`, into their whole regions. */
static TmPlagueRegion flood(const TmGame *game, const TmPlague *plague, guint count, guint32 stamp)
{
    TmSiteId *queue = game->scratch->site_queue;
    guint32 *stamps = game->scratch->site_stamps;
    guint infested = tm_plague_infested(plague);
    for (guint next = 0; next < count; next++) {
        const TmSiteId *neighbors = game->sites[queue[next]].neighbors;
#pragma GCC unroll 4
        for (TmSide side = 0; side < TM_N_SIDES; side++) {
            TmSiteId site = neighbors[side];
            if ((game->sites[site].marks & infested) && stamps[site] != stamp) {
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
    const TmOutbreak *outbreaks = tm_plague_outbreaks(plague);
    guint32 stamp = tm_game_new_stamp(game);
    guint count = 0;
    game->scratch->site_stamps[lifted] = stamp;
    for (guint i = 0; i < plague->n_outbreaks; i++) {
        if (outbreaks[i].active) {
            game->scratch->site_stamps[outbreaks[i].site] = stamp;
            game->scratch->site_queue[count++] = outbreaks[i].site;
        }
    }
    return flood(game, plague, count, stamp);
}

void tm_plague_refresh(TmGame *game)
{
    TmPlague *plague = tm_plague_of(game);
    const TmOutbreak *outbreaks = tm_plague_outbreaks(plague);
    plague->n_active_outbreaks = 0;
    for (guint i = 0; i < plague->n_outbreaks; i++) {
        plague->n_active_outbreaks += outbreaks[i].active;
        game->sites[outbreaks[i].site].marks &= ~plague->active_mark;
    }
    for (guint i = 0; i < plague->n_fleas; i++)
        game->sites[plague->fleas[i]].marks &= ~plague->active_mark;

    TmPlagueRegion active = tm_plague_active_sites(game, 0);
    for (guint i = 0; i < active.count; i++)
        game->sites[active.sites[i]].marks |= plague->active_mark;
    plague->n_latent = (guint16)(plague->n_fleas + plague->n_active_outbreaks - active.count);
}

/* A new flea beside an active region makes active only itself and the latent fleas that it touches. */
static void activate_from(TmGame *game, TmPlague *plague, TmSiteId flea)
{
    TmSiteId *queue = game->scratch->site_queue;
    guint count = 1;
    queue[0] = flea;
    game->sites[flea].marks |= plague->active_mark;
    for (guint next = 0; next < count; next++) {
        for (TmSide side = 0; side < TM_N_SIDES; side++) {
            TmSiteId site = game->sites[queue[next]].neighbors[side];
            if ((game->sites[site].marks & (plague->flea_mark | plague->active_mark)) == plague->flea_mark) {
                game->sites[site].marks |= plague->active_mark;
                queue[count++] = site;
            }
        }
    }
    plague->n_latent -= (guint16)(count - 1);
}

void tm_plague_move_flea(TmGame *game, TmSiteId from, TmSiteId to)
{
    TmPlague *plague = tm_plague_of(game);
    gboolean was_active = (game->sites[from].marks & plague->active_mark) != 0;
    guint index = 0;
    while (index < plague->n_fleas && plague->fleas[index] != from)
        index++;
    plague->fleas[index] = to;
    plague->n_fleas += !from;
    plague->n_latent -= from && !was_active;
    game->sites[from].marks &= ~(plague->flea_mark | plague->active_mark);
    game->sites[to].marks |= plague->flea_mark;
    if (was_active)
        tm_plague_refresh(game);
    else
        activate_from(game, plague, to);
}

TmOutbreak *tm_plague_sole_host(const TmGame *game)
{
    const TmPlague *plague = tm_plague_of(game);
    if (plague->n_fleas < plague->total_fleas || plague->n_latent > 0)
        return NULL;
    TmOutbreak *outbreaks = tm_plague_outbreaks(plague);
    for (guint i = 0; i < plague->n_outbreaks; i++)
        if (outbreaks[i].active && (plague->n_active_outbreaks == 1 ||
                                    tm_plague_region(game, outbreaks[i].site).count > plague->total_fleas))
            return &outbreaks[i];
    return NULL;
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
    const TmOutbreak *outbreaks = tm_plague_outbreaks(plague);
    guint32 since = tm_game_new_stamp(game);
    for (guint i = plague->n_outbreaks; i-- > 0;)
        if (outbreaks[i].active)
            add_region(event, role, game, outbreaks[i].site, outbreaks[i].number, since);
    int number = -1;
    for (guint i = 0; i < plague->n_fleas; i++)
        number -= add_region(event, role, game, plague->fleas[i], number, since);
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
        guint marks = game->sites[tm_board_find_site(game, was->at.spot.cell)].marks;
        if ((marks & plague->flea_mark) && !!(marks & plague->active_mark) == active &&
            (was->number > 0) != active)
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

static void put_out(TmGame *game, TmOutbreak *outbreak, TmPlagueChange change)
{
    outbreak->active = false;
    game->sites[outbreak->site].marks &= ~tm_plague_of(game)->outbreak_mark;
    tm_plague_refresh(game);
    if (change.event)
        change.event->number = outbreak->number;
    tm_event_add_cell(change.event, TM_ROLE_SUBJECT, game->sites[outbreak->site].cell, outbreak->number);
    tm_plague_end_change(game, change);
}

void tm_plague_eradicate(TmGame *game, TmOutbreak *outbreak, const char *what)
{
    const TmPlague *plague = tm_plague_of(game);
    TmPlagueChange change = tm_plague_begin_change(game, "plague.eradicate", what);
    const TmOutbreak *others = tm_plague_outbreaks(plague);
    for (guint i = 0; i < plague->n_outbreaks; i++)
        if (others[i].active && &others[i] != outbreak)
            tm_event_add_cell(change.event, TM_ROLE_BLAME, game->sites[others[i].site].cell,
                              others[i].number);
    put_out(game, outbreak, change);
}

/* All that share the region go, even those that the loss of another parts from the highest. */
void tm_plague_merge(TmGame *game, TmSiteId site)
{
    const TmPlague *plague = tm_plague_of(game);
    guint touching = tm_plague_count_beside(game, plague, site);
    if (plague->n_active_outbreaks < 2 || touching < (game->sites[site].marks & plague->flea_mark ? 2 : 1))
        return;
    TmOutbreak *outbreaks = tm_plague_outbreaks(plague);
    TmOutbreak *met[TM_MAX_OUTBREAKS];
    guint count = 0;
    tm_plague_region(game, site);
    const guint32 *stamps = game->scratch->site_stamps;
    for (guint i = 0; i < plague->n_outbreaks; i++)
        if (outbreaks[i].active && stamps[outbreaks[i].site] == stamps[site])
            met[count++] = &outbreaks[i];

    for (guint i = 0; i + 1 < count; i++) {
        const TmOutbreak *highest = met[count - 1];
        TmPlagueChange change = tm_plague_begin_change(game, "plague.merge", "");
        tm_event_add_cell(change.event, TM_ROLE_BLAME, game->sites[highest->site].cell, highest->number);
        put_out(game, met[i], change);
    }
}
