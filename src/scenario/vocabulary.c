#include "scenario/vocabulary.h"

#include "language/declared.h"

static GArray *list_declared(const TmScenario *scenario, TmWordList list)
{
    GArray *words = g_array_new(FALSE, FALSE, sizeof(TmWord));
    for (guint i = 0; scenario && i < scenario->uses->len; i++) {
        const TmTileSet *set = g_array_index(scenario->uses, TmUse, i).set;
        for (const TmModule *const *module = set ? tm_set_modules(set) : NULL; module && *module; module++)
            tm_module_add_words(*module, list, words);
    }
    return words;
}

GArray *tm_scenario_word_list(const TmScenario *scenario, TmWordList list)
{
    const GArray *built_in = tm_rules_word_list(list);
    return g_array_append_vals(list_declared(scenario, list), built_in->data, built_in->len);
}

static gconstpointer find_meaning(const GArray *words, const char *name)
{
    for (guint i = 0; i < words->len; i++)
        if (g_ascii_strcasecmp(g_array_index(words, TmWord, i).word, name) == 0)
            return g_array_index(words, TmWord, i).meaning;
    return NULL;
}

gconstpointer tm_scenario_find_word(const TmScenario *scenario, TmWordList list, const char *name)
{
    g_autoptr(GArray) declared = list_declared(scenario, list);
    gconstpointer meaning = find_meaning(declared, name);
    return meaning ? meaning : find_meaning(tm_rules_word_list(list), name);
}

static void add_word(GPtrArray *words, const char *word)
{
    if (!g_ptr_array_find_with_equal_func(words, word, g_str_equal, NULL))
        g_ptr_array_add(words, (gpointer)word);
}

static void add_declared_figures(GPtrArray *words, const TmTileSet *set)
{
    for (guint i = 0; set && i < set->declared->figures->len; i++)
        add_word(words, ((const TmDeclaredFigure *)set->declared->figures->pdata[i])->id);
}

const char **tm_scenario_words(const TmScenario *scenario, TmWordList list)
{
    GPtrArray *words = g_ptr_array_new();
    for (const char *const *word = tm_rules_words(list); *word; word++)
        g_ptr_array_add(words, (gpointer)*word);
    g_autoptr(GArray) declared = list_declared(scenario, list);
    for (guint i = 0; i < declared->len; i++)
        add_word(words, g_array_index(declared, TmWord, i).word);
    for (guint i = 0; scenario && list == TM_WORDS_FIGURES && i < scenario->uses->len; i++)
        add_declared_figures(words, g_array_index(scenario->uses, TmUse, i).set);
    g_ptr_array_add(words, NULL);
    return (const char **)g_ptr_array_free(words, FALSE);
}

const TmOption *tm_scenario_find_option(const TmScenario *scenario, TmWordList list, const char *name)
{
    return tm_scenario_find_word(scenario, list, name);
}

GStrv tm_tile_set_rule_names(const TmTileSet *set)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_auto(GStrv) declared = tm_declared_rule_names(set);
    g_strv_builder_addv(names, (const char **)set->rules);
    g_strv_builder_addv(names, (const char **)declared);
    return g_strv_builder_end(names);
}
