/* Drawing tiles from the pile to a hand, or out of the game. */
#include "engine/pending.h"
#include "engine/turn.h"
#include "language/run.h"

/* By one effect. */
#define MOST_DRAWN 24

static const TmClause *asking_effect(const TmGame *game)
{
    return tm_game_pending_at(game, &tm_turn_step_set_aside) ? tm_pending_clause(game, tm_game_pending(game))
                                                             : NULL;
}

void tm_draw_tiles(TmGame *game, const TmSubject *subject, const TmClause *effect)
{
    const TmComponent *hand = tm_clause_component(game, effect);
    for (int count = MIN(tm_effect_amount(subject, effect), MOST_DRAWN); count > 0; count--) {
        if (effect->symbol)
            tm_ask_about(game, &tm_turn_step_set_aside, subject, effect);
        else
            tm_game_deal_tile(game, hand, hand->per_player ? subject->player : TM_NO_PLAYER);
    }
}

static guint count_left(const TmGame *game, TmTileKind kind)
{
    return kind < game->rules->n_set_tiles &&
                   tm_tile_has_symbol(tm_ruleset_tile(game->rules, kind), asking_effect(game)->symbol)
               ? game->pile_counts[kind]
               : 0;
}

static guint weigh(const TmGame *game, const TmAction *outcome)
{
    return count_left(game, outcome->value);
}

static void offer(const TmGame *game, TmActionList *list)
{
    for (TmTileKind kind = 0; kind < game->rules->n_set_tiles; kind++)
        if (count_left(game, kind) > 0)
            tm_action_list_add(list, &tm_verb_set_aside)->value = kind;
}

static gboolean waits(TmGame *game)
{
    for (TmTileKind kind = 0; kind < game->rules->n_set_tiles; kind++)
        if (count_left(game, kind) > 0)
            return TRUE;
    return FALSE;
}

static void check(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    if (asking_effect(game) && count_left(game, action->value) == 0)
        tm_verdict_refuse(verdict, asking_effect(game)->rule, "no-branch", game->state->active);
}

static void apply(TmGame *game, const TmAction *action)
{
    const TmComponent *hand = tm_clause_component(game, asking_effect(game));
    TmChit chit = tm_chit_held_by(hand->per_player ? tm_game_pending(game)->decider : TM_NO_PLAYER);
    TmEvent *event =
        tm_game_event(game, "chance.tile", hand->per_player ? "hand" : "", tm_game_pending(game)->decider);
    chit.number = (gint32)action->value;
    tm_pile_take(game, action->value);
    tm_chits_add(game, hand, chit);
    game->state->lacks_discards = true;
    if (event)
        event->tile.tile = tm_ruleset_tile(game->rules, action->value);
    tm_game_finish_step(game);
    tm_game_emit(game, event);
}

const TmVerb tm_verb_set_aside = {
    "set-aside", {{"tile", TM_PARAM_TILE, TM_SLOT_VALUE, FALSE, NULL}}, check, .apply = apply};

const TmTurnStep tm_turn_step_set_aside = {"deal-tile",    TM_STAGE_ON_DEMAND, {&tm_verb_set_aside},
                                           .waits = waits, .offer = offer,     .weigh = weigh};
