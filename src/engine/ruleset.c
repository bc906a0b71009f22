#include "engine/compiled.h"

TmSetup *tm_setup_new(guint n_players)
{
    TmSetup *setup = g_new0(TmSetup, 1);
    setup->sets = g_ptr_array_new_with_free_func((GDestroyNotify)tm_tile_set_unref);
    setup->modules = g_ptr_array_new();
    setup->options = g_array_new(FALSE, FALSE, sizeof(TmOptionValue));
    setup->left_out = g_ptr_array_new();
    setup->first = g_ptr_array_new();
    setup->n_players = n_players;
    return setup;
}

void tm_setup_free(TmSetup *setup)
{
    g_ptr_array_unref(setup->sets);
    g_ptr_array_unref(setup->modules);
    g_array_unref(setup->options);
    g_ptr_array_unref(setup->left_out);
    g_ptr_array_unref(setup->first);
    g_free(setup);
}

static void add_set(TmRuleset *rules, TmTileSet *set)
{
    g_ptr_array_add(rules->sets, tm_tile_set_ref(set));
    for (guint i = 0; i < set->tiles->len; i++) {
        TmTile *tile = g_ptr_array_index(set->tiles, i);
        if (g_hash_table_contains(rules->tiles_by_name, tile->name))
            continue;
        g_hash_table_insert(rules->tiles_by_name, tile->name, GUINT_TO_POINTER(rules->tiles->len));
        g_ptr_array_add(rules->tiles, tile);
    }
}

/* A tile that stands in for another is in the game only as far as there are copies to replace. */
static void count_copies(TmRuleset *rules)
{
    g_autofree guint *wanted = g_memdup2(rules->copies, (rules->n_set_tiles + 1) * sizeof *wanted);
    for (TmTileKind kind = 0; kind < rules->n_set_tiles; kind++)
        rules->copies[kind] = tm_ruleset_tile(rules, kind)->replaces ? 0 : wanted[kind];
    for (TmTileKind kind = 0; kind < rules->n_set_tiles; kind++) {
        const TmTile *tile = tm_ruleset_tile(rules, kind);
        TmTileKind old = tile->replaces ? tm_ruleset_find_tile(rules, tile->replaces) : TM_NO_TILE;
        if (old == TM_NO_TILE || rules->copies[old] == 0)
            continue;
        guint spare = rules->copies[old] - (tm_ruleset_tile(rules, old) == tm_ruleset_start_tile(rules));
        rules->copies[kind] = MIN(wanted[kind], spare);
        rules->copies[old] -= rules->copies[kind];
    }
}

guint tm_ruleset_copies(const TmRuleset *rules, TmTileKind kind)
{
    return kind < rules->n_set_tiles ? rules->copies[kind] : 0;
}

guint64 tm_ruleset_total_copies(const TmRuleset *rules)
{
    guint64 total = 0;
    for (TmTileKind kind = 0; kind < rules->n_set_tiles; kind++)
        total += rules->copies[kind];
    return total;
}

void tm_ruleset_add_figure(TmRuleset *rules, const TmFigureType *type, int count)
{
    if (rules->n_figures == TM_MAX_FIGURE_TYPES) {
        rules->overflows = TRUE;
        return;
    }
    rules->figures[rules->n_figures] = type;
    rules->figure_counts[rules->n_figures++] = (guint8)count;
}

static void match_figures_to_terrains(TmRuleset *rules)
{
    for (guint kind = 0; kind < rules->n_figures; kind++) {
        const TmFigureType *type = rules->figures[kind];
        for (guint i = 0; i < rules->n_terrains; i++) {
            const TmTerrainRules *row = &rules->terrains[i];
            if (tm_figure_type_suits(type, row->terrain) &&
                (!row->claimers || g_strv_contains(row->claimers, type->name)))
                rules->figure_terrains[kind] |= TM_BIT(i);
        }
    }
}

void tm_ruleset_index(TmRuleset *rules, gconstpointer key, gpointer value)
{
    if (4 * ++rules->index_count > rules->index_mask) {
        g_autofree TmIndexEntry *old = rules->index;
        guint size = old ? rules->index_mask + 1 : 0;
        rules->index_mask = MAX(4 * size, 1024) - 1;
        rules->index = g_new0(TmIndexEntry, rules->index_mask + 1);
        for (guint i = 0; i < size; i++)
            if (old[i].key)
                *tm_ruleset_entry(rules, old[i].key) = old[i];
    }
    *tm_ruleset_entry(rules, key) = (TmIndexEntry){key, value};
}

TmRuleset *tm_ruleset_new(const TmSetup *setup)
{
    TmRuleset *rules = g_atomic_rc_box_new0(TmRuleset);
    rules->n_players = CLAMP(setup->n_players, 1, TM_MAX_PLAYERS);
    rules->options = g_array_copy(setup->options);
    rules->left_out = g_ptr_array_copy(setup->left_out, NULL, NULL);
    rules->first = g_ptr_array_copy(setup->first, NULL, NULL);
    rules->sets = g_ptr_array_new_with_free_func((GDestroyNotify)tm_tile_set_unref);
    rules->tiles = g_ptr_array_new();
    rules->tiles_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < setup->sets->len; i++)
        add_set(rules, g_ptr_array_index(setup->sets, i));
    rules->n_set_tiles = rules->tiles->len;
    rules->copies = g_new0(guint, rules->n_set_tiles + 1);
    for (TmTileKind kind = 0; kind < rules->n_set_tiles; kind++)
        rules->copies[kind] = tm_ruleset_tile(rules, kind)->count;
    tm_ruleset_add_core_terrains(rules);
    tm_ruleset_add_tile_terrains(rules);

    rules->free_verbs = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    rules->components = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    rules->component_uses = g_ptr_array_new_with_free_func(g_free);
    tm_ruleset_add_modules(rules, setup->modules);
    count_copies(rules);
    tm_ruleset_lay_out_values(rules);
    tm_ruleset_compile_tiles(rules);
    match_figures_to_terrains(rules);
    return rules;
}

TmRuleset *tm_ruleset_ref(TmRuleset *rules)
{
    return g_atomic_rc_box_acquire(rules);
}

static void clear_ruleset(gpointer data)
{
    TmRuleset *rules = data;
    for (const TmModuleUse *use = rules->modules; use < rules->modules + rules->n_modules; use++)
        if (use->module->release)
            use->module->release(use->data);
    for (guint i = 0; i < TM_N_HOOKS; i++)
        g_free(rules->hooks[i]);
    g_free(rules->modules);
    g_free((gpointer)rules->steps);
    g_free(rules->index);
    g_free(rules->initial_values);
    g_ptr_array_unref(rules->free_verbs);
    g_ptr_array_unref(rules->components);
    g_ptr_array_unref(rules->component_uses);
    g_ptr_array_unref(rules->left_out);
    g_ptr_array_unref(rules->first);
    g_free(rules->copies);
    g_free(rules->layouts);
    g_free(rules->layout_segments);
    g_hash_table_unref(rules->tiles_by_name);
    g_ptr_array_unref(rules->tiles);
    g_ptr_array_unref(rules->sets);
    g_array_unref(rules->options);
}

void tm_ruleset_unref(TmRuleset *rules)
{
    g_atomic_rc_box_release_full(rules, clear_ruleset);
}

guint tm_ruleset_n_players(const TmRuleset *rules)
{
    return rules->n_players;
}

gboolean tm_ruleset_has_module(const TmRuleset *rules, const char *name)
{
    for (guint i = 0; i < rules->n_modules; i++)
        if (g_strcmp0(rules->modules[i].module->name, name) == 0)
            return TRUE;
    return FALSE;
}

const int *tm_ruleset_option(const TmRuleset *rules, const TmOption *option)
{
    for (guint i = rules->options->len; i-- > 0;) {
        const TmOptionValue *value = &g_array_index(rules->options, TmOptionValue, i);
        if (value->option == option)
            return value->values;
    }
    return option->defaults;
}

guint tm_ruleset_n_sets(const TmRuleset *rules)
{
    return rules->sets->len;
}

const TmTileSet *tm_ruleset_set(const TmRuleset *rules, guint index)
{
    return g_ptr_array_index(rules->sets, index);
}

guint tm_ruleset_n_tiles(const TmRuleset *rules)
{
    return rules->n_set_tiles;
}

const TmTile *tm_ruleset_tile(const TmRuleset *rules, TmTileKind kind)
{
    return g_ptr_array_index(rules->tiles, kind);
}

TmTileKind tm_ruleset_find_tile(const TmRuleset *rules, const char *name)
{
    gpointer kind = NULL;
    return g_hash_table_lookup_extended(rules->tiles_by_name, name, NULL, &kind) ? GPOINTER_TO_UINT(kind)
                                                                                 : TM_NO_TILE;
}

guint tm_ruleset_n_figures(const TmRuleset *rules)
{
    return rules->n_figures;
}

const char *tm_ruleset_figure_name(const TmRuleset *rules, TmFigureKind kind)
{
    return rules->figures[kind]->name;
}

gboolean tm_ruleset_figure_is_follower(const TmRuleset *rules, TmFigureKind kind)
{
    return rules->figures[kind]->follower;
}

guint tm_ruleset_figure_count(const TmRuleset *rules, TmFigureKind kind)
{
    return rules->figure_counts[kind];
}

TmFigureKind tm_ruleset_find_figure(const TmRuleset *rules, const char *name)
{
    for (guint kind = 0; kind < rules->n_figures; kind++)
        if (g_ascii_strcasecmp(rules->figures[kind]->name, name) == 0)
            return (TmFigureKind)kind;
    return TM_NO_FIGURE;
}
