/* The pile, and the step of drawing from it. */
#include "engine/turn.h"

#include <string.h>

/* A random pick that a rule holds back is tried again this often, before the allowed tiles are counted. */
#define QUICK_TRIES 4

guint tm_game_pile_size(const TmGame *game)
{
    return game->state->pile_size;
}

guint tm_game_pile_count(const TmGame *game, TmTileKind kind)
{
    return game->pile_counts[kind];
}

TmTileKind tm_game_pile_peek(const TmGame *game, guint depth)
{
    const TmState *state = game->state;
    gboolean known = state->pile_kind == TM_PILE_FIXED && depth < state->pile_size;
    return known ? game->pile_order[state->pile_top + depth] : TM_NO_TILE;
}

static TmAction draw_action(TmTileKind kind)
{
    TmAction action = tm_action_new(&tm_verb_draw);
    action.value = kind;
    return action;
}

TmAction tm_game_take_tile(const TmGame *game, TmTileKind kind)
{
    TmAction action = draw_action(kind);
    TM_FOREACH_HOOK (row, game->rules, supplies_tile)
        if (row->calls->supplies_tile(game, kind, &action, row->data))
            break;
    return action;
}

static inline gboolean may_come_now(const TmGame *game, TmTileKind kind, TmVerdict *verdict)
{
    gboolean allowed = TRUE;
    TM_FOREACH_HOOK (row, game->rules, allows_draw)
        if (allowed || verdict)
            allowed &= row->calls->allows_draw(game, kind, verdict, row->data);
    return allowed;
}

static guint count_allowed(const TmGame *game, TmTileKind kind)
{
    return game->pile_counts[kind] > 0 && may_come_now(game, kind, NULL) ? game->pile_counts[kind] : 0;
}

/* If not, the rules hold back all that is left, and any of it may come. */
static gboolean allows_any(const TmGame *game)
{
    for (TmTileKind kind = 0; kind < game->rules->tiles->len; kind++)
        if (count_allowed(game, kind))
            return TRUE;
    return FALSE;
}

static guint count_all_allowed(const TmGame *game)
{
    guint total = 0;
    for (TmTileKind kind = 0; kind < game->rules->tiles->len; kind++)
        total += count_allowed(game, kind);
    return total;
}

static inline TmTileKind pick_any(const TmGame *game, TmRandom *random)
{
    const guint32 *count = game->pile_counts;
    gint32 left = (gint32)tm_random_below(random, game->state->pile_size);
#pragma GCC unroll 8
    while ((left -= (gint32)*count) >= 0)
        count++;
    return (TmTileKind)(count - game->pile_counts);
}

/* Kept out of line, so that a draw in which no rule has a say saves no registers. */
G_NO_INLINE static TmTileKind pick_allowed(const TmGame *game, TmRandom *random)
{
    for (guint tries = 0; tries < QUICK_TRIES; tries++) {
        TmTileKind kind = pick_any(game, random);
        if (may_come_now(game, kind, NULL))
            return kind;
    }
    guint total = count_all_allowed(game);
    if (total == 0)
        return pick_any(game, random);
    TmTileKind kind = 0;
    for (gint64 left = tm_random_below(random, total); (left -= count_allowed(game, kind)) >= 0;)
        kind++;
    return kind;
}

TmTileKind tm_pile_pick(const TmGame *game, TmRandom *random)
{
    if (game->state->pile_kind == TM_PILE_FIXED)
        return tm_game_pile_peek(game, 0);
    return TM_FIRST_HOOK(game->rules, allows_draw) ? pick_allowed(game, random) : pick_any(game, random);
}

guint tm_pile_weigh(const TmGame *game, const TmAction *outcome)
{
    return game->state->pile_kind == TM_PILE_FIXED ? 1 : game->pile_counts[outcome->value];
}

guint tm_game_weight(const TmGame *game, const TmAction *outcome)
{
    return tm_game_current_step(game)->weigh(game, outcome);
}

G_NO_INLINE static TmAction pick_outcome(const TmGame *game, TmRandom *random)
{
    g_auto(TmActionList) outcomes = {0};
    tm_game_legal_answers(game, &outcomes);
    guint total = 0;
    for (guint i = 0; i < outcomes.count; i++)
        total += tm_game_weight(game, &outcomes.actions[i]);
    const TmAction *outcome = outcomes.actions;
    for (gint64 left = tm_random_below(random, total); (left -= tm_game_weight(game, outcome)) >= 0;)
        outcome++;
    return *outcome;
}

TmAction tm_game_random_draw(const TmGame *game, TmRandom *random)
{
    if (G_UNLIKELY(game->state->n_pending || game->state->step != game->rules->first_step[TM_STAGE_DRAW]))
        return pick_outcome(game, random);
    return draw_action(tm_pile_pick(game, random));
}

void tm_pile_offer(const TmGame *game, TmActionList *list)
{
    const TmVerb *verb = tm_game_current_step(game)->verbs[0];
    if (tm_game_pile_peek(game, 0) != TM_NO_TILE) {
        tm_action_list_add(list, verb)->value = tm_game_pile_peek(game, 0);
        return;
    }
    gboolean any = !allows_any(game);
    for (TmTileKind kind = 0; kind < game->rules->tiles->len; kind++)
        if (any ? game->pile_counts[kind] : count_allowed(game, kind))
            tm_action_list_add(list, verb)->value = kind;
}

static void check_draw(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    TmTileKind kind = action->value;
    TmPlayer player = game->state->active;
    if (kind >= game->rules->n_set_tiles) {
        tm_verdict_refuse(verdict, "rule.off", "", player);
        return;
    }
    const TmLayout *layout = &game->rules->layouts[tm_layout_index(kind, 0)];
    TmTileKind top = tm_game_pile_peek(game, 0);
    if ((layout->walls && layout->tile->count == 0) || tm_tile_is_later_part(layout->tile))
        tm_verdict_refuse(verdict, "rule.off", "", player);
    else if (game->pile_counts[kind] == 0)
        tm_verdict_warn(verdict, "pile.absent", "", player);
    else if (top != TM_NO_TILE && top != kind && !game->state->may_choose)
        tm_verdict_warn(verdict, "pile.order", "", player);
    if (count_allowed(game, kind) || allows_any(game))
        may_come_now(game, kind, verdict);
    tm_verdict_describe_tile(verdict, (TmLaidTile){.tile = layout->tile});
}

/* Takes the first such tile out of a fixed pile, which holds one. */
static void take_from_order(TmGame *game, TmTileKind kind)
{
    TmTileKind *top = game->pile_order + game->state->pile_top++;
    gsize depth = 0;
    while (top[depth] != kind)
        depth++;
    memmove(top + 1, top, depth * sizeof *top);
}

void tm_pile_take(TmGame *game, TmTileKind kind)
{
    if (game->pile_counts[kind] == 0)
        return;
    game->pile_counts[kind]--;
    game->state->pile_size--;
    if (game->state->pile_kind == TM_PILE_FIXED)
        take_from_order(game, kind);
}

void tm_game_hold_tile(TmGame *game, TmTileKind kind, const char *rule)
{
    game->state->hand = kind;
    TmEvent *event = tm_game_event(game, rule, "", game->state->active);
    if (event)
        event->tile.tile = tm_ruleset_tile(game->rules, kind);
    tm_game_emit(game, event);
    tm_game_finish_step(game);
    TM_FOREACH_HOOK (row, game->rules, tile_drawn)
        row->calls->tile_drawn(game, row->data);
}

static void apply_draw(TmGame *game, const TmAction *action)
{
    tm_pile_take(game, action->value);
    game->state->n_draws++;
    tm_game_hold_tile(game, action->value, "tile.draw");
}

static gboolean draw_waits(TmGame *game)
{
    game->state->decider = TM_NO_PLAYER;
    return game->state->hand == TM_NO_TILE;
}

const TmVerb tm_verb_draw = {
    .name = "draw",
    .params = {{"tile", TM_PARAM_TILE, TM_SLOT_VALUE, FALSE, NULL}},
    .check = check_draw,
    .apply = apply_draw,
};

const TmTurnStep tm_turn_step_draw = {
    .name = "draw",
    .stage = TM_STAGE_DRAW,
    .verbs = {&tm_verb_draw},
    .waits = draw_waits,
    .offer = tm_pile_offer,
    .weigh = tm_pile_weigh,
};
