/* La Porxada's choice, and the swap: its offer and its answer. */
#include "expansions/porxada/porxada.h"

enum {
    CHOICE_BONUS,
    CHOICE_SWAP
};

/* The figures of a pending swap. */
enum {
    OWN,
    OTHER
};

static gboolean has_follower(const TmGame *game, TmPlayer player)
{
    TM_FOREACH_PIECE (piece, game)
        if (piece->player == player && tm_piece_is_follower(game, piece))
            return TRUE;
    return FALSE;
}

static void refuse_feature(const TmGame *game, const TmPiece *piece, const TmArrival *arrival,
                           TmVerdict *verdict)
{
    TmEvent *breach = tm_verdict_refuse(verdict, "porxada.wrong-feature", "", game->state->active);
    tm_event_add_figure(breach, TM_ROLE_BLAME, tm_piece_figure(game, piece));
    tm_event_add_feature(breach, TM_ROLE_SUBJECT, tm_segment_spot(game, arrival->segment));
    tm_terrain_admits(game, arrival, verdict);
}

static gboolean suits(const TmGame *game, const TmPiece *piece, const TmPiece *replaced, TmVerdict *verdict)
{
    TmArrival arrival = {TM_ARRIVAL_SHIFT, replaced->segment, piece->player, piece->kind};
    return tm_terrain_admits(game, &arrival, NULL)
               ? tm_rules_admit(game, &arrival, verdict)
               : TM_REFUSAL(verdict, refuse_feature(game, piece, &arrival, verdict));
}

static const char *find_mismatch(const TmGame *game, const TmPiece *own, const TmPiece *other)
{
    if (own->player != game->state->active)
        return "not-own";
    if (other->player == game->state->active)
        return "not-other";
    if (!tm_piece_is_exposed_follower(game, own) || !tm_piece_is_exposed_follower(game, other))
        return "not-follower";
    return own->segment == other->segment ? "same-segment" : NULL;
}

static void refuse_pair(const TmGame *game, const TmPiece *own, const TmPiece *other, TmVerdict *verdict)
{
    tm_verdict_refuse(verdict, "porxada.swap", find_mismatch(game, own, other), game->state->active);
    if (!tm_piece_is_follower(game, own) || !tm_piece_is_follower(game, other))
        tm_verdict_refuse(verdict, "porxada.wrong-feature", "not-follower", game->state->active);
}

static gboolean may_swap(const TmGame *game, const TmPiece *own, const TmPiece *other, TmVerdict *verdict)
{
    if (find_mismatch(game, own, other))
        return TM_REFUSAL(verdict, refuse_pair(game, own, other, verdict));
    return suits(game, own, other, verdict) ? suits(game, other, own, verdict)
                                            : TM_REFUSAL(verdict, suits(game, other, own, verdict));
}

static void offer_choices(const TmGame *game, TmActionList *list)
{
    tm_action_list_add(list, &tm_verb_porxada)->value = CHOICE_BONUS;
    if (!has_follower(game, game->state->active))
        return;
    tm_action_list_add(list, &tm_verb_porxada)->value = CHOICE_SWAP;
    TM_FOREACH_PIECE (own, game) {
        if (own->player != game->state->active || tm_piece_has_earlier_twin(game, own))
            continue;
        TM_FOREACH_PIECE (other, game)
            if (may_swap(game, own, other, NULL) && !tm_piece_has_earlier_twin(game, other))
                *tm_action_list_add(list, &tm_verb_porxada) =
                    (TmAction){&tm_verb_porxada, tm_piece_figure(game, own), tm_piece_figure(game, other),
                               CHOICE_SWAP, 0};
    }
}

static void check_choice(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    TmPlayer player = game->state->active;
    guint named = !tm_spot_is_nowhere(action->source.spot) + !tm_spot_is_nowhere(action->target.spot);
    if (action->value == CHOICE_SWAP && !has_follower(game, player))
        tm_verdict_refuse(verdict, "porxada.no-follower", "", player);
    if (named == 0)
        return;
    if (action->value != CHOICE_SWAP || named == 1) {
        tm_verdict_refuse(verdict, "porxada.swap", action->value == CHOICE_SWAP ? "incomplete" : "with-bonus",
                          player);
        return;
    }
    const TmPiece *own = tm_pieces_require(game, action->source, verdict);
    const TmPiece *other = tm_pieces_require(game, action->target, verdict);
    if (!own || !other)
        return;
    may_swap(game, own, other, verdict);
    tm_verdict_describe(verdict, TM_ROLE_FROM, action->source);
    tm_verdict_describe(verdict, TM_ROLE_TO, action->target);
}

static TmEvent *describe_offer(const TmGame *game, const TmFigure pair[2], const char *rule, const char *what,
                               TmPlayer player)
{
    TmEvent *event = tm_game_event(game, rule, what, player);
    tm_event_add_figure(event, TM_ROLE_FROM, pair[OWN]);
    tm_event_add_figure(event, TM_ROLE_TO, pair[OTHER]);
    return event;
}

static void apply_choice(TmGame *game, const TmAction *action)
{
    TmPlayer player = game->state->active;
    TmEvent *event = NULL;
    if (action->value == CHOICE_BONUS) {
        TmSegmentId city = tm_porxada_city(game, game->state->placed);
        tm_porxada_mark_bonus(game, city);
        event = tm_game_event(game, "porxada.bonus", "", player);
        tm_event_add_feature(event, TM_ROLE_SUBJECT, tm_segment_spot(game, city));
    } else if (tm_spot_is_nowhere(action->source.spot)) {
        event = tm_game_event(game, "porxada.swap", "unused", player);
    } else {
        const TmFigure pair[2] = {action->source, action->target};
        TmPending *offer = tm_game_ask(game, &tm_turn_step_porxada_answer, action->target.player);
        if (offer)
            memcpy(offer->figures, pair, sizeof pair);
        event = describe_offer(game, pair, "porxada.swap", "offer", player);
    }
    tm_game_emit(game, event);
    tm_game_finish_step(game);
}

const TmVerb tm_verb_porxada = {
    .name = "porxada",
    .params = {{"choice", TM_PARAM_CHOICE, TM_SLOT_VALUE, FALSE,
                (const char *const[]){"bonus", "swap", NULL}},
               {"own", TM_PARAM_FIGURE, TM_SLOT_SOURCE, TRUE, NULL},
               {"other", TM_PARAM_FIGURE, TM_SLOT_TARGET, TRUE, NULL}},
    .check = check_choice,
    .apply = apply_choice,
};

static gboolean choice_waits(TmGame *game)
{
    return tm_porxada_city(game, game->state->placed) != 0;
}

const TmTurnStep tm_turn_step_porxada_choice = {
    .name = "porxada",
    .stage = TM_STAGE_TILE_EFFECTS,
    .verbs = {&tm_verb_porxada},
    .waits = choice_waits,
    .offer = offer_choices,
};

static void close_offer(TmGame *game, TmEvent *event)
{
    tm_game_finish_step(game);
    tm_game_emit(game, event);
}

static void apply_accept(TmGame *game, const TmAction *action)
{
    TmPiece *own = tm_pieces_find(game, tm_game_pending(game)->figures[OWN]);
    TmPiece *other = tm_pieces_find(game, tm_game_pending(game)->figures[OTHER]);
    TmSegmentId own_segment = own->segment;
    tm_piece_move(game, own, other->segment);
    tm_piece_move(game, other, own_segment);
    close_offer(game, describe_offer(game, tm_game_pending(game)->figures, "porxada.swap", "accept",
                                     game->state->decider));
}

const TmVerb tm_verb_accept = {.name = "accept", .apply = apply_accept};

/* A figure from the supply leaves its player unsaid, and may leave its kind. */
static TmFigure lost_figure(const TmGame *game, const TmAction *action)
{
    TmFigure figure = action->source;
    if (tm_spot_is_nowhere(figure.spot)) {
        figure.player = figure.player == TM_NO_PLAYER ? game->state->decider : figure.player;
        figure.kind = figure.kind == TM_NO_FIGURE ? TM_FOLLOWER : figure.kind;
    }
    return figure;
}

static void check_decline(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    TmPlayer player = game->state->decider;
    TmFigure figure = lost_figure(game, action);
    gboolean from_supply = tm_spot_is_nowhere(figure.spot);
    if (!tm_game_pending_at(game, &tm_turn_step_porxada_answer) ||
        (!from_supply && !tm_pieces_require(game, figure, verdict)))
        return;
    if (figure.player != player || figure.kind >= game->rules->n_figures ||
        !game->rules->figures[figure.kind]->follower ||
        (from_supply && tm_game_supply(game, player, figure.kind) == 0))
        tm_verdict_refuse(verdict, "porxada.decline", "", player);
    if (!from_supply)
        tm_verdict_describe(verdict, TM_ROLE_FROM, figure);
}

static void apply_decline(TmGame *game, const TmAction *action)
{
    TmFigure figure = lost_figure(game, action);
    TmEvent *event =
        describe_offer(game, tm_game_pending(game)->figures, "porxada.decline", "", figure.player);
    if (tm_spot_is_nowhere(figure.spot))
        tm_event_add_figure(event, TM_ROLE_REMOVED, figure);
    else
        tm_piece_return(game, tm_pieces_find(game, figure), event);
    game->state->supply[figure.player][figure.kind]--;
    game->state->lost[figure.player][figure.kind]++;
    close_offer(game, event);
}

const TmVerb tm_verb_decline = {
    .name = "decline",
    .params = {{"lose", TM_PARAM_FIGURE, TM_SLOT_SOURCE, FALSE, NULL}},
    .check = check_decline,
    .apply = apply_decline,
};

static void offer_answers(const TmGame *game, TmActionList *list)
{
    TmPlayer player = game->state->decider;
    tm_action_list_add(list, &tm_verb_accept);
    for (TmFigureKind kind = 0; kind < game->rules->n_figures; kind++)
        if (game->rules->figures[kind]->follower && tm_game_supply(game, player, kind) > 0)
            tm_action_list_add(list, &tm_verb_decline)->source.kind = kind;
    TM_FOREACH_PIECE (piece, game)
        if (piece->player == player && tm_piece_is_follower(game, piece) &&
            !tm_piece_has_earlier_twin(game, piece))
            tm_action_list_add(list, &tm_verb_decline)->source = tm_piece_figure(game, piece);
}

static gboolean accept_by_default(const TmGame *game, TmAction *action)
{
    *action = tm_action_new(&tm_verb_accept);
    return TRUE;
}

const TmTurnStep tm_turn_step_porxada_answer = {
    .name = "answer",
    .stage = TM_STAGE_ON_DEMAND,
    .verbs = {&tm_verb_accept, &tm_verb_decline},
    .offer = offer_answers,
    .decline = accept_by_default,
};
