#include "solver/endgames.h"

#include "player/bot.h"
#include "support/games.h"

static void deal(const TmGame *game, TmRandom *random, guint tiles, TmPosition *position)
{
    g_autoptr(GArray) left = g_array_new(FALSE, FALSE, sizeof(TmTileKind));
    for (TmTileKind kind = 0; kind < tm_ruleset_n_tiles(tm_game_rules(game)); kind++)
        for (guint copy = 0; copy < tm_game_pile_count(game, kind); copy++)
            g_array_append_val(left, kind);
    g_array_set_size(position->pile, 0);
    while (left->len > 0 && position->pile->len < tiles) {
        guint index = tm_random_below(random, left->len);
        g_array_append_val(position->pile, g_array_index(left, TmTileKind, index));
        g_array_remove_index_fast(left, index);
    }
}

TmPosition *tm_test_endgame(TmRuleset *rules, guint64 seed, TmEndgamePlan plan)
{
    g_autoptr(TmGame) game = tm_game_new_start(rules);
    g_autoptr(TmBot) bot = tm_bot_new(&(TmBotSpec){.kind = TM_BOT_SENSIBLE}, game);
    TmRandom random = tm_random_new(seed, 0);
    for (guint turn = 0; turn < plan.turns && tm_game_pile_size(game) > plan.tiles; turn++) {
        do {
            TmAction action = tm_bot_choose(bot, game, &random);
            tm_game_apply(game, &action);
        } while (!tm_game_is_between_turns(game));
    }
    TmPosition *position = tm_game_position(game);
    position->pile_kind = plan.pile;
    deal(game, &random, plan.tiles, position);
    return position;
}
