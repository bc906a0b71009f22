/* Declared terrains and values: what features pay. */
#include "language/rules.h"

typedef struct {
    const TmClause *pay[TM_MAX_TERRAINS]; /* NULL where the built-in rates hold */
    TmArea *areas[TM_MAX_TERRAINS];
    GArray *values[TM_N_CHANGES];
} Values;

/* A building's own cell is no part of what completes it. */
static TmArea *find_area(TmPlace place)
{
    TmArea area = tm_place_area(place);
    for (guint i = area.n_cells; i-- > 0;)
        if (tm_cell_equal(area.cells[i], (TmCell){0, 0}))
            area.cells[i] = area.cells[--area.n_cells];
    return g_memdup2(&area, sizeof area);
}

/* One that only repeats a terrain's id leaves what another set has said of it. */
static void describe_terrain(TmRuleset *rules, const TmClause *declared, Values *all, guint32 *described)
{
    TmTerrainKind kind = tm_ruleset_add_terrain(rules, declared->terrain);
    TmTerrainRules *row = &rules->terrains[kind];
    if ((*described & TM_BIT(kind)) && !declared->claim && !declared->completed && !declared->final)
        return;
    *described |= TM_BIT(kind);
    gboolean open_to_some = !declared->claim || declared->claim[0];
    row->claimers = (const char *const *)declared->claim;
    if (kind > TM_WALL) {
        row->closed_rule = open_to_some ? NULL : "deploy.terrain";
        gboolean is_landmark = declared->terrain->shape == TM_SHAPE_LANDMARK;
        gboolean is_scored = is_landmark ? declared->final != NULL : open_to_some;
        row->score_rule = is_scored ? tm_declared_rule_id("score", declared->id) : NULL;
        row->is_reserved = is_landmark && !open_to_some;
    }
    if (declared->completed || declared->final) {
        row->completed = row->unfinished = (TmRates){0};
        all->pay[kind] = declared;
    }
    if (declared->area.kind && !all->areas[kind] && kind > TM_WALL) {
        all->areas[kind] = find_area(declared->area);
        row->area = all->areas[kind]->cells;
        row->n_area = all->areas[kind]->n_cells;
    }
}

static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    Values *all = g_new0(Values, 1);
    g_autoptr(GArray) terrains = tm_rules_collect(rules, TM_CLAUSE_TERRAIN, TM_UNSET);
    guint32 described = 0;
    TM_FOREACH_RULE (terrain, terrains)
        describe_terrain(rules, terrain->clause, all, &described);
    for (TmChange change = 0; change < TM_N_CHANGES; change++)
        all->values[change] = tm_rules_collect(rules, TM_CLAUSE_VALUE, (int)change);
    return all;
}

static void release(gpointer data)
{
    Values *all = data;
    for (TmChange change = 0; change < TM_N_CHANGES; change++)
        g_array_unref(all->values[change]);
    for (guint kind = 0; kind < TM_MAX_TERRAINS; kind++)
        g_free(all->areas[kind]);
    g_free(all);
}

static TmSubject subject_of(const TmGame *game, const TmScoring *scoring, const TmSum *sum)
{
    return (TmSubject){
        game, tm_thing_of_feature(scoring->feature), scoring->player, scoring, sum, .event = scoring->event};
}

static void add_terrain_pay(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    const TmClause *pay = ((const Values *)data)->pay[game->segments[scoring->feature].terrain];
    const TmFormula *formula = !pay || scoring->rates ? NULL
                               : scoring->completed   ? pay->completed
                                                      : pay->final;
    if (!formula)
        return;
    TmSubject subject = subject_of(game, scoring, sum);
    sum->n_terms = 0;
    tm_trace(&subject, TM_TRACE_RULE, pay, TRUE);
    tm_subject_add_terms(&subject, pay, formula, NULL, sum);
}

static void change_rates(TmSum *sum, int times, int plus, const char *rule)
{
    for (guint i = 0; i < sum->n_terms && (times != 1 || plus != 0); i++) {
        sum->terms[i].rate = tm_formula_clamp((gint64)sum->terms[i].rate * times + plus);
        sum->terms[i].rule = rule;
    }
}

static void apply_value(const TmSubject *subject, const TmClause *value, TmSum *sum)
{
    if (value->change == TM_CHANGE_ADD || value->change == TM_CHANGE_BONUS) {
        tm_subject_add_terms(subject, value, value->amount, value->rule, sum);
        return;
    }
    int amount = tm_subject_evaluate(subject, value, value->amount->root);
    if (value->change == TM_CHANGE_EACH)
        change_rates(sum, 1, amount, value->rule);
    else if (value->change == TM_CHANGE_TIMES)
        change_rates(sum, amount, 0, value->rule);
    else if (amount != tm_sum_total(sum))
        tm_sum_add(sum, (TmTerm){"point", 1, amount - tm_sum_total(sum), value->rule});
}

/* Returns whether any applied. */
static gboolean apply_values(const TmGame *game, const TmScoring *scoring, const GArray *values, TmSum *sum)
{
    gboolean applied = FALSE;
    TM_FOREACH_RULE (value, values) {
        if (!(value->terrains & TM_BIT(game->segments[scoring->feature].terrain)))
            continue;
        TmSubject subject = subject_of(game, scoring, sum);
        tm_trace(&subject, TM_TRACE_RULE, value->clause, TRUE);
        if (tm_subject_meets(&subject, value->clause)) {
            apply_value(&subject, value->clause, sum);
            applied = TRUE;
        }
    }
    return applied;
}

static void adjust_rates(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    if (apply_values(game, scoring, ((const Values *)data)->values[TM_CHANGE_EACH], sum))
        for (guint i = 0; i < sum->n_terms; i++)
            sum->terms[i].rate = MAX(sum->terms[i].rate, 0);
}

static void adjust_sum(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    for (TmChange change = TM_CHANGE_ADD; change <= TM_CHANGE_TOTAL; change++)
        apply_values(game, scoring, ((const Values *)data)->values[change], sum);
}

static void add_bonuses(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    apply_values(game, scoring, ((const Values *)data)->values[TM_CHANGE_BONUS], sum);
}

const TmModule tm_module_declared_values = {
    .group = "values",
    .prepare = prepare,
    .release = release,
    .hooks = {.add_terms = add_terrain_pay,
              .adjust_rates = adjust_rates,
              .adjust_sum = adjust_sum,
              .add_bonuses = add_bonuses},
};
