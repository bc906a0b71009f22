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

static GPtrArray *list_options(const TmTileSet *set)
{
    GPtrArray *options = g_ptr_array_new_null_terminated(1, NULL, TRUE);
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

typedef struct {
    TmModule own; /* Holds the set's options and tokens */
    GPtrArray *options, *tokens;
    const TmModule *list[5];
} Modules;

static void free_modules(gpointer data)
{
    Modules *modules = data;
    g_ptr_array_unref(modules->options);
    g_ptr_array_unref(modules->tokens);
    g_free(modules);
}

static Modules *make_modules(const TmTileSet *set)
{
    const TmDeclarations *declared = set->declared;
    Modules *modules = g_new0(Modules, 1);
    modules->options = list_options(set);
    modules->tokens = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (guint i = 0; i < declared->tokens->len; i++) {
        const TmDeclaredSign *sign = g_ptr_array_index(declared->tokens, i);
        TmComponent token = {TM_NUMBER(sign->id, TM_MAX_FORMULA_VALUE, 0), .kind = TM_COMPONENT_TOKEN,
                             .per_player = TRUE};
        g_ptr_array_add(modules->tokens, g_memdup2(&token, sizeof token));
    }
    modules->own.options = (const TmOption *const *)modules->options->pdata;
    modules->own.components = (const TmComponent *const *)modules->tokens->pdata;
    const TmModule **next = modules->list;
    if (modules->options->len + modules->tokens->len > 0)
        *next++ = &modules->own;
    if (declared->figures->len > 0)
        *next++ = &tm_module_declared_figures;
    if (declared->terrains->len + declared->values->len > 0)
        *next++ = &tm_module_declared_values;
    if (declared->triggers->len > 0)
        *next = &tm_module_declared_triggers;
    return modules;
}

const TmModule *const *tm_set_modules(const TmTileSet *set)
{
    TmTileSet *keeper = (TmTileSet *)set;
    if (g_once_init_enter(&keeper->modules)) {
        keeper->free_modules = free_modules;
        g_once_init_leave(&keeper->modules, make_modules(set));
    }
    return ((const Modules *)set->modules)->list;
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
