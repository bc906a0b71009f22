/* Dice, decks and hands of tiles. */
#include "engine/chits.h"
#include "engine/pending.h"
#include "engine/turn.h"

/* What a pending step of chance keeps in its values. */
enum {
    SLOT,
    HOLDER
};

static const TmTurnStep step_roll, step_deal, step_deal_tile, step_take;

static void ask(TmGame *game, const TmTurnStep *step, const TmComponent *component, TmPlayer holder,
                TmFigure place)
{
    TmPending *pending = tm_game_ask(game, step, TM_NO_PLAYER);
    if (pending) {
        pending->figures[0] = place;
        pending->values[SLOT] = tm_component_slot(game, component);
        pending->values[HOLDER] = holder;
    }
}

void tm_game_roll(TmGame *game, const TmComponent *die)
{
    ask(game, &step_roll, die, TM_NO_PLAYER, tm_figure_at(TM_NOWHERE));
}

void tm_game_deal_card(TmGame *game, const TmComponent *deck, TmPlayer holder, TmFigure place)
{
    ask(game, &step_deal, deck, holder, place);
}

void tm_game_deal_tile(TmGame *game, const TmComponent *hand, TmPlayer holder)
{
    ask(game, &step_deal_tile, hand, holder, tm_figure_at(TM_NOWHERE));
}

static const TmComponent *asked_of(const TmGame *game)
{
    return game->rules->components->pdata[tm_game_pending(game)->values[SLOT]];
}

/* A token that cannot lie there stays in the bag. */
static void hand_out_token(TmGame *game, const TmComponent *type, TmPlayer holder, TmEvent *event)
{
    TmFigure place = tm_game_pending(game)->figures[0];
    TmToken token = tm_token_at(type, place.spot);
    token.player = type->owned ? holder : place.player;
    token.figure = place.kind;
    if (holder == TM_NO_PLAYER)
        return;
    if (type->on == TM_ON_NOTHING) {
        tm_game_add_value(game, type, holder, 1);
    } else if (!tm_spot_is_nowhere(place.spot)) {
        tm_game_load_token(game, &token, NULL);
        tm_event_add_cell(event, TM_ROLE_SUBJECT, place.spot.cell, 0);
    }
}

/* Keeps the outcome, which is a face or a tile's kind, and ends the step. */
static void settle(TmGame *game, int outcome, TmEvent *event)
{
    const TmComponent *component = asked_of(game);
    TmChit chit = tm_chit_held_by((TmPlayer)tm_game_pending(game)->values[HOLDER]);
    chit.number = outcome;
    tm_game_set_value(game, component, TM_NO_PLAYER, outcome + 1);
    const TmComponent *token = component->faces ? component->faces[outcome].token : NULL;
    if (token)
        hand_out_token(game, token, chit.holder, event);
    else if (tm_component_is_list(component))
        tm_chits_add(game, component, chit);
    if (event && chit.holder != TM_NO_PLAYER) {
        event->what = token ? "token" : "hand";
        event->player = chit.holder;
    }
    tm_game_finish_step(game);
    tm_game_emit(game, event);
}

/* Dice and decks */

static guint weigh_face(const TmGame *game, const TmComponent *component, guint face)
{
    return component->kind == TM_COMPONENT_DECK ? tm_deck_stock(game, component, face)
                                                : component->faces[face].count;
}

static guint weigh(const TmGame *game, const TmAction *outcome)
{
    int face = tm_component_find_face(asked_of(game), g_quark_to_string(outcome->value));
    return face < 0 ? 0 : weigh_face(game, asked_of(game), (guint)face);
}

static void offer_faces(const TmGame *game, TmActionList *list)
{
    const TmComponent *component = asked_of(game);
    for (guint face = 0; component->faces[face].name; face++)
        if (weigh_face(game, component, face) > 0)
            tm_action_list_add(list, tm_game_current_step(game)->verbs[0])->value =
                g_quark_from_string(component->faces[face].name);
}

static void check_face(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    if (tm_game_current_step(game)->verbs[0] != action->verb || weigh(game, action) > 0)
        return;
    TmEvent *breach = tm_verdict_refuse(verdict, action->verb->data, "", game->state->active);
    breach->name = g_quark_to_string(action->value);
}

static void apply_face(TmGame *game, const TmAction *action)
{
    int face = tm_component_find_face(asked_of(game), g_quark_to_string(action->value));
    TmEvent *event = tm_game_event(game, action->verb->data, "", game->state->active);
    if (event) {
        event->name = g_quark_to_string(action->value);
        event->number = asked_of(game)->faces[face].value;
    }
    settle(game, face, event);
}

static gboolean has_stock(const TmGame *game, const TmComponent *component)
{
    for (guint face = 0; component->faces[face].name; face++)
        if (weigh_face(game, component, face) > 0)
            return TRUE;
    return FALSE;
}

static gboolean face_waits(TmGame *game)
{
    const TmComponent *component = asked_of(game);
    tm_game_set_value(game, component, TM_NO_PLAYER, 0);
    if (component->reshuffles && !has_stock(game, component))
        TM_FOREACH_CHIT_BACKWARDS (chit, game, component)
            if (chit->holder == TM_NO_PLAYER)
                tm_chit_remove(game, chit);
    TM_FOREACH_CHIT (chit, game, component) {
        if (component->cycles && chit->holder == TM_NO_PLAYER && !has_stock(game, component)) {
            tm_chit_remove(game, chit);
            break;
        }
    }
    return has_stock(game, component);
}

const TmVerb tm_verb_roll = {"roll",
                             {{"result", TM_PARAM_NAME, TM_SLOT_VALUE, FALSE, NULL}},
                             check_face,
                             apply_face,
                             .data = "chance.roll"};
const TmVerb tm_verb_deal = {"deal",
                             {{"card", TM_PARAM_NAME, TM_SLOT_VALUE, FALSE, NULL}},
                             check_face,
                             apply_face,
                             .data = "chance.card"};

static const TmTurnStep step_roll = {
    "roll", TM_STAGE_ON_DEMAND, {&tm_verb_roll}, .waits = face_waits, .offer = offer_faces, .weigh = weigh};
static const TmTurnStep step_deal = {
    "deal", TM_STAGE_ON_DEMAND, {&tm_verb_deal}, .waits = face_waits, .offer = offer_faces, .weigh = weigh};

/* Tiles from the pile to a hand */

static void check_deal_tile(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    tm_verb_draw.check(game, action, verdict);
}

static void apply_deal_tile(TmGame *game, const TmAction *action)
{
    tm_pile_take(game, action->value);
    game->state->lacks_discards = true;
    TmEvent *event =
        tm_game_event(game, "chance.tile", asked_of(game)->secret ? "" : "face-up", game->state->active);
    if (event)
        event->tile.tile = tm_ruleset_tile(game->rules, action->value);
    settle(game, (int)action->value, event);
}

static gboolean deal_tile_waits(TmGame *game)
{
    tm_game_set_value(game, asked_of(game), TM_NO_PLAYER, 0);
    return game->state->pile_size > 0;
}

const TmVerb tm_verb_deal_tile = {"deal-tile",
                                  {{"tile", TM_PARAM_TILE, TM_SLOT_VALUE, FALSE, NULL}},
                                  check_deal_tile,
                                  .apply = apply_deal_tile};

static const TmTurnStep step_deal_tile = {"deal-tile",
                                          TM_STAGE_ON_DEMAND,
                                          {&tm_verb_deal_tile},
                                          .waits = deal_tile_waits,
                                          .offer = tm_pile_offer,
                                          .weigh = tm_pile_weigh};

/* Starting a turn with a tile from one's hand */

/* The first that the player holds: of that kind, or any for TM_NO_TILE. One that must be played comes first.
 */
static TmChit *find_held(const TmGame *game, TmPlayer player, TmTileKind kind)
{
    TmChit *found = NULL;
    for (TmChit *chit = game->chits; chit < game->chits + game->state->n_chits; chit++)
        if (chit->holder == player && tm_chit_type(game, chit)->kind == TM_COMPONENT_HAND &&
            (kind == TM_NO_TILE || (TmTileKind)chit->number == kind) &&
            (!found || tm_chit_type(game, chit)->compulsory > tm_chit_type(game, found)->compulsory))
            found = chit;
    return found;
}

static gboolean holds_tile(const TmGame *game, TmPlayer player, gconstpointer data)
{
    return find_held(game, player, TM_NO_TILE) != NULL;
}

gboolean tm_game_must_play_held_tile(const TmGame *game)
{
    const TmChit *held = find_held(game, game->state->active, TM_NO_TILE);
    return held && tm_chit_type(game, held)->compulsory;
}

static void check_take(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    if (action->value == TM_NO_TILE || !find_held(game, game->state->active, action->value))
        tm_verdict_refuse(verdict, "tile.take", "", game->state->active);
}

/* With the pile empty, play goes on for as long as anybody plays from a hand. */
static void apply_take(TmGame *game, const TmAction *action)
{
    TmState *state = game->state;
    tm_chit_remove(game, find_held(game, state->active, action->value));
    if (state->is_last_chance)
        state->last_chances = (guint8)(game->rules->n_players + !state->is_bonus_turn);
    tm_game_hold_tile(game, action->value, "tile.take");
}

static const TmVerb verb_take = {
    "take", {{"tile", TM_PARAM_TILE, TM_SLOT_VALUE, FALSE, NULL}}, check_take, .apply = apply_take};

/* Once the step is passed, a tile's name means its twin in the pile. */
static gboolean supplies_tile(const TmGame *game, TmTileKind kind, TmAction *action, gconstpointer data)
{
    if (game->state->step >= game->rules->first_step[TM_STAGE_DRAW] ||
        !find_held(game, game->state->active, kind))
        return FALSE;
    action->verb = &verb_take;
    return TRUE;
}

static gboolean take_waits(TmGame *game)
{
    return game->state->hand == TM_NO_TILE && holds_tile(game, game->state->active, NULL);
}

static gboolean decline_take(const TmGame *game, TmAction *action)
{
    return game->state->pile_size > 0 && !tm_game_must_play_held_tile(game) &&
           tm_turn_step_decline_by_pass(game, action);
}

static void offer_held(const TmGame *game, TmActionList *list)
{
    if (decline_take(game, tm_action_list_reserve(list, 1)))
        list->count++;
    for (const TmChit *chit = game->chits; chit < game->chits + game->state->n_chits; chit++)
        if (chit->holder == game->state->active &&
            chit == find_held(game, chit->holder, (TmTileKind)chit->number))
            tm_action_list_add(list, &verb_take)->value = (guint32)chit->number;
}

static const TmTurnStep step_take = {"take",
                                     TM_STAGE_BEFORE_DRAW,
                                     {&verb_take},
                                     .waits = take_waits,
                                     .offer = offer_held,
                                     .decline = decline_take};

const TmModule tm_module_chance = {
    .verbs = (const TmVerb *const[]){&tm_verb_roll, &tm_verb_deal, &tm_verb_deal_tile, NULL},
    .steps = (const TmTurnStep *const[]){&step_roll, &step_deal, &step_deal_tile, &step_take, NULL},
    .hooks = {.holds_tile = holds_tile, .supplies_tile = supplies_tile},
};
