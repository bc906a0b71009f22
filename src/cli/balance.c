/* tilemoot-cli balance: what an expansion, or another value of an option, does to the game. */
#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/play-flags.h"
#include "formats/file.h"
#include "formats/scenario/write.h"
#include "formats/tileset/builtin.h"
#include "reports/export.h"
#include "reports/words.h"

#include <errno.h>
#include <glib/gi18n-lib.h>

#define TITLE_COLUMNS 32
#define NUMBER_COLUMNS 16

static struct {
    GStrv added;
    char *vary, *csv, *folder;
} given;

static const GOptionEntry entries[] = {
    {"with", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.added,
     N_("Compare games without and with this tile set; may be repeated"), N_("SET")},
    {"vary", 0, 0, G_OPTION_ARG_FILENAME, &given.vary, N_("Compare two values of a rule option"),
     N_("NAME=A,B")},
    TM_PLAY_ENTRIES,
    TM_BOT_ENTRY(N_("Who plays: random, beginner, sensible or strong (default: sensible)")),
    {"csv", 0, 0, G_OPTION_ARG_FILENAME, &given.csv, N_("Also write the figures to this file"), N_("FILE")},
    {"notable", 0, 0, G_OPTION_ARG_FILENAME, &given.folder,
     N_("Write the notable games to this folder, as scenarios"), N_("FOLDER")},
    G_OPTION_ENTRY_NULL,
};

/* The two set-ups */

static GStrv concatenate(GStrv first, GStrv second)
{
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    if (first)
        g_strv_builder_addv(all, (const char **)first);
    if (second)
        g_strv_builder_addv(all, (const char **)second);
    return g_strv_builder_end(all);
}

/* How a notable game names a set: NULL for a built-in one. */
static char *path_from_folder(const TmTileSet *set, const char *name)
{
    if (tm_builtin_tile_set(name) == set)
        return NULL;
    g_autofree char *folder = g_canonicalize_filename(given.folder ? given.folder : ".", NULL);
    g_autofree char *file = g_canonicalize_filename(name, NULL);
    return tm_file_relative_path(folder, file);
}

static TmScenario *read_setup(guint n_players, GStrv sets, char *assignment)
{
    g_auto(GStrv) options = concatenate(tm_play_flags.options, (char *[]){assignment, NULL});
    g_autoptr(TmSetup) setup =
        tm_cli_read_setup(n_players, (const char *const *)sets, (const char *const *)options);
    if (!setup)
        return NULL;
    TmScenario *scenario = tm_balance_setup_new(n_players);
    for (guint i = 0; i < setup->sets->len; i++) {
        g_autofree char *file = path_from_folder(setup->sets->pdata[i], sets[i]);
        tm_scenario_add_use(scenario, setup->sets->pdata[i], file);
    }
    for (guint i = 0; i < setup->options->len; i++)
        g_array_append_vals(scenario->options,
                            &(TmWrittenOption){.value = g_array_index(setup->options, TmOptionValue, i)}, 1);
    return scenario;
}

/* The same players and options, without the last sets. Those may have declared some of the options. */
static TmScenario *leave_out_sets(const TmScenario *after, guint n_kept)
{
    g_autoptr(TmScenario) before = tm_balance_setup_new(after->seats->len);
    for (guint i = 0; i < n_kept; i++) {
        const TmUse *use = &g_array_index(after->uses, TmUse, i);
        tm_scenario_add_use(before, use->set, use->file);
    }
    for (guint i = 0; i < after->options->len; i++) {
        const TmOptionValue *value = &g_array_index(after->options, TmWrittenOption, i).value;
        g_autofree char *text = tm_option_format(value);
        tm_scenario_set_option(before, value->option->name, text);
    }
    g_autoptr(TmRuleset) rules = tm_scenario_rules(before);
    return tm_cli_check_playable(rules) ? g_steal_pointer(&before) : NULL;
}

static void read_added(guint n_players, GStrv sets, TmScenario **before, TmScenario **after)
{
    g_auto(GStrv) all = concatenate(sets, given.added);
    *after = read_setup(n_players, all, NULL);
    *before = *after ? leave_out_sets(*after, g_strv_length(sets)) : NULL;
}

static void read_varied(guint n_players, GStrv sets, TmScenario **before, TmScenario **after)
{
    g_auto(GStrv) parts = g_strsplit_set(given.vary, "=,", -1);
    if (g_strv_length(parts) != 3) {
        tm_cli_usage_error(_("Write --vary as NAME=A,B, such as farmers=yes,no, not “%s”."), given.vary);
        return;
    }
    g_autofree char *first = g_strconcat(parts[0], "=", parts[1], NULL);
    g_autofree char *second = g_strconcat(parts[0], "=", parts[2], NULL);
    *before = read_setup(n_players, sets, first);
    *after = *before ? read_setup(n_players, sets, second) : NULL;
}

/* Printing */

static void print_cell(const char *text, glong columns)
{
    g_print("%s%*s", text, (int)MAX(columns - g_utf8_strlen(text, -1), 1), "");
}

static void print_measure(const TmMeasure *measure)
{
    g_print("  ");
    print_cell(measure->title, TITLE_COLUMNS);
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++) {
        g_autofree char *estimate = tm_report_estimate(measure->topic, &measure->variants[variant]);
        print_cell(estimate, NUMBER_COLUMNS);
    }
    g_autofree char *change = tm_report_change(measure);
    g_print("%s%s\n", change, measure->clear ? " *" : "");
}

static void print_measures(const TmBalance *balance)
{
    print_cell("", TITLE_COLUMNS + 2);
    print_cell(_("Before"), NUMBER_COLUMNS);
    print_cell(_("After"), NUMBER_COLUMNS);
    g_print("%s\n", _("Change"));
    for (guint i = 0; i < balance->measures->len; i++) {
        const TmMeasure *measure = &g_array_index(balance->measures, TmMeasure, i);
        const TmTopicWords *words = tm_topic_words(measure->topic);
        if (i == 0 || measure[-1].topic != measure->topic)
            g_print("%s (%s)\n", _(words->title), _(words->axis));
        print_measure(measure);
    }
    /* xgettext:no-c-format */
    g_print("%s\n", _("± gives the 95% confidence interval, and * marks a change that is more than chance."));
}

static void print_report(const TmBalance *balance)
{
    g_autofree char *caption = tm_balance_caption(balance);
    g_print(_("Before: %1$s\nAfter: %2$s\n%3$s\n\n"), balance->labels[TM_BEFORE], balance->labels[TM_AFTER],
            caption);
    for (guint i = 0; i < balance->findings->len; i++)
        g_print("%s\n", (const char *)balance->findings->pdata[i]);
    g_print("\n");
    print_measures(balance);
    if (balance->notables->len > 0)
        g_print("\n%s\n", _("Notable games"));
    for (guint i = 0; i < balance->notables->len; i++) {
        const TmNotable *notable = &g_array_index(balance->notables, TmNotable, i);
        g_print("  %s: %s\n", notable->title, notable->text);
    }
}

/* Files */

static gboolean report_failure(const char *path, const char *message)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    tm_problems_add(problems, TM_SEVERITY_ERROR, path, 0, "%s", message);
    tm_cli_print_problems(problems);
    return FALSE;
}

static gboolean save(const char *path, const char *text)
{
    g_autoptr(GError) error = NULL;
    return tm_file_save(path, text, strlen(text), &error) || report_failure(path, error->message);
}

static gboolean save_csv(const TmBalance *balance)
{
    g_autofree char *csv = tm_balance_to_csv(balance);
    return save(given.csv, csv);
}

static gboolean save_notables(const TmBalance *balance)
{
    for (guint i = 0; i < balance->notables->len; i++) {
        const TmNotable *notable = &g_array_index(balance->notables, TmNotable, i);
        g_autoptr(TmScenario) scenario = tm_balance_replay(balance, notable);
        g_autofree char *text = tm_scenario_write(scenario);
        g_autofree char *name = g_strconcat(notable->id, ".xml", NULL);
        g_autofree char *path = g_build_filename(given.folder, name, NULL);
        if (!save(path, text))
            return FALSE;
    }
    return TRUE;
}

static TmExit report(const TmBalance *balance, gboolean json)
{
    g_autofree char *text = json ? tm_balance_to_json(balance) : NULL;
    if (text)
        g_print("%s", text);
    else
        print_report(balance);
    gboolean saved = !given.csv || save_csv(balance);
    saved &= !given.folder || save_notables(balance);
    return saved ? TM_EXIT_OK : TM_EXIT_UNUSABLE;
}

static gboolean make_folder(const char *path)
{
    return g_mkdir_with_parents(path, 0777) == 0 || report_failure(path, g_strerror(errno));
}

static TmExit compare(const TmInvocation *invocation)
{
    TmSimulationPlan plan = {.games = 1000, .seed = 1, .bot.kind = TM_BOT_SENSIBLE};
    guint players = 2;
    if (!given.added == !given.vary)
        return tm_cli_usage_error(_("Say what to compare, with either --with SET or --vary NAME=A,B."));
    if (!tm_cli_read_plan(TM_BALANCE_MIN_GAMES, TM_BALANCE_MAX_GAMES, &plan, &players))
        return TM_EXIT_UNUSABLE;

    g_auto(GStrv) sets = tm_cli_list_sets((const char *const *)tm_play_flags.sets, invocation->arguments);
    g_autoptr(TmScenario) before = NULL;
    g_autoptr(TmScenario) after = NULL;
    (given.added ? read_added : read_varied)(players, sets, &before, &after);
    if (!before || !after || (given.folder && !make_folder(given.folder)))
        return TM_EXIT_UNUSABLE;
    g_autoptr(TmBalance) balance = tm_balance_new(before, after, &plan, NULL);
    return report(balance, invocation->json);
}

const TmCommand tm_command_balance = {
    .name = "balance",
    .synopsis = N_("--with SET | --vary NAME=A,B"),
    .summary = N_("Compare games without and with an expansion, or with two values of an option"),
    .details = N_("Examples:\n  tilemoot-cli balance --with my-tiles.xml --games 10000 --csv report.csv\n"
                  "  tilemoot-cli balance --use base abbey-mayor --vary farmers=yes,no --notable games"),
    .options = entries,
    .arity = TM_TAKES_ANYTHING,
    .run = compare,
};
