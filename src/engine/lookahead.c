#include "engine/lookahead.h"

#include "engine/turn.h"

TmGame *tm_game_branch(const TmGame *game)
{
    TmGame *branch = tm_game_copy(game);
    branch->hurried = false;
    return branch;
}

gsize tm_game_size(const TmGame *game)
{
    return (gsize)((const guint8 *)(game->segments + game->capacity.segments) - (const guint8 *)game->state);
}

TmTileKind tm_game_hand(const TmGame *game)
{
    return game->state->hand;
}

void tm_game_scores(const TmGame *game, int scores[TM_MAX_PLAYERS])
{
    for (TmPlayer player = 0; player < TM_MAX_PLAYERS; player++)
        scores[player] = game->state->scores[player];
}

void tm_game_idle(TmGame *game)
{
    for (TmAction idle; !tm_game_is_between_turns(game) && tm_game_default_action(game, &idle);)
        tm_game_apply(game, &idle);
}

TmSight tm_module_sees_features(const TmGame *game, gconstpointer data)
{
    return TM_SEES_FEATURES;
}

TmSight tm_game_sight(const TmGame *game)
{
    TmSight sight = TM_SEES_FEATURES;
    guint n_promises = 0;
    TM_FOREACH_HOOK (row, game->rules, sight) {
        TmSight own = row->calls->sight(game, row->data);
        sight = MAX(sight, own);
        n_promises++;
    }
    const TmHook *hook = TM_FIRST_HOOK(game->rules, offer_distinct);
    return n_promises == game->rules->n_modules && hook && !hook->next ? sight : TM_SEES_ALL;
}

/* Whether anybody could play a tile of their own, once the tiles to come have left a hole for it. */
static gboolean may_play_held_tile(const TmGame *game)
{
    TmGameView view;
    tm_game_view(game, &view);
    view.state.n_holes += view.state.pile_size > 0 || !view.state.placed;
    TM_FOREACH_HOOK (row, game->rules, holds_tile)
        for (TmPlayer player = 0; player < game->rules->n_players; player++)
            if (row->calls->holds_tile(&view.game, player, row->data))
                return TRUE;
    return FALSE;
}

guint tm_game_turns_after(const TmGame *game, guint horizon)
{
    guint to_come = game->state->pile_size - MIN(horizon, game->state->pile_size);
    return !(horizon > 0 && to_come == 0) && may_play_held_tile(game) ? G_MAXUINT : to_come;
}

void tm_game_legal_distinct(const TmGame *game, TmSearchPlace place, TmActionList *list)
{
    const TmHook *row = TM_FIRST_HOOK(game->rules, offer_distinct);
    (place.sight == TM_SEES_ALL ? tm_game_legal : tm_game_legal_answers)(game, list);
    if (place.sight != TM_SEES_ALL && tm_game_is_in_gap(game))
        row->calls->offer_distinct(game, place, list, row->data);
}

guint64 tm_game_hash_hopes(const TmGame *game)
{
    const TmHook *row = TM_FIRST_HOOK(game->rules, hash_hopes);
    return row->calls->hash_hopes(game, row->data);
}

guint tm_tile_period(const TmTile *tile)
{
    if (tile->next_part || tile->edges[0] != tile->edges[2] || tile->edges[1] != tile->edges[3] ||
        !tm_tile_equal_rotated(tile, 2, tile))
        return TM_N_ROTATIONS;
    return tile->edges[0] == tile->edges[1] && tm_tile_equal_rotated(tile, 1, tile) ? 1 : 2;
}

void tm_action_list_drop_rotations(TmActionList *list, guint period)
{
    if (period == TM_N_ROTATIONS)
        return;
    guint kept = 0;
    for (guint i = 0; i < list->count; i++)
        if (list->actions[i].verb != &tm_verb_place || list->actions[i].value < period)
            list->actions[kept++] = list->actions[i];
    list->count = kept;
}
