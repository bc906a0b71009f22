/* tilemoot-cli match: plays one bot against another. */
#include "player/match.h"
#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/play-flags.h"
#include "reports/words.h"

#include <glib/gi18n-lib.h>

#define MAX_GAMES 1000000000

static GStrv given_bots;

static const GOptionEntry entries[] = {
    {"bots", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given_bots,
     N_("The two bots: random, beginner, casual, sensible, strong, strong:NODES or strong:0.1s"), "A B"},
    TM_PLAY_ENTRIES,
    G_OPTION_ENTRY_NULL,
};

static void add_estimate(JsonBuilder *json, const char *name, const TmEstimate *estimate)
{
    g_autofree char *key = g_strconcat(name, "_interval", NULL);
    tm_json_add_double(json, name, estimate->value);
    if (!estimate->known) {
        tm_json_add_string(json, key, NULL);
        return;
    }
    tm_json_begin_array(json, key);
    tm_json_add_double(json, NULL, estimate->low);
    tm_json_add_double(json, NULL, estimate->high);
    json_builder_end_array(json);
}

static void print_json(const TmMatch *match, char *const names[2])
{
    g_autoptr(JsonBuilder) json = tm_json_new();
    tm_json_begin_array(json, "bots");
    for (guint i = 0; i < 2; i++)
        tm_json_add_string(json, NULL, names[i]);
    json_builder_end_array(json);
    tm_json_add_int(json, "games", (gint64)match->games);
    tm_json_add_int(json, "wins", (gint64)match->wins);
    tm_json_add_int(json, "ties", (gint64)match->ties);
    tm_json_add_int(json, "losses", (gint64)(match->games - match->wins - match->ties));
    add_estimate(json, "score", &match->score);
    add_estimate(json, "mean_lead", &match->lead);
    tm_json_begin_array(json, "mean_scores");
    for (guint i = 0; i < 2; i++)
        tm_json_add_double(json, NULL, match->mean_scores[i]);
    json_builder_end_array(json);
    tm_cli_json_print(json);
}

static void print_estimate(const char *title, const TmEstimate *estimate, double scale, const char *unit)
{
    g_autofree char *value = tm_report_number(scale * estimate->value, 1);
    g_autofree char *low = tm_report_number(scale * estimate->low, 1);
    g_autofree char *high = tm_report_number(scale * estimate->high, 1);
    g_print("%s: %s%s", title, value, unit);
    if (estimate->known)
        g_print(_(" (95%% interval: %1$s to %2$s)"), low, high);
    g_print("\n");
}

static void print_report(const TmMatch *match, char *const names[2])
{
    g_print(_("%1$s against %2$s: won %3$u, tied %4$u, lost %5$u\n"), names[0], names[1], (guint)match->wins,
            (guint)match->ties, (guint)(match->games - match->wins - match->ties));
    print_estimate(_("Share of the wins"), &match->score, 100, "%");
    print_estimate(_("Mean lead"), &match->lead, 1, "");
}

/* The second bot of `--bots A B` comes among the plain arguments, which are otherwise sets. */
static GStrv take_bots(const char *const *arguments, GPtrArray *sets)
{
    g_autofree char *flagged = given_bots ? g_strjoinv(",", given_bots) : g_strdup("");
    g_autoptr(GString) names = g_string_new(flagged);
    for (; *arguments; arguments++) {
        g_auto(GStrv) parts = g_strsplit(*arguments, ":", 2);
        if (names->len > 0 && !strchr(names->str, ',') && parts[0] && g_strv_contains(tm_bot_names, parts[0]))
            g_string_append_printf(names, ",%s", *arguments);
        else
            g_ptr_array_add(sets, (gpointer)*arguments);
    }
    g_ptr_array_add(sets, NULL);
    return g_strsplit(names->str, ",", -1);
}

static TmExit play(const TmInvocation *invocation)
{
    TmSimulationPlan plan = {.games = 1000, .seed = 1};
    TmBotSpec rival;
    guint players = 2;
    g_autoptr(GPtrArray) more = g_ptr_array_new();
    g_auto(GStrv) names = take_bots(invocation->arguments, more);
    if (g_strv_length(names) != 2)
        return tm_cli_usage_error(_("Name two bots, as in --bots strong sensible."));
    if (!tm_cli_read_plan(1, MAX_GAMES, &plan, &players) || !tm_cli_read_bot(names[0], &plan.bot) ||
        !tm_cli_read_bot(names[1], &rival))
        return TM_EXIT_UNUSABLE;
    if (players < 2)
        return tm_cli_usage_error(_("A match needs two players or more."));

    g_auto(GStrv) sets =
        tm_cli_list_sets((const char *const *)tm_play_flags.sets, (const char *const *)more->pdata);
    g_autoptr(TmSetup) setup =
        tm_cli_read_setup(players, (const char *const *)sets, (const char *const *)tm_play_flags.options);
    if (!setup)
        return TM_EXIT_UNUSABLE;
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    TmMatch match = tm_play_match(rules, &plan, &rival, NULL);
    (invocation->json ? print_json : print_report)(&match, names);
    return TM_EXIT_OK;
}

const TmCommand tm_command_match = {
    .name = "match",
    .synopsis = N_("--bots A B"),
    .summary = N_("Play one bot against another, each deck from every seat"),
    .details = N_("Example:\n  tilemoot-cli match --bots strong:2000 sensible --games 100"),
    .options = entries,
    .arity = TM_TAKES_ANYTHING,
    .run = play,
};
