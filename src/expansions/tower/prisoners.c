/* Capturing with a tower, exchanging prisoners, and ransom. */
#include "engine/removal.h"
#include "expansions/tower/tower.h"

#define RANSOM 3

static void check_prisoner(const TmGame *game, const TmToken *token, TmVerdict *problems)
{
    if (token->holder == token->player || !game->rules->figures[token->figure]->follower)
        tm_verdict_refuse(problems, "position.supply", "", token->player);
}

const TmComponent tm_component_prisoners = {"prisoners", TM_COMPONENT_PLACE, .per_player = TRUE,
                                            .check = check_prisoner};
const TmComponent tm_component_ransom_paid = {TM_FLAG("has-paid-ransom"), .lasts = TM_LASTS_TURN};

/* A pending capture keeps the tower's cell and its floors; a pending exchange, the follower just captured. */
void tm_prisoners_ask_capture(TmGame *game, TmCell tower, int floors)
{
    TmPending *capture = tm_game_ask(game, &tm_turn_step_capture, game->state->active);
    if (capture) {
        capture->figures[0].spot.cell = tower;
        capture->values[0] = floors;
    }
}

static gboolean is_in_range(const TmGame *game, const TmPiece *piece)
{
    const TmPending *tower = tm_game_pending_at(game, &tm_turn_step_capture);
    if (!tower || !tm_piece_is_exposed_follower(game, piece))
        return FALSE;
    TmCell from = tower->figures[0].spot.cell;
    TmCell to = tm_segment_site(game, piece->segment)->cell;
    return (from.x == to.x || from.y == to.y) && ABS(from.x - to.x) + ABS(from.y - to.y) <= tower->values[0];
}

static const TmRemoval removal = {"tower.capture", is_in_range};

/* The captor must hold such a one. */
static void release(TmGame *game, TmPlayer captor, TmPlayer owner, TmFigureKind kind)
{
    TM_FOREACH_CHIT (chit, game, &tm_component_prisoners) {
        if (chit->holder == captor && chit->player == owner && chit->figure == kind) {
            tm_chit_remove(game, chit);
            return;
        }
    }
}

static void check_capture(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    tm_removal_check(&removal, game, action, verdict);
}

void tm_prisoners_take(TmGame *game, TmFigure follower, gconstpointer data)
{
    tm_game_confine(game, &tm_component_prisoners, game->state->active, follower.player, follower.kind);
    TmPending *exchange = tm_game_ask(game, &tm_turn_step_exchange, game->state->active);
    if (exchange)
        exchange->figures[0] = (TmFigure){TM_NOWHERE, follower.player, follower.kind};
}

/* The player's own follower just goes home. */
static void apply_capture(TmGame *game, const TmAction *action)
{
    TmPending tower = *tm_game_pending(game);
    TmFigure figure = action->source;
    TmEvent *event = tm_removal_begin(&removal, game, action);
    tm_event_add_cell(event, TM_ROLE_SUBJECT, tower.figures[0].spot.cell, tower.values[0]);
    if (figure.player != game->state->active) {
        tm_prisoners_take(game, figure, NULL);
    } else if (event) {
        event->what = "own";
    }
    tm_game_emit(game, event);
}

const TmVerb tm_verb_capture = {
    .name = "capture", .params = {TM_REMOVAL_PARAM}, .check = check_capture, .apply = apply_capture};

static gboolean capture_waits(TmGame *game)
{
    return tm_removal_is_possible(&removal, game);
}

static void offer_captures(const TmGame *game, TmActionList *list)
{
    tm_action_list_add(list, &tm_verb_pass);
    tm_removal_offer(&removal, game, &tm_verb_capture, list);
}

const TmTurnStep tm_turn_step_capture = {"capture",
                                         TM_STAGE_ON_DEMAND,
                                         {&tm_verb_capture},
                                         .waits = capture_waits,
                                         .offer = offer_captures,
                                         .decline = tm_turn_step_decline_by_pass};

/* A bit for each kind of the active player's followers that the captor holds. */
static guint kinds_held_by(const TmGame *game, TmPlayer captor)
{
    guint kinds = 0;
    TM_FOREACH_CHIT (chit, game, &tm_component_prisoners)
        if (chit->holder == captor && chit->player == game->state->active)
            kinds |= TM_BIT(chit->figure);
    return kinds;
}

static TmFigureKind named_kind(const TmAction *action)
{
    return action->source.kind == TM_NO_FIGURE ? TM_FOLLOWER : action->source.kind;
}

static guint kinds_to_exchange(const TmGame *game)
{
    const TmPending *pending = tm_game_pending_at(game, &tm_turn_step_exchange);
    return pending ? kinds_held_by(game, pending->figures[0].player) : 0;
}

static void exchange(TmGame *game, TmFigureKind kind)
{
    TmPlayer player = game->state->active;
    TmFigure captured = tm_game_pending(game)->figures[0];
    TmEvent *event = tm_game_event(game, "tower.exchange", "", player);
    tm_event_add_figure(event, TM_ROLE_FROM, (TmFigure){TM_NOWHERE, player, kind});
    tm_event_add_figure(event, TM_ROLE_TO, captured);
    release(game, captured.player, player, kind);
    release(game, player, captured.player, captured.kind);
    tm_game_emit(game, event);
}

static void check_exchange(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    if (!(kinds_to_exchange(game) & TM_BIT(named_kind(action) % TM_MAX_FIGURE_TYPES)))
        tm_verdict_refuse(verdict, "tower.exchange", "", game->state->active);
}

static void apply_exchange(TmGame *game, const TmAction *action)
{
    exchange(game, named_kind(action));
    tm_game_finish_step(game);
}

const TmVerb tm_verb_exchange = {
    .name = "exchange",
    .params = {{"figure", TM_PARAM_FIGURE_KIND, TM_SLOT_SOURCE, TRUE, NULL}},
    .check = check_exchange,
    .apply = apply_exchange,
};

/* With several kinds held, their owner chooses which comes back. */
static gboolean exchange_waits(TmGame *game)
{
    guint kinds = kinds_to_exchange(game);
    if (kinds & (kinds - 1))
        return TRUE;
    if (kinds)
        exchange(game, (TmFigureKind)__builtin_ctz(kinds));
    return FALSE;
}

static void offer_exchanges(const TmGame *game, TmActionList *list)
{
    TM_FOREACH_BIT (kind, kinds_to_exchange(game))
        tm_action_list_add(list, &tm_verb_exchange)->source.kind = (TmFigureKind)kind;
}

const TmTurnStep tm_turn_step_exchange = {
    "exchange", TM_STAGE_ON_DEMAND, {&tm_verb_exchange}, .waits = exchange_waits, .offer = offer_exchanges};

static gboolean can_ransom(const TmGame *game, const TmVerb *verb)
{
    TM_FOREACH_CHIT (chit, game, &tm_component_prisoners)
        if (chit->player == game->state->active)
            return !tm_game_value(game, &tm_component_ransom_paid, TM_NO_PLAYER) &&
                   game->state->scores[chit->player] >= RANSOM;
    return FALSE;
}

static void offer_ransoms(const TmGame *game, const TmVerb *verb, TmActionList *list)
{
    if (!can_ransom(game, verb))
        return;
    for (TmPlayer captor = 0; captor < game->rules->n_players; captor++) {
        TM_FOREACH_BIT (kind, kinds_held_by(game, captor)) {
            TmAction *action = tm_action_list_add(list, &tm_verb_ransom);
            action->source.kind = (TmFigureKind)kind;
            action->target.player = captor;
        }
    }
}

static void check_ransom(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    if (tm_game_value(game, &tm_component_ransom_paid, TM_NO_PLAYER))
        tm_verdict_refuse(verdict, "tower.ransom", "once", game->state->active);
    if (!(kinds_held_by(game, action->target.player) & TM_BIT(named_kind(action) % TM_MAX_FIGURE_TYPES)))
        tm_verdict_refuse(verdict, "tower.ransom", "not-held", game->state->active);
    if (game->state->scores[game->state->active] < RANSOM)
        tm_verdict_refuse(verdict, "tower.ransom", "points", game->state->active);
}

static void apply_ransom(TmGame *game, const TmAction *action)
{
    TmPlayer player = game->state->active;
    TmPlayer captor = action->target.player;
    TmEvent *event = tm_game_event(game, "tower.ransom", "", player);
    tm_event_add_figure(event, TM_ROLE_FROM, (TmFigure){TM_NOWHERE, player, named_kind(action)});
    release(game, captor, player, named_kind(action));
    tm_game_set_value(game, &tm_component_ransom_paid, TM_NO_PLAYER, TRUE);
    tm_game_award(game, &(TmAward){player, 0, TRUE, -RANSOM, {1, {{"point", 1, -RANSOM, "tower.ransom"}}}},
                  event);
    tm_game_award(game, &(TmAward){captor, 0, TRUE, RANSOM, {1, {{"point", 1, RANSOM, "tower.ransom"}}}},
                  event);
    tm_game_emit(game, event);
}

const TmVerb tm_verb_ransom = {
    .name = "ransom",
    .params = {{"figure", TM_PARAM_FIGURE_KIND, TM_SLOT_SOURCE, TRUE, NULL},
               {"to", TM_PARAM_PLAYER, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check_ransom,
    .apply = apply_ransom,
    .offer = offer_ransoms,
    .is_possible = can_ransom,
};
