/* What a set tells bots to count on, beyond the score. */
#include "language/effects.h"
#include "language/rules.h"

static int appraise(const TmGame *game, TmPlayer player, gconstpointer data)
{
    TmSubject subject = {game, tm_thing(TM_THING_NONE, 0, 0), .player = player};
    int worth = 0;
    TM_FOREACH_RULE (estimate, (const GArray *)data)
        if (tm_subject_meets(&subject, estimate->clause))
            worth = tm_formula_clamp((gint64)worth + tm_effect_amount(&subject, estimate->clause));
    return worth;
}

static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    return tm_rules_collect(rules, TM_CLAUSE_ESTIMATE, TM_UNSET);
}

const TmModule tm_module_estimates = {
    .prepare = prepare, .release = (GDestroyNotify)g_array_unref, .hooks = {.appraise = appraise}};
