#include "language/rules.h"

static gboolean is_kept(const TmRuleset *rules, const TmTileSet *set, const TmClause *clause)
{
    return !tm_clause_is_rule(clause) ||
           !tm_ruleset_leaves_out(rules, tm_declared_rule_id(set->id, tm_rule_family(clause->id)));
}

/* Of twins the first stands in for the rest, but a set's own rule comes before one that is required. An
 * action is always the first set's, where a scenario finds its name. */
gboolean tm_rule_is_in_force(const TmRuleset *rules, const TmClause *clause)
{
    gboolean is_earlier = TRUE;
    for (guint i = 0; tm_clause_is_rule(clause) && i < rules->sets->len; i++) {
        const TmTileSet *set = rules->sets->pdata[i];
        const TmClause *twin = set == clause->set ? NULL : tm_declarations_find_twin(set->declared, clause);
        is_earlier &= set != clause->set;
        if (twin && is_kept(rules, set, twin) &&
            (twin->is_required == clause->is_required || clause->kind == TM_CLAUSE_ACTION
                 ? is_earlier
                 : clause->is_required))
            return FALSE;
    }
    return is_kept(rules, clause->set, clause);
}

guint32 tm_terrains_named(const TmRuleset *rules, GStrv names)
{
    guint32 bits = 0;
    for (guint kind = 0; names && kind < rules->n_terrains; kind++)
        if (g_strv_contains((const char *const *)names, rules->terrains[kind].terrain->name))
            bits |= TM_BIT(kind);
    return names ? bits : G_MAXUINT32;
}

static int compare_rules(gconstpointer a, gconstpointer b)
{
    const TmClause *first = ((const TmRule *)a)->clause;
    const TmClause *second = ((const TmRule *)b)->clause;
    return first->set == second->set ? (int)first->index - (int)second->index
                                     : strcmp(first->set->id, second->set->id);
}

static void summarize(const TmRuleset *rules, GArray *list)
{
    TmRule *first = (TmRule *)list->data;
    first->common_symbol = first->clause->symbol;
    for (guint kind = 0; kind < rules->n_terrains; kind++)
        if (g_strcmp0(rules->terrains[kind].symbol, first->common_symbol) == 0)
            first->common_symbol = NULL;
    TM_FOREACH_RULE (rule, list) {
        first->all_terrains |= rule->terrains;
        first->common_symbol = rule->clause->symbol == first->common_symbol ? first->common_symbol : NULL;
    }
}

GArray *tm_rules_collect(const TmRuleset *rules, TmClauseKind kind, int variant)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(TmRule));
    for (guint i = 0; i < rules->sets->len; i++) {
        TM_FOREACH_CLAUSE (clause, ((const TmTileSet *)rules->sets->pdata[i])->declared->clauses) {
            int own = kind == TM_CLAUSE_TRIGGER  ? clause->when
                      : kind == TM_CLAUSE_FORBID ? clause->ban
                                                 : clause->change;
            if (clause->kind != kind || (variant != TM_UNSET && own != variant) ||
                !tm_rule_is_in_force(rules, clause))
                continue;
            TmRule rule = {clause, .terrains = tm_terrains_named(rules, clause->on)};
            g_array_append_val(found, rule);
        }
    }
    g_array_sort(found, compare_rules);
    if (found->len > 0)
        summarize(rules, found);
    return found;
}

gboolean tm_rule_is_about(const TmRule *rule, const TmSubject *subject)
{
    const TmClause *clause = rule->clause;
    TmThing it = subject->it;
    return (!it.segment || (rule->terrains & TM_BIT(subject->game->segments[it.segment].terrain))) &&
           (it.figure == TM_NO_FIGURE || tm_clause_takes_figure(clause, subject->game->rules, it.figure)) &&
           (!clause->symbol || tm_subject_count_symbol(subject, clause->symbol) > 0);
}
