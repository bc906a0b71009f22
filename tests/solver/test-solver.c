/* The solver agrees with a plain search, and says truly how far it got. Run with -m thorough for more seeds.
 */
#include "engine/lookahead.h"
#include "expansions/registry.h"
#include "formats/tileset/builtin.h"
#include "player/solver/forecast.h"
#include "player/solver/solver.h"
#include "solver/endgames.h"
#include "solver/plain.h"
#include "support/games.h"

#include <math.h>

#define EPSILON 1e-6

static TmRuleset *new_rules(guint n_players, const char *more)
{
    g_autoptr(TmSetup) setup = tm_test_setup_new(n_players, (const char *const[]){"base", more, NULL});
    if (g_strcmp0(more, "plague") == 0) {
        tm_test_set_option(setup, "plague-delay", "0");
        tm_test_set_option(setup, "fleas", "3");
    }
    return tm_ruleset_new(setup);
}

static TmGame *new_endgame(TmRuleset *rules, guint seed, TmEndgamePlan plan)
{
    g_autoptr(TmPosition) position = tm_test_endgame(rules, seed, plan);
    return tm_game_new(rules, position, 0, NULL);
}

static TmGame *play(const TmGame *game, const GArray *actions)
{
    TmGame *played = tm_game_copy(game);
    for (guint i = 0; i < actions->len; i++) {
        g_assert_true(tm_game_check(played, &g_array_index(actions, TmAction, i), NULL));
        tm_game_apply(played, &g_array_index(actions, TmAction, i));
    }
    return played;
}

static gboolean has_even_supply(const TmGame *game, gconstpointer data)
{
    return (tm_game_supply(game, 0, TM_FOLLOWER) + (guint)tm_game_score(game, 0)) % 2 == 0;
}

static void check_move(const TmGame *game, const TmSolvePlan *plan, TmSolution *solution,
                       const TmChoice *choice, guint index)
{
    const TmRankedMove *move = &choice->moves[index];
    g_autoptr(GArray) actions = tm_solution_move(solution, move);
    g_autoptr(TmGame) after = play(game, actions);
    double value = tm_test_plain_value(after, plan, G_MAXINT64);
    double side = choice->decider == plan->player ? 1 : -1;
    g_assert_cmpint(index < choice->n_best, ==, fabs(value - choice->value) < EPSILON);
    if (move->is_bound)
        g_assert_cmpfloat(side * value, <, side * move->value + EPSILON);
    else
        g_assert_cmpfloat_with_epsilon(move->value, value, EPSILON);

    g_autoptr(GArray) line = tm_solution_line(solution, move, 0);
    g_autoptr(TmGame) end = play(game, line);
    if (solution->guessed)
        return; /* Its line stops after the move */
    g_assert_cmpuint(tm_game_pile_size(end), ==, 0);
    g_auto(TmActionList) left = {0};
    tm_game_legal(end, &left);
    g_assert_true(left.count == 0 || left.actions[0].verb == &tm_verb_end_game);
    if (tm_game_pile_peek(game, 0) != TM_NO_TILE)
        g_assert_cmpfloat_with_epsilon(tm_test_plain_value(end, plan, G_MAXINT64), value, EPSILON);
}

/* FALSE if the plain search cannot afford it. */
static gboolean compare(const TmGame *given, guint seed)
{
    /* Hidden cards are guessed, and the plain search gets the same guess. */
    TmPlayer seat =
        tm_game_decider(given) == TM_NO_PLAYER ? tm_game_active_player(given) : tm_game_decider(given);
    g_autoptr(TmGame) game = tm_game_copy(given);
    tm_game_deal_secrets(game, seat, &(TmRandom){0});
    guint n_players = tm_ruleset_n_players(tm_game_rules(game));
    TmSolvePlan plan = {.player = seed % 5 ? tm_game_active_player(game) : seed % n_players,
                        .goal = seed % 7 < 4 ? (TmGoal)(seed % 7) : TM_GOAL_LEAD,
                        .reached = has_even_supply,
                        .detail = seed % 3 ? TM_DETAIL_RANKING : TM_DETAIL_BEST,
                        .threads = 1 + seed % 3};
    double value = tm_test_plain_value(game, &plan, g_test_thorough() ? 500000 : 60000);
    if (isnan(value))
        return FALSE;
    g_autoptr(TmSolution) solution = tm_solve(given, &plan);
    g_assert_cmpint(solution->proved, ==, !tm_game_has_secrets(given, seat));
    g_assert_true(solution->ranked || plan.detail == TM_DETAIL_BEST);
    g_assert_cmpfloat_with_epsilon(solution->value, value, EPSILON);
    for (const TmChoice *choice = solution->choices; choice < solution->choices + solution->n_choices;
         choice++)
        for (guint i = 0; i < choice->n_moves; i += 1 + choice->n_moves / 4)
            check_move(game, &plan, solution, choice, i);
    return TRUE;
}

/* Puts one of the set's own tiles in the pile, as a deal would seldom hold one. */
static void slip_in(TmRuleset *rules, const char *set, TmPosition *position, guint seed)
{
    const GPtrArray *tiles = tm_builtin_tile_set(set)->tiles;
    const TmTile *tile = tiles->len > 0 ? tiles->pdata[seed % tiles->len] : NULL;
    if (seed % 4 > 0 && tile && tile->count > 0)
        g_array_index(position->pile, TmTileKind, seed % position->pile->len) =
            tm_ruleset_find_tile(rules, tile->name);
}

static void test_agrees_in_set(gconstpointer set)
{
    guint wanted = g_test_thorough() ? 30 : 4;
    for (guint seed = 0, compared = 0; compared < wanted; seed++) {
        g_assert_cmpuint(seed, <, 20 * wanted);
        g_autoptr(TmRuleset) rules = new_rules(seed % 4 == 3 ? 3 : 2, set);
        guint tiles = seed % 3 == 0 ? 3 : 2;
        TmEndgamePlan plan = {tiles == 3 ? seed % 2 : 2 + seed % 7, tiles,
                              seed / 3 % 2 ? TM_PILE_FIXED : TM_PILE_RANDOM};
        g_autoptr(TmPosition) position = tm_test_endgame(rules, seed, plan);
        slip_in(rules, set, position, seed);
        g_autoptr(TmGame) game = tm_game_new(rules, position, 0, NULL);
        compared += compare(game, seed);
    }
}

/* Later positions have holes for abbeys, barns, wagons and fleas on the move. */
static void test_agrees_under_any_rules(void)
{
    guint wanted = g_test_thorough() ? 80 : 12;
    for (guint seed = 0, compared = 0; compared < wanted; seed++) {
        g_assert_cmpuint(seed, <, 20 * wanted);
        g_autoptr(TmRuleset) rules = tm_test_random_rules(seed);
        TmEndgamePlan plan = {8 + seed % 30, 1 + (seed % 4 == 1),
                              seed % 8 < 4 ? TM_PILE_RANDOM : TM_PILE_FIXED};
        g_autoptr(TmGame) game = new_endgame(rules, seed, plan);
        compared += compare(game, seed);
    }
}

/* A few sets, and few figures, so that the plain search can afford the depth. */
static TmRuleset *new_mix(guint seed, guint others)
{
    TmRandom random = tm_random_new(seed, 1);
    const char *const *ids = tm_builtin_tile_set_ids() + 1;
    guint n_ids = g_strv_length((GStrv)ids);
    g_autoptr(TmSetup) setup = tm_test_setup_new(2 + (seed % 5 == 4), (const char *const[]){"base", NULL});
    for (guint i = 0; i < n_ids; i++)
        if (i == seed % n_ids || tm_random_below(&random, n_ids) < others)
            tm_rules_use(setup, tm_builtin_tile_set(ids[i]), NULL);
    tm_test_set_option(setup, "followers", seed % 2 ? "1" : "2");
    tm_test_set_option(setup, "fleas", "3");
    return tm_ruleset_new(setup);
}

static void test_agrees_in_mixes(gconstpointer data)
{
    guint tiles = GPOINTER_TO_UINT(data);
    guint wanted = (g_test_thorough() ? 40 : 4) * (6 - tiles);
    for (guint seed = 100 * tiles, compared = 0; compared < wanted; seed++) {
        g_assert_cmpuint(seed, <, 100 * tiles + 40 * wanted);
        g_autoptr(TmRuleset) rules = new_mix(seed, 6 - tiles);
        TmEndgamePlan endgame = {seed % (8 - tiles), tiles,
                                 seed % 4 || tiles > 3 ? TM_PILE_FIXED : TM_PILE_RANDOM};
        g_autoptr(TmGame) game = new_endgame(rules, seed, endgame);
        TmSolvePlan plan = {tm_game_active_player(game), .threads = 1 + seed % 3};
        /* A shorter game tells cheaply whether the plain search has any hope. */
        endgame.tiles -= tiles == 3 ? 1 : 2;
        g_autoptr(TmGame) shorter = new_endgame(rules, seed, endgame);
        if (!g_test_thorough() && isnan(tm_test_plain_value(shorter, &plan, 10000)))
            continue;
        double value = tm_test_plain_value(game, &plan, g_test_thorough() ? 2000000 : 150000);
        if (isnan(value))
            continue;
        g_autoptr(TmSolution) solution = tm_solve(game, &plan);
        g_assert_true(solution->proved);
        g_assert_cmpfloat_with_epsilon(solution->value, value, EPSILON);
        compared++;
    }
}

/* With one follower each there are few moves, so the plain search can see through nested draws. */
static void test_agrees_in_depth(void)
{
    g_autoptr(TmSetup) setup = tm_test_setup_new(2, (const char *const[]){"base", NULL});
    tm_test_set_option(setup, "followers", "1");
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    guint wanted = g_test_thorough() ? 40 : 6;
    for (guint seed = 0, compared = 0; compared < wanted; seed++) {
        g_assert_cmpuint(seed, <, 20 * wanted);
        TmEndgamePlan plan = {2, g_test_thorough() ? 4 : 3, seed % 4 ? TM_PILE_RANDOM : TM_PILE_FIXED};
        g_autoptr(TmGame) game = new_endgame(rules, seed, plan);
        compared += compare(game, seed);
    }
}

/* No plain search reaches the end of a real game. But a mayor that nobody has turns the forecast off, and
 * with every move ranked, no draw at the top is cut short. */
static void test_shortcuts_agree_on_full_boards(void)
{
    g_autoptr(TmRuleset) plain = new_rules(2, NULL);
    g_autoptr(TmSetup) setup = tm_test_setup_new(2, (const char *const[]){"base", NULL});
    tm_rules_use(setup, tm_builtin_tile_set("abbey-mayor"), (const char *const[]){"mayor", NULL});
    tm_test_set_option(setup, "mayors", "0");
    g_autoptr(TmRuleset) modular = tm_ruleset_new(setup);
    for (guint seed = 0; seed < (g_test_thorough() ? 12U : 2U); seed++) {
        TmEndgamePlan plan = {G_MAXUINT, g_test_thorough() ? 4 : 3,
                              seed % 2 ? TM_PILE_FIXED : TM_PILE_RANDOM};
        g_autoptr(TmPosition) position = tm_test_endgame(plain, seed, plan);
        g_autoptr(TmGame) fast = tm_game_new(plain, position, 0, NULL);
        g_autoptr(TmGame) slow = tm_game_new(modular, position, 0, NULL);
        g_autoptr(TmSolution) best = tm_solve(fast, &(TmSolvePlan){.player = position->turn});
        g_autoptr(TmSolution) all =
            tm_solve(slow, &(TmSolvePlan){position->turn, .detail = TM_DETAIL_RANKING});
        g_assert_cmpfloat_with_epsilon(best->value, all->value, EPSILON);
        g_assert_cmpuint(best->choices[0].n_best, ==, all->choices[0].n_best);
    }
}

static void check_forecast(const TmGame *game, TmForecast *forecast, const TmAction *placement)
{
    g_autoptr(TmGame) after = tm_game_copy(game);
    tm_game_apply(after, placement);
    int scores[TM_MAX_PLAYERS];
    g_assert_true(tm_forecast_placement(forecast, placement, scores));
    for (TmPlayer player = 0; player < tm_ruleset_n_players(tm_game_rules(game)); player++)
        g_assert_cmpfloat(
            scores[player], ==,
            tm_test_plain_value(after, &(TmSolvePlan){player, .goal = TM_GOAL_POINTS}, G_MAXINT64));
}

static void test_forecast(void)
{
    for (guint seed = 0; seed < (g_test_thorough() ? 3000U : 100U); seed++) {
        g_autoptr(TmRuleset) rules = new_rules(1 + seed % TM_MAX_PLAYERS, NULL);
        g_autoptr(TmGame) game = new_endgame(rules, seed, (TmEndgamePlan){seed % 71, 1, TM_PILE_FIXED});
        g_autoptr(TmForecast) forecast = tm_forecast_new(game);
        g_auto(TmActionList) list = {0};
        for (tm_game_legal(game, &list); !tm_game_tile_in_hand(game); tm_game_legal(game, &list))
            tm_game_apply(game, list.actions);
        tm_forecast_begin(forecast, game);
        for (guint i = 0; i < list.count && list.actions[i].verb == &tm_verb_place; i++)
            check_forecast(game, forecast, &list.actions[i]);
    }
    g_autoptr(TmRuleset) rules = new_rules(2, "abbey-mayor");
    g_autoptr(TmGame) game = tm_game_new_start(rules);
    g_assert_null(tm_forecast_new(game));
}

static guint count_first_moves(const char *tile)
{
    g_autoptr(TmRuleset) rules = new_rules(2, NULL);
    g_autoptr(TmPosition) position = tm_position_new_start(rules);
    TmTileKind kind = tm_ruleset_find_tile(rules, tile);
    position->pile_kind = TM_PILE_FIXED;
    g_array_append_val(position->pile, kind);
    g_autoptr(TmGame) game = tm_game_new(rules, position, 0, NULL);
    g_autoptr(TmSolution) solution = tm_solve(game, &(TmSolvePlan){0});
    return solution->choices[0].n_moves;
}

static void test_symmetric_moves_count_once(void)
{
    g_assert_cmpuint(count_first_moves("base/B"), ==, 3); /* One cell; the monk, the farmer or nobody */
    g_assert_cmpuint(count_first_moves("base/U"), ==,
                     3 * 4); /* Three cells; the road, two fields or nobody */
    g_assert_cmpuint(count_first_moves("base/X"), ==, 2 * 9);
}

static gboolean cancel(const TmSolveProgress *progress, gpointer calls)
{
    g_assert_cmpuint(progress->depth, <=, progress->full_depth);
    g_assert_cmpuint(progress->positions, >, 0);
    return ++*(guint *)calls < 2;
}

static void test_stops_early(void)
{
    g_autoptr(TmRuleset) rules = new_rules(2, "plague");
    g_autoptr(TmGame) game = new_endgame(rules, 1, (TmEndgamePlan){20, 30, TM_PILE_RANDOM});
    guint calls = 0;
    const TmSolvePlan plans[] = {
        {.time_limit = 1e-6}, {.time_limit = 0.05}, {.progress = cancel, .progress_data = &calls}};
    for (guint i = 0; i < G_N_ELEMENTS(plans); i++) {
        g_autoptr(TmSolution) solution = tm_solve(game, &plans[i]);
        g_assert_false(solution->proved);
        g_assert_cmpuint(solution->depth, <, solution->full_depth);
        g_assert_true(isfinite(solution->value));
        g_autoptr(GArray) line = tm_solution_line(solution, solution->choices[0].moves, 0.01);
        tm_game_free(play(game, line));
    }
    g_assert_cmpuint(calls, ==, 2);
}

/* Solving from inside the best line, as the Lab does to defend, finds the same value at every decision. */
static void test_any_decision(void)
{
    g_autoptr(TmRuleset) rules = new_rules(2, "abbey-mayor");
    g_autoptr(TmGame) game = new_endgame(rules, 4, (TmEndgamePlan){6, 2, TM_PILE_FIXED});
    TmSolvePlan plan = {.player = tm_game_active_player(game)};
    g_autoptr(TmSolution) solution = tm_solve(game, &plan);
    g_autoptr(GArray) line = tm_solution_line(solution, solution->choices[0].moves, 0);
    for (guint i = 0; i < line->len; i++) {
        tm_game_apply(game, &g_array_index(line, TmAction, i));
        g_autoptr(TmSolution) later = tm_solve(game, &plan);
        g_assert_true(later->proved);
        g_assert_cmpfloat(later->value, ==, solution->value);
        g_assert_cmpuint(later->n_choices, ==, i + 1 < line->len);
    }
}

static gboolean has_chances_in_a_row(const TmGame *game, guint count)
{
    g_autoptr(TmGame) copy = tm_game_copy(game);
    g_auto(TmActionList) legal = {0};
    for (; count > 0 && !tm_game_is_over(copy) && tm_game_decider(copy) == TM_NO_PLAYER; count--) {
        tm_game_legal(copy, &legal);
        tm_game_apply(copy, legal.actions);
    }
    return count == 0;
}

/* An auction for six players draws six tiles, in about a billion ways. */
static void test_stops_among_chances(void)
{
    g_autoptr(TmSetup) setup = tm_test_setup_new(6, TM_NAMES("base", "bridges-castles", "bazaars"));
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    g_autoptr(TmGame) game = tm_game_new_start(rules);
    g_auto(TmActionList) legal = {0};
    for (TmRandom random = {1}; !has_chances_in_a_row(game, 6);) {
        tm_game_legal(game, &legal);
        g_assert_cmpuint(legal.count, >, 0);
        tm_game_apply(game, &legal.actions[tm_random_below(&random, legal.count)]);
    }
    g_autoptr(TmSolution) solution = tm_solve(game, &(TmSolvePlan){.position_limit = 300, .threads = 1});
    double chance = 0;
    for (guint i = 0; i < solution->n_choices; i++)
        chance += solution->choices[i].chance;
    g_assert_false(solution->proved);
    g_assert_cmpuint(solution->n_choices, <, 10000);
    g_assert_cmpfloat_with_epsilon(chance, 1, EPSILON);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *set = tm_builtin_tile_set_ids(); *set; set++) {
        g_autofree char *path = g_strconcat("/solver/agrees/", *set, NULL);
        g_test_add_data_func(path, *set, test_agrees_in_set);
    }
    g_test_add_func("/solver/agrees/any-rules", test_agrees_under_any_rules);
    g_test_add_data_func("/solver/agrees/mixes/three", GUINT_TO_POINTER(3), test_agrees_in_mixes);
    g_test_add_data_func("/solver/agrees/mixes/four", GUINT_TO_POINTER(4), test_agrees_in_mixes);
    g_test_add_data_func("/solver/agrees/mixes/five", GUINT_TO_POINTER(5), test_agrees_in_mixes);
    g_test_add_func("/solver/agrees/in-depth", test_agrees_in_depth);
    g_test_add_func("/solver/agrees/full-boards", test_shortcuts_agree_on_full_boards);
    g_test_add_func("/solver/forecast", test_forecast);
    g_test_add_func("/solver/symmetric-moves-count-once", test_symmetric_moves_count_once);
    g_test_add_func("/solver/stops-early", test_stops_early);
    g_test_add_func("/solver/stops-among-chances", test_stops_among_chances);
    g_test_add_func("/solver/any-decision", test_any_decision);
    return g_test_run();
}
