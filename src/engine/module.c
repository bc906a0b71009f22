/* Joining modules to a ruleset: their order, hooks and steps. */
#include "engine/turn.h"

static gboolean is_named(const TmModule *module, const char *const *names)
{
    return names && ((module->name && g_strv_contains(names, module->name)) ||
                     (module->group && g_strv_contains(names, module->group)));
}

static void add_module(TmRuleset *rules, const TmModule *module)
{
    TmModuleUse *use = &rules->modules[rules->n_modules];
    *use = (TmModuleUse){module, (gpointer)module->data, rules->n_modules++};
    tm_ruleset_index(rules, module, use);
    for (const TmComponent *const *component = module->components; component && *component; component++)
        tm_ruleset_add_component(rules, *component);
    if (module->prepare)
        use->data = module->prepare(rules, module);
    for (const TmFigureType *const *type = module->figures; type && *type; type++)
        tm_ruleset_add_figure(rules, *type, *tm_ruleset_option(rules, &(*type)->count));
    for (const TmVerb *const *verb = module->verbs; verb && *verb; verb++) {
        if ((*verb)->offer && !tm_ruleset_entry(rules, *verb)->value)
            g_ptr_array_add(rules->free_verbs, (gpointer)*verb);
        tm_ruleset_index(rules, *verb, use);
    }
}

/* Adds a module, after all that must come before it. `begun` marks those whose turn has come. */
static void add_in_order(TmRuleset *rules, const GPtrArray *modules, guint index, gboolean *begun)
{
    const TmModule *module = modules->pdata[index];
    if (begun[index]) {
        rules->overflows |= !tm_ruleset_use(rules, module);
        return;
    }
    begun[index] = TRUE;
    for (guint i = 0; i < modules->len; i++) {
        const TmModule *other = modules->pdata[i];
        if (i != index && (is_named(other, module->after) || is_named(module, other->before)))
            add_in_order(rules, modules, i, begun);
    }
    add_module(rules, module);
}

static gboolean needs_chance(const TmRuleset *rules)
{
    for (const TmComponent *const *component = tm_ruleset_components(rules); *component; component++)
        if ((*component)->faces || (*component)->kind == TM_COMPONENT_HAND)
            return TRUE;
    return FALSE;
}

static void list_hooks(TmRuleset *rules, guint column)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(TmHook));
    for (const TmModuleUse *use = rules->modules; use < rules->modules + rules->n_modules; use++) {
        void (*call)(void) = NULL;
        memcpy((void *)&call, (const char *)&use->module->hooks + column * sizeof call, sizeof call);
        TmHook row = {&use->module->hooks, use->data, NULL};
        if (call)
            g_array_append_val(rows, row);
    }
    for (guint i = 1; i < rows->len; i++)
        g_array_index(rows, TmHook, i - 1).next = &g_array_index(rows, TmHook, i);
    rules->hooks[column] = (TmHook *)g_array_free(rows, rows->len == 0);
}

/* The base game's steps come first in their stages, but for the one that ends the turn. */
static void list_steps(TmRuleset *rules)
{
    GPtrArray *steps = g_ptr_array_new();
    for (TmTurnStage stage = 0; stage < TM_N_STAGES; stage++) {
        rules->first_step[stage] = steps->len;
        for (guint i = 0; i < rules->n_modules; i++) {
            const TmModule *module = rules->modules[(i + (stage == TM_STAGE_END)) % rules->n_modules].module;
            for (const TmTurnStep *const *step = module->steps; step && *step; step++)
                if ((*step)->stage == stage)
                    g_ptr_array_add(steps, (gpointer)*step);
        }
    }
    rules->n_steps = rules->first_step[TM_STAGE_OVER] + 1;
    rules->n_all_steps = steps->len;
    rules->steps = (const TmTurnStep **)g_ptr_array_free(steps, FALSE);
    for (guint i = 0; i < rules->n_all_steps; i++)
        tm_ruleset_index(rules, rules->steps[i], (gpointer)&rules->steps[i]);
}

void tm_ruleset_add_modules(TmRuleset *rules, const GPtrArray *modules)
{
    g_autofree gboolean *begun = g_new0(gboolean, modules->len + 1);
    rules->modules = g_new(TmModuleUse, modules->len + 3);
    add_module(rules, &tm_module_core);
    for (guint i = 0; i < modules->len; i++)
        add_in_order(rules, modules, i, begun);
    for (TmFigureKind kind = 0; kind < rules->n_figures; kind++)
        if (rules->figures[kind]->is_second && !tm_ruleset_use(rules, &tm_module_second_figure))
            add_module(rules, &tm_module_second_figure);
    if (needs_chance(rules))
        add_module(rules, &tm_module_chance);
    for (guint column = 0; column < TM_N_HOOKS; column++)
        list_hooks(rules, column);
    list_steps(rules);
    rules->has_free_verbs = rules->free_verbs->len > 0;
}
