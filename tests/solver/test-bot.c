/* The sensible bot wins, repeats itself, and plays legally under any rules. */
#include "player/random-bot.h"
#include "player/sensible-bot.h"
#include "support/games.h"

#define MATCHES 100

/* Returns the sensible bot's lead over the random one. */
static int play_match(TmRuleset *rules, guint seed)
{
    g_autoptr(TmGame) game = tm_test_start_game(rules);
    g_auto(TmActionList) scratch = {0};
    TmRandom random = tm_random_new(seed, 0);
    TmPlayer sensible = seed % 2;
    tm_game_hurry(game);
    while (!tm_game_is_over(game)) {
        TmAction action = tm_game_decider(game) == sensible ? tm_sensible_bot_choose(game, &random, &scratch)
                                                            : tm_random_bot_choose(game, &random, &scratch);
        tm_game_apply(game, &action);
    }
    return tm_game_score(game, sensible) - tm_game_score(game, 1 - sensible);
}

static guint count_wins(const char *const *sets, guint matches)
{
    g_autoptr(TmSetup) setup = tm_test_setup_new(2, sets);
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    guint wins = 0;
    for (guint seed = 0; seed < matches; seed++)
        wins += play_match(rules, seed) > 0;
    g_assert_cmpint(play_match(rules, 1), ==, play_match(rules, 1));
    g_test_message("%u wins in %u games", wins, matches);
    return wins;
}

static void test_beats_random(void)
{
    g_assert_cmpuint(count_wins((const char *const[]){"base", NULL}, MATCHES), >=, MATCHES * 95 / 100);
    const char *const all[] = {"base", "abbey-mayor", "plague", "porxada", "europe", NULL};
    g_assert_cmpuint(count_wins(all, 20), >=, 18);
}

static void test_plays_legally(void)
{
    for (guint seed = 0; seed < 12; seed++) {
        g_autoptr(TmRuleset) rules = tm_test_random_rules(seed);
        g_autoptr(TmGame) game = tm_test_start_game(rules);
        g_auto(TmActionList) scratch = {0};
        TmRandom random = tm_random_new(seed, 0);
        if (seed % 2)
            tm_game_hurry(game);
        while (!tm_game_is_over(game)) {
            /* A game of all sets is long, so the random bot takes most of its decisions. */
            gboolean thinks = tm_random_below(&random, 1 + tm_game_pile_size(game) / 2) == 0;
            TmAction action =
                (thinks ? tm_sensible_bot_choose : tm_random_bot_choose)(game, &random, &scratch);
            g_assert_true(tm_game_check(game, &action, NULL));
            tm_game_apply(game, &action);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bot/beats-random", test_beats_random);
    g_test_add_func("/bot/plays-legally", test_plays_legally);
    return g_test_run();
}
