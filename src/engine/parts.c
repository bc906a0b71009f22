/* Placing a tile of several cells. Its cell is that of its first part, about which it turns. */
#include "engine/board.h"
#include "engine/turn.h"

static TmCell cell_of_part(const TmTile *part, TmCell first, TmRotation rotation)
{
    return tm_laid_tile_part((TmLaidTile){NULL, first, rotation}, part).cell;
}

/* The first part that would lie on or beside the board, or NULL. */
static const TmTile *find_anchor(const TmGame *game, TmCell cell, TmRotation rotation)
{
    const TmTile *part = tm_game_tile_in_hand(game);
    while (part && !tm_board_find_site(game, cell_of_part(part, cell, rotation)))
        part = part->next_part;
    return part;
}

gboolean tm_parts_check(const TmGame *game, TmCell cell, TmRotation rotation, TmVerdict *verdict)
{
    gboolean allowed = find_anchor(game, cell, rotation) != NULL;
    if (!allowed)
        tm_verdict_refuse(verdict, "tile.detached", "", game->state->active);
    /* Each part is checked as if it were in hand, with those before it counted. */
    TmGameView view;
    tm_game_view(game, &view);
    for (const TmTile *part = tm_game_tile_in_hand(game); part && (allowed || verdict);
         part = part->next_part, view.state.n_tiles++) {
        view.state.hand = tm_ruleset_find_tile(game->rules, part->name);
        allowed &= tm_game_check_cell(&view.game, cell_of_part(part, cell, rotation), rotation, verdict);
    }
    return allowed;
}

/* With no list, it stops at the first placement and says whether there is one. */
static gboolean find_placements(const TmGame *game, TmActionList *list)
{
    for (TmSiteId site = 1; site < game->state->n_sites; site++) {
        for (TmRotation rotation = 0; !tm_site_has_tile(game, site) && rotation < TM_N_ROTATIONS;
             rotation++) {
            for (const TmTile *part = tm_game_tile_in_hand(game); part; part = part->next_part) {
                TmCell cell = cell_of_part(part, game->sites[site].cell, (rotation + 2) % TM_N_ROTATIONS);
                if (find_anchor(game, cell, rotation) != part || !tm_parts_check(game, cell, rotation, NULL))
                    continue;
                if (!list)
                    return TRUE;
                TmAction *action = tm_action_list_add(list, &tm_verb_place);
                action->target.spot.cell = cell;
                action->value = rotation;
            }
        }
    }
    return FALSE;
}

G_NO_INLINE void tm_parts_offer(const TmGame *game, TmActionList *list)
{
    find_placements(game, list);
}

G_NO_INLINE gboolean tm_parts_fit(const TmGame *game)
{
    return find_placements(game, NULL);
}

G_NO_INLINE void tm_parts_lay_rest(TmGame *game, TmLaidTile first)
{
    for (const TmTile *part = first.tile->next_part; part; part = part->next_part)
        tm_board_lay(game, cell_of_part(part, first.cell, first.rotation),
                     tm_layout_index(tm_ruleset_find_tile(game->rules, part->name), first.rotation));
}

G_NO_INLINE guint tm_game_placed_sites(const TmGame *game, TmSiteId sites[TM_MAX_PARTS])
{
    TmLaidTile first = tm_game_placed_tile(game);
    guint count = 0;
    for (const TmTile *part = first.tile; part && count < TM_MAX_PARTS; part = part->next_part)
        sites[count++] = tm_board_find_site(game, cell_of_part(part, first.cell, first.rotation));
    return count;
}
