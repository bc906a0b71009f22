/* For a search: enough spreads and flights to reach every result, given what TmHooks.sight
 * promises.
 *
 * - A spread waits for the next step, unless it could change what this step does.
 * - A flight comes last in the turn, unless it must come just before a spread: to escape it, to meet it, or
 * to pass its tile.
 * - In the last turn, fleas matter only by whom they remove and what they close to a follower on the move.
 * - With one turn to follow, a follower's place matters only where the last spread could strike it. */
#include "engine/turn.h"
#include "expansions/plague/plague.h"

/* What is known of a tile. */
enum {
    TARGET = 1,  /* A flea may go there now */
    VICTIM = 2,  /* It would remove a figure */
    CROWD = 4,   /* More than one */
    URGENT = 8,  /* It would change what this step does */
    TIGHT = 16,  /* A flea that comes or goes there may close or open a whole feature, or the new tile */
    OFFERED = 32 /* While the actions of one flea or follower are sifted */
};

typedef struct {
    const TmGame *game;
    TmSearchPlace place;
    const TmTurnStep *step;
    gboolean moves_on; /* A follower may change features at this step */
    gboolean may_spread, has_harmless;
    guint32 *tiles; /* By site */
} Sift;

static gboolean is_last_turn(const Sift *sift)
{
    return sift->place.turns_after == 0;
}

static gboolean may_move_on(const TmGame *game, const TmTurnStep *step)
{
    if (step == &tm_turn_step_place)
        return game->rules->layouts[tm_layout_index(game->state->hand, 0)].has_rare_symbols;
    if (step == &tm_turn_step_score && game->state->n_completed > 0)
        TM_FOREACH_PIECE (piece, game)
            if (tm_piece_type(game, piece)->lingers && tm_feature_is_completed(game, piece->segment))
                return TRUE;
    return FALSE;
}

static gboolean may_move_on_later(const Sift *sift)
{
    const TmGame *game = sift->game;
    gboolean lingers = FALSE;
    for (TmFigureKind kind = 0; kind < game->rules->n_figures; kind++)
        lingers |= game->rules->figures[kind]->lingers;
    return lingers && sift->step == &tm_turn_step_deploy && game->state->n_completed > 0;
}

/* Whether removing the figure now differs from removing it after this step. */
static gboolean is_urgent(const Sift *sift, const TmPiece *piece)
{
    const TmGame *game = sift->game;
    const TmBoardSegment *feature = tm_feature_of(game, piece->segment);
    if (sift->step == &tm_turn_step_deploy)
        return (piece->player == game->state->active && !game->state->supply[piece->player][piece->kind]) ||
               tm_feature_is_extended(game, feature->feature);
    return sift->step == &tm_turn_step_score &&
           (feature->open == 0 || (feature->extras > 0 && tm_feature_is_extended(game, feature->feature)));
}

static gboolean is_now_or_never(const Sift *sift)
{
    return sift->moves_on || sift->step == &tm_turn_step_end;
}

static gboolean may_strike_next(const TmGame *game, TmSiteId site)
{
    const guint8 *marks = tm_plague_of(game)->marks;
    const TmSiteId *beside = game->sites[site].neighbors;
    return ((marks[beside[0]] | marks[beside[1]] | marks[beside[2]] | marks[beside[3]]) & TM_PLAGUE_ACTIVE) !=
           0;
}

static gboolean has_urgent_figure(const Sift *sift)
{
    const TmGame *game = sift->game;
    TM_FOREACH_PIECE (piece, game)
        if (is_urgent(sift, piece) &&
            (piece->player == game->state->active || may_strike_next(game, tm_piece_site(game, piece))))
            return TRUE;
    return FALSE;
}

/* Features with fewer than two free tiles. */
static void mark_tight(const Sift *sift)
{
    const TmGame *game = sift->game;
    for (TmSegmentId feature = 1; feature < game->state->n_segments; feature++) {
        if (tm_feature_id(game, feature) != feature || game->segments[feature].terrain == TM_FIELD ||
            !tm_feature_is_in_play(game, feature))
            continue;
        TmSiteId free = 0;
        gboolean has_two = FALSE;
        TM_FOREACH_SEGMENT (id, game, feature) {
            if (tm_plague_marks_at(game, id))
                continue;
            has_two |= free && free != game->segments[id].site;
            free = game->segments[id].site;
        }
        TM_FOREACH_SEGMENT (id, game, has_two ? 0 : feature)
            sift->tiles[game->segments[id].site] |= TIGHT;
    }
    /* Any spread may join two regions, and so free the tile of an outbreak. */
    const TmPlague *plague = tm_plague_of(game);
    guint32 all = sift->place.sight == TM_SEES_LINGERERS ? TIGHT : 0;
    for (guint i = 0; plague->n_active_outbreaks > 1 && i < plague->n_active_outbreaks; i++)
        all |= sift->tiles[plague->active[i]];
    for (TmSiteId site = 0; site < game->state->n_sites; site++)
        sift->tiles[site] |= all & TIGHT;
}

static TmSiteId site_of(const Sift *sift, TmFigure place)
{
    return tm_spot_is_nowhere(place.spot) ? 0 : tm_board_find_site(sift->game, place.spot.cell);
}

static void survey(Sift *sift, const TmAction *spreads, guint count)
{
    const TmGame *game = sift->game;
    memset(sift->tiles, 0, game->state->n_sites * sizeof *sift->tiles);
    TM_FOREACH_PIECE (piece, game) {
        guint32 *tile = &sift->tiles[tm_piece_site(game, piece)];
        if (tm_plague_affects(game, piece))
            *tile |= (*tile & VICTIM ? CROWD : VICTIM) | (is_urgent(sift, piece) ? URGENT : 0);
    }
    for (guint i = 0; i < count; i++) {
        guint32 *tile = &sift->tiles[site_of(sift, spreads[i].target)];
        *tile |= TARGET;
        sift->has_harmless |= !(*tile & VICTIM);
    }
    if (is_last_turn(sift) && (sift->moves_on || may_move_on_later(sift)))
        mark_tight(sift);
    if (sift->step == &tm_turn_step_deploy)
        sift->tiles[game->state->placed] |= TIGHT;
}

static gboolean minds_its_tile(const Sift *sift, const TmPiece *piece)
{
    return sift->place.sight == TM_SEES_LINGERERS && tm_piece_type(sift->game, piece)->lingers;
}

/* Whether its flight needs a cause that one spread, or an outbreak, could take away. */
static gboolean has_frail_cause(const TmGame *game, TmSegmentId segment)
{
    if (*tm_ruleset_option(game->rules, &tm_option_plague_flight) == 0)
        return FALSE;
    TmSiteId flea = 0;
    TM_FOREACH_SEGMENT (id, game, segment) {
        if (!(tm_plague_marks_at(game, id) & TM_PLAGUE_FLEA))
            continue;
        if (flea && flea != game->segments[id].site)
            return FALSE;
        flea = game->segments[id].site;
    }
    return TRUE;
}

/* Whether any of its flights may matter now, even with no spread to follow. */
static gboolean cannot_wait(const Sift *sift, const TmPiece *piece)
{
    if (sift->step == &tm_turn_step_place)
        return (minds_its_tile(sift, piece) && sift->may_spread) ||
               (!is_last_turn(sift) && has_frail_cause(sift->game, piece->segment));
    return minds_its_tile(sift, piece) && sift->step != &tm_turn_step_end &&
           tm_feature_is_completed(sift->game, piece->segment);
}

/* Whether a flea there would stop this flight, or change whom it removes. */
static gboolean interferes(const Sift *sift, TmSiteId site, const TmAction *flight)
{
    const TmGame *game = sift->game;
    TmSegmentId from = tm_board_find_segment(game, flight->source.spot);
    TmSegmentId to = tm_board_find_segment(game, flight->target.spot);
    if (site == game->segments[from].site || site == game->segments[to].site)
        return TRUE;
    if (!is_last_turn(sift) && has_frail_cause(game, from))
        return TRUE;
    if (is_last_turn(sift) || !tm_feature_reaches(game, tm_feature_id(game, from), site))
        return FALSE;
    TmReach reach = tm_plague_reach(game, from, site);
    return !tm_reach_has(game, &reach, to);
}

/* After a flight, only the tiles that it had to come before stay targets. */
static void keep_targets_of(const Sift *sift, const TmAction *flight)
{
    for (TmSiteId site = 1; site < sift->game->state->n_sites; site++)
        if ((sift->tiles[site] & TARGET) && !interferes(sift, site, flight))
            sift->tiles[site] &= ~TARGET;
}

/* Moves those worth trying down to `kept`, and returns their end. In the last turn, site 0 stands for all the
 * tiles that make no difference. */
static TmAction *sift_spreads(const Sift *sift, const TmAction *spread, const TmAction *end, TmAction *kept)
{
    for (; spread < end; spread++) {
        guint32 *tile = &sift->tiles[site_of(sift, spread->target)];
        if (!(*tile & TARGET) || !((*tile & URGENT) || is_now_or_never(sift)))
            continue;
        if (is_last_turn(sift) && !(sift->tiles[site_of(sift, spread->source)] & TIGHT)) {
            tile = *tile & (VICTIM | TIGHT) ? tile : sift->tiles;
            if (*tile & OFFERED)
                continue;
            *tile |= OFFERED;
        }
        *kept++ = *spread;
    }
    return kept;
}

/* Flights of one figure are alike if they have the same class: a site, 0, or one of these. */
#define NEEDLESS G_MAXUINT32
#define UNLIKE_ANY (G_MAXUINT32 - 1)

static guint32 class_after_spread(const Sift *sift, const TmPiece *piece, TmSiteId to)
{
    TmSiteId from = tm_piece_site(sift->game, piece);
    if (sift->step != &tm_turn_step_end || is_last_turn(sift))
        return NEEDLESS;
    if (sift->place.turns_after > 1 || minds_its_tile(sift, piece))
        return UNLIKE_ANY;
    if (may_strike_next(sift->game, to))
        return to == from ? NEEDLESS : to;
    return may_strike_next(sift->game, from) ? 0 : NEEDLESS;
}

static guint32 class_before_last_spread(const Sift *sift, const TmPiece *piece, TmSiteId to)
{
    TmSiteId from = tm_piece_site(sift->game, piece);
    guint32 here = sift->tiles[from];
    guint32 there = sift->tiles[to];
    if (to == from)
        return NEEDLESS;
    if ((there & TARGET) && (is_now_or_never(sift) || (there & URGENT) || is_urgent(sift, piece)))
        return there & (VICTIM | TIGHT) ? to : 0;
    gboolean escapes = (here & TARGET) && (is_now_or_never(sift) || (here & URGENT)) &&
                       ((here & CROWD) || sift->moves_on || !sift->has_harmless);
    return escapes ? from : NEEDLESS;
}

static guint32 class_before_spread(const Sift *sift, const TmPiece *piece, TmSiteId to,
                                   const TmAction *flight)
{
    for (TmSiteId site = 1; site < sift->game->state->n_sites; site++)
        if ((sift->tiles[site] & TARGET) &&
            (is_now_or_never(sift) || (sift->tiles[site] & URGENT) ||
             (site == to && is_urgent(sift, piece))) &&
            interferes(sift, site, flight))
            return UNLIKE_ANY;
    return NEEDLESS;
}

static guint32 classify(const Sift *sift, const TmPiece *piece, const TmAction *flight)
{
    TmSiteId to = site_of(sift, flight->target);
    if (cannot_wait(sift, piece))
        return UNLIKE_ANY;
    if (!sift->may_spread)
        return class_after_spread(sift, piece, to);
    return is_last_turn(sift) ? class_before_last_spread(sift, piece, to)
                              : class_before_spread(sift, piece, to, flight);
}

static void add_flights(const Sift *sift, TmActionList *list)
{
    guint kept = list->count;
    tm_verb_flee.offer(sift->game, &tm_verb_flee, list);
    guint32 *stamps = sift->game->scratch->site_stamps;
    guint32 stamp = 0;
    const TmPiece *piece = NULL;
    for (const TmAction *flight = list->actions + kept; flight < list->actions + list->count; flight++) {
        if (!piece || !tm_figure_equal(flight->source, tm_piece_figure(sift->game, piece))) {
            piece = tm_pieces_find(sift->game, flight->source);
            stamp = tm_game_new_stamp(sift->game);
        }
        guint32 class = classify(sift, piece, flight);
        if (class == NEEDLESS || (class != UNLIKE_ANY && stamps[class] == stamp))
            continue;
        if (class != UNLIKE_ANY)
            stamps[class] = stamp;
        list->actions[kept++] = *flight;
    }
    list->count = kept;
}

static gboolean follows_flight_for_spread(const Sift *sift)
{
    const TmAction *flight = sift->place.previous;
    if (!flight)
        return FALSE;
    TmFigure fled = {flight->target.spot, flight->source.player, flight->source.kind};
    return !cannot_wait(sift, tm_pieces_find(sift->game, fled));
}

/* Hopes: a last turn in which the figures of any tile that a flea might reach can be removed, give or take
 * one of the player's own, or nobody. It forgets where the fleas and the other figures are. */

static gboolean is_in_reach(const TmGame *game, const TmPiece *piece)
{
    TmSiteId site = tm_piece_site(game, piece);
    return tm_plague_affects(game, piece) && (site == game->state->placed || may_strike_next(game, site));
}

/* A strike's `value` is a site or 0, and its `second` is 1 more than the index of that own figure, or 0. */
static gboolean is_struck(const TmGame *game, const TmAction *strike, const TmPiece *piece)
{
    return (tm_piece_site(game, piece) == strike->value && tm_plague_affects(game, piece)) !=
           (piece + 1 == game->pieces + strike->second);
}

static void apply_strike(TmGame *game, const TmAction *strike)
{
    TM_FOREACH_PIECE_BACKWARDS (piece, game)
        if (is_struck(game, strike, piece))
            tm_piece_return(game, piece, NULL);
    tm_game_set_value(game, &tm_plague_has_spread, TM_NO_PLAYER, TRUE);
}

static void offer_strike(const Sift *sift, TmSiteId site, guint own, TmActionList *list)
{
    static const TmVerb verb = {"strike", .apply = apply_strike};
    TmAction *strike = tm_action_list_add(list, &verb);
    gboolean is_due = sift->step == &tm_turn_step_end;
    strike->value = site;
    strike->second = own;
    TM_FOREACH_PIECE (piece, sift->game)
        is_due = is_due || (is_struck(sift->game, strike, piece) && is_urgent(sift, piece));
    list->count -= !is_due;
}

static void offer_strikes_at(const Sift *sift, TmSiteId site, TmActionList *list)
{
    const TmGame *game = sift->game;
    offer_strike(sift, site, 0, list);
    TM_FOREACH_PIECE (piece, game)
        if (piece->player == game->state->active && tm_plague_affects(game, piece) &&
            tm_feature_of(game, piece->segment)->size > 1 &&
            (!site || tm_feature_reaches(game, tm_feature_id(game, piece->segment), site)))
            offer_strike(sift, site, (guint)(piece - game->pieces) + 1, list);
}

static void offer_hopes(const Sift *sift, TmActionList *list)
{
    const TmGame *game = sift->game;
    gboolean has_struck = tm_plague_did(game, &tm_plague_has_spread);
    if (sift->moves_on || (sift->step == &tm_turn_step_end && !has_struck))
        list->count = 0;
    if (sift->moves_on || has_struck || sift->step == &tm_turn_step_place)
        return;
    offer_strikes_at(sift, 0, list);
    TM_FOREACH_PIECE (piece, game)
        if (is_in_reach(game, piece))
            offer_strikes_at(sift, tm_piece_site(game, piece), list);
}

guint64 tm_plague_hash_hopes(const TmGame *game, gconstpointer data)
{
    TmGame *twin = tm_game_twin(game);
    gboolean has_struck = tm_plague_did(game, &tm_plague_has_spread);
    TM_FOREACH_PIECE (piece, twin) {
        if (has_struck || !is_in_reach(game, piece)) {
            piece->segment = tm_feature_id(game, piece->segment);
            piece->corner = TM_N_CORNERS;
        }
    }
    TM_FOREACH_CHIT (flea, twin, &tm_token_flea)
        flea->site = 0;
    tm_game_set_value(twin, &tm_plague_has_fled, TM_NO_PLAYER, TRUE);
    return ~tm_game_hash(twin);
}

void tm_plague_offer_distinct(const TmGame *game, TmSearchPlace place, TmActionList *list, gconstpointer data)
{
    const TmTurnStep *step = tm_game_current_step(game);
    Sift sift = {game, place, step, may_move_on(game, step), .tiles = game->scratch->site_queue};
    guint n_answers = list->count;
    if (place.hopes) {
        offer_hopes(&sift, list);
        return;
    }
    if (tm_verb_spread.is_possible(game, &tm_verb_spread) &&
        (is_now_or_never(&sift) || has_urgent_figure(&sift)))
        tm_verb_spread.offer(game, &tm_verb_spread, list);
    sift.may_spread = list->count > n_answers;
    if (sift.may_spread) {
        const TmAction *spreads = list->actions + n_answers;
        const TmAction *end = list->actions + list->count;
        gboolean follows = follows_flight_for_spread(&sift);
        survey(&sift, spreads, list->count - n_answers);
        if (follows)
            keep_targets_of(&sift, place.previous);
        TmAction *kept = sift_spreads(&sift, spreads, end, list->actions + (follows ? 0 : n_answers));
        /* An escape may leave nobody urgent behind. The spread then waits after all. */
        list->count = kept > list->actions ? (guint)(kept - list->actions) : n_answers;
    }
    if (sift.may_spread || sift.moves_on || (step == &tm_turn_step_end && !is_last_turn(&sift)))
        add_flights(&sift, list);
}
