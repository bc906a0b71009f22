#include "tiles/rule-schema.h"

TmClause *tm_clause_new(TmClauseKind kind)
{
    TmClause *clause = g_new0(TmClause, 1);
    clause->kind = kind;
    clause->schema = &tm_rule_grammar[kind];
    clause->children = g_ptr_array_new();
    clause->written = g_new0(const char *, g_strv_length((GStrv)tm_rule_attribute_names(clause->schema)));
    clause->when = clause->audience = clause->what = clause->side = clause->bearing = clause->how = TM_UNSET;
    return clause;
}

void tm_clause_free(TmClause *clause)
{
    g_ptr_array_unref(clause->children);
    g_free(clause->written);
    g_strfreev(clause->choices);
    g_strfreev(clause->claim);
    g_strfreev(clause->on);
    g_strfreev(clause->figures);
    g_strfreev(clause->spared);
    g_free(clause->cells);
    tm_formula_free(clause->condition);
    tm_formula_free(clause->amount);
    tm_formula_free(clause->completed);
    tm_formula_free(clause->final);
    tm_formula_free(clause->where);
    g_free(clause);
}

const char *tm_clause_written(const TmClause *clause, const char *attribute)
{
    const TmRuleAttribute *row = tm_rule_attribute_find(clause->schema, attribute);
    return row ? clause->written[row - clause->schema->attributes] : NULL;
}

const TmClause *tm_clause_root(const TmClause *clause)
{
    return clause->parent ? tm_clause_root(clause->parent) : clause;
}

gboolean tm_clause_is_rule(const TmClause *clause)
{
    return clause->kind == TM_CLAUSE_FIGURE ||
           (clause->kind >= TM_CLAUSE_VALUE && clause->kind <= TM_CLAUSE_SHARE);
}

const char *tm_rule_family(const char *id)
{
    g_autofree char *family = g_strndup(id, strcspn(id, "."));
    return g_intern_string(family);
}

TmThingKind tm_place_holds(TmPlace place)
{
    if (place.clause && place.clause->kind != TM_CLAUSE_AREA)
        return (TmThingKind)MAX(place.clause->what, TM_THING_TILE);
    if (place.kind == TM_PLACE_FEATURE || (place.kind >= TM_PLACE_LINKED && place.kind <= TM_PLACE_BORDERING))
        return TM_THING_FEATURE;
    return place.kind >= TM_PLACE_NEXT && place.kind <= TM_PLACE_STRETCH ? TM_THING_PART : TM_THING_TILE;
}

TmThingKind tm_moment_subject(TmWhen moment)
{
    switch (moment) {
    case TM_WHEN_DRAWN: /* Though it lies nowhere yet */
    case TM_WHEN_PLACED:
    case TM_WHEN_AFTER_ACTION:
    case TM_WHEN_BEFORE_SCORING:
    case TM_WHEN_SCORING_OVER:
    case TM_WHEN_TURN_END:
        return TM_THING_TILE;
    case TM_WHEN_EXTENDED:
    case TM_WHEN_COMPLETED:
    case TM_WHEN_SCORED:
    case TM_WHEN_PAID:
    case TM_WHEN_AFTER_SCORING:
        return TM_THING_FEATURE;
    case TM_WHEN_DEPLOYED:
    case TM_WHEN_RETURNED:
        return TM_THING_FIGURE;
    case TM_WHEN_CHANGED:
        return TM_THING_PART;
    default:
        return TM_THING_NONE;
    }
}

TmAudience tm_moment_audience(TmWhen moment)
{
    if (moment == TM_WHEN_SETUP || moment >= TM_WHEN_FINAL_SCORING)
        return TM_FOR_ALL;
    if (moment == TM_WHEN_POINTS || tm_moment_subject(moment) == TM_THING_FIGURE)
        return TM_FOR_OWNER;
    return moment == TM_WHEN_SCORED ? TM_FOR_WINNERS : TM_FOR_ACTIVE;
}

TmThingKind tm_clause_subject(const TmClause *clause)
{
    switch (clause->kind) {
    case TM_CLAUSE_TRIGGER:
        return tm_moment_subject((TmWhen)clause->when);
    case TM_CLAUSE_ACTION:
        return clause->when == TM_TAKEN_TURN_START ? TM_THING_NONE : TM_THING_TILE;
    case TM_CLAUSE_ESTIMATE:
        return TM_THING_NONE;
    case TM_CLAUSE_FORBID:
        return clause->ban == TM_BAN_PLACING || clause->ban == TM_BAN_ENTERING ? TM_THING_TILE
               : clause->ban == TM_BAN_REMOVING                                ? TM_THING_FIGURE
                                                                               : TM_THING_FEATURE;
    case TM_CLAUSE_FOR_EACH:
        return clause->what == TM_THING_PLAYER ? tm_clause_subject(clause->parent)
                                               : (TmThingKind)clause->what;
    default:
        return clause->parent ? tm_clause_subject(clause->parent) : TM_THING_FEATURE;
    }
}

gboolean tm_clause_is_instant(const TmClause *clause)
{
    const TmClause *rule = tm_clause_root(clause);
    return rule->kind == TM_CLAUSE_TRIGGER &&
           (rule->when == TM_WHEN_SCORED || rule->when == TM_WHEN_RETURNED ||
            rule->when >= TM_WHEN_FINAL_SCORING);
}

gboolean tm_clause_find_quantity(const TmClause *clause, TmPartTest test, gpointer data)
{
    const TmFormula *formulas[] = {clause->condition, clause->amount, clause->completed, clause->final,
                                   clause->where};
    for (gsize i = 0; i < G_N_ELEMENTS(formulas); i++)
        for (guint j = 0; formulas[i] && j < formulas[i]->n_parts; j++)
            if (formulas[i]->parts[j].op == TM_OP_QUANTITY && test(clause, &formulas[i]->parts[j], data))
                return TRUE;
    TM_FOREACH_CLAUSE (child, clause->children)
        if (tm_clause_find_quantity(child, test, data))
            return TRUE;
    return FALSE;
}

static gboolean places_equal(TmPlace a, TmPlace b)
{
    return a.kind == b.kind &&
           (!a.clause || (a.clause->kind == TM_CLAUSE_NEUTRAL ? a.clause->id == b.clause->id
                                                              : tm_clause_equal(a.clause, b.clause)));
}

static gboolean parts_equal(const TmFormulaPart *a, const TmFormulaPart *b)
{
    if (!a || !b)
        return a == b;
    return a->op == b->op && a->number == b->number && a->quantity == b->quantity &&
           (a->place.kind ? places_equal(a->place, b->place) : a->name == b->name) &&
           parts_equal(a->operands[0], b->operands[0]) && parts_equal(a->operands[1], b->operands[1]) &&
           parts_equal(a->operands[2], b->operands[2]);
}

static gboolean has_all(GStrv list, GStrv names)
{
    while (*names && g_strv_contains((const char *const *)list, *names))
        names++;
    return !*names;
}

static gboolean attributes_equal(const TmClause *a, const TmClause *b, const TmRuleAttribute *row)
{
    gconstpointer first = G_STRUCT_MEMBER_P((gpointer)a, row->field);
    gconstpointer second = G_STRUCT_MEMBER_P((gpointer)b, row->field);
    if (row->type == TM_ATTRIBUTE_NUMBER || row->type == TM_ATTRIBUTE_CHOICE)
        return *(const int *)first == *(const int *)second;
    if (row->type == TM_ATTRIBUTE_NAME && row->names == TM_NAME_PLACE)
        return places_equal(*(const TmPlace *)first, *(const TmPlace *)second);
    first = *(const gconstpointer *)first;
    second = *(const gconstpointer *)second;
    if (row->type < TM_ATTRIBUTE_FORMULA || first == second)
        return TRUE;
    if (!first || !second || row->type == TM_ATTRIBUTE_NAME)
        return FALSE;
    if (row->type == TM_ATTRIBUTE_FORMULA)
        return parts_equal(((const TmFormula *)first)->root, ((const TmFormula *)second)->root);
    if (row->type == TM_ATTRIBUTE_WORDS)
        return g_strv_equal(first, second);
    if (row->type == TM_ATTRIBUTE_AREA)
        return memcmp(first, second, sizeof(TmArea)) == 0;
    return has_all((GStrv)first, (GStrv)second) && has_all((GStrv)second, (GStrv)first);
}

gboolean tm_clause_equal(const TmClause *a, const TmClause *b)
{
    if (a->kind != b->kind || a->change != b->change || a->children->len != b->children->len)
        return FALSE;
    TM_FOREACH_ATTRIBUTE (row, a->schema) {
        gboolean is_look = row->field == offsetof(TmClause, pattern) ||
                           row->field == offsetof(TmClause, has_badge) ||
                           row->field == offsetof(TmClause, bearing) ||
                           row->field == offsetof(TmClause, hatch) || row->field == offsetof(TmClause, show);
        if (row->field && !is_look && !attributes_equal(a, b, row))
            return FALSE;
    }
    for (guint i = 0; i < a->children->len; i++)
        if (!tm_clause_equal(a->children->pdata[i], b->children->pdata[i]))
            return FALSE;
    return TRUE;
}
