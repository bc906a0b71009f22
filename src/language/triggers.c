/* The module for declared triggers. */
#include "language/firing.h"
#include "language/vocabulary.h"

static void add_set(const TmRuleset *rules, const TmTileSet *set, TmTriggers *all)
{
    for (guint i = 0; i < set->declared->triggers->len; i++) {
        const TmDeclaredTrigger *declared = g_ptr_array_index(set->declared->triggers, i);
        TmTrigger trigger = {declared, tm_declared_rule_id(set->id, declared->id),
                             tm_declared_terrain_bits(rules, declared->on)};
        const GArray *others = all->triggers[declared->when];
        gboolean given = FALSE;
        for (guint j = 0; j < others->len; j++)
            given |= tm_declared_rule_is_twin(g_array_index(others, TmTrigger, j).rule, set, declared->id);
        if (!given && !tm_ruleset_leaves_out(rules, trigger.rule))
            g_array_append_val(all->triggers[declared->when], trigger);
    }
}

static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    TmTriggers *all = g_new(TmTriggers, 1);
    for (TmOccasion occasion = 0; occasion < TM_N_OCCASIONS; occasion++)
        all->triggers[occasion] = g_array_new(FALSE, FALSE, sizeof(TmTrigger));
    g_autoptr(GPtrArray) sets = tm_declared_sets(rules);
    for (guint i = 0; i < sets->len; i++)
        add_set(rules, g_ptr_array_index(sets, i), all);
    return all;
}

static void release(gpointer data)
{
    TmTriggers *all = data;
    for (TmOccasion occasion = 0; occasion < TM_N_OCCASIONS; occasion++)
        g_array_unref(all->triggers[occasion]);
    g_free(all);
}

const TmModule tm_module_declared_triggers = {
    .after = (const char *const[]){"values", NULL},
    .verbs = (const TmVerb *const[]){&tm_verb_choose, &tm_verb_pick, NULL},
    .steps = (const TmTurnStep *const[]){&tm_turn_step_placed_triggers, &tm_turn_step_completed_triggers,
                                         &tm_turn_step_choose, NULL},
    .prepare = prepare,
    .release = release,
    .hooks = {.after_final_scoring = tm_triggers_fire_at_end},
};
