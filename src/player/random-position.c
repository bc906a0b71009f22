#include "player/random-position.h"

#include "player/random-bot.h"

/* People build compactly, and keep some followers in hand. */
#define PLACEMENTS_COMPARED 6
#define TURNS_PER_DEPLOYMENT 2

guint tm_random_position_limit(const TmRuleset *rules)
{
    return (guint)MIN(tm_ruleset_total_copies(rules), TM_MAX_BOARD_TILES);
}

static guint count_neighbors(const TmGame *game, const TmAction *placement)
{
    guint count = 0;
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        count += tm_game_tile_at(game, tm_cell_neighbor(placement->target.spot.cell, side)).tile != NULL;
    return count;
}

static TmAction choose(const TmGame *game, TmRandom *random, TmActionList *scratch)
{
    TmAction best = tm_random_bot_choose(game, random, scratch);
    if (best.verb == &tm_verb_deploy && tm_random_below(random, TURNS_PER_DEPLOYMENT) != 0)
        tm_game_default_action(game, &best);
    for (guint i = 1; best.verb == &tm_verb_place && i < PLACEMENTS_COMPARED; i++) {
        TmAction other = scratch->actions[tm_random_below(random, scratch->count)];
        if (other.verb == &tm_verb_place && count_neighbors(game, &other) > count_neighbors(game, &best))
            best = other;
    }
    return best;
}

TmPosition *tm_random_position(TmRuleset *rules, guint n_tiles, guint64 seed)
{
    g_autoptr(TmPosition) start = tm_position_new_start(rules);
    g_autoptr(TmGame) game = tm_game_new(rules, start, 0, NULL);
    g_auto(TmActionList) scratch = {0};
    TmRandom random = tm_random_new(seed, 0);
    guint laid = start->tiles->len;
    while (!tm_game_is_over(game) &&
           !(tm_game_is_between_turns(game) && (laid >= n_tiles || tm_game_pile_size(game) == 0))) {
        TmAction action = choose(game, &random, &scratch);
        laid += action.verb == &tm_verb_place;
        tm_game_apply(game, &action);
    }
    return tm_game_position(game);
}

static void list_tiles(const TmRuleset *rules, GArray *tiles)
{
    for (TmTileKind kind = 0; kind < tm_ruleset_n_tiles(rules); kind++) {
        const TmTile *tile = tm_ruleset_tile(rules, kind);
        for (guint copy = tile == tm_ruleset_start_tile(rules); copy < tm_ruleset_copies(rules, kind); copy++)
            g_array_append_val(tiles, kind);
    }
}

static void favor(const TmGame *game, const TmTileSet *set, TmRandom *random, TmActionList *draws,
                  TmAction *draw)
{
    guint seen = 0;
    tm_game_legal_answers(game, draws);
    for (const TmAction *other = draws->actions; other < draws->actions + draws->count; other++)
        if (tm_ruleset_tile(tm_game_rules(game), other->value)->set == set &&
            tm_random_below(random, ++seen) == 0)
            *draw = *other;
}

/* What may come next depends on what lies, so a game is played to find out. */
GArray *tm_random_pile(TmRuleset *rules, const TmPilePlan *plan, TmRandom *random)
{
    g_autoptr(TmPosition) start = tm_position_new_start(rules);
    if (plan->listed) {
        start->pile_kind = TM_PILE_RANDOM;
        list_tiles(rules, start->pile);
    }
    g_autoptr(TmGame) game = tm_game_new(rules, start, 0, NULL);
    g_auto(TmActionList) scratch = {0};
    GArray *pile = g_array_new(FALSE, FALSE, sizeof(TmTileKind));
    while (pile->len < plan->count && tm_game_pile_size(game) > 0 && !tm_game_is_over(game)) {
        TmAction action = tm_random_bot_choose(game, random, &scratch);
        if (action.verb == &tm_verb_draw && plan->favored && pile->len >= plan->first &&
            pile->len <= plan->last)
            favor(game, plan->favored, random, &scratch, &action);
        if (action.verb == &tm_verb_draw)
            g_array_append_val(pile, action.value);
        tm_game_apply(game, &action);
    }
    return pile;
}
