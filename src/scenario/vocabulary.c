#include "scenario/vocabulary.h"

#include "language/declared.h"

static GPtrArray *declared_options(const TmScenario *scenario, TmWordList list)
{
    GPtrArray *options = g_ptr_array_new();
    for (guint i = 0; i < scenario->uses->len; i++) {
        const TmTileSet *set = g_array_index(scenario->uses, TmUse, i).set;
        if (set && list == TM_WORDS_OPTIONS)
            g_ptr_array_extend_and_steal(options, tm_declared_options(set));
        else if (set && list == TM_WORDS_PLAYER_SETTINGS)
            g_ptr_array_extend_and_steal(options, tm_declared_settings(set));
    }
    return options;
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
    g_autoptr(GPtrArray) options = declared_options(scenario, list);
    for (guint i = 0; i < options->len; i++)
        add_word(words, ((const TmOption *)options->pdata[i])->name);
    for (guint i = 0; list == TM_WORDS_FIGURES && i < scenario->uses->len; i++)
        add_declared_figures(words, g_array_index(scenario->uses, TmUse, i).set);
    g_ptr_array_add(words, NULL);
    return (const char **)g_ptr_array_free(words, FALSE);
}

const TmOption *tm_scenario_find_option(const TmScenario *scenario, TmWordList list, const char *name)
{
    g_autoptr(GPtrArray) options = declared_options(scenario, list);
    for (guint i = 0; i < options->len; i++)
        if (g_ascii_strcasecmp(((const TmOption *)options->pdata[i])->name, name) == 0)
            return options->pdata[i];
    if (list == TM_WORDS_OPTIONS)
        return tm_rules_find_option(name);
    return list == TM_WORDS_PLAYER_SETTINGS ? tm_rules_find_player_setting(name)
                                            : tm_rules_find_position_setting(name);
}

GStrv tm_tile_set_rule_names(const TmTileSet *set)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_auto(GStrv) declared = tm_declared_rule_names(set);
    g_strv_builder_addv(names, (const char **)set->rules);
    g_strv_builder_addv(names, (const char **)declared);
    return g_strv_builder_end(names);
}
