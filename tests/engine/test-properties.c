/* What must hold throughout seeded random games, in all sets and under all options. */
#include "engine/state.h"
#include "expansions/registry.h"
#include "player/random-bot.h"
#include "player/simulation.h"
#include "support/games.h"

#include <string.h>

typedef void (*Inspector)(const TmGame *game, TmRandom *random);

/* Half of the choices are uniform among all legal actions, so that free actions come at every moment. */
static TmAction choose(const TmGame *game, TmRandom *random, TmActionList *list)
{
    if (tm_game_decider(game) == TM_NO_PLAYER || tm_random_below(random, 2))
        return tm_random_bot_choose(game, random, list);
    tm_game_legal(game, list);
    g_assert_cmpuint(list->count, >, 0);
    return list->actions[tm_random_below(random, list->count)];
}

static void play_games(guint first_seed, guint count, Inspector inspect)
{
    for (guint seed = first_seed; seed < first_seed + count * (g_test_thorough() ? 50 : 1); seed++) {
        g_autoptr(TmRuleset) rules = tm_test_random_rules(seed);
        g_autoptr(TmGame) game = tm_game_new_start(rules);
        g_auto(TmActionList) list = {0};
        TmRandom random = tm_random_new(seed, 0);
        g_test_message("seed %u", seed);
        while (!tm_game_is_over(game)) {
            TmAction action = choose(game, &random, &list);
            g_assert_true(tm_game_check(game, &action, NULL));
            tm_game_apply(game, &action);
            inspect(game, &random);
        }
    }
}

static void inspect_state(const TmGame *game, TmRandom *random)
{
    g_autofree char *fault = tm_game_audit(game);
    g_assert_cmpstr(fault, ==, NULL);
}

static void test_state_equals_rebuild(void)
{
    play_games(0, 9, inspect_state);
}

/* The same action as far as the game can tell: one that may name its player, as a wagon's move may, need not.
 */
static gboolean is_listed(const TmActionList *list, const TmAction *action)
{
    for (guint i = 0; i < list->count; i++) {
        TmAction listed = list->actions[i];
        if (action->verb->params[0].type == TM_PARAM_PLAYER && tm_spot_is_nowhere(action->source.spot))
            listed.source = action->source;
        if (tm_action_equal(&listed, action))
            return TRUE;
    }
    return FALSE;
}

static TmSpot random_spot(const TmPosition *position, TmParamType type, const TmGame *game, TmRandom *random)
{
    TmLaidTile laid =
        g_array_index(position->tiles, TmLaidTile, tm_random_below(random, position->tiles->len));
    if (tm_game_placed_tile(game).tile && (type == TM_PARAM_PART || tm_random_below(random, 4) == 0))
        laid = tm_game_placed_tile(game);
    if (type == TM_PARAM_CELL)
        return tm_spot_of_cell(tm_random_below(random, 2)
                                   ? laid.cell
                                   : tm_cell_neighbor(laid.cell, tm_random_below(random, TM_N_SIDES)));
    TmSpot spot = tm_spot_of_segment(laid.cell, tm_random_below(random, laid.tile->n_segments));
    if (type == TM_PARAM_PART && tm_random_below(random, 3) == 0) {
        spot.corner = (guint8)tm_random_below(random, TM_N_CORNERS);
        spot.segment = (guint8)tm_tile_field_at_corner(laid.tile, laid.rotation, spot.corner);
    }
    return spot;
}

static void fill_param(TmAction *action, const TmParam *param, const TmGame *game, const TmPosition *position,
                       TmRandom *random)
{
    TmFigure *figure = param->slot == TM_SLOT_SOURCE ? &action->source : &action->target;
    GArray *figures = position->figures;
    gboolean left_out = param->optional && tm_random_below(random, 2);
    if (param->type == TM_PARAM_FIGURE_KIND)
        figure->kind = (TmFigureKind)tm_random_below(random, tm_ruleset_n_figures(tm_game_rules(game)));
    else if (param->type == TM_PARAM_PLAYER && !param->optional)
        figure->player = (TmPlayer)tm_random_below(random, tm_ruleset_n_players(tm_game_rules(game)));
    else if (param->type == TM_PARAM_ROTATION)
        action->value = tm_random_below(random, TM_N_ROTATIONS);
    else if (param->type == TM_PARAM_TILE)
        action->value = tm_random_below(random, tm_ruleset_n_tiles(tm_game_rules(game)));
    else if (param->type == TM_PARAM_NAME)
        action->value = g_quark_from_static_string(tm_random_below(random, 2) ? "1" : "poppy");
    else if (param->type == TM_PARAM_CHOICE)
        action->value = tm_random_below(random, g_strv_length((GStrv)param->choices));
    else if (param->type == TM_PARAM_FIGURE && !left_out && figures->len > 0)
        *figure = g_array_index(figures, TmFigure, tm_random_below(random, figures->len));
    else if (param->type == TM_PARAM_FIGURE && !left_out)
        *figure = (TmFigure){random_spot(position, TM_PARAM_SPOT, game, random), 0, TM_FOLLOWER};
    else if (param->type == TM_PARAM_CELL ? !left_out : !param->optional)
        figure->spot = random_spot(position, param->type, game, random);
}

static void inspect_actions(const TmGame *game, TmRandom *random)
{
    g_auto(TmActionList) legal = {0};
    tm_game_legal(game, &legal);
    for (guint i = 0; i < legal.count; i += 1 + legal.count / 16)
        g_assert_true(tm_game_check(game, &legal.actions[i], NULL));

    g_autoptr(TmPosition) position = tm_game_position(game);
    for (const char *const *name = tm_rules_words(TM_WORDS_VERBS); *name; name++) {
        const TmVerb *verb = tm_rules_find_verb(*name);
        gboolean is_at_hand = legal.count > 0 && legal.actions[legal.count - 1].verb == verb;
        for (guint tries = is_at_hand ? 24 : 1; tries > 0; tries--) {
            TmAction action = tm_action_new(verb);
            for (const TmParam *param = verb->params; param->name; param++)
                fill_param(&action, param, game, position, random);
            g_auto(TmVerdict) verdict = {0};
            /* A tile that the pile could not give is allowed with a warning, and is not listed. */
            if ((tm_game_check(game, &action, &verdict) && !verdict.breaches) != is_listed(&legal, &action))
                g_error("The checker and the generator disagree on <%s> at step %s", *name,
                        tm_game_step(game));
        }
    }
}

static void test_generated_equals_checked(void)
{
    play_games(100, 9, inspect_actions);
}

static void assert_same_bytes(const GArray *a, const GArray *b, gsize size)
{
    g_assert_cmpmem(a->data, a->len * size, b->data, b->len * size);
}

static void assert_same_scores(const TmGame *a, const TmGame *b)
{
    for (TmPlayer player = 0; player < tm_ruleset_n_players(tm_game_rules(a)); player++)
        g_assert_cmpint(tm_game_score(a, player), ==, tm_game_score(b, player));
}

static void inspect_position(const TmGame *game, TmRandom *random)
{
    if (!tm_game_is_between_turns(game) || tm_random_below(random, 4) != 0)
        return;
    g_autoptr(TmPosition) position = tm_game_position(game);
    g_auto(TmVerdict) problems = {0};
    g_autoptr(TmGame) rebuilt = tm_game_new(tm_game_rules(game), position, 0, &problems);
    g_assert_cmpstr(problems.refused ? tm_verdict_find(&problems, NULL)->rule : NULL, ==, NULL);
    g_assert_cmpuint(tm_game_pile_size(rebuilt), ==, tm_game_pile_size(game));

    g_autoptr(GArray) figures = tm_game_figures(rebuilt);
    assert_same_bytes(figures, position->figures, sizeof(TmFigure));
    g_autoptr(GArray) counters = tm_game_counters(game);
    g_autoptr(GArray) rebuilt_counters = tm_game_counters(rebuilt);
    for (guint i = 0; i < counters->len; i++)
        g_assert_cmpint(g_array_index(counters, TmCounter, i).value, ==,
                        g_array_index(rebuilt_counters, TmCounter, i).value);

    g_autoptr(TmGame) ended = tm_game_copy(game);
    TmAction end = tm_action_new(&tm_verb_end_game);
    tm_game_apply(ended, &end);
    tm_game_apply(rebuilt, &end);
    assert_same_scores(ended, rebuilt);
}

static void test_position_is_whole(void)
{
    play_games(200, 12, inspect_position);
}

static void add_awards(const TmGame *game, TmEvent *event, gpointer data)
{
    int *totals = data;
    g_assert_nonnull(strchr(event->rule, '.'));
    for (guint i = 0; i < event->awards->len; i++) {
        const TmAward *award = &g_array_index(event->awards, TmAward, i);
        g_assert_cmpint(award->points, ==, tm_sum_total(&award->sum));
        totals[award->player] += award->points;
    }
    for (TmPlayer player = 0; player < tm_ruleset_n_players(tm_game_rules(game)); player++)
        g_assert_cmpint(totals[player], ==, tm_game_score(game, player));
}

/* A hurried game that nobody listens to is given only the actions that it stops for. */
static void test_events_account_for_scores(void)
{
    for (guint seed = 300; seed < 324; seed++) {
        g_autoptr(TmRuleset) rules = tm_test_random_rules(seed);
        g_autoptr(TmGame) heard = tm_game_new_start(rules);
        g_autoptr(TmGame) hurried = tm_game_copy(heard);
        g_auto(TmActionList) list = {0};
        TmRandom random = tm_random_new(seed, 0);
        int totals[TM_MAX_PLAYERS] = {0};
        tm_game_listen(heard, add_awards, totals);
        tm_game_hurry(hurried);
        while (!tm_game_is_over(heard)) {
            TmAction action = choose(heard, &random, &list);
            if (action.verb->offer || g_str_equal(tm_game_step(heard), tm_game_step(hurried)))
                tm_game_apply(hurried, &action);
            tm_game_apply(heard, &action);
        }
        g_assert_true(tm_game_is_over(hurried));
        assert_same_scores(heard, hurried);
    }
}

static void test_simulation(void)
{
    g_autoptr(TmSetup) setup = tm_test_setup_new(2, (const char *const[]){"base", NULL});
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    TmSimulationResult one = tm_simulate(rules, &(TmSimulationPlan){.games = 2000, .seed = 1, .threads = 1});
    TmSimulationResult three =
        tm_simulate(rules, &(TmSimulationPlan){.games = 2000, .seed = 1, .threads = 3});
    g_assert_cmpuint(one.signature, ==, three.signature);
    g_assert_cmpfloat(one.mean_score, ==, three.mean_score);
    g_assert_cmpfloat_with_epsilon(one.mean_score, 19.4, 0.4);
}

static void assign_and_compare(TmGame *copy, const TmGame *game)
{
    tm_game_assign(copy, game);
    const TmState *state = game->state;
    g_assert_true(memcmp(copy->cells, game->cells, sizeof *game->cells << state->cell_bits) == 0);
    g_assert_true(memcmp((gconstpointer)copy->sites, game->sites, state->n_sites * sizeof *game->sites) == 0);
    g_assert_true(memcmp((gconstpointer)copy->segments, game->segments,
                         state->n_segments * sizeof *game->segments) == 0);
}

static void copy_midway(const TmGame *game, TmEvent *event, gpointer copy)
{
    assign_and_compare(copy, game);
}

/* A large board copies only the pages that differ. Games that share a past stray and take each other's place.
 */
static void test_large_boards_copy_whole(void)
{
    for (guint seed = 0; seed < (g_test_thorough() ? 400 : 8); seed++) {
        g_autoptr(TmRuleset) rules = tm_test_random_rules(seed);
        g_autoptr(TmPosition) start = tm_position_new_start(rules);
        g_autoptr(TmGame) game = tm_game_new(rules, start, 1000, NULL);
        g_autoptr(TmGame) watcher = tm_game_copy(game);
        g_autoptr(TmGame) stray = tm_game_copy(game);
        g_auto(TmActionList) list = {0};
        TmRandom random = tm_random_new(seed, 0);
        g_assert_nonnull(game->editions);
        tm_game_listen(game, copy_midway, watcher);
        while (!tm_game_is_over(game)) {
            for (TmGame *const *each = (TmGame *[]){game, stray, NULL}; *each; each++) {
                if (tm_game_is_over(*each))
                    continue;
                TmAction action = choose(*each, &random, &list);
                tm_game_apply(*each, &action);
            }
            guint chance = tm_random_below(&random, 40);
            assign_and_compare(watcher, chance % 2 ? game : stray);
            if (chance < 4)
                assign_and_compare(chance % 2 ? stray : game, watcher);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/engine/state-equals-rebuild", test_state_equals_rebuild);
    g_test_add_func("/engine/generated-equals-checked", test_generated_equals_checked);
    g_test_add_func("/engine/position-is-whole", test_position_is_whole);
    g_test_add_func("/engine/events-account-for-scores", test_events_account_for_scores);
    g_test_add_func("/engine/large-boards-copy-whole", test_large_boards_copy_whole);
    g_test_add_func("/engine/simulation", test_simulation);
    return g_test_run();
}
