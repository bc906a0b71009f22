/* The options, settings and rule names that a set's declarations give to scenarios. */
#include "language/vocabulary.h"

#define MOST_FIGURES 99

G_LOCK_DEFINE_STATIC(options);

/* Options are compared by address and outlive their sets, so equal ones are made once and kept. */
static const TmOption *intern_option(const char *name, GStrv choices, int min, int max, int value)
{
    static GHashTable *known;
    g_autofree char *keywords = choices ? g_strjoinv(" ", choices) : g_strdup("");
    g_autofree char *key = g_strdup_printf("%s %d %d %d %s", name, min, max, value, keywords);
    G_LOCK(options);
    if (!known)
        known = g_hash_table_new(g_str_hash, g_str_equal);
    TmOption *option = g_hash_table_lookup(known, key);
    if (!option) {
        option = g_new(TmOption, 1);
        *option = (TmOption){
            g_intern_string(name), (const char *const *)g_strdupv(choices), choices ? 0 : 1, min, max,
            {choices ? 0 : value}};
        g_hash_table_insert(known, g_steal_pointer(&key), option);
    }
    G_UNLOCK(options);
    return option;
}

const TmOption *tm_declared_count_option(const TmDeclaredFigure *figure)
{
    g_autofree char *name = g_strconcat(figure->id, "s", NULL);
    return intern_option(name, NULL, 0, MOST_FIGURES, CLAMP(figure->count, 0, MOST_FIGURES));
}

const TmOption *tm_declared_token_setting(const char *token)
{
    return intern_option(token, NULL, 0, TM_MAX_FORMULA_VALUE, 0);
}

GPtrArray *tm_declared_options(const TmTileSet *set)
{
    GPtrArray *options = g_ptr_array_new();
    for (guint i = 0; i < set->declared->options->len; i++) {
        const TmDeclaredOption *option = g_ptr_array_index(set->declared->options, i);
        g_ptr_array_add(options, (gpointer)intern_option(option->id, option->choices, option->min,
                                                         option->max, option->value));
    }
    for (guint i = 0; i < set->declared->figures->len; i++)
        g_ptr_array_add(options,
                        (gpointer)tm_declared_count_option(g_ptr_array_index(set->declared->figures, i)));
    return options;
}

GPtrArray *tm_declared_settings(const TmTileSet *set)
{
    GPtrArray *settings = g_ptr_array_new();
    for (guint i = 0; i < set->declared->tokens->len; i++) {
        const TmDeclaredSign *token = g_ptr_array_index(set->declared->tokens, i);
        g_ptr_array_add(settings, (gpointer)tm_declared_token_setting(token->id));
    }
    return settings;
}

static void add_name(GPtrArray *names, const char *id)
{
    if (!g_ptr_array_find_with_equal_func(names, id, g_str_equal, NULL))
        g_ptr_array_add(names, g_strdup(id));
}

GStrv tm_declared_rule_names(const TmTileSet *set)
{
    const TmDeclarations *declared = set->declared;
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < declared->figures->len; i++)
        add_name(names, ((const TmDeclaredFigure *)g_ptr_array_index(declared->figures, i))->id);
    for (guint i = 0; i < declared->values->len; i++)
        add_name(names, ((const TmDeclaredValue *)g_ptr_array_index(declared->values, i))->id);
    for (guint i = 0; i < declared->triggers->len; i++)
        add_name(names, ((const TmDeclaredTrigger *)g_ptr_array_index(declared->triggers, i))->id);
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}
