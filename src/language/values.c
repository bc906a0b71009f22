/* Declared terrains and values: what features pay. */
#include "language/measure.h"

typedef struct {
    const TmDeclaredValue *declared;
    const char *rule;
    guint32 terrains;
} Value;

typedef struct {
    const TmDeclaredTerrain *pay[TM_MAX_TERRAINS]; /* NULL where the built-in rates hold */
    GArray *values[TM_N_CHANGES];
} Values;

static void describe_terrain(TmRuleset *rules, const TmDeclaredTerrain *declared, Values *all)
{
    TmTerrainKind kind = tm_ruleset_add_terrain(rules, declared->terrain);
    TmTerrainRules *row = &rules->terrains[kind];
    g_autofree char *score_rule = g_strconcat("score.", declared->terrain->name, NULL);
    gboolean open_to_some = !declared->claim || declared->claim[0];
    row->claimers = (const char *const *)declared->claim;
    if (kind > TM_WALL) {
        row->closed_rule = open_to_some ? NULL : "deploy.terrain";
        row->score_rule = open_to_some ? g_intern_string(score_rule) : NULL;
    }
    if (declared->completed || declared->final) {
        row->completed = row->unfinished = (TmRates){0};
        all->pay[kind] = declared;
    }
}

static void add_values(const TmRuleset *rules, const TmTileSet *set, Values *all)
{
    for (guint i = 0; i < set->declared->values->len; i++) {
        const TmDeclaredValue *declared = g_ptr_array_index(set->declared->values, i);
        Value value = {declared, tm_declared_rule_id(set->id, declared->id),
                       tm_declared_terrain_bits(rules, declared->on)};
        const GArray *others = all->values[declared->change];
        gboolean given = FALSE;
        for (guint j = 0; j < others->len; j++)
            given |= tm_declared_rule_is_twin(g_array_index(others, Value, j).rule, set, declared->id);
        if (!given && !tm_ruleset_leaves_out(rules, value.rule))
            g_array_append_val(all->values[declared->change], value);
    }
}

static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    Values *all = g_new0(Values, 1);
    g_autoptr(GPtrArray) sets = tm_declared_sets(rules);
    for (TmChange change = 0; change < TM_N_CHANGES; change++)
        all->values[change] = g_array_new(FALSE, FALSE, sizeof(Value));
    for (guint i = 0; i < sets->len; i++) {
        const GPtrArray *terrains = ((const TmTileSet *)g_ptr_array_index(sets, i))->declared->terrains;
        for (guint j = 0; j < terrains->len; j++)
            describe_terrain(rules, g_ptr_array_index(terrains, j), all);
    }
    for (guint i = 0; i < sets->len; i++)
        add_values(rules, g_ptr_array_index(sets, i), all);
    return all;
}

static void release(gpointer data)
{
    Values *all = data;
    for (TmChange change = 0; change < TM_N_CHANGES; change++)
        g_array_unref(all->values[change]);
    g_free(all);
}

static const Values *values_of(const TmGame *game)
{
    return tm_ruleset_use(game->rules, &tm_module_declared_values)->data;
}

/* What a part of a formula counts, if it is a count of things. */
static const char *unit_of(const TmFormulaPart *part)
{
    static const char *const units[TM_N_QUANTITIES] = {
        [TM_QUANTITY_TILES] = "tile",   [TM_QUANTITY_NEIGHBORS] = "neighbor",
        [TM_QUANTITY_CITIES] = "city",  [TM_QUANTITY_FOLLOWERS] = "follower",
        [TM_QUANTITY_OWN] = "follower",
    };
    if (part->op != TM_OP_QUANTITY || part->quantity == TM_QUANTITY_OPTION ||
        part->quantity == TM_QUANTITY_MOST)
        return NULL;
    return part->name ? part->name : units[part->quantity];
}

static gboolean counts_things(const TmFormulaPart *part)
{
    return part->op == TM_OP_ADD || part->op == TM_OP_SUBTRACT || part->op == TM_OP_MULTIPLY
               ? counts_things(part->operands[0]) || counts_things(part->operands[1])
               : unit_of(part) != NULL;
}

/* Adds `factor` times the formula, as one term for each thing that it counts. */
static void add_terms(const TmSubject *subject, const TmFormulaPart *part, int factor, const char *rule,
                      TmSum *sum)
{
    if (part->op == TM_OP_IF) {
        add_terms(subject, part->operands[tm_subject_evaluate(subject, part->operands[0]) ? 1 : 2], factor,
                  rule, sum);
    } else if (unit_of(part) || !counts_things(part)) {
        int amount = tm_subject_evaluate(subject, part);
        TmTerm term = {unit_of(part), amount, factor, rule};
        if (amount != 0)
            tm_sum_add(sum, term.unit
                                ? term
                                : (TmTerm){"point", 1, tm_formula_clamp((gint64)amount * factor), rule});
    } else if (part->op == TM_OP_MULTIPLY) {
        guint things = !counts_things(part->operands[0]);
        gint64 rate = tm_subject_evaluate(subject, part->operands[!things]);
        add_terms(subject, part->operands[things], tm_formula_clamp(rate * factor), rule, sum);
    } else {
        add_terms(subject, part->operands[0], factor, rule, sum);
        add_terms(subject, part->operands[1], part->op == TM_OP_ADD ? factor : -factor, rule, sum);
    }
}

/* The formula sees the sum as it was before. */
static void add_formula(TmSubject subject, const TmFormula *formula, const char *rule, TmSum *sum)
{
    TmSum before = *sum;
    subject.sum = &before;
    add_terms(&subject, formula->root, 1, rule, sum);
}

static TmSubject subject_of(const TmGame *game, const TmScoring *scoring, const TmSum *sum)
{
    return (TmSubject){game, scoring->feature, 0, scoring->player, scoring->completed, sum, scoring->event};
}

static void add_terrain_pay(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    const TmDeclaredTerrain *pay = values_of(game)->pay[game->segments[scoring->feature].terrain];
    const TmFormula *formula = !pay || scoring->rates ? NULL
                               : scoring->completed   ? pay->completed
                                                      : pay->final;
    if (!formula)
        return;
    sum->n_terms = 0;
    add_formula(subject_of(game, scoring, sum), formula, NULL, sum);
}

static void change_rates(TmSum *sum, int times, int plus, const char *rule)
{
    for (guint i = 0; i < sum->n_terms && (times != 1 || plus != 0); i++) {
        sum->terms[i].rate = tm_formula_clamp((gint64)sum->terms[i].rate * times + plus);
        sum->terms[i].rule = rule;
    }
}

static void apply_value(const TmSubject *subject, const Value *value, TmSum *sum)
{
    TmChange change = value->declared->change;
    if (change == TM_CHANGE_ADD || change == TM_CHANGE_BONUS) {
        add_formula(*subject, value->declared->amount, value->rule, sum);
        return;
    }
    int amount = tm_subject_evaluate(subject, value->declared->amount->root);
    if (change == TM_CHANGE_EACH)
        change_rates(sum, 1, amount, value->rule);
    else if (change == TM_CHANGE_TIMES)
        change_rates(sum, amount, 0, value->rule);
    else if (amount != tm_sum_total(sum))
        tm_sum_add(sum, (TmTerm){"point", 1, amount - tm_sum_total(sum), value->rule});
}

/* Returns whether any applied. */
static gboolean apply_values(const TmGame *game, const TmScoring *scoring, TmChange change, TmSum *sum)
{
    const GArray *values = values_of(game)->values[change];
    TmSubject subject = subject_of(game, scoring, sum);
    gboolean applied = FALSE;
    for (guint i = 0; i < values->len; i++) {
        const Value *value = &g_array_index(values, Value, i);
        if ((value->terrains & TM_BIT(game->segments[scoring->feature].terrain)) &&
            tm_subject_meets(&subject, value->declared->condition)) {
            apply_value(&subject, value, sum);
            applied = TRUE;
        }
    }
    return applied;
}

static void adjust_rates(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    if (apply_values(game, scoring, TM_CHANGE_EACH, sum))
        for (guint i = 0; i < sum->n_terms; i++)
            sum->terms[i].rate = MAX(sum->terms[i].rate, 0);
}

static void adjust_sum(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    for (TmChange change = TM_CHANGE_ADD; change <= TM_CHANGE_TOTAL; change++)
        apply_values(game, scoring, change, sum);
}

static void add_bonuses(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    apply_values(game, scoring, TM_CHANGE_BONUS, sum);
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
