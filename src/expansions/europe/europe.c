/* The Roads of Europe: a tile whose roads are quarantined. */
#include "engine/chits.h"
#include "engine/scoring.h"

#define SYMBOL "europe"
#define FEWEST_PLAYERS_FOR_PENALTY 3

static const TmComponent quarantine = {"quarantine", TM_COMPONENT_TOKEN, .lasts = TM_LASTS_DERIVED,
                                       .on = TM_ON_SEGMENT};

static gboolean is_quarantined(const TmGame *game, TmSegmentId segment)
{
    return game->segments[segment].terrain == TM_ROAD && tm_feature_chit(game, segment, &quarantine);
}

static gboolean cancels_symbols(const TmGame *game, TmSegmentId feature, gconstpointer data)
{
    return is_quarantined(game, feature);
}

static gboolean is_europe_tile(const TmGame *game, TmSiteId site)
{
    return tm_site_has_symbol(game, site, SYMBOL);
}

/* Its roads, counting once those that are one feature. */
static TmSegmentSet find_roads(const TmGame *game, TmSiteId site)
{
    TmSegmentSet roads = 0;
    for (guint index = 0; index < tm_site_layout(game, site)->n_segments; index++) {
        TmSegmentId id = tm_site_segment(game, site, index);
        if (game->segments[id].terrain == TM_ROAD && !tm_segment_repeats_tile(game, id))
            roads |= TM_BIT(index);
    }
    return roads;
}

static void quarantine_roads(TmGame *game, TmSiteId site)
{
    for (guint index = 0; index < tm_site_layout(game, site)->n_segments; index++)
        if (game->segments[tm_site_segment(game, site, index)].terrain == TM_ROAD)
            tm_chits_add(game, &quarantine, tm_chit_on_segment(game, tm_site_segment(game, site, index)));
}

/* Clears a road that the tile itself completes. */
static void close_at_once(TmGame *game, TmSegmentId road)
{
    TmEvent *event = tm_game_event(game, "europe.closed-at-once", "", game->state->active);
    tm_event_add_feature(event, TM_ROLE_SUBJECT, tm_segment_spot(game, road));
    TM_FOREACH_PIECE_BACKWARDS (piece, game)
        if (tm_piece_is_on(game, piece, tm_feature_id(game, road)))
            tm_piece_return(game, piece, event);
    tm_game_emit(game, event);
}

/* Returns whether any follower had to leave. */
static gboolean clear_road(TmGame *game, TmSegmentId road, TmEvent *event)
{
    gboolean occupied = tm_feature_of(game, road)->followers > 0;
    tm_event_add_feature(event, TM_ROLE_SUBJECT, tm_segment_spot(game, road));
    TM_FOREACH_PIECE_BACKWARDS (piece, game) {
        if (!tm_piece_is_on(game, piece, tm_feature_id(game, road)))
            continue;
        if (tm_piece_is_follower(game, piece)) {
            tm_event_add_figure(event, TM_ROLE_REMOVED, tm_piece_figure(game, piece));
            tm_piece_lift(game, piece);
        } else {
            tm_piece_return(game, piece, event);
        }
    }
    return occupied;
}

static void clear_open_roads(TmGame *game, TmSegmentSet roads)
{
    TmEvent *event = tm_game_event(game, "europe.quarantine", "", game->state->active);
    TM_FOREACH_BIT (index, roads)
        game->state->bonus_turn_due |=
            clear_road(game, tm_site_segment(game, game->state->placed, index), event);
    if (event && game->state->bonus_turn_due) {
        event->rule = "europe.isolate";
        event->what = "leave";
    }
    tm_game_emit(game, event);
}

static gboolean settle_tile(TmGame *game)
{
    TmSiteId site = game->state->placed;
    if (!is_europe_tile(game, site))
        return FALSE;
    quarantine_roads(game, site);
    TmSegmentSet open = 0;
    TM_FOREACH_BIT (index, find_roads(game, site)) {
        if (tm_feature_is_completed(game, tm_site_segment(game, site, index)))
            close_at_once(game, tm_site_segment(game, site, index));
        else
            open |= TM_BIT(index);
    }
    if (open)
        clear_open_roads(game, open);
    return FALSE;
}

static const TmTurnStep step_quarantine = {
    .name = "quarantine", .stage = TM_STAGE_TILE_EFFECTS, .waits = settle_tile};

static gboolean may_enter(const TmGame *game, const TmPiece *piece, TmSegmentId to, TmVerdict *verdict)
{
    const char *fault = game->segments[to].terrain != TM_CITY    ? "not-city"
                        : !tm_feature_is_in_play(game, to)       ? "completed"
                        : tm_feature_of(game, to)->followers > 0 ? "occupied"
                                                                 : NULL;
    if (fault && !verdict)
        return FALSE;
    TmEvent *breach = fault ? tm_verdict_refuse(verdict, "europe.city", fault, game->state->active) : NULL;
    tm_event_add_feature(breach, TM_ROLE_SUBJECT, tm_segment_spot(game, to));
    tm_event_add_followers(breach, TM_ROLE_BLAME, game, to);
    TmArrival arrival = {TM_ARRIVAL_CLAIM, to, piece->player, piece->kind};
    return (tm_terrain_admits(game, &arrival, verdict) & tm_rules_admit(game, &arrival, verdict)) && !fault;
}

/* The first segment after `after` that the piece may be put on, or 0. */
static TmSegmentId next_refuge(const TmGame *game, const TmPiece *piece, TmSegmentId after)
{
    for (TmSegmentId id = after + 1; id < game->state->n_segments; id++)
        if (may_enter(game, piece, id, NULL))
            return id;
    return 0;
}

static void check_isolate(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    const TmPiece *piece = tm_pieces_require(game, action->source, verdict);
    if (!piece)
        return;
    if (piece->stance != TM_STANCE_LIFTED)
        tm_verdict_refuse(verdict, "europe.isolate", "", game->state->active);
    TmSegmentId to = tm_board_require_segment(game, action->target.spot, verdict);
    if (to)
        may_enter(game, piece, to, verdict);
    tm_verdict_describe(verdict, TM_ROLE_FROM, action->source);
    if (to)
        tm_verdict_describe(verdict, TM_ROLE_TO, (TmFigure){action->target.spot, piece->player, piece->kind});
}

static void add_refuges(const TmGame *game, const TmPiece *piece, TmEvent *event)
{
    guint32 listed = tm_game_new_stamp(game);
    for (TmSegmentId id = next_refuge(game, piece, 0); id; id = next_refuge(game, piece, id)) {
        guint32 *stamp = &game->scratch->segment_stamps[tm_feature_id(game, id)];
        if (*stamp != listed)
            tm_event_add_feature(event, TM_ROLE_OPTION, tm_segment_spot(game, id));
        *stamp = listed;
    }
}

static void apply_isolate(TmGame *game, const TmAction *action)
{
    TmPiece *piece = tm_pieces_find(game, action->source);
    TmEvent *event = tm_game_event(game, "europe.isolate", "move", game->state->active);
    if (event) {
        tm_event_add_feature(event, TM_ROLE_SUBJECT, action->source.spot);
        tm_event_add_figure(event, TM_ROLE_FROM, action->source);
        add_refuges(game, piece, event);
    }
    tm_piece_move(game, piece, tm_board_find_segment(game, action->target.spot));
    tm_event_add_figure(event, TM_ROLE_TO, tm_piece_figure(game, piece));
    tm_game_emit(game, event);
}

static const TmVerb verb_isolate = {
    .name = "isolate",
    .params = {{"from", TM_PARAM_FIGURE, TM_SLOT_SOURCE, FALSE, NULL},
               {"to", TM_PARAM_SPOT, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check_isolate,
    .apply = apply_isolate,
};

static void return_the_rest(TmGame *game)
{
    TmEvent *event = NULL;
    TM_FOREACH_PIECE_BACKWARDS (piece, game) {
        if (piece->stance != TM_STANCE_LIFTED)
            continue;
        event = event ? event : tm_game_event(game, "europe.isolate", "return", game->state->active);
        tm_event_add_feature(event, TM_ROLE_SUBJECT, tm_segment_spot(game, piece->segment));
        tm_piece_return(game, piece, event);
    }
    tm_game_emit(game, event);
}

static gboolean isolate_waits(TmGame *game)
{
    if (!game->state->bonus_turn_due)
        return FALSE;
    TM_FOREACH_PIECE (piece, game)
        if (piece->stance == TM_STANCE_LIFTED && next_refuge(game, piece, 0))
            return TRUE;
    return_the_rest(game);
    tm_game_emit(game, tm_game_event(game, "europe.bonus-turn", "", game->state->active));
    return FALSE;
}

static void offer_isolations(const TmGame *game, TmActionList *list)
{
    TM_FOREACH_PIECE (piece, game) {
        if (piece->stance != TM_STANCE_LIFTED || tm_piece_has_earlier_twin(game, piece))
            continue;
        for (TmSegmentId id = next_refuge(game, piece, 0); id; id = next_refuge(game, piece, id))
            *tm_action_list_add(list, &verb_isolate) = (TmAction){
                &verb_isolate, tm_piece_figure(game, piece), tm_figure_at(tm_segment_spot(game, id)), 0, 0};
    }
}

static const TmTurnStep step_isolate = {
    .name = "isolate",
    .stage = TM_STAGE_TILE_EFFECTS,
    .verbs = {&verb_isolate},
    .waits = isolate_waits,
    .offer = offer_isolations,
};

static gboolean allows_arrival(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict,
                               gconstpointer data)
{
    TmSegmentId road = arrival->segment;
    if (!is_quarantined(game, road))
        return TRUE;
    gboolean deploying = arrival->how == TM_ARRIVAL_DEPLOY;
    gboolean completed = tm_feature_is_completed(game, road);
    const char *fault = is_europe_tile(game, game->segments[road].site)                            ? "tile"
                        : deploying && !completed && game->rules->figures[arrival->kind]->follower ? "open"
                        : !deploying && arrival->how <= TM_ARRIVAL_CLAIM                           ? "move"
                                                                                                   : NULL;
    if (!fault)
        return TRUE;
    TmSpot spot = tm_segment_spot(game, road);
    if (deploying && completed)
        tm_event_add_feature(tm_verdict_refuse(verdict, "europe.closed-at-once", "", arrival->player),
                             TM_ROLE_SUBJECT, spot);
    tm_event_add_feature(tm_verdict_refuse(verdict, "europe.quarantine", fault, arrival->player),
                         TM_ROLE_SUBJECT, spot);
    return FALSE;
}

static void charge_penalty(TmGame *game, TmSegmentId road, guint players, gconstpointer data)
{
    if (!is_quarantined(game, road) || game->rules->n_players < FEWEST_PLAYERS_FOR_PENALTY ||
        is_europe_tile(game, game->state->placed))
        return;
    int tiles = (int)tm_feature_count_tiles(game, road);
    TmEvent *event = tm_game_event(game, "europe.penalty", "", game->state->active);
    tm_event_add_feature(event, TM_ROLE_SUBJECT, tm_segment_spot(game, road));
    for (guint seat = 1; seat < game->rules->n_players; seat++) {
        TmAward award = {tm_player_after(game, game->state->active, seat), .wins = TRUE, .points = -tiles,
                         .sum = {1, {{"tile", tiles, -1, "europe.penalty"}}}};
        tm_game_award(game, &award, event);
    }
    tm_game_emit(game, event);
}

static void show_cancelled(const TmSymbols *symbols, TmSum *sum)
{
    for (guint i = 0; i < symbols->count; i++) {
        guint term = 0;
        while (term < sum->n_terms && !g_str_equal(sum->terms[term].unit, symbols->names[i]))
            term++;
        if (term < sum->n_terms)
            sum->terms[term].count += g_strcmp0(sum->terms[term].rule, "europe.cancel") == 0;
        else
            tm_sum_add(sum, (TmTerm){symbols->names[i], 1, 0, "europe.cancel"});
    }
}

/* So that the sum says why an inn did nothing, it lists the road's symbols at no points. */
static void add_cancelled_symbols(const TmGame *game, const TmScoring *scoring, TmSum *sum,
                                  gconstpointer data)
{
    if (scoring->event && is_quarantined(game, scoring->feature))
        TM_FOREACH_SEGMENT (id, game, scoring->feature)
            show_cancelled(&tm_segment_type(game, id)->symbols, sum);
}

/* The tile just placed is left to its own step. */
static void refresh(TmGame *game, TmVerdict *problems, gconstpointer data)
{
    for (TmSiteId site = 1; site < game->state->n_sites; site++)
        if (is_europe_tile(game, site) && site != game->state->placed &&
            !tm_site_chit(game, site, &quarantine))
            quarantine_roads(game, site);
}

static const TmModule module_europe = {
    .name = "europe",
    .symbols = (const char *const[]){SYMBOL, NULL},
    .verbs = (const TmVerb *const[]){&verb_isolate, NULL},
    .steps = (const TmTurnStep *const[]){&step_quarantine, &step_isolate, NULL},
    .components = (const TmComponent *const[]){&quarantine, NULL},
    .hooks = {.refresh = refresh,
              .allows_arrival = allows_arrival,
              .cancels_symbols = cancels_symbols,
              .add_bonuses = add_cancelled_symbols,
              .feature_completed = charge_penalty,
              .sight = tm_module_sees_features},
};

const TmModule *const tm_europe_modules[] = {&module_europe, NULL};
