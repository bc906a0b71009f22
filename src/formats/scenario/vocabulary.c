#include "formats/scenario/vocabulary.h"

#include <glib/gi18n-lib.h>

#include "engine/manual.h"
#include "expansions/kit.h"
#include "formats/scenario/grammar.h"
#include "formats/tileset/builtin.h"
#include "formats/xml/scan.h"
#include "scenario/vocabulary.h"

static const TmRuleElement *find_element(const char *name)
{
    return tm_grammar_find(tm_scenario_grammar, name);
}

const char *tm_scenario_describe(const char *element, const char *attribute)
{
    return tm_grammar_describe(find_element(element), attribute);
}

static void add_all(GStrvBuilder *words, const char *const *list)
{
    if (list)
        g_strv_builder_addv(words, (const char **)list);
}

static void add_list(GStrvBuilder *words, const TmScenario *scenario, TmWordList list)
{
    g_autofree const char **names = tm_scenario_words(scenario, list);
    add_all(words, names);
}

static void add_split(GStrvBuilder *words, const char *text)
{
    g_auto(GStrv) list = tm_split_words(text);
    add_all(words, (const char *const *)list);
}

/* The lists that depend on the rules in use are empty without a scenario. */
static GPtrArray *options_in(const TmScenario *scenario, GPtrArray *(*list)(const TmRuleset *rules))
{
    g_autoptr(TmRuleset) rules = scenario ? tm_scenario_rules(scenario) : NULL;
    return rules ? list(rules) : g_ptr_array_new();
}

static GPtrArray *settings_of(const char *element, const TmScenario *scenario)
{
    if (g_str_equal(element, "player"))
        return options_in(scenario, tm_kit_player_settings);
    return options_in(g_str_equal(element, "position") ? scenario : NULL, tm_kit_position_settings);
}

static void add_names(GStrvBuilder *words, GPtrArray *options)
{
    for (guint i = 0; i < options->len; i++)
        g_strv_builder_add(words, ((const TmOption *)options->pdata[i])->name);
    g_ptr_array_unref(options);
}

static void add_choices(GStrvBuilder *words, GPtrArray *options, TmSpan name)
{
    for (guint i = 0; i < options->len; i++)
        if (tm_span_is(name, ((const TmOption *)options->pdata[i])->name))
            add_all(words, ((const TmOption *)options->pdata[i])->choices);
    g_ptr_array_unref(options);
}

static GStrv children(const char *parent, gconstpointer scenario)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    if (!parent)
        g_strv_builder_add(words, tm_scenario_grammar->name);
    else if (g_strv_contains((const char *[]){"turn", "refused", "quiz", NULL}, parent))
        add_list(words, scenario, TM_WORDS_VERBS);
    gboolean in_play = parent && g_strv_contains((const char *[]){"play", "variation", "turn", NULL}, parent);
    for (const TmVerb *const *verb = tm_manual_verbs; in_play && *verb; verb++)
        g_strv_builder_add(words, (*verb)->name);
    if (parent && find_element(parent))
        add_all(words, find_element(parent)->children);
    if (g_strcmp0(parent, "position") == 0)
        add_list(words, scenario, TM_WORDS_TOKENS);
    return g_strv_builder_end(words);
}

static GStrv attributes(const char *element, gconstpointer scenario)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    const TmComponent *token = tm_scenario_find_word(scenario, TM_WORDS_TOKENS, element);
    const TmVerb *verb = tm_scenario_find_verb(scenario, element);
    if (find_element(element)) {
        add_all(words, tm_rule_attribute_names(find_element(element)));
        add_names(words, settings_of(element, scenario));
        add_all(words, g_str_equal(element, "expect") ? tm_expect_field_names : NULL);
    } else if (token) {
        add_split(words, token->numbered ? "at number" : "at");
        add_all(words, (const char *[]){token->spent, NULL});
    } else if (verb) {
        TM_FOREACH_PARAM (param, verb)
            g_strv_builder_add(words, param->name);
        add_split(words, verb->manual ? "caption" : "");
    }
    return g_strv_builder_end(words);
}

/* Values */

static void add_of_type(GStrvBuilder *words, TmParamType type, const TmScenario *scenario)
{
    g_autoptr(TmRuleset) rules = scenario ? tm_scenario_rules(scenario) : NULL;
    add_all(words, type == TM_PARAM_ROTATION ? tm_rotation_names : NULL);
    for (TmTileKind kind = 0; rules && type == TM_PARAM_TILE && kind < tm_ruleset_n_tiles(rules); kind++)
        g_strv_builder_add(words, tm_ruleset_tile(rules, kind)->name);
    for (guint kind = 0; rules && type == TM_PARAM_FIGURE_KIND && kind < tm_ruleset_n_figures(rules); kind++)
        g_strv_builder_add(words, tm_ruleset_figure_name(rules, (TmFigureKind)kind));
    for (guint player = 0; rules && type == TM_PARAM_PLAYER && player < scenario->seats->len; player++)
        g_strv_builder_add(words, tm_color_names[tm_scenario_color(scenario, (TmPlayer)player)]);
}

static void add_fixed_values(GStrvBuilder *words, const char *place, const TmRuleAttribute *row,
                             const TmScenario *scenario)
{
    static const struct {
        const char *place;
        TmParamType type;
    } typed[] = {
        {"tile type", TM_PARAM_TILE},          {"turn tile", TM_PARAM_TILE},
        {"figure type", TM_PARAM_FIGURE_KIND}, {"player lost", TM_PARAM_FIGURE_KIND},
        {"figure player", TM_PARAM_PLAYER},    {"position turn", TM_PARAM_PLAYER},
        {"turn player", TM_PARAM_PLAYER},      {"expect player", TM_PARAM_PLAYER},
        {"expect turn", TM_PARAM_PLAYER},      {"quiz player", TM_PARAM_PLAYER},
        {"quiz figure", TM_PARAM_FIGURE_KIND},
    };
    const struct {
        const char *place;
        const char *const *words;
    } listed[] = {
        {"use tileset", tm_builtin_tile_set_ids()},
        {"use rules", tm_rules_words(TM_WORDS_RULES)},
        {"quiz action", tm_rules_words(TM_WORDS_VERBS)},
        {"expect action", tm_rules_words(TM_WORDS_VERBS)},
    };
    for (guint i = 0; i < G_N_ELEMENTS(typed); i++) {
        if (g_str_equal(typed[i].place, place)) {
            add_of_type(words, typed[i].type, scenario);
            return;
        }
    }
    add_all(words, row ? row->choices : NULL);
    for (guint i = 0; i < G_N_ELEMENTS(listed); i++)
        add_all(words, g_str_equal(listed[i].place, place) ? listed[i].words : NULL);
}

static void add_parameter_values(GStrvBuilder *words, const TmVerb *verb, const char *name,
                                 const TmScenario *scenario)
{
    TM_FOREACH_PARAM (param, verb) {
        if (g_str_equal(param->name, name)) {
            add_all(words, param->choices);
            add_of_type(words, param->type, scenario);
        }
    }
}

/* The `name` of the tag that the text ends in. */
static TmSpan name_in_last_tag(const char *text)
{
    TmXmlScanner scanner = tm_xml_scanner(strrchr(text, '<'));
    TmXmlTag tag = {0};
    tm_xml_scan_tag(&scanner, &tag);
    for (guint i = 0; i < MIN(tag.n_attributes, TM_XML_MAX_ATTRIBUTES); i++)
        if (tm_span_is(tag.attributes[i].name, "name"))
            return tag.attributes[i].value;
    return tm_span_of("");
}

static GStrv values(const char *element, const char *attribute, const char *before, gconstpointer scenario)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autofree char *place = g_strconcat(element, " ", attribute, NULL);
    const TmComponent *token = tm_scenario_find_word(scenario, TM_WORDS_TOKENS, element);
    add_fixed_values(words, place,
                     find_element(element) ? tm_rule_attribute_find(find_element(element), attribute) : NULL,
                     scenario);
    add_choices(words, settings_of(element, scenario), tm_span_of(attribute));
    if (g_str_equal(place, "option name"))
        add_names(words, options_in(scenario, tm_kit_options));
    else if (g_str_equal(place, "option value"))
        add_choices(words, options_in(scenario, tm_kit_options), name_in_last_tag(before));
    else if (token && g_strcmp0(token->spent, attribute) == 0)
        add_split(words, "yes no");
    else if (tm_scenario_find_verb(scenario, element))
        add_parameter_values(words, tm_scenario_find_verb(scenario, element), attribute, scenario);
    return g_strv_builder_end(words);
}

TmCompletion *tm_scenario_complete(const char *text, gsize offset, const TmScenario *scenario)
{
    return tm_xml_complete(text, offset, &(TmXmlGrammar){children, attributes, values}, scenario);
}
