#include "cli/arguments.h"

#include "cli/output.h"
#include "expansions/registry.h"
#include "formats/catalog.h"
#include "formats/tileset/read.h"
#include "player/simulation.h"
#include "scenario/vocabulary.h"
#include "tiles/notation.h"

#include <glib/gi18n-lib.h>
#include <math.h>

gboolean tm_cli_read_number(const char *flag, const char *text, guint64 min, guint64 max, guint64 *value)
{
    if (!text || g_ascii_string_to_unsigned(text, 10, min, max, value, NULL))
        return TRUE;
    g_autofree char *low = g_strdup_printf("%" G_GUINT64_FORMAT, min);
    g_autofree char *high = g_strdup_printf("%" G_GUINT64_FORMAT, max);
    tm_cli_usage_error(_("%1$s takes a whole number from %2$s to %3$s, not “%4$s”."), flag, low, high, text);
    return FALSE;
}

gboolean tm_cli_read_seconds(const char *flag, const char *text, double *seconds)
{
    if (!text)
        return TRUE;
    char *end;
    *seconds = g_ascii_strtod(text, &end);
    if (end != text && *end == '\0' && isfinite(*seconds) && *seconds >= 0)
        return TRUE;
    tm_cli_usage_error(_("%1$s takes a number of seconds, such as 2.5, not “%2$s”."), flag, text);
    return FALSE;
}

gboolean tm_cli_read_keyword(const char *flag, const char *text, const char *const *keywords, int *index)
{
    if (!text)
        return TRUE;
    *index = tm_keyword_index(text, keywords);
    if (*index >= 0)
        return TRUE;
    g_autofree char *list = g_strjoinv(", ", (GStrv)keywords);
    tm_cli_usage_error(_("%1$s cannot be “%2$s”. Its values are: %3$s."), flag, text, list);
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

static const TmOption *find_option(const TmSetup *setup, const char *name)
{
    g_autoptr(TmScenario) scenario = tm_scenario_new();
    for (guint i = 0; i < setup->sets->len; i++)
        tm_scenario_add_use(scenario, setup->sets->pdata[i], NULL);
    return tm_scenario_find_option(scenario, TM_WORDS_OPTIONS, name);
}

static gboolean set_option(TmSetup *setup, const char *assignment)
{
    g_auto(GStrv) parts = g_strsplit(assignment, "=", 2);
    if (g_strv_length(parts) != 2) {
        tm_cli_usage_error(_("Write an option as NAME=VALUE, such as wagon=adjacent, not “%s”."), assignment);
        return FALSE;
    }
    const TmOption *option = find_option(setup, g_strstrip(parts[0]));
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

gboolean tm_cli_check_playable(TmRuleset *rules)
{
    g_autofree char *obstacle = tm_simulation_obstacle(rules);
    if (obstacle)
        tm_cli_usage_error("%s", obstacle);
    return !obstacle;
}

/* The last one named. Its edition's options hold unless others are given. */
static const TmScenario *named_box;

static void add_sets(GStrvBuilder *builder, const char *const *names)
{
    for (; *names; names++) {
        const TmScenario *box = tm_catalog_find_box(*names);
        for (guint i = 0; box && i < box->uses->len; i++)
            g_strv_builder_add(builder, g_array_index(box->uses, TmUse, i).id);
        if (box)
            named_box = box;
        else
            g_strv_builder_add(builder, *names);
    }
}

GStrv tm_cli_list_sets(const char *const *used, const char *const *more)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    if (used)
        add_sets(names, used);
    if (more && more[0])
        add_sets(names, more);
    else if (!used)
        g_strv_builder_add(names, "base");
    return g_strv_builder_end(names);
}

TmSetup *tm_cli_read_sets(guint n_players, const char *const *sets)
{
    g_autoptr(TmSetup) setup = tm_setup_new(n_players);
    g_autoptr(TmProblems) problems = tm_problems_new();
    use_sets(setup, sets, problems);
    tm_cli_print_problems(problems);
    return tm_problems_has_errors(problems) ? NULL : g_steal_pointer(&setup);
}

TmSetup *tm_cli_read_setup(guint n_players, const char *const *sets, const char *const *options)
{
    g_autoptr(TmSetup) setup = tm_cli_read_sets(n_players, sets);
    if (!setup)
        return NULL;
    if (named_box) {
        g_autoptr(TmRuleset) plain = tm_ruleset_new(setup);
        g_autoptr(GArray) usual = tm_box_options(named_box, plain);
        g_array_append_vals(setup->options, usual->data, usual->len);
    }
    for (const char *const *option = options; option && *option; option++)
        if (!set_option(setup, *option))
            return NULL;
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    return tm_cli_check_playable(rules) ? g_steal_pointer(&setup) : NULL;
}
