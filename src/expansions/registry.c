#include "expansions/registry.h"

#include "expansions/list.h"
#include "language/declared.h"

#define DECLARE(name) extern const TmModule *const tm_##name##_modules[];
#define ADD(name) add_modules(&all, tm_##name##_modules);
TM_EXPANSIONS(DECLARE)

static void add_word(GArray *words, const char *word, gconstpointer meaning, const TmModule *owner)
{
    if (word)
        g_array_append_vals(words, &((TmWord){word, meaning, owner}), 1);
}

static void add_component(const TmModule *module, const TmComponent *component, TmWordList list,
                          GArray *words)
{
    gboolean is_setting =
        list == (component->per_player ? TM_WORDS_PLAYER_SETTINGS : TM_WORDS_POSITION_SETTINGS);
    if (is_setting && tm_component_has_setting(component))
        add_word(words, component->setting.name, &component->setting, module);
    if (list == TM_WORDS_TOKENS ? tm_component_is_on_board(component)
                                : list == TM_WORDS_COMPONENTS && component->lasts == TM_LASTS_GAME)
        add_word(words, component->name, component, module);
    if (list == TM_WORDS_COMPONENTS && component->shares[0] &&
        !g_str_equal(component->name, component->setting.name))
        add_word(words, component->setting.name, component, module);
}

static void add_early_verbs(const TmModule *module, const TmTurnStep *step, GArray *words)
{
    if (module == &tm_module_core || (step->stage >= TM_STAGE_DRAW && step->stage <= TM_STAGE_END))
        return;
    for (guint i = 0; i < TM_MAX_STEP_VERBS && step->verbs[i]; i++)
        add_word(words, step->verbs[i]->name, step->verbs[i], module);
    for (const TmVerb *const *verb = module->verbs; verb && *verb; verb++)
        if ((*verb)->joins == step)
            add_word(words, (*verb)->name, *verb, module);
}

void tm_module_add_words(const TmModule *module, TmWordList list, GArray *words)
{
    if (list == TM_WORDS_RULES)
        add_word(words, module->name, module, module);
    for (const char *const *symbol = module->symbols; list == TM_WORDS_SYMBOLS && symbol && *symbol; symbol++)
        add_word(words, *symbol, *symbol, module);
    for (const TmOption *const *option = module->options; list == TM_WORDS_OPTIONS && option && *option;
         option++)
        add_word(words, (*option)->name, *option, module);
    for (const TmFigureType *const *type = module->figures; type && *type; type++) {
        if (list == TM_WORDS_FIGURES)
            add_word(words, (*type)->name, *type, module);
        if (list == TM_WORDS_OPTIONS)
            add_word(words, (*type)->count.name, &(*type)->count, module);
    }
    for (const TmVerb *const *verb = module->verbs; list == TM_WORDS_VERBS && verb && *verb; verb++)
        add_word(words, (*verb)->name, *verb, module);
    for (const TmTurnStep *const *step = module->steps; list == TM_WORDS_EARLY_VERBS && step && *step; step++)
        add_early_verbs(module, *step, words);
    for (const TmComponent *const *component = module->components; component && *component; component++)
        add_component(module, *component, list, words);
}

/* For each list, its entries, and beside them their words alone. */
typedef struct {
    GArray *entries[TM_N_WORD_LISTS];
    GPtrArray *words[TM_N_WORD_LISTS];
    GPtrArray *modules; /* NULL-terminated */
} Vocabulary;

/* A word that modules share is listed for the first. */
static void add_modules(const Vocabulary *all, const TmModule *const *modules)
{
    for (; *modules; modules++) {
        g_ptr_array_add(all->modules, (gpointer)*modules);
        for (TmWordList list = 0; list < TM_N_WORD_LISTS; list++) {
            g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(TmWord));
            tm_module_add_words(*modules, list, words);
            for (guint i = 0; i < words->len; i++) {
                const TmWord *word = &g_array_index(words, TmWord, i);
                if (g_ptr_array_find_with_equal_func(all->words[list], word->word, g_str_equal, NULL))
                    continue;
                g_array_append_vals(all->entries[list], word, 1);
                g_ptr_array_add(all->words[list], (gpointer)word->word);
            }
        }
    }
}

static const Vocabulary *get_vocabulary(void)
{
    static Vocabulary all;
    static gsize ready;
    if (g_once_init_enter(&ready)) {
        all.modules = g_ptr_array_new_null_terminated(1, NULL, TRUE);
        for (TmWordList list = 0; list < TM_N_WORD_LISTS; list++) {
            all.entries[list] = g_array_new(FALSE, FALSE, sizeof(TmWord));
            all.words[list] = g_ptr_array_new_null_terminated(1, NULL, TRUE);
        }
        add_modules(&all, (const TmModule *const[]){&tm_module_core, &tm_module_chance, NULL});
        TM_EXPANSIONS(ADD)
        g_once_init_leave(&ready, 1);
    }
    return &all;
}

void tm_rules_add(const TmModule *const *modules)
{
    add_modules(get_vocabulary(), modules);
}

const GArray *tm_rules_word_list(TmWordList list)
{
    return get_vocabulary()->entries[list];
}

const char *const *tm_rules_words(TmWordList list)
{
    return (const char *const *)get_vocabulary()->words[list]->pdata;
}

static TmWord look_up(TmWordList list, const char *word)
{
    const GArray *entries = tm_rules_word_list(list);
    for (guint i = 0; i < entries->len; i++)
        if (g_ascii_strcasecmp(g_array_index(entries, TmWord, i).word, word) == 0)
            return g_array_index(entries, TmWord, i);
    return (TmWord){0};
}

const TmOption *tm_rules_find_option(const char *name)
{
    return look_up(TM_WORDS_OPTIONS, name).meaning;
}

const TmVerb *tm_rules_find_verb(const char *name)
{
    return look_up(TM_WORDS_VERBS, name).meaning;
}

const char *tm_rules_word_owner(TmWordList list, const char *word)
{
    const TmModule *owner = look_up(list, word).owner;
    return owner ? owner->name : NULL;
}

/* Built-in modules come in the order of the list, and then those of sets in the order of the sets' ids. */
static int compare_modules(gconstpointer a, gconstpointer b, gpointer ranks)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(ranks, *(const TmModule *const *)a)) -
           GPOINTER_TO_INT(g_hash_table_lookup(ranks, *(const TmModule *const *)b));
}

static int compare_ids(gconstpointer a, gconstpointer b)
{
    return strcmp((*(const TmTileSet *const *)a)->id, (*(const TmTileSet *const *)b)->id);
}

static void rank(GHashTable *ranks, const TmModule *const *modules)
{
    for (; *modules; modules++)
        if (!g_hash_table_contains(ranks, *modules))
            g_hash_table_insert(ranks, (gpointer)*modules, GUINT_TO_POINTER(g_hash_table_size(ranks)));
}

static void sort_modules(TmSetup *setup)
{
    g_autoptr(GHashTable) ranks = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) sets = g_ptr_array_new();
    g_ptr_array_extend(sets, setup->sets, NULL, NULL);
    g_ptr_array_sort(sets, compare_ids);
    rank(ranks, (const TmModule *const *)get_vocabulary()->modules->pdata);
    for (guint i = 0; i < sets->len; i++)
        rank(ranks, tm_set_modules(sets->pdata[i]));
    g_ptr_array_sort_with_data(setup->modules, compare_modules, ranks);
}

static void switch_on(TmSetup *setup, gconstpointer module)
{
    if (module && !g_ptr_array_find(setup->modules, module, NULL))
        g_ptr_array_add(setup->modules, (gpointer)module);
}

static void use_declared(TmSetup *setup, const TmTileSet *set, const char *const *only)
{
    for (const TmModule *const *module = tm_set_modules(set); *module; module++)
        if (!only || !(*module)->name || g_strv_contains(only, (*module)->name))
            switch_on(setup, *module);
    g_auto(GStrv) names = tm_declared_rule_names(set);
    for (GStrv name = names; only && *name; name++)
        if (!g_strv_contains(only, *name))
            g_ptr_array_add(setup->left_out, (gpointer)tm_declared_rule_id(set->id, *name));
}

void tm_rules_use(TmSetup *setup, TmTileSet *set, const char *const *only)
{
    if (!g_ptr_array_find(setup->sets, set, NULL))
        g_ptr_array_add(setup->sets, tm_tile_set_ref(set));
    for (const char *const *name = (const char *const *)set->rules; *name; name++)
        if (!only || g_strv_contains(only, *name))
            switch_on(setup, look_up(TM_WORDS_RULES, *name).meaning);
    use_declared(setup, set, only);
    sort_modules(setup);
}
