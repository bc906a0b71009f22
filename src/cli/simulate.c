/* tilemoot-cli simulate: plays games by bots, and reports on them. */
#include "analysis/simulation.h"
#include "cli/output.h"
#include "formats/tileset/read.h"
#include "rules/registry.h"
#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

#define MAX_GAMES G_GUINT64_CONSTANT(1000000000000)
#define MAX_THREADS 256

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

/* Leaves `value` alone if the flag was not given. */
static gboolean read_number(const char *flag, const char *text, guint64 min, guint64 max, guint64 *value)
{
    if (!text || g_ascii_string_to_unsigned(text, 10, min, max, value, NULL))
        return TRUE;
    g_autofree char *low = g_strdup_printf("%" G_GUINT64_FORMAT, min);
    g_autofree char *high = g_strdup_printf("%" G_GUINT64_FORMAT, max);
    tm_cli_usage_error(_("%1$s takes a whole number from %2$s to %3$s, not “%4$s”."), flag, low, high, text);
    return FALSE;
}

static gboolean check_bot(const char *name)
{
    if (!name || tm_keyword_index(name, bots) >= 0)
        return TRUE;
    g_autofree char *list = g_strjoinv(", ", (GStrv)bots);
    tm_cli_usage_error(_("There is no bot “%1$s”. The bots are: %2$s."), name, list);
    return FALSE;
}

static void refuse_option_value(const TmOption *option, const char *text)
{
    if (option->choices) {
        g_autofree char *list = g_strjoinv(", ", (GStrv)option->choices);
        tm_cli_usage_error(_("The option “%1$s” cannot be “%2$s”. Its values are: %3$s."), option->name, text,
                           list);
        return;
    }
    tm_cli_usage_error(g_dngettext(GETTEXT_PACKAGE, "The option “%1$s” takes %2$u number from %3$d to %4$d.",
                                   "The option “%1$s” takes %2$u numbers from %3$d to %4$d.",
                                   option->n_numbers),
                       option->name, option->n_numbers, option->min, option->max);
}

static gboolean set_option(TmSetup *setup, const char *assignment)
{
    g_auto(GStrv) parts = g_strsplit(assignment, "=", 2);
    if (g_strv_length(parts) != 2) {
        tm_cli_usage_error(_("Write an option as NAME=VALUE, such as wagon=adjacent, not “%s”."), assignment);
        return FALSE;
    }
    const TmOption *option = tm_rules_find_option(g_strstrip(parts[0]));
    if (!option) {
        g_autofree char *message = g_strdup_printf(_("There is no rule option “%s”."), parts[0]);
        tm_cli_unknown_name(message, parts[0], tm_rules_words(TM_WORDS_OPTIONS));
        return FALSE;
    }
    TmOptionValue value;
    if (!tm_option_parse(option, parts[1], &value)) {
        refuse_option_value(option, parts[1]);
        return FALSE;
    }
    g_array_append_val(setup->options, value);
    return TRUE;
}

static gboolean has_set(const TmSetup *setup, const char *id)
{
    for (guint i = 0; i < setup->sets->len; i++)
        if (g_str_equal(((const TmTileSet *)setup->sets->pdata[i])->id, id))
            return TRUE;
    return FALSE;
}

static void use_sets(TmSetup *setup, const char *const *names, TmProblems *problems)
{
    for (; *names; names++) {
        g_autoptr(TmTileSet) set = tm_tile_set_open(*names, problems);
        if (set && has_set(setup, set->id))
            tm_problems_add(problems, TM_SEVERITY_ERROR, *names, 0, _("The tile set “%s” is already in use."),
                            set->id);
        else if (set)
            tm_rules_use(setup, set, NULL);
    }
}

static guint64 count_tiles(const TmRuleset *rules)
{
    guint64 count = 0;
    for (TmTileKind kind = 0; kind < tm_ruleset_n_tiles(rules); kind++)
        count += tm_ruleset_tile(rules, kind)->count;
    return count;
}

static gboolean check_playable(const TmRuleset *rules)
{
    if (!tm_ruleset_start_tile(rules))
        tm_cli_usage_error(_("None of these tile sets has a start tile. Add one that does, such as “base”."));
    else if (count_tiles(rules) > TM_MAX_BOARD_TILES)
        tm_cli_usage_error(_("A game can have at most %d tiles, and these sets have more."),
                           TM_MAX_BOARD_TILES);
    else
        return TRUE;
    return FALSE;
}

/* Reports what is wrong, and gives NULL, if no game can be played. */
static TmRuleset *read_rules(guint n_players, const char *const *more_sets)
{
    static const char *const default_sets[] = {"base", NULL};
    g_autoptr(TmSetup) setup = tm_setup_new(n_players);
    g_autoptr(TmProblems) problems = tm_problems_new();
    if (given.sets)
        use_sets(setup, (const char *const *)given.sets, problems);
    use_sets(setup, given.sets || more_sets[0] ? more_sets : default_sets, problems);
    tm_cli_print_problems(problems);
    if (tm_problems_has_errors(problems))
        return NULL;

    for (GStrv option = given.options; option && *option; option++)
        if (!set_option(setup, *option))
            return NULL;
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    return check_playable(rules) ? g_steal_pointer(&rules) : NULL;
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
    if (!read_number("--games", given.games, 1, MAX_GAMES, &plan.games) ||
        !read_number("--seed", given.seed, 0, G_MAXUINT64, &plan.seed) ||
        !read_number("--players", given.players, 1, TM_MAX_PLAYERS, &players) ||
        !read_number("--threads", given.threads, 1, MAX_THREADS, &threads) || !check_bot(given.bot))
        return TM_EXIT_UNUSABLE;
    plan.threads = (guint)threads;

    g_autoptr(TmRuleset) rules = read_rules((guint)players, invocation->arguments);
    if (!rules)
        return TM_EXIT_UNUSABLE;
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
