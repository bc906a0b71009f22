/* tilemoot-cli balance: what an expansion, or another value of an option, does to the game. */
#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/play-flags.h"
#include "formats/file.h"
#include "formats/scenario/write.h"
#include "formats/tileset/builtin.h"
#include "reports/sweep.h"
#include "reports/words.h"

#include <errno.h>
#include <glib/gi18n-lib.h>

#define TITLE_COLUMNS 32
#define NUMBER_COLUMNS 16

static struct {
    GStrv added;
    char *replaced, *vary, *csv, *folder;
} given;

static const GOptionEntry entries[] = {
    {"with", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.added,
     N_("Compare games without and with this tile set; may be repeated"), N_("SET")},
    {"instead-of", 0, 0, G_OPTION_ARG_FILENAME, &given.replaced,
     N_("Compare the set of --with to this one, such as its earlier version"), N_("SET")},
    {"vary", 0, 0, G_OPTION_ARG_FILENAME, &given.vary,
     N_("Compare values of a rule option: A,B or more, or a range such as 1..5"), N_("NAME=A,B")},
    TM_PLAY_ENTRIES,
    TM_BOT_ENTRY(N_("Who plays: random, beginner, casual, sensible or strong (default: sensible)")),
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

static gboolean check_options(const TmScenario *setup)
{
    for (guint i = 0; i < setup->options->len; i++) {
        const TmOption *option = g_array_index(setup->options, TmWrittenOption, i).value.option;
        if (!tm_setup_uses_option(setup, option)) {
            tm_cli_usage_error(
                _("The option “%s” belongs to a rule that is not in play. Add its set with --use."),
                option->name);
            return FALSE;
        }
    }
    return TRUE;
}

/* These add the set-up that the others are compared with, and then those. FALSE if one cannot be played. */

static gboolean add_setup(GPtrArray *setups, TmScenario *setup)
{
    if (setup)
        g_ptr_array_add(setups, setup);
    return setup != NULL;
}

static gboolean read_added(guint n_players, GStrv sets, GPtrArray *setups)
{
    g_auto(GStrv) all = concatenate(sets, given.added);
    g_auto(GStrv) earlier = concatenate(sets, (char *[]){given.replaced, NULL});
    g_autoptr(TmScenario) after = read_setup(n_players, all, NULL);
    return after && check_options(after) &&
           add_setup(setups, given.replaced ? read_setup(n_players, earlier, NULL)
                                            : leave_out_sets(after, g_strv_length(sets))) &&
           add_setup(setups, tm_scenario_ref(after));
}

/* "2,4,6", or "1..5". */
static GStrv list_values(const char *text)
{
    g_auto(GStrv) ends = g_strsplit(text, "..", -1);
    gint64 first;
    gint64 last;
    if (g_strv_length(ends) != 2 ||
        !g_ascii_string_to_signed(ends[0], 10, G_MININT, G_MAXINT, &first, NULL) ||
        !g_ascii_string_to_signed(ends[1], 10, first, G_MAXINT, &last, NULL))
        return g_strsplit(text, ",", -1);
    GStrv values = g_new0(char *, TM_MAX_SWEEP + 2);
    for (int i = 0; i <= MIN(last - first, TM_MAX_SWEEP); i++)
        values[i] = g_strdup_printf("%d", (int)first + i);
    return values;
}

static gboolean read_varied(guint n_players, GStrv sets, GPtrArray *setups)
{
    g_auto(GStrv) parts = g_strsplit(given.vary, "=", 2);
    g_auto(GStrv) values = list_values(g_strv_length(parts) == 2 ? parts[1] : "");
    if (g_strv_length(values) < 2 || g_strv_length(values) > TM_MAX_SWEEP) {
        tm_cli_usage_error(
            _("Write --vary with 2 to %1$d values, such as farmers=yes,no or followers=5..8, not “%2$s”."),
            TM_MAX_SWEEP, given.vary);
        return FALSE;
    }
    for (GStrv value = values; *value; value++) {
        g_autofree char *assignment = g_strconcat(parts[0], "=", *value, NULL);
        if (!add_setup(setups, read_setup(n_players, sets, assignment)))
            return FALSE;
    }
    return check_options(setups->pdata[0]);
}

/* Printing */

static void print_cell(const char *text, glong columns)
{
    g_print("%s%*s", text, (int)MAX(columns - g_utf8_strlen(text, -1), 1), "");
}

static void print_measure(const TmBalance *balance, const TmMeasure *measure)
{
    g_print("  ");
    print_cell(measure->title, TITLE_COLUMNS);
    for (guint place = 0; place < balance->n_variants; place++) {
        g_autofree char *estimate =
            tm_report_estimate(measure->topic, &measure->variants[tm_balance_variant(balance, place)]);
        print_cell(estimate, NUMBER_COLUMNS);
    }
    g_autofree char *change = tm_report_change(measure->topic, &measure->change);
    g_print("%s%s\n", change, measure->clear ? " *" : "");
}

static void print_measures(const TmBalance *balance)
{
    print_cell("", TITLE_COLUMNS + 2);
    print_cell(_("Before"), NUMBER_COLUMNS);
    if (balance->n_variants > TM_TILES_ONLY)
        print_cell(balance->labels[TM_TILES_ONLY], NUMBER_COLUMNS);
    print_cell(_("After"), NUMBER_COLUMNS);
    g_print("%s\n", _("Change"));
    for (guint i = 0; i < balance->measures->len; i++) {
        const TmMeasure *measure = &g_array_index(balance->measures, TmMeasure, i);
        const TmTopicWords *words = tm_topic_words(measure->topic);
        if (i == 0 || measure[-1].topic != measure->topic)
            g_print("%s (%s)\n", _(words->title), _(words->axis));
        print_measure(balance, measure);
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

static void print_sweep(const GPtrArray *balances)
{
    g_autofree char *caption = tm_balance_caption(balances->pdata[balances->len - 1]);
    g_autoptr(GPtrArray) rows = tm_sweep_table(balances);
    g_print("%s\n\n", caption);
    for (guint i = 0; i < rows->len; i++) {
        GStrv row = rows->pdata[i];
        int indent = i > 0 && row[1] ? 2 : 0;
        g_print("%*s", indent, "");
        for (GStrv cell = row; *cell; cell++)
            print_cell(*cell, cell == row ? TITLE_COLUMNS + 2 - indent : NUMBER_COLUMNS);
        g_print("\n");
    }
    g_print("%s\n", tm_sweep_key());
}

/* Files */

static gboolean save(const char *path, const char *text)
{
    g_autoptr(GError) error = NULL;
    if (!tm_file_save(path, text, strlen(text), &error))
        tm_cli_path_error(path, error->message);
    return !error;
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

static TmExit report(const GPtrArray *balances, gboolean json)
{
    g_autofree char *lines = json ? tm_sweep_to_json(balances) : NULL;
    g_autofree char *csv = given.csv ? tm_sweep_to_csv(balances) : NULL;
    if (json)
        g_print("%s", lines);
    else if (balances->len > 1)
        print_sweep(balances);
    else
        print_report(balances->pdata[0]);
    gboolean saved = !csv || save(given.csv, csv);
    saved &= !given.folder || save_notables(balances->pdata[balances->len - 1]);
    return saved ? TM_EXIT_OK : TM_EXIT_UNUSABLE;
}

static gboolean make_folder(const char *path)
{
    gboolean made = g_mkdir_with_parents(path, 0777) == 0;
    if (!made)
        tm_cli_path_error(path, g_strerror(errno));
    return made;
}

static TmExit compare(const TmInvocation *invocation)
{
    TmSimulationPlan plan = {.games = 1000, .seed = 1, .bot.kind = TM_BOT_SENSIBLE};
    guint players = 2;
    if (!given.added == !given.vary || (given.replaced && !given.added))
        return tm_cli_usage_error(_("Say what to compare, with either --with SET or --vary NAME=A,B."));
    if (!tm_cli_read_plan(TM_BALANCE_MIN_GAMES, TM_BALANCE_MAX_GAMES, &plan, &players))
        return TM_EXIT_UNUSABLE;

    g_auto(GStrv) sets = tm_cli_list_sets((const char *const *)tm_play_flags.sets, invocation->arguments);
    g_autoptr(GPtrArray) setups = g_ptr_array_new_with_free_func((GDestroyNotify)tm_scenario_unref);
    if (!(given.added ? read_added : read_varied)(players, sets, setups) ||
        (given.folder && !make_folder(given.folder)))
        return TM_EXIT_UNUSABLE;
    g_autoptr(GPtrArray) balances = tm_sweep_new(setups, &plan, NULL);
    return report(balances, invocation->json);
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
