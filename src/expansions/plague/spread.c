/* The spread: one flea a turn, to a tile beside an active region. */
#include "expansions/plague/plague.h"

const TmOption tm_option_plague_timing = {.name = "plague-timing",
                                          .choices = (const char *const[]){"any", "after-tile", NULL}};

/* Where the next flea must come from. */
typedef enum {
    FROM_SUPPLY,
    FROM_LATENT,
    FROM_ACTIVE,
    FROM_NOWHERE
} Origin;

static const char *const origin_names[] = {"supply", "latent", "active", "none"};

static Origin find_origin(const TmGame *game, const TmPlague *plague)
{
    if (plague->n_fleas < plague->total_fleas)
        return FROM_SUPPLY;
    if (plague->n_latent > 0)
        return FROM_LATENT;
    return tm_plague_sole_host(game) ? FROM_ACTIVE : FROM_NOWHERE;
}

static gboolean may_lift(const TmGame *game, const TmPlague *plague, Origin origin, TmSiteId site)
{
    guint marks = plague->marks[site];
    if (origin == FROM_SUPPLY || origin == FROM_NOWHERE || !(marks & TM_PLAGUE_FLEA))
        return FALSE;
    return origin == FROM_ACTIVE || !(marks & TM_PLAGUE_ACTIVE);
}

static gboolean is_outbreak_turn(const TmGame *game)
{
    const TmTile *hand = tm_game_tile_in_hand(game);
    return tm_plague_did(game, &tm_plague_has_broken_out) ||
           (hand && tm_tile_has_symbol(hand, TM_PLAGUE_SOURCE));
}

static gboolean is_too_early(const TmGame *game)
{
    return !game->state->placed && *tm_ruleset_option(game->rules, &tm_option_plague_timing) != 0;
}

static gboolean is_due(const TmGame *game, const TmPlague *plague)
{
    return plague->n_active_outbreaks > 0 && !tm_plague_did(game, &tm_plague_has_spread) &&
           !is_outbreak_turn(game);
}

static TmPlagueRegion list_active_sites(const TmGame *game, const TmPlague *plague)
{
    TmSiteId *sites = game->scratch->site_queue;
    guint count = 0;
    for (; count < plague->n_active_outbreaks; count++)
        sites[count] = plague->active[count];
    TM_FOREACH_CHIT (flea, game, &tm_token_flea)
        if (plague->marks[flea->site] & TM_PLAGUE_ACTIVE)
            sites[count++] = flea->site;
    return (TmPlagueRegion){sites, count};
}

/* The tiles that a flea may go to, when it is lifted from `lifted` or, with 0, from outside the active
 * regions. They lie in the scratch queue, after the regions. */
static TmPlagueRegion find_targets(const TmGame *game, const TmPlague *plague, TmSiteId lifted)
{
    TmPlagueRegion active = lifted ? tm_plague_active_sites(game, lifted) : list_active_sites(game, plague);
    TmSiteId *targets = game->scratch->site_queue + active.count;
    guint32 *stamps = game->scratch->site_stamps;
    guint32 stamp = tm_game_new_stamp(game);
    guint count = 0;
    for (guint i = 0; i < active.count; i++) {
#pragma GCC unroll 4
        for (TmSide side = 0; side < TM_N_SIDES; side++) {
            TmSiteId site = game->sites[active.sites[i]].neighbors[side];
            if (!(plague->marks[site] & TM_PLAGUE_INFESTED) && tm_site_has_tile(game, site) &&
                stamps[site] != stamp && !tm_site_has_symbol(game, site, TM_PLAGUE_SOURCE) &&
                !tm_site_is_barred(game, site)) {
                stamps[site] = stamp;
                targets[count++] = site;
            }
        }
    }
    return (TmPlagueRegion){targets, count};
}

static void offer_targets(const TmGame *game, TmSiteId from, TmPlagueRegion targets, TmActionList *list)
{
    TmAction action = tm_action_new(&tm_verb_spread);
    if (from)
        action.source.spot.cell = game->sites[from].cell;
    TmAction *actions = tm_action_list_reserve(list, targets.count);
    list->count += targets.count;
    for (guint i = 0; i < targets.count; i++)
        tm_action_copy_to_cell(&actions[i], &action, game->sites[targets.sites[i]].cell);
}

/* Not if the infested tiles beside it reach each other round its corners. */
static gboolean may_cut_region(const TmGame *game, const TmPlague *plague, TmSiteId flea)
{
    const TmSiteId *beside = game->sites[flea].neighbors;
    int groups = 0;
#pragma GCC unroll 4
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        TmSide next = (side + 1) % TM_N_SIDES;
        if (plague->marks[beside[side]] & TM_PLAGUE_INFESTED)
            groups += !(plague->marks[beside[next]] &
                        plague->marks[game->sites[beside[side]].neighbors[next]] & TM_PLAGUE_INFESTED);
    }
    return groups > 1;
}

/* A flea of the one active region may go to those of the region's targets that stay beside it without that
 * flea. A flea that hangs on by one side cuts nothing off, which saves walking the region. */
static void offer_active_flea(const TmGame *game, const TmPlague *plague, TmSiteId flea,
                              TmPlagueRegion targets, TmActionList *list)
{
    gboolean may_cut = may_cut_region(game, plague, flea);
    if (may_cut)
        tm_plague_active_sites(game, flea);
    const guint32 *stamps = game->scratch->site_stamps;
    TmAction action = tm_action_new(&tm_verb_spread);
    action.source.spot.cell = game->sites[flea].cell;
    TmAction *next = tm_action_list_reserve(list, targets.count);
    for (guint i = 0; i < targets.count; i++) {
        const TmSite *target = &game->sites[targets.sites[i]];
        for (TmSide side = 0; side < TM_N_SIDES; side++) {
            TmSiteId carrier = target->neighbors[side];
            if ((plague->marks[carrier] & TM_PLAGUE_ACTIVE) && carrier != flea &&
                (!may_cut || stamps[carrier] == stamps[flea])) {
                tm_action_copy_to_cell(next++, &action, target->cell);
                break;
            }
        }
    }
    list->count = (guint)(next - list->actions);
}

static void offer_spreads(const TmGame *game, const TmVerb *verb, TmActionList *list)
{
    const TmPlague *plague = tm_plague_of(game);
    if (!is_due(game, plague) || is_too_early(game))
        return;
    Origin origin = find_origin(game, plague);
    if (origin == FROM_NOWHERE)
        return;
    TmPlagueRegion targets = find_targets(game, plague, 0);
    if (targets.count == 0)
        return;
    if (origin == FROM_SUPPLY) {
        offer_targets(game, 0, targets, list);
        return;
    }
    TM_FOREACH_CHIT (chit, game, &tm_token_flea) {
        TmSiteId flea = chit->site;
        if (origin == FROM_ACTIVE)
            offer_active_flea(game, plague, flea, targets, list);
        else if (may_lift(game, plague, origin, flea))
            offer_targets(game, flea, targets, list);
    }
}

static gboolean can_spread(const TmGame *game, const TmPlague *plague)
{
    Origin origin = find_origin(game, plague);
    if (origin != FROM_ACTIVE)
        return origin != FROM_NOWHERE && find_targets(game, plague, 0).count > 0;
    TM_FOREACH_CHIT (flea, game, &tm_token_flea)
        if (find_targets(game, plague, flea->site).count > 0)
            return TRUE;
    return FALSE;
}

static void add_options(const TmGame *game, TmSiteId lifted, TmEvent *event)
{
    if (!event)
        return;
    TmPlagueRegion targets = find_targets(game, tm_plague_of(game), lifted);
    for (guint i = 0; i < targets.count; i++)
        tm_event_add_cell(event, TM_ROLE_OPTION, game->sites[targets.sites[i]].cell, 0);
}

gboolean tm_plague_allows_end_of_turn(const TmGame *game, TmVerdict *verdict, gconstpointer data)
{
    const TmPlague *plague = tm_plague_of(game);
    if (!is_due(game, plague) || tm_game_turn_goes_on(game) || !can_spread(game, plague))
        return TRUE;
    TmEvent *breach = tm_verdict_refuse(verdict, "plague.must-spread", "", game->state->active);
    add_options(game, 0, breach);
    tm_plague_add_regions(breach, TM_ROLE_AFTER, game);
    return FALSE;
}

/* The active flea or outbreak that the site lies beside, once `lifted` is gone; or 0. */
static TmSiteId find_carrier(const TmGame *game, TmSiteId site, TmSiteId lifted)
{
    TmPlagueRegion active = tm_plague_active_sites(game, lifted);
    for (guint i = 0; site && i < active.count; i++)
        for (TmSide side = 0; side < TM_N_SIDES; side++)
            if (game->sites[active.sites[i]].neighbors[side] == site)
                return active.sites[i];
    return 0;
}

static void check_moment(const TmGame *game, const TmPlague *plague, TmVerdict *verdict)
{
    TmPlayer player = game->state->active;
    if (is_outbreak_turn(game))
        tm_verdict_refuse(verdict, "plague.outbreak-turn", "", player);
    if (plague->n_outbreaks == 0)
        tm_verdict_refuse(verdict, "plague.spread", "", player);
    if (tm_plague_did(game, &tm_plague_has_spread))
        tm_verdict_refuse(verdict, "plague.once", "", player);
    if (is_too_early(game))
        tm_verdict_refuse(verdict, "plague.timing", "", player);
}

/* Returns the site of the flea that the action lifts, or 0. */
static TmSiteId check_origin(const TmGame *game, const TmPlague *plague, TmSpot from, TmVerdict *verdict)
{
    Origin origin = find_origin(game, plague);
    TmSiteId site = tm_board_find_site(game, from.cell);
    if (tm_spot_is_nowhere(from) ? origin != FROM_SUPPLY : !may_lift(game, plague, origin, site)) {
        TmEvent *breach =
            tm_verdict_refuse(verdict, "plague.flea-source", origin_names[origin], game->state->active);
        tm_plague_add_regions(breach, TM_ROLE_AFTER, game);
    }
    return plague->marks[site] & TM_PLAGUE_FLEA ? site : 0;
}

static void check_target(const TmGame *game, const TmPlague *plague, TmCell to, TmSiteId lifted,
                         TmVerdict *verdict)
{
    TmPlayer player = game->state->active;
    TmSiteId site = tm_board_find_site(game, to);
    if (!tm_site_has_tile(game, site))
        tm_verdict_refuse(verdict, "spot.missing", "", player);
    else
        tm_rules_allow_entry(game, site, verdict);
    if (plague->marks[site] & TM_PLAGUE_FLEA)
        tm_event_add_cell(tm_verdict_refuse(verdict, "plague.has-flea", "", player), TM_ROLE_BLAME, to, 0);
    if (tm_site_has_symbol(game, site, TM_PLAGUE_SOURCE))
        tm_event_add_cell(tm_verdict_refuse(verdict, "plague.source-tile", "", player), TM_ROLE_BLAME, to, 0);
    if (!tm_site_has_tile(game, site) || !find_carrier(game, site, lifted)) {
        TmEvent *breach = tm_verdict_refuse(verdict, "plague.not-adjacent", "", player);
        add_options(game, lifted, breach);
        tm_plague_add_regions(breach, TM_ROLE_AFTER, game);
    }
}

static void check_spread(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    const TmPlague *plague = tm_plague_of(game);
    check_moment(game, plague, verdict);
    TmSiteId lifted = check_origin(game, plague, action->source.spot, verdict);
    check_target(game, plague, action->target.spot.cell, lifted, verdict);
    if (!tm_spot_is_nowhere(action->source.spot))
        tm_verdict_describe(verdict, TM_ROLE_FROM, action->source);
    tm_verdict_describe(verdict, TM_ROLE_TO, action->target);
}

static gboolean is_victim(const TmGame *game, const TmPiece *piece, TmSiteId site)
{
    return game->segments[piece->segment].site == site && tm_plague_affects(game, piece);
}

static void describe_spread(const TmGame *game, TmSiteId from, TmSiteId to, TmEvent *event)
{
    event->what = origin_names[find_origin(game, tm_plague_of(game))];
    tm_event_add_cell(event, TM_ROLE_TO, game->sites[to].cell, 0);
    if (from)
        tm_event_add_cell(event, TM_ROLE_FROM, game->sites[from].cell, 0);
    tm_event_add_cell(event, TM_ROLE_SUBJECT, game->sites[find_carrier(game, to, from)].cell, 0);
    add_options(game, from, event);
    TM_FOREACH_PIECE (piece, game)
        if (is_victim(game, piece, to))
            tm_event_add_figure(event, TM_ROLE_PRESENT, tm_piece_figure(game, piece));
}

static void infect(TmGame *game, TmSiteId site)
{
    TmEvent *event = NULL;
    TM_FOREACH_PIECE_BACKWARDS (piece, game) {
        if (!is_victim(game, piece, site))
            continue;
        event = event ? event : tm_game_event(game, "plague.infect", "", game->state->active);
        tm_piece_return(game, piece, event);
    }
    tm_event_add_cell(event, TM_ROLE_SUBJECT, game->sites[site].cell, 0);
    tm_plague_add_regions(event, TM_ROLE_AFTER, game);
    tm_game_emit(game, event);
}

static void apply_spread(TmGame *game, const TmAction *action)
{
    TmSiteId from = tm_board_find_site(game, action->source.spot.cell);
    TmSiteId to = tm_board_find_site(game, action->target.spot.cell);
    TmPlagueChange change = tm_plague_begin_change(game, "plague.spread", "");
    if (change.event)
        describe_spread(game, from, to, change.event);
    tm_plague_move_flea(game, from, to);
    tm_game_set_value(game, &tm_plague_has_spread, TM_NO_PLAYER, TRUE);
    tm_plague_end_change(game, change);
    infect(game, to);
    tm_plague_merge(game, to);
}

static gboolean is_possible(const TmGame *game, const TmVerb *verb)
{
    return tm_plague_of(game)->n_outbreaks > 0 && !tm_plague_did(game, &tm_plague_has_spread) &&
           !tm_plague_did(game, &tm_plague_has_broken_out);
}

const TmVerb tm_verb_spread = {
    .name = "spread",
    .params = {{"from", TM_PARAM_CELL, TM_SLOT_SOURCE, TRUE, NULL},
               {"to", TM_PARAM_CELL, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check_spread,
    .apply = apply_spread,
    .offer = offer_spreads,
    .is_possible = is_possible,
    .duty = TRUE,
};
