/* Everything that runs on several threads gives what it gives on one. CI runs this under ThreadSanitizer. */
#include "base/parallel.h"
#include "formats/tileset/builtin.h"
#include "player/solver/finder.h"
#include "reports/export.h"
#include "solver/endgames.h"
#include "support/games.h"

#define THREADS 4

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>

/* GLib locks by futex, which the sanitizer cannot see. The linker sends our calls through these. */
// NOLINTBEGIN(bugprone-reserved-identifier)
#define WRAP(name, Type, before, after) \
    void __real_##name(Type *object);   \
    void __wrap_##name(Type *object);   \
    void __wrap_##name(Type *object)    \
    {                                   \
        before;                         \
        __real_##name(object);          \
        after;                          \
    }
WRAP(g_mutex_lock, GMutex, , __tsan_acquire(object))
WRAP(g_mutex_unlock, GMutex, __tsan_release(object), )
// NOLINTEND(bugprone-reserved-identifier)
#endif

static gboolean count_visit(guint64 index, guint thread, gpointer visits)
{
    g_assert_cmpuint(thread, <, THREADS);
    ((guint *)visits)[index]++;
    return index != 500;
}

static void test_loop(void)
{
    guint visits[1000] = {0};
    tm_parallel_for(G_N_ELEMENTS(visits), THREADS, count_visit, visits);
    for (guint i = 0; i < G_N_ELEMENTS(visits); i++)
        g_assert_true(i <= 500 ? visits[i] == 1 : visits[i] <= visits[i - 1]);
}

static void assert_same_moves(TmSolution *one, const TmChoice *a, TmSolution *other, const TmChoice *b)
{
    g_assert_cmpuint(a->n_best, ==, b->n_best);
    g_assert_cmpuint(a->n_moves, ==, b->n_moves);
    for (guint i = 0; i < a->n_moves; i++) {
        g_assert_cmpuint(a->moves[i].path, ==, b->moves[i].path);
        g_assert_cmpfloat(a->moves[i].value, ==, b->moves[i].value);
        g_assert_cmpint(a->moves[i].is_bound, ==, b->moves[i].is_bound);
    }
    g_autoptr(GArray) first = tm_solution_line(one, a->moves, 0);
    g_autoptr(GArray) second = tm_solution_line(other, b->moves, 0);
    g_assert_cmpuint(first->len, ==, second->len);
    for (guint i = 0; i < first->len; i++)
        g_assert_true(
            tm_action_equal(&g_array_index(first, TmAction, i), &g_array_index(second, TmAction, i)));
}

static void test_solver(void)
{
    const char *const sets[] = {"base", "abbey-mayor", "traders-builders", NULL};
    g_autoptr(TmSetup) setup = tm_test_setup_new(2, sets);
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    for (guint seed = 0; seed < 6; seed++) {
        TmEndgamePlan endgame = {4 + seed, 2, seed % 2 ? TM_PILE_FIXED : TM_PILE_RANDOM};
        g_autoptr(TmPosition) position = tm_test_endgame(rules, seed, endgame);
        g_autoptr(TmGame) game = tm_game_new(rules, position, 0, NULL);
        TmSolvePlan plan = {position->turn, .detail = seed % 3 ? TM_DETAIL_BEST : TM_DETAIL_RANKING,
                            .threads = 1};
        g_autoptr(TmSolution) alone = tm_solve(game, &plan);
        plan.threads = THREADS;
        g_autoptr(TmSolution) together = tm_solve(game, &plan);
        g_assert_cmpfloat(alone->value, ==, together->value);
        for (guint i = 0; i < alone->n_choices; i++)
            assert_same_moves(alone, &alone->choices[i], together, &together->choices[i]);
    }
}

static TmScenario *new_setup(const char *more)
{
    TmScenario *setup = tm_balance_setup_new(2);
    tm_scenario_add_use(setup, tm_builtin_tile_set("base"), NULL);
    if (more)
        tm_scenario_add_use(setup, tm_builtin_tile_set(more), NULL);
    return setup;
}

static void test_finder(void)
{
    g_autoptr(TmScenario) setup = new_setup(NULL);
    TmFindPlan plan = {setup,      TM_THEME_ANY,     TM_DIFFICULTY_EASY,
                       .count = 2, .board_tiles = 6, .threads = THREADS};
    g_autoptr(GPtrArray) together = tm_find_puzzles(&plan);
    plan.threads = 1;
    g_autoptr(GPtrArray) alone = tm_find_puzzles(&plan);
    for (guint i = 0; i < plan.count; i++)
        g_assert_cmpuint(((TmFoundPuzzle *)alone->pdata[i])->game, ==,
                         ((TmFoundPuzzle *)together->pdata[i])->game);
}

static void test_games(void)
{
    g_autoptr(TmScenario) before = new_setup(NULL);
    g_autoptr(TmScenario) after = new_setup("wells");
    g_autoptr(TmRuleset) rules = tm_scenario_rules(after);
    TmSimulationPlan plans[] = {{.games = 30, .threads = THREADS}, {.games = 30, .threads = 1}};
    g_assert_cmpuint(tm_simulate(rules, &plans[0]).signature, ==, tm_simulate(rules, &plans[1]).signature);
    g_autoptr(TmBalance) together = tm_balance_new(before, after, &plans[0], NULL);
    g_autoptr(TmBalance) alone = tm_balance_new(before, after, &plans[1], NULL);
    g_autofree char *one = tm_balance_to_csv(alone);
    g_autofree char *other = tm_balance_to_csv(together);
    g_assert_cmpstr(one, ==, other);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/threads/loop", test_loop);
    g_test_add_func("/threads/solver", test_solver);
    g_test_add_func("/threads/finder", test_finder);
    g_test_add_func("/threads/games", test_games);
    return g_test_run();
}
