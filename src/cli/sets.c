/* tilemoot-cli sets: the built-in sets in their groups, and the boxes. */
#include "cli/output.h"
#include "formats/catalog.h"
#include "language/declared.h"
#include "scenario/vocabulary.h"
#include "words/declared-names.h"

#include <glib/gi18n-lib.h>

static gboolean with_rules;

static const GOptionEntry entries[] = {
    TM_CLI_FLAG("rules", &with_rules, N_("Print each set’s rules and options too")),
    G_OPTION_ENTRY_NULL,
};

static void begin_array(JsonBuilder *json, const char *name)
{
    json_builder_set_member_name(json, name);
    json_builder_begin_array(json);
}

static void add_strings(JsonBuilder *json, const char *name, const char *const *strings)
{
    begin_array(json, name);
    for (; strings && *strings; strings++)
        json_builder_add_string_value(json, *strings);
    json_builder_end_array(json);
}

static void begin_entry(JsonBuilder *json, const char *id, const char *title, const char *text)
{
    json_builder_begin_object(json);
    tm_json_add_string(json, "id", id);
    tm_json_add_string(json, "title", title);
    tm_json_add_string(json, "text", text);
}

static void add_rules(JsonBuilder *json, const TmTileSet *set)
{
    g_autoptr(GArray) rules = tm_set_list_rules(set);
    g_auto(GStrv) switches = tm_tile_set_rule_names(set);
    add_strings(json, "switches", (const char *const *)switches);
    begin_array(json, "rules");
    for (guint i = 0; i < rules->len; i++) {
        const TmRuleEntry *rule = &g_array_index(rules, TmRuleEntry, i);
        begin_entry(json, rule->id, rule->title, rule->text);
        tm_json_add_string(json, "ruling", rule->ruling);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void add_options(JsonBuilder *json, TmTileSet *set)
{
    g_autoptr(GArray) options = tm_set_list_options(set);
    g_autoptr(TmScenario) scenario = tm_scenario_new();
    tm_scenario_add_use(scenario, set, NULL);
    begin_array(json, "options");
    for (guint i = 0; i < options->len; i++) {
        const TmOptionEntry *entry = &g_array_index(options, TmOptionEntry, i);
        TmOptionValue usual = {tm_scenario_find_option(scenario, TM_WORDS_OPTIONS, entry->name), {0}};
        g_assert(usual.option);
        memcpy(usual.values, usual.option->defaults, sizeof usual.values);
        g_autofree char *text = tm_option_format(&usual);
        begin_entry(json, entry->name, entry->title, entry->text);
        tm_json_add_string(json, "default", text);
        add_strings(json, "choices", usual.option->choices);
        begin_array(json, "meanings");
        for (const TmOptionMeaning *meaning = entry->meanings; meaning->value; meaning++) {
            begin_entry(json, meaning->value, meaning->title, meaning->text);
            json_builder_end_object(json);
        }
        json_builder_end_array(json);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void add_tiles(JsonBuilder *json, const TmTileSet *set)
{
    g_autoptr(GPtrArray) symbols = tm_tile_set_list_symbols(set);
    tm_json_add_int(json, "tiles", tm_tile_set_count_tiles(set));
    begin_array(json, "symbols");
    for (guint i = 0; i < symbols->len; i++) {
        begin_entry(json, symbols->pdata[i], tm_declared_name(set, symbols->pdata[i], FALSE), NULL);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void print_json(TmTileSet *set, const GArray *lessons)
{
    g_autoptr(JsonBuilder) json = json_builder_new();
    begin_entry(json, set->id, set->name, tm_set_summary(set));
    tm_json_add_string(json, "group", tm_set_group_names[set->group]);
    tm_json_add_string(json, "group_title", tm_set_group_title(set->group));
    tm_json_add_string(json, "credits", set->credits);
    add_tiles(json, set);
    add_rules(json, set);
    add_options(json, set);
    begin_array(json, "lessons");
    for (guint i = 0; i < lessons->len; i++) {
        const TmShelvedLesson *lesson = &g_array_index(lessons, TmShelvedLesson, i);
        if (lesson->set != set)
            continue;
        begin_entry(json, lesson->id, lesson->scenario->title, tm_scenario_summary(lesson->scenario));
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
    tm_cli_json_print(json);
}

static void print_rules(TmTileSet *set)
{
    g_autoptr(GArray) rules = tm_set_list_rules(set);
    g_autoptr(GArray) options = tm_set_list_options(set);
    for (guint i = 0; i < rules->len; i++) {
        const TmRuleEntry *rule = &g_array_index(rules, TmRuleEntry, i);
        g_print("    %s (%s): %s\n", rule->title, rule->id, rule->text);
        if (rule->ruling)
            g_print("      %s: %s\n", _("Our ruling"), rule->ruling);
    }
    for (guint i = 0; i < options->len; i++) {
        const TmOptionEntry *option = &g_array_index(options, TmOptionEntry, i);
        g_print("    %s (--option %s) %s\n", option->title, option->name, option->text ? option->text : "");
    }
}

static guint print_boxes(const char *query)
{
    guint found = 0;
    for (const TmScenario *const *box = tm_catalog_boxes(); *box; box++) {
        g_autofree char *words = g_strjoin(" ", (*box)->file, (*box)->title, NULL);
        if (!g_str_match_string(query, words, TRUE))
            continue;
        if (found++ == 0)
            g_print("%s\n", _("Boxes"));
        g_print("  %-20s %s:", (*box)->file, (*box)->title);
        for (guint i = 0; i < (*box)->uses->len; i++)
            g_print(" %s", g_array_index((*box)->uses, TmUse, i).id);
        g_print("\n");
    }
    return found;
}

static TmExit list_sets(const TmInvocation *invocation)
{
    g_autofree char *joined = g_strjoinv(" ", (GStrv)invocation->arguments);
    g_autofree char *query = g_utf8_make_valid(joined, -1);
    g_autoptr(GArray) lessons = invocation->json ? tm_catalog_lessons("") : NULL;
    const TmTileSet *last = NULL;
    for (TmTileSet *const *set = tm_catalog_sets(); *set; set++) {
        if (!tm_set_matches(*set, NULL, query))
            continue;
        if (!lessons && (!last || last->group != (*set)->group))
            g_print("%s\n", tm_set_group_title((*set)->group));
        last = *set;
        if (lessons)
            print_json(*set, lessons);
        else
            g_print("  %-20s %s\n", (*set)->id, (*set)->name);
        if (with_rules && !lessons)
            print_rules(*set);
    }
    if ((!lessons && print_boxes(query) > 0) || last)
        return TM_EXIT_OK;
    g_printerr("%s\n", _("Nothing matches. Try fewer words."));
    return TM_EXIT_FAILED;
}

const TmCommand tm_command_sets = {
    .name = "sets",
    .synopsis = N_("[WORD…]"),
    .summary = N_("List or search the built-in sets and boxes"),
    .details = N_("Commands that play whole games take a box wherever they take a set."),
    .options = entries,
    .arity = TM_TAKES_ANYTHING,
    .run = list_sets,
};
