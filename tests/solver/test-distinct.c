/* Leaving out the free actions that cannot matter loses no result. Run with -m thorough for more seeds. */
#include "engine/lookahead.h"
#include "player/solver/solver.h"
#include "scenario/vocabulary.h"
#include "solver/endgames.h"
#include "solver/plain.h"
#include "support/games.h"

#include <math.h>

/* Small crowded boards, where followers are short and every flea is near one. */
static TmRuleset *new_rules(guint seed)
{
    g_autoptr(TmSetup) setup =
        tm_test_setup_new(2 + (seed % 5 == 4),
                          (const char *const[]){"base", "abbey-mayor", "plague", "porxada", "europe", NULL});
    tm_test_set_option(setup, "followers", seed % 3 ? "2" : "4");
    tm_test_set_option(setup, "wagons", seed % 2 ? "3" : "1");
    tm_test_set_option(setup, "wagon", seed / 2 % 2 ? "connected" : "adjacent");
    tm_test_set_option(setup, "plague-flight", seed / 4 % 3 ? "any" : "infested");
    tm_test_set_option(setup, "fleas", seed % 4 ? "3" : "6");
    tm_test_set_option(setup, "plague-delay", "0");
    tm_test_set_option(setup, "plague-crossing", seed % 7 ? "yes" : "no");
    tm_test_set_option(setup, "porxada-bubble", "occupiers");
    return tm_ruleset_new(setup);
}

/* The pile has no Porxada, and every third ends on a tile that acts when it is placed. */
static TmGame *new_endgame(TmRuleset *rules, guint seed, guint tiles)
{
    static const char *const acting[] = {"europe/A", "plague/E", "europe/A", "plague/C"};
    TmRandom random = tm_random_new(seed, 0);
    g_autoptr(TmPosition) start = tm_position_new_start(rules);
    start->pile_kind = TM_PILE_FIXED;
    for (TmPlayer player = seed % 11 == 0; player < tm_ruleset_n_players(rules); player++)
        tm_position_add_setting(start, tm_scenario_find_option(NULL, TM_WORDS_PLAYER_SETTINGS, "abbeys"),
                                player, 0);
    guint count = 8 + seed % 13;
    while (start->pile->len < count) {
        guint index = start->pile->len;
        TmTileKind kind = tm_random_below(&random, tm_ruleset_n_tiles(rules));
        const TmTile *tile = tm_ruleset_tile(rules, kind);
        if (index == 2 || (index == 6 && seed % 2))
            kind = tm_ruleset_find_tile(rules, index == 2 ? "plague/D" : "plague/F");
        else if (index == count - 1 - seed / 12 % tiles && seed % 3 == 0)
            kind = tm_ruleset_find_tile(rules, acting[seed / 3 % G_N_ELEMENTS(acting)]);
        else if (tile->count == 0 || tile->symbols.count > 0 || g_str_has_prefix(tile->name, "porxada"))
            continue;
        g_array_append_val(start->pile, kind);
    }
    TmGame *game = tm_game_new(rules, start, 0, NULL);
    g_auto(TmActionList) list = {0};
    while (tm_game_pile_size(game) > tiles || !tm_game_is_between_turns(game)) {
        tm_game_legal_answers(game, &list);
        if (list.count == 0)
            tm_game_legal(game, &list);
        tm_game_apply(game, &list.actions[tm_random_below(&random, list.count)]);
    }
    return game;
}

typedef struct {
    gboolean distinct;
    guint pile;                 /* It stops between turns, with so many tiles left */
    GHashTable *seen, *results; /* Sets of guint64 */
    gint64 *budget;
} Walk;

static gboolean add_number(GHashTable *set, guint64 number)
{
    return g_hash_table_add(set, g_memdup2(&number, sizeof number));
}

static guint64 sum_results(const TmGame *game, gboolean distinct, guint pile, gint64 *budget);

static void walk_on(const Walk *walk, const TmGame *game, const TmAction *previous)
{
    if (--*walk->budget < 0 || (!previous && !add_number(walk->seen, tm_game_hash(game))))
        return;
    if (tm_game_is_over(game)) {
        add_number(walk->results,
                   tm_hash_mix(tm_hash_mix(tm_game_score(game, 0), 1), tm_game_score(game, 1)));
        return;
    }
    if (walk->pile > 0 && tm_game_pile_size(game) == walk->pile && tm_game_is_between_turns(game)) {
        add_number(walk->results, sum_results(game, TRUE, 0, walk->budget));
        return;
    }
    g_auto(TmActionList) list = {0};
    g_autoptr(TmGame) next = tm_game_copy(game);
    TmSearchPlace place = {walk->distinct ? tm_game_sight(game) : TM_SEES_ALL, tm_game_turns_after(game, 0),
                           previous, FALSE};
    tm_game_legal_distinct(game, place, &list);
    g_assert_cmpuint(list.count, >, 0);
    for (const TmAction *action = list.actions; action < list.actions + list.count; action++) {
        g_assert_true(!action->verb->offer || !walk->distinct || tm_game_check(game, action, NULL));
        tm_game_assign(next, game);
        tm_game_apply(next, action);
        walk_on(walk, next, walk->distinct && action->verb->offer ? action : NULL);
    }
}

/* A hash of all the final scores that can come about; or with a `pile`, of all such sets that can be left. */
static guint64 sum_results(const TmGame *game, gboolean distinct, guint pile, gint64 *budget)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GHashTable) results = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    walk_on(&(Walk){distinct, pile, seen, results, budget}, game, NULL);
    guint64 sum = 0;
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, results);
    for (gpointer result; g_hash_table_iter_next(&iter, &result, NULL);)
        sum += tm_hash_mix(*(guint64 *)result, 1);
    return sum;
}

/* From every step of a random turn, as a result that is lost after one placement may come after another. */
static void test_same_results(gconstpointer data)
{
    guint tiles = GPOINTER_TO_UINT(data);
    guint compared = 0;
    guint seeds = (g_test_thorough() ? 6000 : 150) / (tiles == 1 ? 1 : 20);
    for (guint seed = 0; seed < seeds; seed++) {
        g_autoptr(TmRuleset) rules = new_rules(seed);
        g_autoptr(TmGame) game = new_endgame(rules, seed, tiles);
        g_assert_cmpint(tm_game_sight(game), !=, TM_SEES_ALL);
        TmRandom random = tm_random_new(seed, 1);
        g_auto(TmActionList) list = {0};
        do {
            gint64 budget = g_test_thorough() ? 100000 : 15000;
            guint64 some = tm_game_is_in_gap(game) ? sum_results(game, TRUE, tiles - 1, &budget) : 0;
            guint64 all = tm_game_is_in_gap(game) ? sum_results(game, FALSE, tiles - 1, &budget) : 0;
            if (budget >= 0 && some != all)
                g_error("Seed %u differs at the step %s", seed, tm_game_step(game));
            compared += budget >= 0 && all;
            tm_game_legal_answers(game, &list);
            if (list.count > 0)
                tm_game_apply(game, &list.actions[tm_random_below(&random, list.count)]);
        } while (list.count > 0 && !tm_game_is_between_turns(game));
    }
    g_test_message("%u steps compared", compared);
    g_assert_cmpuint(compared, >, seeds);
}

static void test_same_value(void)
{
    guint wanted = g_test_thorough() ? 600 : 12;
    for (guint seed = 0, compared = 0; compared < wanted; seed++) {
        g_assert_cmpuint(seed, <, 20 * wanted);
        g_autoptr(TmRuleset) rules = new_rules(seed);
        g_autoptr(TmGame) game = new_endgame(rules, seed, 1 + seed % 2);
        TmSolvePlan plan = {seed / 2 % 2, seed % 3 ? TM_GOAL_LEAD : TM_GOAL_POINTS, .threads = 1};
        double value = tm_test_plain_value(game, &plan, g_test_thorough() ? 300000 : 30000);
        if (isnan(value))
            continue;
        g_autoptr(TmSolution) solution = tm_solve(game, &plan);
        g_assert_true(solution->proved);
        g_assert_cmpfloat(solution->value, ==, value);
        compared++;
    }
}

/* The last turn's value by the distinct actions, or by hopes. Hopes that hash alike must be equal. */
static double value_of(const TmGame *game, TmSearchPlace place, TmPlayer mover, GHashTable *known)
{
    g_auto(TmActionList) list = {0};
    if (tm_game_is_over(game))
        return tm_game_score(game, mover) - tm_game_score(game, !mover);
    tm_game_legal_distinct(game, place, &list);
    double side = tm_game_decider(game) == mover ? 1 : -1;
    double best = list.count > 0 ? -INFINITY : INFINITY;
    g_autoptr(TmGame) next = tm_game_copy(game);
    for (const TmAction *action = list.actions; action < list.actions + list.count; action++) {
        tm_game_assign(next, game);
        tm_game_apply(next, action);
        place.previous = action->verb->offer ? action : NULL;
        best = fmax(best, side * value_of(next, place, mover, known));
    }
    guint64 key = tm_game_hash_hopes(game);
    const double *earlier = place.hopes ? g_hash_table_lookup(known, &key) : NULL;
    if (earlier)
        g_assert_cmpfloat(*earlier, ==, best);
    else if (place.hopes)
        g_hash_table_insert(known, g_memdup2(&key, sizeof key), g_memdup2(&best, sizeof best));
    return side * best;
}

/* The last turns of one game differ only by the spread and the flight before. */
static void test_hopes(void)
{
    guint bounded = 0;
    for (guint seed = 0; seed < (g_test_thorough() ? 1500U : 12U); seed++) {
        g_autoptr(TmRuleset) rules = new_rules(seed);
        g_autoptr(GHashTable) known = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
        g_autoptr(TmGame) start = new_endgame(rules, seed, 2);
        g_auto(TmActionList) list = {0};
        for (guint way = 0; way < 4; way++) {
            g_autoptr(TmGame) game = tm_game_copy(start);
            TmRandom same = tm_random_new(seed, 1), own = tm_random_new(seed, 2 + way);
            while (!tm_game_is_over(game)) {
                TmSearchPlace place = {tm_game_sight(game), .hopes = TRUE};
                TmPlayer mover = tm_game_active_player(game);
                if (tm_game_is_in_gap(game) && tm_game_turns_after(game, 0) == 0) {
                    double most = value_of(game, place, mover, known);
                    place.hopes = FALSE;
                    g_assert_true(isinf(most) || value_of(game, place, mover, known) <= most);
                    bounded += !isinf(most);
                }
                gboolean is_free = tm_game_is_ending_turn(game);
                (is_free ? tm_game_legal : tm_game_legal_answers)(game, &list);
                tm_game_apply(game, &list.actions[tm_random_below(is_free ? &own : &same, list.count)]);
            }
        }
    }
    g_assert_cmpuint(bounded, >, 50);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/distinct/last-turn", GUINT_TO_POINTER(1), test_same_results);
    g_test_add_data_func("/distinct/last-but-one", GUINT_TO_POINTER(2), test_same_results);
    g_test_add_func("/distinct/hopes", test_hopes);
    g_test_add_func("/distinct/value", test_same_value);
    return g_test_run();
}
