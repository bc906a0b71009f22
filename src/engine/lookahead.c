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
