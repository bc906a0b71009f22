#include "formats/catalog.h"

#include "expansions/kit.h"
#include "expansions/registry.h"
#include "formats/scenario/builtin.h"
#include "formats/scenario/read.h"
#include "formats/tileset/builtin.h"
#include "formats/xml/translate.h"
#include "language/rules.h"
#include "words/names.h"
#include "words/rule-words.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#define BOXES "/org/tilemoot/Tilemoot/boxes/"

static TmTileSet *base_set(void)
{
    return tm_builtin_tile_set(tm_builtin_tile_set_ids()[0]);
}

static int compare_sets(gconstpointer first, gconstpointer second)
{
    const TmTileSet *a = *(const TmTileSet *const *)first;
    const TmTileSet *b = *(const TmTileSet *const *)second;
    if (a->group != b->group)
        return (int)a->group - (int)b->group;
    int base_first = (b == base_set()) - (a == base_set());
    return base_first ? base_first : g_utf8_collate(a->name, b->name);
}

static gpointer list_sets(gpointer unused)
{
    GPtrArray *sets = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++)
        g_ptr_array_add(sets, tm_builtin_tile_set(*id));
    g_ptr_array_sort(sets, compare_sets);
    return g_ptr_array_free(sets, FALSE);
}

TmTileSet *const *tm_catalog_sets(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, list_sets, NULL);
}

const char *tm_set_group_title(TmSetGroup group)
{
    static const char *const titles[TM_N_SET_GROUPS] = {N_("Basic box"),       N_("Large expansions"),
                                                        N_("Mini expansions"), N_("Promotional tiles"),
                                                        N_("Fan expansions"),  N_("Examples to copy")};
    return _(titles[group]);
}

static const TmExpansion *find_expansion(const char *id)
{
    for (guint i = 0; i < tm_reference_n_expansions(); i++)
        if (g_str_equal(tm_reference_expansion(i)->id, id))
            return tm_reference_expansion(i);
    return NULL;
}

const char *tm_set_summary(const TmTileSet *set)
{
    const TmExpansion *expansion = set->description ? NULL : find_expansion(set->id);
    return expansion ? _(expansion->summary) : set->description;
}

gboolean tm_set_matches(const TmTileSet *set, const char *words, const char *query)
{
    g_autofree char *all = g_strjoin(" ", set->id, set->name, tm_set_group_title(set->group),
                                     words ? words : "", tm_set_summary(set), NULL);
    return g_str_match_string(query, all, TRUE);
}

/* Rules and options */

gboolean tm_set_switches_on(const TmTileSet *set, const char *rule)
{
    g_autofree char *name = g_strndup(rule, strcspn(rule, "."));
    const TmExpansion *expansion = tm_reference_rule_expansion(rule);
    const TmTileSet *home = expansion ? tm_builtin_tile_set(expansion->id) : NULL;
    /* An expansion of one module need not name its rules after that. */
    gboolean is_unnamed =
        home && g_strv_length(home->rules) == 1 && !g_strv_contains(tm_rules_words(TM_WORDS_RULES), name);
    return g_strv_contains((const char *const *)set->rules, is_unnamed ? home->rules[0] : name);
}

static const char *translate(const char *words)
{
    return words ? _(words) : NULL;
}

GArray *tm_set_list_rules(const TmTileSet *set)
{
    GArray *rules = g_array_new(FALSE, FALSE, sizeof(TmRuleEntry));
    for (guint i = 0; i < tm_reference_n_expansions(); i++) {
        const TmExpansion *expansion = tm_reference_expansion(i);
        /* What any set's declarations rest on is told with the base game. */
        const TmTileSet *home = tm_builtin_tile_set(expansion->id);
        gboolean is_home = set == (home ? home : base_set());
        for (const TmRuleEntry *rule = expansion->rules; rule->id && (is_home || set->rules[0]); rule++) {
            if (!is_home && !tm_set_switches_on(set, rule->id))
                continue;
            TmRuleEntry entry = *rule;
            entry.title = _(rule->title);
            entry.text = _(rule->text);
            entry.ruling = translate(rule->ruling);
            g_array_append_val(rules, entry);
        }
    }
    g_autoptr(GArray) declared = tm_tile_set_describe_rules(set);
    for (guint i = 0; i < declared->len; i++) {
        const TmRuleWords *words = &g_array_index(declared, TmRuleWords, i);
        g_array_append_vals(rules,
                            &(TmRuleEntry){words->id, words->title, .text = g_intern_string(words->text),
                                           .ruling = words->ruling},
                            1);
    }
    return rules;
}

static TmRuleset *rules_with(TmTileSet *set)
{
    g_autoptr(TmScenario) scenario = tm_scenario_new();
    tm_scenario_add_seat(scenario, 0, NULL);
    tm_scenario_add_use(scenario, base_set(), NULL);
    if (set != base_set())
        tm_scenario_add_use(scenario, set, NULL);
    return tm_scenario_rules(scenario);
}

static void describe_declared(TmOptionEntry *entry, const TmTileSet *set)
{
    TM_FOREACH_CLAUSE (clause, set->declared->clauses) {
        if (clause->kind == TM_CLAUSE_FIGURE &&
            g_str_equal(tm_declared_count_option(clause)->name, entry->name) && !entry->text)
            *entry = (TmOptionEntry){entry->name, clause->plural ? clause->plural : clause->title,
                                     .text = _("How many of this figure each player has.")};
        if (clause->kind != TM_CLAUSE_OPTION || !g_str_equal(clause->id, entry->name))
            continue;
        g_autofree char *text = clause->text ? g_strdup(clause->text) : tm_clause_describe(set, clause);
        *entry = (TmOptionEntry){entry->name, clause->title, .text = g_intern_string(text)};
    }
}

TmOptionEntry tm_option_describe(const TmRuleset *rules, const TmOption *option)
{
    const TmOptionEntry *known = tm_reference_find_option(option->name);
    TmOptionEntry entry = known ? *known : (TmOptionEntry){.name = option->name};
    entry.title = known ? _(entry.title) : g_intern_string(tm_counter_title_in(rules, option->name));
    entry.text = translate(entry.text);
    for (TmOptionMeaning *meaning = entry.meanings; meaning->value; meaning++)
        *meaning = (TmOptionMeaning){meaning->value, _(meaning->title), _(meaning->text)};
    for (guint i = 0; i < tm_ruleset_n_sets(rules); i++)
        describe_declared(&entry, tm_ruleset_set(rules, i));
    return entry;
}

GArray *tm_set_list_options(TmTileSet *set)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(TmOptionEntry));
    g_autoptr(TmRuleset) plain = rules_with(base_set());
    g_autoptr(TmRuleset) rules = rules_with(set);
    g_autoptr(GPtrArray) usual = tm_kit_options(plain);
    g_autoptr(GPtrArray) options = tm_kit_options(rules);
    for (guint i = 0; i < options->len; i++) {
        TmOptionEntry entry = tm_option_describe(rules, options->pdata[i]);
        if (set == base_set() || !g_ptr_array_find(usual, options->pdata[i], NULL))
            g_array_append_val(entries, entry);
    }
    return entries;
}

/* Lessons */

/* Where an expansion lists its lessons, that gives their set and their order. */
static guint place_lesson(TmShelvedLesson *lesson)
{
    for (guint i = 0; i < tm_reference_n_expansions(); i++) {
        const TmExpansion *expansion = tm_reference_expansion(i);
        for (guint place = 0; expansion->scenarios[place]; place++)
            if (g_str_equal(expansion->scenarios[place], lesson->id) &&
                (lesson->set = tm_builtin_tile_set(expansion->id)))
                return place;
    }
    lesson->set = base_set();
    for (guint i = 0; i < lesson->scenario->uses->len; i++) {
        const TmTileSet *set = g_array_index(lesson->scenario->uses, TmUse, i).set;
        if (set && (lesson->set == base_set() || g_str_has_suffix(lesson->id, set->id)))
            lesson->set = set;
    }
    return G_MAXUINT16;
}

static int compare_lessons(gconstpointer first, gconstpointer second)
{
    TmShelvedLesson a = *(const TmShelvedLesson *)first;
    TmShelvedLesson b = *(const TmShelvedLesson *)second;
    return a.set != b.set ? compare_sets(&a.set, &b.set) : (int)place_lesson(&a) - (int)place_lesson(&b);
}

static void clear_lesson(gpointer lesson)
{
    tm_scenario_unref(((TmShelvedLesson *)lesson)->scenario);
}

GArray *tm_catalog_lessons(const char *prefix)
{
    GArray *lessons = g_array_new(FALSE, FALSE, sizeof(TmShelvedLesson));
    g_array_set_clear_func(lessons, clear_lesson);
    g_auto(GStrv) ids = tm_builtin_scenario_ids();
    for (GStrv id = ids; *id; id++) {
        TmScenario *scenario = g_str_has_prefix(*id, prefix) ? tm_builtin_scenario(*id, NULL) : NULL;
        if (!scenario)
            continue;
        TmShelvedLesson lesson = {g_intern_string(*id), scenario, NULL};
        place_lesson(&lesson);
        g_array_append_val(lessons, lesson);
    }
    g_array_sort(lessons, compare_lessons);
    return lessons;
}

/* Boxes */

static int compare_boxes(gconstpointer first, gconstpointer second)
{
    const TmScenario *a = *(const TmScenario *const *)first;
    const TmScenario *b = *(const TmScenario *const *)second;
    return strcmp(a->file, b->file);
}

static gpointer read_boxes(gpointer unused)
{
    GPtrArray *boxes = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    g_auto(GStrv) ids = g_resources_enumerate_children(BOXES, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    for (GStrv id = ids; *id; id++) {
        g_autofree char *path = g_strconcat(BOXES, *id, NULL);
        g_autofree char *text = tm_xml_translate_resource(path);
        g_ptr_array_add(boxes, tm_scenario_read_text(text, *id, NULL, NULL));
    }
    g_ptr_array_sort(boxes, compare_boxes);
    return g_ptr_array_free(boxes, FALSE);
}

const TmScenario *const *tm_catalog_boxes(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, read_boxes, NULL);
}

const TmScenario *tm_catalog_find_box(const char *id)
{
    for (const TmScenario *const *box = tm_catalog_boxes(); *box; box++)
        if (g_str_equal((*box)->file, id))
            return *box;
    return NULL;
}

GArray *tm_box_options(const TmScenario *box, const TmRuleset *rules)
{
    GArray *values = g_array_new(FALSE, FALSE, sizeof(TmOptionValue));
    g_autoptr(GPtrArray) in_play = tm_kit_options(rules);
    for (guint i = 0; i < box->options->len; i++) {
        const TmOptionValue *value = &g_array_index(box->options, TmWrittenOption, i).value;
        if (g_ptr_array_find(in_play, value->option, NULL))
            g_array_append_vals(values, value, 1);
    }
    return values;
}
