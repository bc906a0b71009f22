/* Games with equal hashes must have equal futures, however they came about. */
#include "digest.h"
#include "support/games.h"

#define N_WALKS 120

/* A game some way in, with a short pile of few kinds, so that different lines often meet. */
static TmGame *start_endgame(TmRuleset *rules, TmRandom *random)
{
    g_autoptr(TmGame) game = tm_game_new_start(rules);
    for (guint decisions = tm_random_below(random, 2) ? 6 : 200;
         !tm_game_is_over(game) && (decisions > 0 || !tm_game_is_between_turns(game));
         decisions -= decisions > 0)
        tm_test_play_one(game, random);
    g_autoptr(TmPosition) position = tm_game_position(game);
    position->pile_kind = TM_PILE_FIXED;
    g_array_set_size(position->pile, 0);
    TmTileKind kinds[2];
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
        do
            kinds[i] = tm_random_below(random, tm_ruleset_n_tiles(rules));
        while (tm_ruleset_tile(rules, kinds[i])->count == 0);
    for (guint i = 0; i < 4; i++)
        g_array_append_val(position->pile, kinds[i / 2]);
    return tm_game_new(rules, position, 0, NULL);
}

typedef struct {
    guint64 hash, path, future;
} Seen;

/* Returns whether another line has led to the same hash. */
static gboolean compare_future(GHashTable *seen, const TmGame *game, guint64 path)
{
    guint64 hash = tm_game_hash(game);
    const Seen *earlier = g_hash_table_lookup(seen, &hash);
    if (earlier && earlier->path == path)
        return FALSE;
    g_autoptr(TmGame) copy = tm_game_copy(game);
    Seen now = {hash, path, tm_test_play_out(copy, hash)};
    if (earlier)
        g_assert_cmphex(now.future, ==, earlier->future);
    else
        g_hash_table_add(seen, g_memdup2(&now, sizeof now));
    return earlier != NULL;
}

/* Walks keep to the first few actions of each kind, or they would never meet. */
static guint walk(GHashTable *seen, TmGame *game, TmRandom *random)
{
    g_auto(TmActionList) legal = {0};
    guint meetings = 0;
    for (guint64 path = 0; !tm_game_is_over(game);) {
        tm_game_legal(game, &legal);
        guint index = tm_random_below(random, MIN(legal.count, 2));
        if (tm_random_below(random, 4) == 0)
            index = legal.count - 1 - index;
        tm_game_apply(game, &legal.actions[index]);
        path = tm_hash_mix(path, index + 1);
        if (tm_game_is_between_turns(game) || tm_random_below(random, 4) == 0)
            meetings += compare_future(seen, game, path);
    }
    return meetings;
}

static void test_equal_futures(void)
{
    guint meetings = 0;
    for (guint seed = 1; seed <= (g_test_thorough() ? 2000 : 40); seed++) {
        g_test_message("seed %u", seed);
        TmRandom random = tm_random_new(seed, 0);
        g_autoptr(TmRuleset) rules = tm_test_random_rules(seed);
        g_autoptr(TmGame) start = start_endgame(rules, &random);
        g_autoptr(TmGame) game = tm_game_copy(start);
        g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
        for (guint i = 0; i < N_WALKS; i++) {
            tm_game_assign(game, start);
            meetings += walk(seen, game, &random);
        }
    }
    g_test_message("%u meetings", meetings);
    g_assert_cmpuint(meetings, >, 100);
}

/* A copy leaves out the room that a board has not yet grown into, so what lay there must not matter. */
static void test_copy_over_larger(void)
{
    g_autoptr(TmSetup) setup = tm_test_setup_new(
        2, TM_NAMES("base", "inns-cathedrals", "traders-builders", "abbey-mayor", "tower", "europe"));
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    g_autoptr(TmGame) start = tm_game_new_start(rules);
    g_autoptr(TmGame) used = tm_game_copy(start);
    for (guint seed = 1; seed <= 3; seed++) {
        g_autoptr(TmGame) fresh = tm_game_new_start(rules);
        TmRandom random = tm_random_new(seed, 0), same = random;
        tm_game_assign(used, start);
        while (!tm_game_is_over(fresh)) {
            tm_test_play_one(fresh, &random);
            tm_test_play_one(used, &same);
            g_assert_cmpuint(tm_game_hash(used), ==, tm_game_hash(fresh));
        }
        g_assert_cmpstr(tm_game_audit(used), ==, NULL);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hash/equal-futures", test_equal_futures);
    g_test_add_func("/hash/copy-over-larger", test_copy_over_larger);
    return g_test_run();
}
