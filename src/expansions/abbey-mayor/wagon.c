/* The wagon: a follower that may move on to another feature once its own has been scored. */
#include "engine/chits.h"
#include "expansions/abbey-mayor/abbey-mayor.h"
#include "expansions/abbey-mayor/wagon-reach.h"

/* Where a wagon stood that had nowhere to go. It lets a refusal say why. */
static const TmComponent stranded = {"stranded-wagon", TM_COMPONENT_TOKEN, .lasts = TM_LASTS_TILE,
                                     .on = TM_ON_SEGMENT};

static const TmFigureType wagon = {
    .name = "wagon",
    .count = TM_FIGURE_COUNT("wagons", 1),
    .follower = TRUE,
    .strength = 1,
    .never_on = &tm_terrain_field,
    .terrain_rule = "wagon.no-field",
    .lingers = TRUE,
};

static const TmVerb verb_move;

static TmSegmentId find_stranded(const TmGame *game, TmPlayer player)
{
    TM_FOREACH_CHIT_BACKWARDS (chit, game, &stranded)
        if (chit->player == player)
            return tm_chit_segment(game, chit);
    return 0;
}

static gboolean is_waiting(const TmGame *game, const TmPiece *piece, TmPlayer player)
{
    return piece->stance == TM_STANCE_LINGERING && piece->player == player &&
           tm_piece_type(game, piece) == &wagon;
}

static gboolean may_stop(const TmGame *game, const TmPiece *piece, TmSegmentId to, TmVerdict *verdict)
{
    TmArrival arrival = {TM_ARRIVAL_CLAIM, to, piece->player, piece->kind};
    gboolean allowed = tm_terrain_admits(game, &arrival, verdict);
    if (!tm_feature_is_in_play(game, to)) {
        TmEvent *breach = tm_verdict_refuse(verdict, "wagon.completed", "", piece->player);
        tm_event_add_feature(breach, TM_ROLE_BLAME, tm_segment_spot(game, to));
        allowed = FALSE;
    } else if (!tm_arrival_has_room(game, &arrival)) {
        tm_event_add_followers(tm_verdict_refuse(verdict, "wagon.occupied", "", piece->player), TM_ROLE_BLAME,
                               game, to);
        allowed = FALSE;
    }
    return tm_rules_admit(game, &arrival, verdict) && allowed;
}

static void check_target(const TmGame *game, const TmPiece *piece, TmSegmentId to, TmVerdict *verdict)
{
    may_stop(game, piece, to, verdict);
    TmReach reach = tm_wagon_reach(game, piece->segment);
    if (!tm_reach_has(game, &reach, to)) {
        TmEvent *breach = tm_verdict_refuse(verdict, "wagon.out-of-reach", "", piece->player);
        tm_event_add_feature(breach, TM_ROLE_SUBJECT, tm_segment_spot(game, piece->segment));
    }
}

static gboolean may_go(const TmGame *game, const TmPiece *piece, TmSegmentId to)
{
    TmReach reach = tm_wagon_reach(game, piece->segment);
    return tm_reach_has(game, &reach, to) && may_stop(game, piece, to, NULL);
}

static gboolean can_move(const TmGame *game, const TmPiece *piece)
{
    TmReach reach = tm_wagon_reach(game, piece->segment);
    for (guint i = 0; i < reach.count; i++)
        if (may_stop(game, piece, reach.segments[i], NULL))
            return TRUE;
    return FALSE;
}

static TmPlayer mover_of(const TmGame *game, const TmAction *action)
{
    return action->source.player < game->rules->n_players ? action->source.player
           : game->state->decider != TM_NO_PLAYER         ? game->state->decider
                                                          : game->state->active;
}

/* Of several that the action may mean, the first that can make the move; or else the first. */
static TmPiece *find_wagon(const TmGame *game, const TmAction *action)
{
    TmSpot from = action->source.spot;
    TmSegmentId to = tm_board_find_segment(game, action->target.spot);
    TmPiece *first = NULL;
    TM_FOREACH_PIECE (piece, game) {
        if (!is_waiting(game, piece, mover_of(game, action)) ||
            !(tm_spot_is_nowhere(from) || tm_spot_equal(from, tm_segment_spot(game, piece->segment))))
            continue;
        if (!to || may_go(game, piece, to))
            return piece;
        first = first ? first : piece;
    }
    return first;
}

static void check_move(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    TmPlayer player = mover_of(game, action);
    const TmPiece *waiting = find_wagon(game, action);
    TmPiece piece = {find_stranded(game, player), player, tm_ruleset_find_figure(game->rules, wagon.name),
                     TM_NO_PART, TM_STANCE_LINGERING};
    if (waiting)
        piece = *waiting;
    gboolean was_scored = piece.segment != 0;

    TmSpot spot = action->target.spot;
    TmSegmentId to = tm_spot_is_nowhere(spot) ? 0 : tm_board_require_segment(game, spot, verdict);
    if (to && was_scored)
        check_target(game, &piece, to, verdict);
    if (!waiting)
        tm_verdict_refuse(verdict, "wagon.move", "", player);
    else if (player != game->state->decider)
        tm_verdict_refuse(verdict, "turn.order", tm_game_step(game), player);
    if (was_scored)
        tm_verdict_describe(verdict, TM_ROLE_FROM, tm_piece_figure(game, &piece));
    if (to)
        tm_verdict_describe(verdict, TM_ROLE_TO, (TmFigure){spot, player, piece.kind});
}

static gboolean names_feature(const TmGame *game, const TmEvent *event, TmSegmentId segment)
{
    for (guint i = 0; i < event->facts->len; i++) {
        TmSpot spot = g_array_index(event->facts, TmFact, i).at.spot;
        if (tm_feature_id(game, tm_board_find_segment(game, spot)) == tm_feature_id(game, segment))
            return TRUE;
    }
    return FALSE;
}

static void add_refusal(const TmGame *game, const TmPiece *piece, TmSegmentId to, TmEvent *event)
{
    if (!(tm_site_layout(game, game->segments[to].site)->claimable & TM_BIT(game->segments[to].index)) ||
        game->segments[to].terrain == TM_FIELD || names_feature(game, event, to))
        return;
    g_auto(TmVerdict) verdict = {0};
    check_target(game, piece, to, &verdict);
    const TmEvent *reason = tm_verdict_find(&verdict, "wagon.out-of-reach");
    if (reason && !tm_feature_is_in_play(game, to))
        return;
    reason = reason ? reason : tm_verdict_find(&verdict, NULL);
    tm_event_add(event, (TmFact){TM_ROLE_REFUSED, TM_EXTENT_FEATURE, tm_figure_at(tm_segment_spot(game, to)),
                                 0, reason->rule});
}

/* What is in reach but closed to it, and the unfinished features round its own tile that are not in reach. */
static void add_refusals(const TmGame *game, const TmPiece *piece, const TmReach *reach, TmEvent *event)
{
    g_autofree TmSegmentId *in_reach = g_memdup2(reach->segments, reach->count * sizeof *in_reach);
    for (guint i = 0; i < reach->count; i++)
        add_refusal(game, piece, in_reach[i], event);

    TmSiteId sites[TM_N_AROUND + 1] = {game->segments[piece->segment].site};
    guint count = 1 + tm_site_tiles_around(game, sites[0], sites + 1);
    for (guint i = 0; i < count; i++)
        for (guint index = 0; index < tm_site_layout(game, sites[i])->n_segments; index++)
            add_refusal(game, piece, tm_site_segment(game, sites[i], index), event);
}

/* The event for a wagon that is about to leave. */
static TmEvent *describe_choices(const TmGame *game, const TmPiece *piece, const char *what)
{
    TmEvent *event = tm_game_event(game, "wagon.move", what, piece->player);
    if (!event)
        return NULL;
    tm_event_add_feature(event, TM_ROLE_SUBJECT, tm_segment_spot(game, piece->segment));
    tm_event_add_figure(event, TM_ROLE_FROM, tm_piece_figure(game, piece));
    TmReach reach = tm_wagon_reach(game, piece->segment);
    for (guint i = 0; i < reach.count; i++)
        if (may_stop(game, piece, reach.segments[i], NULL))
            tm_event_add_segment(event, TM_ROLE_OPTION, tm_segment_spot(game, reach.segments[i]));
    add_refusals(game, piece, &reach, event);
    return event;
}

static void send_home(TmGame *game, TmPiece *piece, const char *what)
{
    TmEvent *event = describe_choices(game, piece, what);
    tm_piece_return(game, piece, NULL);
    tm_game_emit(game, event);
}

static void apply_move(TmGame *game, const TmAction *action)
{
    TmPiece *piece = find_wagon(game, action);
    TmSegmentId to = tm_board_find_segment(game, action->target.spot);
    if (!to) {
        send_home(game, piece, "return");
        return;
    }
    TmEvent *event = describe_choices(game, piece, "move");
    if (event)
        tm_wagon_add_route(event, game, piece->segment, to);
    tm_piece_move(game, piece, to);
    tm_event_add_figure(event, TM_ROLE_TO, tm_piece_figure(game, piece));
    tm_game_emit(game, event);
}

static const TmVerb verb_move = {
    .name = "wagon",
    .params = {{"player", TM_PARAM_PLAYER, TM_SLOT_SOURCE, TRUE, NULL},
               {"from", TM_PARAM_SPOT, TM_SLOT_SOURCE, TRUE, NULL},
               {"to", TM_PARAM_SPOT, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check_move,
    .apply = apply_move,
};

/* Sends home those of the player's wagons that have nowhere to go. Returns whether any is left. */
static gboolean keep_mobile_wagons(TmGame *game, TmPlayer player)
{
    gboolean any = FALSE;
    TM_FOREACH_PIECE_BACKWARDS (piece, game) {
        if (!is_waiting(game, piece, player))
            continue;
        if (can_move(game, piece)) {
            any = TRUE;
            continue;
        }
        tm_chits_add(game, &stranded, tm_chit_on_piece(game, piece));
        send_home(game, piece, "stranded");
    }
    return any;
}

static gboolean waits(TmGame *game)
{
    for (guint seat = 0; game->state->n_completed > 0 && seat < game->rules->n_players; seat++) {
        game->state->decider = tm_player_after(game, game->state->active, seat);
        if (keep_mobile_wagons(game, game->state->decider))
            return TRUE;
    }
    return FALSE;
}

static TmAction move_action(const TmGame *game, const TmPiece *piece, TmSpot to)
{
    return (TmAction){&verb_move, tm_piece_figure(game, piece), tm_figure_at(to), 0, 0};
}

static void offer(const TmGame *game, TmActionList *list)
{
    TM_FOREACH_PIECE (piece, game) {
        if (!is_waiting(game, piece, game->state->decider) || tm_piece_has_earlier_twin(game, piece))
            continue;
        *tm_action_list_add(list, &verb_move) = move_action(game, piece, TM_NOWHERE);
        TmReach reach = tm_wagon_reach(game, piece->segment);
        for (guint i = 0; i < reach.count; i++)
            if (may_stop(game, piece, reach.segments[i], NULL))
                *tm_action_list_add(list, &verb_move) =
                    move_action(game, piece, tm_segment_spot(game, reach.segments[i]));
    }
}

static gboolean decline(const TmGame *game, TmAction *action)
{
    TmAction any = tm_action_new(&verb_move);
    *action = move_action(game, find_wagon(game, &any), TM_NOWHERE);
    return TRUE;
}

static const TmTurnStep step_move = {
    .name = "wagon",
    .stage = TM_STAGE_MOVE_ON,
    .verbs = {&verb_move},
    .in_rounds = TRUE,
    .waits = waits,
    .offer = offer,
    .decline = decline,
};

/* The other way of moving starts from the wagon's own tile. */
static TmSight sight(const TmGame *game, gconstpointer data)
{
    return *tm_ruleset_option(game->rules, &tm_option_wagon) == 0 ? TM_SEES_FEATURES : TM_SEES_LINGERERS;
}

const TmModule tm_module_wagon = {
    .name = "wagon",
    .options = (const TmOption *const[]){&tm_option_wagon, NULL},
    .figures = (const TmFigureType *const[]){&wagon, NULL},
    .verbs = (const TmVerb *const[]){&verb_move, NULL},
    .steps = (const TmTurnStep *const[]){&step_move, NULL},
    .components = (const TmComponent *const[]){&stranded, NULL},
    .hooks = {.sight = sight},
};
