/* tilemoot-cli simulate: plays games by bots, and reports on them. */
#include "analysis/simulation.h"
#include "cli/arguments.h"
#include "cli/output.h"
#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

#define MAX_GAMES G_GUINT64_CONSTANT(1000000000000)

static const char *const bots[] = {"random", NULL};

static struct {
    GStrv sets, options;
    char *games, *seed, *players, *threads, *bot;
} given;

static const GOptionEntry entries[] = {
    {"use", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.sets,
     N_("Play with these tile sets, by id or file (default: base)"), N_("SET…")},
    {"games", 0, 0, G_OPTION_ARG_FILENAME, &given.games, N_("How many games to play (default: 1000)"), "N"},
    {"seed", 0, 0, G_OPTION_ARG_FILENAME, &given.seed, N_("The same seed gives the same games (default: 1)"),
     "S"},
    {"players", 0, 0, G_OPTION_ARG_FILENAME, &given.players, N_("From 1 to 6 (default: 2)"), "P"},
    {"bot", 0, 0, G_OPTION_ARG_FILENAME, &given.bot, N_("Who plays (default: random)"), N_("NAME")},
    {"threads", 0, 0, G_OPTION_ARG_FILENAME, &given.threads,
     N_("How many games to play at once (default: one for each core)"), "T"},
    {"option", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.options, N_("Set a rule option; may be repeated"),
     N_("NAME=VALUE")},
    G_OPTION_ENTRY_NULL,
};

static gboolean check_bot(const char *name)
{
    if (!name || tm_keyword_index(name, bots) >= 0)
        return TRUE;
    g_autofree char *list = g_strjoinv(", ", (GStrv)bots);
    tm_cli_usage_error(_("There is no bot “%1$s”. The bots are: %2$s."), name, list);
    return FALSE;
}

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
    g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
    g_autofree char *signature = format_signature(result);
    tm_cli_json_int(json, "games", (gint64)result->games);
    tm_cli_json_double(json, "games_per_second", games_per_second(result));
    tm_cli_json_double(json, "mean_score", result->mean_score);
    tm_cli_json_string(json, "signature", signature);
    tm_cli_json_begin_array(json, "players");
    for (guint seat = 0; seat < n_players; seat++) {
        json_builder_begin_object(json);
        tm_cli_json_double(json, "mean_score", result->mean_scores[seat]);
        tm_cli_json_int(json, "wins", (gint64)result->wins[seat]);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
    tm_cli_json_print(json);
}

static char *format_number(const char *format, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(digits, sizeof digits, format, number));
}

static void print_report(const TmSimulationResult *result, guint n_players)
{
    g_autofree char *games = format_number("%.0f", (double)result->games);
    g_autofree char *speed = format_number("%.0f", games_per_second(result));
    g_autofree char *mean = format_number("%.2f", result->mean_score);
    g_autofree char *signature = format_signature(result);
    g_print(_("Games: %1$s\nGames a second: %2$s\nMean score: %3$s\n"), games, speed, mean);
    for (guint seat = 0; seat < n_players; seat++) {
        g_autofree char *score = format_number("%.2f", result->mean_scores[seat]);
        g_autofree char *wins =
            format_number("%.1f", 100.0 * (double)result->wins[seat] / (double)result->games);
        g_print(_("Player %1$u: mean score %2$s, wins %3$s%% outright\n"), seat + 1, score, wins);
    }
    g_print(_("Signature: %s\n"), signature);
}

static TmExit simulate(const TmInvocation *invocation)
{
    TmSimulationPlan plan = {.games = 1000, .seed = 1};
    guint64 players = 2;
    guint64 threads = 0;
    if (!tm_cli_read_number("--games", given.games, 1, MAX_GAMES, &plan.games) ||
        !tm_cli_read_number("--seed", given.seed, 0, G_MAXUINT64, &plan.seed) ||
        !tm_cli_read_number("--players", given.players, 1, TM_MAX_PLAYERS, &players) ||
        !tm_cli_read_number("--threads", given.threads, 1, TM_CLI_MAX_THREADS, &threads) ||
        !check_bot(given.bot))
        return TM_EXIT_UNUSABLE;
    plan.threads = (guint)threads;

    g_auto(GStrv) sets = tm_cli_list_sets((const char *const *)given.sets, invocation->arguments);
    g_autoptr(TmSetup) setup =
        tm_cli_read_setup((guint)players, (const char *const *)sets, (const char *const *)given.options);
    if (!setup)
        return TM_EXIT_UNUSABLE;
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    TmSimulationResult result = tm_simulate(rules, &plan);
    if (invocation->json)
        print_json(&result, (guint)players);
    else
        print_report(&result, (guint)players);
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
