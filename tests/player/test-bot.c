/* The bots win, repeat themselves, do not peek, and play legally under any rules. */
#include "engine/fit.h"
#include "engine/lookahead.h"
#include "explain/step.h"
#include "formats/scenario/read.h"
#include "player/dealer.h"
#include "player/evaluation/outlook.h"
#include "player/match.h"
#include "player/reason.h"
#include "player/review.h"
#include "player/solver/puzzle.h"
#include "player/thinker.h"
#include "scenario/timeline.h"
#include "support/games.h"

#include <math.h>

static TmRuleset *new_rules(guint n_players, const char *sets)
{
    g_auto(GStrv) ids = g_strsplit(sets, " ", -1);
    g_autoptr(TmSetup) setup = tm_test_setup_new(n_players, (const char *const *)ids);
    return tm_ruleset_new(setup);
}

static TmBotSpec spec_of(const char *name)
{
    TmBotSpec spec;
    g_assert_true(tm_bot_spec_parse(name, &spec));
    return spec;
}

static TmMatch play_match(const char *sets, const char *first, const char *second, guint games, guint threads)
{
    g_autoptr(TmRuleset) rules = new_rules(2, sets);
    TmBotSpec rival = spec_of(second);
    return tm_play_match(rules, &(TmSimulationPlan){games, 1, threads, spec_of(first)}, &rival, NULL);
}

static void test_levels_rise(void)
{
    g_assert_cmpfloat(play_match("base", "beginner", "random", 20, 1).lead.low, >, 20);
    g_assert_cmpfloat(play_match("base", "sensible", "beginner", 20, 1).lead.low, >, 10);
    g_assert_cmpfloat(
        play_match("base abbey-mayor plague porxada europe", "sensible", "beginner", 6, 1).lead.value, >, 10);
}

static void test_matches_repeat(void)
{
    TmMatch alone = play_match("base", "strong:100", "sensible", 3, 1);
    TmMatch together = play_match("base", "strong:100", "sensible", 3, 2);
    g_assert_cmpuint(alone.games, ==, 4);
    g_assert_cmpuint(alone.wins, ==, together.wins);
    g_assert_cmpfloat(alone.lead.value, ==, together.lead.value);
    g_assert_cmpfloat(alone.lead.low, ==, together.lead.low);

    TmMatch mirror = play_match("base", "sensible", "sensible", 6, 1);
    g_assert_cmpfloat(mirror.score.value, ==, 0.5);
    g_assert_cmpfloat(mirror.lead.value, ==, 0);
}

static void test_plays_legally(void)
{
    const char *const names[] = {"beginner", "sensible", "sensible", "strong:30"};
    for (guint seed = 0; seed < (g_test_thorough() ? 80U : 4U); seed++) {
        g_autoptr(TmRuleset) rules = tm_test_random_rules(seed);
        g_autoptr(TmGame) game = tm_game_new_start(rules);
        TmBotSpec spec = spec_of(names[(seed + 1) % G_N_ELEMENTS(names)]);
        g_autoptr(TmBot) bot = tm_bot_new(&spec, game);
        g_autoptr(TmBot) idler = tm_bot_new(&(TmBotSpec){0}, game);
        TmRandom random = tm_random_new(seed, 0);
        while (!tm_game_is_over(game)) {
            /* A game of all sets is long, so the random bot takes most of its decisions. */
            gboolean thinks = tm_random_below(&random, 1 + tm_game_pile_size(game) / 16) == 0;
            TmAction action = tm_bot_choose(thinks ? bot : idler, game, &random);
            g_assert_true(tm_game_check(game, &action, NULL));
            tm_game_apply(game, &action);
        }
    }
}

/* A game of the sensible bot, at a placement with so many tiles left. */
static TmGame *play_until(TmRuleset *rules, guint seed, guint left, const char *step)
{
    TmGame *game = tm_game_new_start(rules);
    g_auto(TmDealer) dealer = tm_dealer_new(&(TmBotSpec){.kind = TM_BOT_SENSIBLE}, game);
    tm_dealer_shuffle(&dealer, seed, 0);
    while (tm_game_pile_size(game) > left || !g_str_equal(tm_game_step(game), step)) {
        TmAction action = tm_dealer_next(&dealer, game);
        tm_game_apply(game, &action);
    }
    return game;
}

static TmAction first_placement(TmRuleset *rules, const TmPosition *position, const char *name)
{
    g_autoptr(TmGame) game = tm_game_new(rules, position, 0, NULL);
    TmBotSpec spec = spec_of(name);
    g_autoptr(TmBot) bot = tm_bot_new(&spec, game);
    for (TmRandom random = {1};;) {
        TmAction action = tm_bot_choose(bot, game, &random);
        if (action.verb == &tm_verb_place)
            return action;
        tm_game_apply(game, &action);
    }
}

static void test_does_not_peek(void)
{
    g_autoptr(TmRuleset) rules = new_rules(2, "base");
    for (guint seed = 0; seed < 6; seed++) {
        g_autoptr(TmGame) game = play_until(rules, seed, 3 + seed, "begin");
        g_autoptr(TmPosition) position = tm_game_position(game);
        position->pile_kind = TM_PILE_FIXED;
        g_array_set_size(position->pile, 0);
        for (TmTileKind kind = 0; kind < tm_ruleset_n_tiles(rules); kind++)
            for (guint copy = 0; copy < tm_game_pile_count(game, kind); copy++)
                g_array_append_val(position->pile, kind);
        TmAction before = first_placement(rules, position, "strong:1500");
        g_array_append_vals(position->pile, &(TmTileKind){g_array_index(position->pile, TmTileKind, 1)}, 1);
        g_array_remove_index(position->pile, 1);
        TmAction after = first_placement(rules, position, "strong:1500");
        g_assert_true(tm_action_equal(&before, &after));
    }
}

/* Blue's card is worth more or less, but Red cannot know which it is. */
static void test_does_not_see_cards(void)
{
    static const char *const cards[] = {"sweeper", "synod", "cash-out"};
    double values[G_N_ELEMENTS(cards)];
    TmAction placements[G_N_ELEMENTS(cards)];
    for (guint i = 0; i < G_N_ELEMENTS(cards); i++) {
        g_autofree char *text = g_strdup_printf(
            "<scenario format='1'><use tileset='base'/><use tileset='gifts'/><player color='red'/>"
            "<player color='blue' presents='%s'/><position turn='red'><tile at='0,0' type='base/D'/>"
            "<tile at='0,1' type='base/B'/><figure at='0,0 road:E' player='blue'/></position>"
            "<pile order='fixed'>base/U base/E</pile></scenario>",
            cards[i]);
        g_autoptr(TmProblems) problems = tm_problems_new();
        g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, "gifts.xml", NULL, problems);
        g_assert_false(tm_problems_has_errors(problems));
        g_autoptr(TmGame) game = tm_puzzle_start(scenario);
        g_autoptr(TmSolution) solution =
            tm_solve(game, &(TmSolvePlan){.position_limit = 20000, .threads = 1});
        g_assert_true(solution->guessed && !solution->proved);
        g_assert_false(tm_game_has_secrets(game, 1));
        g_autoptr(TmPosition) position = tm_game_position(game);
        values[i] = solution->value;
        placements[i] = first_placement(tm_game_rules(game), position, "strong:500");
        g_assert_cmpfloat(values[i], ==, values[0]);
        g_assert_true(tm_action_equal(&placements[i], &placements[0]));
    }
}

static void note_rule(const TmGame *game, TmEvent *event, gpointer rules)
{
    g_hash_table_add(rules, (gpointer)event->rule);
}

static void assert_uses(const char *sets, const char *const *wanted)
{
    g_autoptr(TmRuleset) rules = new_rules(2, sets);
    g_autoptr(GHashTable) heard = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint number = 0; number < 3; number++) {
        g_autoptr(TmGame) game = tm_game_new_start(rules);
        g_auto(TmDealer) dealer = tm_dealer_new(&(TmBotSpec){.kind = TM_BOT_SENSIBLE}, game);
        tm_game_listen(game, note_rule, heard);
        tm_dealer_shuffle(&dealer, 1, number);
        tm_dealer_play_out(&dealer, game);
    }
    for (; *wanted; wanted++)
        if (!g_hash_table_contains(heard, *wanted))
            g_error("%s never came up", *wanted);
}

static void test_uses_expansions(void)
{
    assert_uses("base tower", (const char *const[]){"tower.floor", "tower.capture", NULL});
    assert_uses("base flier monasteries gold-mines crop-circles russian-promos russian-promos-2",
                (const char *const[]){"flier.fly", "score.abbacy", "gold-mines.gold-value",
                                      "crop-circles.shield", "score.yaga-hut", "russian-promos-2.free",
                                      NULL});
    assert_uses("base abbey-mayor plague",
                (const char *const[]){"abbey.take", "barn.placed", "plague.infect", "plague.flight", NULL});
}

/* Against the engine's own test of a fit, and a count of all the ways to deal the draws. */
static void test_counts_fillers(void)
{
    g_autoptr(TmRuleset) rules = new_rules(2, "base");
    g_autoptr(TmGame) game = play_until(rules, 3, 9, "begin");
    g_autoptr(TmOutlook) outlook = tm_outlook_new(game);
    tm_outlook_take(outlook, game, NULL);
    TM_FOREACH_HOLE(site, game)
    {
        guint tiles = 0;
        for (TmTileKind kind = 0; kind < tm_ruleset_n_tiles(rules); kind++)
            if (tm_game_matching_rotations(game, game->sites[site].cell, kind))
                tiles += tm_game_pile_count(game, kind);
        g_assert_cmpuint(tm_fillers_count(outlook->fillers, outlook->holes[site].rim, 0).fit, ==, tiles);
        double deals = 0;
        double hits = 0;
        for (guint deal = 0; deal < TM_BIT(9); deal++) {
            deals += __builtin_popcount(deal) == 5;
            hits += __builtin_popcount(deal) == 5 && deal % TM_BIT(tiles) != 0;
        }
        g_assert_cmpfloat_with_epsilon(tm_fillers_chance(outlook->fillers, tiles)->drawn[1], hits / deals,
                                       1e-5);
    }
}

static void test_reads_names(void)
{
    const char *const good[] = {"random", "strong", "strong:5000", "strong:0.25s"};
    const char *const bad[] = {
        "", "clever", "sensible:3", "strong:", "strong:0", "strong:0s", "strong:1.5", "strong:nans"};
    TmBotSpec spec;
    for (guint i = 0; i < G_N_ELEMENTS(good); i++) {
        spec = spec_of(good[i]);
        g_autofree char *text = tm_bot_spec_format(&spec);
        g_assert_cmpstr(text, ==, good[i]);
    }
    for (guint i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(tm_bot_spec_parse(bad[i], &spec));
}

/* The values are those of printed tables. */
static void test_intervals(void)
{
    g_assert_cmpfloat_with_epsilon(tm_student_reach(1), 12.706, 1e-3);
    g_assert_cmpfloat_with_epsilon(tm_student_reach(4), 2.776, 1e-3);
    g_assert_cmpfloat_with_epsilon(tm_student_reach(29), 2.045, 1e-3);
    g_assert_cmpfloat_with_epsilon(tm_student_reach(1e6), 1.960, 1e-3);
    g_assert_cmpfloat_with_epsilon(tm_student_tails(3.659, 29), 0.001, 1e-5);
    g_assert_cmpfloat(tm_sample_share(&(TmSample){5, 5, 5}).low, <, 0.6);
}

/* Red closes Blue's city for the most wine, and adds the pig to a field of one city. */
static char *reason_for_last_turn(const char *text)
{
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, NULL, NULL, NULL);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    g_assert_true(tm_timeline_is_ok(timeline));
    g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof(TmAction));
    const TmMove *move = tm_timeline_main_line(timeline)->end;
    for (; move->action.verb != &tm_verb_draw; move = move->previous)
        g_array_prepend_val(actions, move->action);
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, move);
    TmCast cast = tm_cast_of_scenario(scenario);
    return tm_turn_reason(game, &cast, actions);
}

static char *reason_with_wine(guint held)
{
    g_autofree char *text = g_strdup_printf(
        "<scenario format='1'><use tileset='base'/><use tileset='traders-builders'/>"
        "<player color='red' wine='%u'/><player color='blue' wine='2'/><position><tile at='0,0' "
        "type='base/D'/>"
        "<tile at='0,-1' type='traders-builders/F' rotate='180'/><tile at='1,0' type='base/J' rotate='90'/>"
        "<figure at='0,-1 city:E' type='follower' player='blue'/>"
        "<figure at='1,0 field:N' type='follower' player='red'/></position>"
        "<pile order='fixed'>base/E base/K</pile><play><turn tile='base/E'><place at='1,-1' rotate='270'/>"
        "<deploy figure='pig' on='field:N'/></turn></play></scenario>",
        held);
    return reason_for_last_turn(text);
}

static void test_review_adds_up(void)
{
    static const char text[] =
        "<scenario format='1'><use tileset='base'/><player color='red'/><player color='blue'/><play>"
        "<turn tile='base/L'><place at='0,-1' rotate='180'/></turn>"
        "<turn tile='base/D'><place at='0,1' rotate='180'/><deploy on='city:S'/></turn>"
        "<turn tile='base/E'><place at='0,2'/></turn></play></scenario>";
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, NULL, NULL, NULL);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    g_autofree char *obstacle = NULL;
    g_autoptr(TmGameReview) review = tm_game_review_new(timeline, &obstacle);
    g_assert_true(tm_game_review_run(review, &(TmReviewPlan){.nodes = 1000}));
    const TmReviewedTurn *turns = (const TmReviewedTurn *)review->turns->data;
    double total = 0;
    for (guint i = 0; i < 3; i += 2) {
        g_autofree char *verdict = tm_reviewed_turn_verdict(&turns[i]);
        double shown = g_ascii_strtod(strstr(verdict, "about ") + strlen("about "), NULL);
        g_assert_cmpint(turns[i].grade, ==, (shown >= 2) + (shown >= 4) + (shown >= 8));
        total += shown;
    }
    g_autofree char *summary = tm_game_review_summary(review, 0);
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(strstr(summary, "about ") + strlen("about "), NULL), total,
                                   0.001);
    g_autofree char *reason = tm_turn_reason(turns[2].game, &review->cast, turns[2].played);
    g_assert_cmpstr(reason, ==, "Blue’s knight is paid off, and gains no more there");
}

static void test_reasons_name_the_gain(void)
{
    g_autofree char *wine = reason_with_wine(1);
    g_assert_cmpstr(wine, ==, "Red stands to gain 10 at the end, under the rule “Goods”");
    g_autofree char *pig = reason_with_wine(0);
    g_assert_cmpstr(pig, ==, "Red’s farmer gains in points: +4");
    g_autofree char *last = reason_for_last_turn(
        "<scenario format='1'><use tileset='base'/><player color='red'/><player color='blue'/>"
        "<pile order='fixed'>base/U</pile><play><turn tile='base/U'><place at='1,0'/>"
        "<deploy on='road:W'/></turn></play></scenario>");
    g_assert_cmpstr(last, ==, "Red’s thief gains 2 in the final scoring");
}

/* With every place for the tile tried. */
static double lead_after_draw(TmThinker *thinker, const TmGame *start, const TmAction *draw)
{
    g_autoptr(TmGame) game = tm_game_branch(start);
    TmRandom random = tm_random_new(1, 0);
    tm_game_apply(game, draw);
    while (!tm_game_is_between_turns(game)) {
        TmAction action = tm_thinker_choose(thinker, game, 1000, &random);
        tm_game_apply(game, &action);
    }
    TmWorth worth = tm_thinker_worth(thinker, game);
    return tm_worth_lead(&worth, 2, tm_game_active_player(start));
}

/* At the review's usual budget, neither the tiles nor their places are left to a sample. */
static void test_luck_is_exact(void)
{
    g_autoptr(TmRuleset) rules = new_rules(2, "base inns-cathedrals");
    g_autoptr(TmGame) game = tm_game_new_start(rules);
    g_autoptr(TmAdviser) adviser = tm_adviser_new(game);
    g_autoptr(TmThinker) thinker = tm_thinker_new(game, &tm_fitted_weights);
    g_auto(TmDealer) dealer = tm_dealer_new(&(TmBotSpec){.kind = TM_BOT_RANDOM}, game);
    tm_dealer_shuffle(&dealer, 1, 0);
    TmAction draw = tm_dealer_next(&dealer, game);
    for (; tm_game_pile_size(game) > 75 || draw.verb != &tm_verb_draw; draw = tm_dealer_next(&dealer, game))
        tm_game_apply(game, &draw);
    g_auto(TmActionList) draws = {0};
    tm_game_legal_answers(game, &draws);
    g_assert_cmpuint(draws.count, >, 32);
    double luck = lead_after_draw(thinker, game, &draw);
    for (const TmAction *other = draws.actions; other < draws.actions + draws.count; other++)
        luck -= lead_after_draw(thinker, game, other) * tm_game_weight(game, other) / tm_game_pile_size(game);
    g_assert_cmpfloat_with_epsilon(tm_adviser_luck(adviser, game, &draw, (TmBudget){.nodes = 40000}), luck,
                                   1e-3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bot/does-not-see-cards", test_does_not_see_cards);
    g_test_add_func("/bot/levels-rise", test_levels_rise);
    g_test_add_func("/bot/matches-repeat", test_matches_repeat);
    g_test_add_func("/bot/plays-legally", test_plays_legally);
    g_test_add_func("/bot/does-not-peek", test_does_not_peek);
    g_test_add_func("/bot/uses-expansions", test_uses_expansions);
    g_test_add_func("/bot/counts-fillers", test_counts_fillers);
    g_test_add_func("/bot/reasons-name-the-gain", test_reasons_name_the_gain);
    g_test_add_func("/bot/reads-names", test_reads_names);
    g_test_add_func("/bot/intervals", test_intervals);
    g_test_add_func("/bot/review-adds-up", test_review_adds_up);
    g_test_add_func("/bot/luck-is-exact", test_luck_is_exact);
    return g_test_run();
}
