#include "formats/open.h"
#include "formats/scenario/write.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/read.h"
#include "reports/export.h"
#include "scenario/timeline.h"

#include <json-glib/json-glib.h>
#include <math.h>

static TmScenario *new_setup(guint n_players, TmTileSet *added)
{
    TmScenario *setup = tm_balance_setup_new(n_players);
    tm_scenario_add_use(setup, tm_builtin_tile_set("base"), NULL);
    if (added)
        tm_scenario_add_use(setup, added, NULL);
    return setup;
}

static TmBalance *compare(guint n_players, TmTileSet *added, TmSimulationPlan plan)
{
    g_autoptr(TmScenario) before = new_setup(n_players, NULL);
    g_autoptr(TmScenario) after = new_setup(n_players, added);
    return tm_balance_new(before, after, &plan, NULL);
}

static void test_threads_do_not_matter(void)
{
    g_autoptr(TmBalance) one =
        compare(3, tm_builtin_tile_set("wells"), (TmSimulationPlan){530, 7, 1, {.kind = TM_BOT_RANDOM}});
    g_autoptr(TmBalance) five =
        compare(3, tm_builtin_tile_set("wells"), (TmSimulationPlan){530, 7, 5, {.kind = TM_BOT_RANDOM}});
    g_autofree char *first = tm_balance_to_json(one);
    g_autofree char *second = tm_balance_to_json(five);
    g_assert_cmpstr(first, ==, second);
}

static void test_no_difference(void)
{
    g_autoptr(TmBalance) balance = compare(2, NULL, (TmSimulationPlan){.games = 40});
    for (guint i = 0; i < balance->measures->len; i++) {
        const TmMeasure *measure = &g_array_index(balance->measures, TmMeasure, i);
        g_assert_false(measure->clear);
        g_assert_cmpfloat_with_epsilon(measure->change.high, 0, 1e-4);
    }
    g_assert_cmpuint(balance->findings->len, ==, 1);
    g_assert_true(g_str_has_prefix(balance->findings->pdata[0], "Nothing changed"));
}

static double total(const TmBalance *balance, TmTopic topic)
{
    double sum = 0;
    for (guint i = 0; i < balance->measures->len; i++) {
        const TmMeasure *measure = &g_array_index(balance->measures, TmMeasure, i);
        sum += measure->topic == topic ? measure->variants[TM_AFTER].value : 0;
    }
    return sum;
}

static TmTimeline *reread(const TmBalance *balance, const TmNotable *notable)
{
    g_autoptr(TmScenario) played = tm_balance_replay(balance, notable);
    g_autofree char *text = tm_scenario_write(played);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = tm_open_scenario_text(text, NULL, NULL, problems);
    TmTimeline *timeline = tm_timeline_new(scenario);
    g_assert_false(tm_problems_has_errors(problems));
    g_assert_true(tm_timeline_is_ok(timeline));
    return timeline;
}

static guint noted_turn(const TmTimeline *timeline)
{
    guint index = 0;
    while (!tm_timeline_step(timeline, index)->remarks)
        g_assert_cmpuint(++index, <, tm_timeline_n_steps(timeline));
    return tm_timeline_step(timeline, index)->turn;
}

static void test_expansion(gconstpointer id)
{
    g_autoptr(TmBalance) balance =
        compare(2 + strlen(id) % 4, tm_builtin_tile_set(id), (TmSimulationPlan){.games = 30});
    g_assert_cmpfloat_with_epsilon(
        total(balance, TM_TOPIC_POINTS),
        tm_balance_find(balance, TM_TOPIC_SCORES, "mean")->variants[TM_AFTER].value, 1e-6);
    g_assert_cmpfloat_with_epsilon(total(balance, TM_TOPIC_WINS), 100, 1e-6);
    /* Beside the two swings comes each rule's first use. Some sets' rules are too rare for so few games. */
    guint notables = total(balance, TM_TOPIC_USES) > 0 ? 3 : 2;
    g_assert_cmpuint(balance->notables->len, >=, notables);
    for (guint i = 0; i < notables; i++) {
        g_autoptr(TmTimeline) timeline = reread(balance, &g_array_index(balance->notables, TmNotable, i));
        g_assert_cmpuint(noted_turn(timeline), >, 0);
    }
}

/* Against the textbook's formula, on scores from games played again. */
static void test_interval(void)
{
    enum {
        GAMES = 30
    };
    g_autoptr(TmBalance) balance =
        compare(1, tm_builtin_tile_set("wells"), (TmSimulationPlan){.games = GAMES});
    double sum = 0;
    double squares = 0;
    for (guint game = 0; game < GAMES; game++) {
        g_autoptr(TmTimeline) before = reread(balance, &(TmNotable){.moment = {TM_BEFORE, game, 0}});
        g_autoptr(TmTimeline) after = reread(balance, &(TmNotable){.moment = {TM_AFTER, game, 0}});
        double change = tm_timeline_final_score(after, 0) - tm_timeline_final_score(before, 0);
        sum += change;
        squares += change * change;
    }
    TmEstimate change = tm_balance_find(balance, TM_TOPIC_SCORES, "mean")->change;
    g_assert_cmpfloat_with_epsilon(change.value, sum / GAMES, 1e-6);
    g_assert_cmpfloat_with_epsilon(change.high - change.value,
                                   2.0452 * sqrt((squares - sum * sum / GAMES) / (GAMES - 1) / GAMES), 1e-3);
}

static void test_users_text(void)
{
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(
        "<tileset format='1' id='odd' name='A \\ \"B\"'>"
        "<trigger id='gift' name='=1+1, \"{after}\"' when='end' for='all'><points amount='5'/></trigger>"
        "<trigger id='idle' name='Idle' when='end' if='0'><points amount='5'/></trigger></tileset>",
        NULL, NULL);
    g_assert_nonnull(set);
    g_autoptr(TmBalance) balance = compare(2, set, (TmSimulationPlan){.games = 30});
    g_autofree char *csv = tm_balance_to_csv(balance);
    g_autofree char *text = tm_balance_to_json(balance);
    g_autoptr(JsonNode) json = json_from_string(text, NULL);
    g_assert_nonnull(strstr(csv, "points,\"odd.gift\",\"'=1+1, "
                                 "\"\"{after}\"\"\",points,change,\"\",5.000000,5.000000,5.000000,yes\r\n"));
    g_assert_cmpstr(json_object_get_string_member(
                        json_object_get_object_member(json_node_get_object(json), "after"), "label"),
                    ==, "With A \\ \"B\"");
    g_assert_true(g_ptr_array_find_with_equal_func(
        balance->findings, "The rule “=1+1, \"{after}\"” is used about 1.0 times a game.", g_str_equal,
        NULL));
    g_assert_true(g_ptr_array_find_with_equal_func(balance->findings, "“Idle” never came into play.",
                                                   g_str_equal, NULL));
}

static TmBalance *compare_with_rule(const char *rule, TmBotKind bot)
{
    g_autofree char *text =
        g_strdup_printf("<tileset format='1' id='mine' name='Mine'><symbol id='gem' name='gem'/>"
                        "<tile id='A' count='4' edges='FFFF' symbols='gem'/><tile id='B' count='4' "
                        "edges='FFFF'/>%s</tileset>",
                        rule);
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(text, NULL, NULL);
    g_assert_nonnull(set);
    return compare(2, set, (TmSimulationPlan){.games = 30, .bot.kind = bot});
}

static void test_tiles_and_rules(void)
{
    g_autoptr(TmBalance) balance = compare_with_rule(
        "<trigger id='find' name='Find' when='placed' if='count(gem)'><points amount='10'/></trigger>",
        TM_BOT_SENSIBLE);
    const TmMeasure *mean = tm_balance_find(balance, TM_TOPIC_SCORES, "mean");
    g_assert_cmpuint(balance->n_variants, ==, 3);
    g_assert_cmpfloat_with_epsilon(mean->by_tiles.value + mean->by_rules.value, mean->change.value, 1e-6);
    g_assert_true(mean->rules_clear && mean->by_rules.low < 20 + 1 && mean->by_rules.high > 20 - 1);
    g_assert_true(g_str_has_prefix(balance->findings->pdata[0], "“Find” is worth 20.0"));
    guint means = 0;
    for (guint i = 0; i < balance->findings->len; i++) {
        g_assert_false(g_str_has_prefix(balance->findings->pdata[i], "Mean score"));
        means +=
            g_pattern_match_simple("Scores rise*With only the set’s tiles*", balance->findings->pdata[i]);
    }
    g_assert_cmpuint(means, ==, 1);
    double with = tm_balance_find(balance, TM_TOPIC_TILES, "mine/A")->variants[TM_AFTER].value;
    double without = tm_balance_find(balance, TM_TOPIC_TILES, "mine/B")->variants[TM_AFTER].value;
    g_assert_cmpfloat_with_epsilon(with - without, 10, 1);
    g_assert_cmpfloat(tm_balance_find(balance, TM_TOPIC_SKILL, "stronger")->variants[TM_BEFORE].value, >, 50);
    g_assert_cmpfloat(tm_balance_find(balance, TM_TOPIC_ACTION_WORTH, "follower")->variants[TM_AFTER].low, >,
                      0);

    g_autoptr(TmBalance) idle = compare_with_rule(
        "<trigger id='find' name='Find' when='placed' if='count(gem) > 1'><points amount='10'/></trigger>",
        TM_BOT_RANDOM);
    g_assert_true(g_str_has_prefix(idle->findings->pdata[0], "The new rules changed no game"));
}

static void test_gains_and_losses(void)
{
    g_autoptr(TmBalance) balance = compare_with_rule(
        "<trigger id='toll' name='Toll' when='end'><points amount='-2' for='opponents'/></trigger>"
        "<trigger id='gift' name='Gift' when='end'><points amount='2'/></trigger>",
        TM_BOT_RANDOM);
    g_ptr_array_add(balance->findings, NULL);
    g_autofree char *all = g_strjoinv("\n", (GStrv)balance->findings->pdata);
    g_assert_nonnull(strstr(all, "“Toll” takes 2.0 points a game from each player on average"));
    g_assert_true(
        g_regex_match_simple("rules give ([1-9]\\S+) of a player’s points and take away \\1,", all, 0, 0));
}

static double ban_turns(const TmBalance *balance, const char *rule)
{
    return tm_balance_find(balance, TM_TOPIC_BANS, rule)->variants[TM_AFTER].value;
}

/* The only tiles are five monasteries: one to start with, and four to draw. */
static TmScenario *set_up_cloisters(const char *rules)
{
    g_autofree char *text = g_strconcat("<tileset format='1' id='mine' name='Mine' start='A'>"
                                        "<tile id='A' count='5' edges='FFFF'><monastery/></tile>",
                                        rules, "</tileset>", NULL);
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(text, NULL, NULL);
    TmScenario *setup = tm_balance_setup_new(2);
    tm_scenario_add_use(setup, set, NULL);
    return setup;
}

static TmBalance *ban_in_cloisters(const char *rules)
{
    g_autoptr(TmScenario) before = set_up_cloisters("");
    g_autoptr(TmScenario) after = set_up_cloisters(rules);
    return tm_balance_new(before, after, &(TmSimulationPlan){.games = 30, .bot.kind = TM_BOT_RANDOM}, NULL);
}

#define NO_MONKS(id) "<forbid id='" id "' name='No monks' what='deploying' on='monastery'/>"

static void test_bans(void)
{
    g_autoptr(TmBalance) monks = ban_in_cloisters(
        NO_MONKS("monks") "<forbid id='idle' name='Idle' what='deploying' on='field' if='tiles > 99'/>");
    g_assert_cmpfloat(ban_turns(monks, "mine.monks"), ==, 4);
    g_assert_cmpfloat(ban_turns(monks, "mine.idle"), ==, 0);
    g_assert_true(g_ptr_array_find_with_equal_func(
        monks->findings,
        "The ban “No monks” takes effect in about 4.0 turns a game. That counts every turn "
        "in which it removed a move, wanted or not, or changed a result.",
        g_str_equal, NULL));
    g_assert_true(g_ptr_array_find_with_equal_func(monks->findings, "The ban “Idle” never took effect.",
                                                   g_str_equal, NULL));

    g_autoptr(TmBalance) twice = ban_in_cloisters(NO_MONKS("one") NO_MONKS("two"));
    g_assert_cmpfloat(ban_turns(twice, "mine.one") + ban_turns(twice, "mine.two"), ==, 0);

    /* The second tile can only have one neighbour. From the third on, one could have two. */
    g_autoptr(TmBalance) apart =
        ban_in_cloisters("<forbid id='apart' name='Apart' what='placing' if='size(near) > 1'/>"
                         "<select id='near' name='Near' what='tiles' from='around'/>");
    g_assert_cmpfloat(ban_turns(apart, "mine.apart"), ==, 3);

    /* No move is taken away here, but the scoring goes otherwise. */
    g_autoptr(TmBalance) held =
        compare_with_rule("<forbid id='held' name='Held' what='scoring' on='road'/>", TM_BOT_RANDOM);
    g_assert_cmpfloat(ban_turns(held, "mine.held"), >, 1);
}

/* The order of the sets changes what a seed deals, and nothing else. Run with -m thorough for the rate
 * itself. */
static void test_false_alarms(void)
{
    g_autoptr(TmScenario) before = new_setup(2, tm_builtin_tile_set("wells"));
    g_autoptr(TmScenario) after = tm_balance_setup_new(2);
    tm_scenario_add_use(after, tm_builtin_tile_set("wells"), NULL);
    tm_scenario_add_use(after, tm_builtin_tile_set("base"), NULL);
    guint reports = g_test_thorough() ? 1000 : 20;
    guint alarms = 0;
    for (guint seed = 0; seed < reports; seed++) {
        g_autoptr(TmBalance) balance =
            tm_balance_new(before, after, &(TmSimulationPlan){30, seed, .threads = 1}, NULL);
        gboolean alarm = FALSE;
        for (guint i = 0; i < balance->measures->len; i++)
            alarm |= g_array_index(balance->measures, TmMeasure, i).clear;
        alarms += alarm;
    }
    g_test_message("%u false alarms in %u reports", alarms, reports);
    g_assert_cmpuint(alarms, <=, MAX(reports / 20, 3));
}

static void test_cancel(void)
{
    g_autoptr(TmScenario) setup = new_setup(2, NULL);
    TmProgress progress = {.cancelled = TRUE};
    g_assert_null(
        tm_balance_new(setup, setup, &(TmSimulationPlan){.games = TM_BALANCE_MAX_GAMES}, &progress));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/balance/threads", test_threads_do_not_matter);
    g_test_add_func("/balance/no-difference", test_no_difference);
    g_test_add_func("/balance/interval", test_interval);
    g_test_add_func("/balance/users-text", test_users_text);
    g_test_add_func("/balance/tiles-and-rules", test_tiles_and_rules);
    g_test_add_func("/balance/false-alarms", test_false_alarms);
    g_test_add_func("/balance/bans", test_bans);
    g_test_add_func("/balance/cancel", test_cancel);
    for (const char *const *id = tm_builtin_tile_set_ids() + 1; *id; id++) {
        g_autofree char *path = g_strconcat("/balance/expansion/", *id, NULL);
        g_test_add_data_func(path, *id, test_expansion);
    }
    g_test_add_func("/balance/gains-and-losses", test_gains_and_losses);
    return g_test_run();
}
