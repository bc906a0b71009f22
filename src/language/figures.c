/* Declared figures. They are rows of the ruleset, and need no hook. */
#include "language/measure.h"
#include "language/vocabulary.h"

static void add_figures(TmRuleset *rules, const TmTileSet *set, GPtrArray *types)
{
    for (guint i = 0; i < set->declared->figures->len; i++) {
        const TmDeclaredFigure *figure = g_ptr_array_index(set->declared->figures, i);
        const char *rule = tm_declared_rule_id(set->id, figure->id);
        if (tm_ruleset_leaves_out(rules, rule) || tm_ruleset_find_figure(rules, figure->id) != TM_NO_FIGURE)
            continue;
        const TmOption *count = tm_declared_count_option(figure);
        TmFigureType *type = g_new(TmFigureType, 1);
        *type = (TmFigureType){figure->id,
                               *count,
                               TRUE,
                               figure->strength,
                               .terrains = (const char *const *)figure->on,
                               .terrain_rule = rule,
                               .terrain_what = "terrain"};
        g_ptr_array_add(types, type);
        tm_ruleset_add_figure(rules, type, *tm_ruleset_option(rules, count));
    }
}

static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    GPtrArray *types = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) sets = tm_declared_sets(rules);
    for (guint i = 0; i < sets->len; i++)
        add_figures(rules, g_ptr_array_index(sets, i), types);
    return types;
}

const TmModule tm_module_declared_figures = {.prepare = prepare,
                                             .release = (GDestroyNotify)g_ptr_array_unref};
