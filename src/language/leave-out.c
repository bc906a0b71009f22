/* Tiles that a set leaves in the box. */
#include "language/rules.h"

/* The reader allows no other words. */
static int measure(const TmFormulaPart *part, gconstpointer data)
{
    const TmRuleset *rules = data;
    return part->quantity == TM_QUANTITY_OPTION ? tm_ruleset_read_option(rules, part) : (int)rules->n_players;
}

static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    g_autoptr(GArray) all = tm_rules_collect(rules, TM_CLAUSE_LEAVE_OUT, TM_UNSET);
    TM_FOREACH_RULE (rule, all) {
        const TmClause *clause = rule->clause;
        if (clause->condition && !tm_formula_evaluate(clause->condition->root, measure, rules))
            continue;
        for (TmTileKind kind = 0; kind < rules->n_set_tiles; kind++) {
            g_autofree char *name = g_ascii_strdown(tm_ruleset_tile(rules, kind)->name, -1);
            if (g_strv_contains((const char *const *)clause->choices, name))
                rules->copies[kind] = 0;
        }
    }
    return NULL;
}

const TmModule tm_module_leaving_out = {.prepare = prepare};
