/* tilemoot-cli simulate: plays games by bots, and reports on them. */
#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/play-flags.h"
#include "reports/words.h"

#include <glib/gi18n-lib.h>

#define MAX_GAMES G_GUINT64_CONSTANT(1000000000000)

static const GOptionEntry entries[] = {
    TM_PLAY_ENTRIES,
    TM_BOT_ENTRY(N_("Who plays: random, beginner, casual, sensible or strong (default: random)")),
    G_OPTION_ENTRY_NULL,
};

static double games_per_second(const TmSimulationResult *result)
{
    return (double)result->games / MAX(result->seconds, 1e-6);
}

static char *format_signature(const TmSimulationResult *result)
{
    return g_strdup_printf("%016" G_GINT64_MODIFIER "x", result->signature);
}

static void print_json(const TmSimulationResult *result, guint n_players)
{
    g_autoptr(JsonBuilder) json = tm_json_new();
    g_autofree char *signature = format_signature(result);
    tm_json_add_int(json, "games", (gint64)result->games);
    tm_json_add_double(json, "games_per_second", games_per_second(result));
    tm_json_add_double(json, "mean_score", result->mean_score);
    tm_json_add_string(json, "signature", signature);
    tm_json_begin_array(json, "players");
    for (guint seat = 0; seat < n_players; seat++) {
        json_builder_begin_object(json);
        tm_json_add_double(json, "mean_score", result->mean_scores[seat]);
        tm_json_add_int(json, "wins", (gint64)result->wins[seat]);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
    tm_cli_json_print(json);
}

static void print_report(const TmSimulationResult *result, guint n_players)
{
    g_autofree char *games = tm_report_number((double)result->games, 0);
    g_autofree char *speed = tm_report_number(games_per_second(result), 0);
    g_autofree char *mean = tm_report_number(result->mean_score, 2);
    g_autofree char *signature = format_signature(result);
    g_print(_("Games: %1$s\nGames a second: %2$s\nMean score: %3$s\n"), games, speed, mean);
    for (guint seat = 0; seat < n_players; seat++) {
        g_autofree char *score = tm_report_number(result->mean_scores[seat], 2);
        g_autofree char *wins =
            tm_report_number(100.0 * (double)result->wins[seat] / (double)result->games, 1);
        g_print(_("Player %1$u: mean score %2$s, wins %3$s%% outright\n"), seat + 1, score, wins);
    }
    g_print(_("Signature: %s\n"), signature);
}

static TmExit simulate(const TmInvocation *invocation)
{
    TmSimulationPlan plan = {.games = 1000, .seed = 1, .bot.kind = TM_BOT_RANDOM};
    guint players = 2;
    if (!tm_cli_read_plan(1, MAX_GAMES, &plan, &players))
        return TM_EXIT_UNUSABLE;

    g_auto(GStrv) sets = tm_cli_list_sets((const char *const *)tm_play_flags.sets, invocation->arguments);
    g_autoptr(TmSetup) setup =
        tm_cli_read_setup(players, (const char *const *)sets, (const char *const *)tm_play_flags.options);
    if (!setup)
        return TM_EXIT_UNUSABLE;
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    TmSimulationResult result = tm_simulate(rules, &plan);
    if (invocation->json)
        print_json(&result, players);
    else
        print_report(&result, players);
    return TM_EXIT_OK;
}

const TmCommand tm_command_simulate = {
    .name = "simulate",
    .synopsis = N_("--use SET…"),
    .summary = N_("Play many games by bots, and report on them"),
    .details = N_("Example:\n  tilemoot-cli simulate --use base abbey-mayor --games 10000 --seed 7"),
    .options = entries,
    .arity = TM_TAKES_ANYTHING,
    .run = simulate,
};
