#include "expansions/registry.h"

#include "expansions/modules.h"
#include "language/declared.h"

/* Steps of one stage, and hooks of one name, run in this order. */
static const TmModule *const modules[] = {
    &tm_module_core,
    &tm_module_abbey,
    &tm_module_mayor,
    &tm_module_barn,
    &tm_module_wagon,
    &tm_module_builder,
    &tm_module_river,
    &tm_module_bridge,
    &tm_module_castle,
    &tm_module_plague,
    &tm_module_porxada,
    &tm_module_europe,
    &tm_module_siege,
    &tm_module_pig,
    &tm_module_pig_herd,
    &tm_module_tower,
    &tm_module_dragon,
    &tm_module_princess,
    &tm_module_portal,
    &tm_module_fairy,
    &tm_module_declared_figures,
    &tm_module_declared_values,
    &tm_module_mage,
    &tm_module_little_buildings,
    &tm_module_watchtower,
    &tm_module_church,
    &tm_module_escape,
    &tm_module_declared_triggers,
};

typedef struct {
    gconstpointer meaning;
    const TmModule *owner;
} Entry;

/* For each list, its words, and beside them their entries. */
typedef struct {
    GPtrArray *words[TM_N_WORD_LISTS];
    GArray *entries[TM_N_WORD_LISTS];
} Vocabulary;

static void add_word(Vocabulary *all, TmWordList list, const char *word, gconstpointer meaning,
                     const TmModule *owner)
{
    Entry entry = {meaning, owner};
    g_ptr_array_add(all->words[list], (gpointer)word);
    g_array_append_val(all->entries[list], entry);
}

static void add_options(Vocabulary *all, TmWordList list, const TmOption *const *options,
                        const TmModule *owner)
{
    for (; options && *options; options++)
        add_word(all, list, (*options)->name, *options, owner);
}

static void add_module(Vocabulary *all, const TmModule *module)
{
    if (module->name)
        add_word(all, TM_WORDS_RULES, module->name, module, module);
    add_options(all, TM_WORDS_OPTIONS, module->options, module);
    add_options(all, TM_WORDS_PLAYER_SETTINGS, module->player_settings, module);
    add_options(all, TM_WORDS_POSITION_SETTINGS, module->position_settings, module);
    for (const char *const *symbol = module->symbols; symbol && *symbol; symbol++)
        add_word(all, TM_WORDS_SYMBOLS, *symbol, *symbol, module);
    for (const TmFigureType *const *type = module->figures; type && *type; type++) {
        add_word(all, TM_WORDS_FIGURES, (*type)->name, *type, module);
        add_word(all, TM_WORDS_OPTIONS, (*type)->count.name, &(*type)->count, module);
    }
    for (const TmVerb *const *verb = module->verbs; verb && *verb; verb++)
        add_word(all, TM_WORDS_VERBS, (*verb)->name, *verb, module);
    for (const TmTokenType *const *type = module->tokens; type && *type; type++)
        add_word(all, TM_WORDS_TOKENS, (*type)->name, *type, module);
}

static const Vocabulary *get_vocabulary(void)
{
    static Vocabulary all;
    static gsize ready;
    if (g_once_init_enter(&ready)) {
        for (guint list = 0; list < TM_N_WORD_LISTS; list++) {
            all.words[list] = g_ptr_array_new_null_terminated(1, NULL, TRUE);
            all.entries[list] = g_array_new(FALSE, FALSE, sizeof(Entry));
        }
        for (guint i = 0; i < G_N_ELEMENTS(modules); i++)
            add_module(&all, modules[i]);
        g_once_init_leave(&ready, 1);
    }
    return &all;
}

const char *const *tm_rules_words(TmWordList list)
{
    return (const char *const *)get_vocabulary()->words[list]->pdata;
}

static Entry look_up(TmWordList list, const char *word)
{
    const Vocabulary *all = get_vocabulary();
    for (guint i = 0; i < all->words[list]->len; i++)
        if (g_ascii_strcasecmp(g_ptr_array_index(all->words[list], i), word) == 0)
            return g_array_index(all->entries[list], Entry, i);
    return (Entry){NULL, NULL};
}

const TmOption *tm_rules_find_option(const char *name)
{
    return look_up(TM_WORDS_OPTIONS, name).meaning;
}

const TmOption *tm_rules_find_player_setting(const char *name)
{
    return look_up(TM_WORDS_PLAYER_SETTINGS, name).meaning;
}

const TmOption *tm_rules_find_position_setting(const char *name)
{
    return look_up(TM_WORDS_POSITION_SETTINGS, name).meaning;
}

const TmVerb *tm_rules_find_verb(const char *name)
{
    return look_up(TM_WORDS_VERBS, name).meaning;
}

const TmTokenType *tm_rules_find_token(const char *name)
{
    return look_up(TM_WORDS_TOKENS, name).meaning;
}

const char *tm_rules_word_owner(TmWordList list, const char *word)
{
    const TmModule *owner = look_up(list, word).owner;
    return owner ? owner->name : NULL;
}

static guint rank_of(gconstpointer module)
{
    guint rank = 0;
    while (rank < G_N_ELEMENTS(modules) && modules[rank] != module)
        rank++;
    return rank;
}

static int compare_ranks(gconstpointer a, gconstpointer b)
{
    return (int)rank_of(*(const TmModule *const *)a) - (int)rank_of(*(const TmModule *const *)b);
}

static void switch_on(TmSetup *setup, gconstpointer module)
{
    if (module && !g_ptr_array_find(setup->modules, module, NULL))
        g_ptr_array_add(setup->modules, (gpointer)module);
}

static void use_declared(TmSetup *setup, const TmTileSet *set, const char *const *only)
{
    const TmDeclarations *declared = set->declared;
    if (declared->figures->len > 0)
        switch_on(setup, &tm_module_declared_figures);
    if (declared->terrains->len + declared->values->len > 0)
        switch_on(setup, &tm_module_declared_values);
    if (declared->tokens->len + declared->triggers->len > 0)
        switch_on(setup, &tm_module_declared_triggers);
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
    g_ptr_array_sort(setup->modules, compare_ranks);
}
