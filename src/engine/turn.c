/* How turns begin and end, and whose comes next. */
#include "engine/turn.h"

static gboolean holds_tile(const TmGame *game, TmPlayer player)
{
    TM_FOREACH_HOOK (row, game->rules, holds_tile)
        if (row->holds_tile(game, player))
            return TRUE;
    return FALSE;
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
    state->placed = 0;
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
    const char *what = state->is_last_chance   ? "last-chance"
                       : state->is_second_tile ? "second-tile"
                       : state->is_bonus_turn  ? "bonus"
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
        row->turn_begins(game);
}

G_NO_INLINE static void end_game(TmGame *game)
{
    tm_game_emit(game, tm_game_event(game, "game.end", "begin", TM_NO_PLAYER));
    tm_game_score_end(game);
    game->state->step = (guint8)game->rules->n_steps;
    game->state->decider = TM_NO_PLAYER;
    tm_game_emit(game, tm_game_event(game, "game.end", "over", TM_NO_PLAYER));
}

static gboolean begin_waits(TmGame *game)
{
    if (G_UNLIKELY(game->state->pile_size == 0)) {
        game->state->is_last_chance = false;
        if (!find_last_chance(game) && game->hurried)
            end_game(game);
        return TRUE;
    }
    if (game->hurried)
        begin_turn(game);
    return !game->hurried;
}

static void offer_begin(const TmGame *game, TmActionList *list)
{
    const TmState *state = game->state;
    tm_action_list_add(list, state->pile_size > 0 || state->is_last_chance ? &tm_verb_begin_turn
                                                                           : &tm_verb_end_game);
    if (state->is_last_chance)
        tm_action_list_add(list, &tm_verb_pass);
}

static gboolean decline_last_chance(const TmGame *game, TmAction *action)
{
    return game->state->is_last_chance && tm_turn_step_decline_by_pass(game, action);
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
    end_game(game);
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
};

static gboolean may_end_turn(const TmGame *game, TmVerdict *verdict)
{
    gboolean allowed = TRUE;
    TM_FOREACH_HOOK (row, game->rules, allows_end_of_turn)
        allowed &= row->allows_end_of_turn(game, verdict);
    return allowed;
}

static gboolean end_waits(TmGame *game)
{
    if (tm_game_stops_at_gap(game))
        return TRUE;
    hand_on(game);
    return FALSE;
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
    tm_game_finish_step(game);
}

const TmVerb tm_verb_end_turn = {.name = "end-turn", .check = check_end_turn, .apply = apply_end_turn};

const TmTurnStep tm_turn_step_end = {
    .name = "end",
    .stage = TM_STAGE_END,
    .verbs = {&tm_verb_end_turn},
    .gap = TRUE,
    .waits = end_waits,
    .offer = offer_end_turn,
};

static gboolean over_waits(TmGame *game)
{
    game->state->decider = TM_NO_PLAYER;
    return TRUE;
}

static void offer_nothing(const TmGame *game, TmActionList *list)
{
}

const TmTurnStep tm_turn_step_over = {
    .name = "over", .stage = TM_STAGE_END, .waits = over_waits, .offer = offer_nothing};
