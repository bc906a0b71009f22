/* How turns begin and end, and whose comes next. */
#include "engine/turn.h"

#include "engine/pending.h"

#include "engine/chits.h"

static gboolean holds_tile(const TmGame *game, TmPlayer player)
{
    TM_FOREACH_HOOK (row, game->rules, holds_tile)
        if (row->calls->holds_tile(game, player, row->data))
            return TRUE;
    return FALSE;
}

G_NO_INLINE static void see_to_passing(TmGame *game)
{
    TmState *state = game->state;
    const TmHook *row = TM_FIRST_HOOK(game->rules, loses_turn);
    tm_game_clear_passing(game, state->is_second_tile ? TM_LASTS_TILE : TM_LASTS_TURN);
    while (row && !state->is_bonus_turn && state->pile_size > 0 && row->calls->loses_turn(game, row->data))
        state->active = tm_player_after(game, state->active, 1);
}

static inline void hand_on(TmGame *game)
{
    TmState *state = game->state;
    state->last_chances -= state->is_last_chance && !state->is_bonus_turn;
    state->is_bonus_turn = state->bonus_turn_due | state->second_tile_due;
    state->is_second_tile = state->second_tile_due & !state->bonus_turn_due;
    state->had_second_tile = state->second_tile_due;
    if (!state->is_bonus_turn)
        state->active = tm_player_after(game, state->active, 1);
    state->bonus_turn_due = state->second_tile_due = state->deploy_spent = false;
    state->has_discarded = false;
    state->placed = state->n_completed = state->n_paid = 0;
    if (game->rules->has_passing)
        see_to_passing(game);
}

/* With the pile empty, moves on to the next player who can play without it. If none can, nothing changes. */
G_NO_INLINE static gboolean find_last_chance(TmGame *game)
{
    TmState *state = game->state;
    guint chances = state->last_chances + state->is_bonus_turn;
    for (guint skipped = 0; skipped < chances; skipped++) {
        if (!holds_tile(game, tm_player_after(game, state->active, skipped)))
            continue;
        state->is_last_chance = true;
        while (skipped-- > 0)
            hand_on(game);
        state->decider = state->active;
        return TRUE;
    }
    return FALSE;
}

G_NO_INLINE static void announce_turn(const TmGame *game)
{
    const TmState *state = game->state;
    const char *what = state->is_last_chance && !tm_game_must_play_held_tile(game) ? "last-chance"
                       : state->is_second_tile                                     ? TM_WHAT_SECOND_TILE
                       : state->is_bonus_turn                                      ? "bonus"
                                                                                   : "";
    tm_game_emit(game, tm_game_event(game, "turn.begin", what, state->active));
}

static inline void begin_turn(TmGame *game)
{
    const TmState *state = game->state;
    if (G_UNLIKELY(game->listener))
        announce_turn(game);
    /* A player who discarded the last tile, or draws a second, has begun this turn already. */
    if (state->has_discarded || state->is_second_tile)
        return;
    TM_FOREACH_HOOK (row, game->rules, turn_begins)
        row->calls->turn_begins(game, row->data);
}

static gboolean begin_waits(TmGame *game)
{
    if (G_UNLIKELY(game->state->pile_size == 0)) {
        game->state->is_last_chance = false;
        find_last_chance(game);
    }
    return TRUE;
}

static gboolean is_last_chance(const TmGame *game)
{
    return game->state->is_last_chance && !tm_game_must_play_held_tile(game);
}

static void offer_begin(const TmGame *game, TmActionList *list)
{
    const TmState *state = game->state;
    tm_action_list_add(list, state->pile_size > 0 || state->is_last_chance ? &tm_verb_begin_turn
                                                                           : &tm_verb_end_game);
    if (is_last_chance(game))
        tm_action_list_add(list, &tm_verb_pass);
}

static gboolean decline_last_chance(const TmGame *game, TmAction *action)
{
    return is_last_chance(game) && tm_turn_step_decline_by_pass(game, action);
}

static void pass_last_chance(TmGame *game)
{
    TmEvent *event = tm_game_event(game, "turn.pass", "last-chance", game->state->active);
    hand_on(game);
    tm_game_emit(game, event);
}

static void apply_begin_turn(TmGame *game, const TmAction *action)
{
    begin_turn(game);
    tm_game_finish_step(game);
}

static void apply_end_game(TmGame *game, const TmAction *action)
{
    tm_game_emit(game, tm_game_event(game, "game.end", "begin", TM_NO_PLAYER));
    game->state->n_pending = game->state->n_asked = 0;
    game->state->step = game->rules->first_step[TM_STAGE_BEFORE_FINAL];
}

static void begin_or_end(TmGame *game, const TmAction *action)
{
    (game->state->pile_size > 0 || game->state->is_last_chance ? apply_begin_turn : apply_end_game)(game,
                                                                                                    action);
}

const TmVerb tm_verb_begin_turn = {.name = "begin-turn", .apply = apply_begin_turn};
const TmVerb tm_verb_end_game = {.name = "end", .apply = apply_end_game};

const TmTurnStep tm_turn_step_begin = {
    .name = "begin",
    .stage = TM_STAGE_BEGIN,
    .verbs = {&tm_verb_begin_turn, &tm_verb_end_game},
    .waits = begin_waits,
    .offer = offer_begin,
    .decline = decline_last_chance,
    .passed = pass_last_chance,
    .formality = &(const TmVerb){.apply = begin_or_end},
    .has_choice = is_last_chance,
};

static gboolean may_end_turn(const TmGame *game, TmVerdict *verdict)
{
    gboolean allowed = TRUE;
    TM_FOREACH_HOOK (row, game->rules, allows_end_of_turn)
        allowed &= row->calls->allows_end_of_turn(game, verdict, row->data);
    return allowed;
}

/* A free action may have completed a feature since the scoring. */
static gboolean end_waits(TmGame *game)
{
    if (G_UNLIKELY(game->state->n_paid < game->state->n_completed))
        tm_turn_step_pay.waits(game);
    return TRUE;
}

static void offer_end_turn(const TmGame *game, TmActionList *list)
{
    if (may_end_turn(game, NULL))
        tm_action_list_add(list, &tm_verb_end_turn);
}

static void check_end_turn(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    if (game->state->placed)
        may_end_turn(game, verdict);
}

static void apply_end_turn(TmGame *game, const TmAction *action)
{
    hand_on(game);
    game->state->step = 0;
}

const TmVerb tm_verb_end_turn = {.name = "end-turn", .check = check_end_turn, .apply = apply_end_turn};

const TmTurnStep tm_turn_step_end = {
    .name = "end",
    .stage = TM_STAGE_END,
    .verbs = {&tm_verb_end_turn},
    .gap = TRUE,
    .waits = end_waits,
    .offer = offer_end_turn,
    .formality = &tm_verb_end_turn,
};
