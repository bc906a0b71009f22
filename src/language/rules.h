/* The declared rules that are in force in one game, and the modules that run each kind. */
#pragma once

#include "language/subject.h"

typedef struct {
    const TmClause *clause;
    guint32 terrains; /* A bit for each that its `on` names */
    /* Of its whole list: all of their terrains, and a rare symbol if every one asks for it. */
    guint32 all_terrains;
    const char *common_symbol;
} TmRule;

#define TM_FOREACH_RULE(rule, rules)                         \
    for (const TmRule *rule = (const TmRule *)(rules)->data; \
         (rule) && (rule) < (const TmRule *)(rules)->data + (rules)->len; (rule)++)

/* Of TmRule: the clauses of that kind, in the order of their sets' ids and then as written. With `variant`,
 * only those for that moment, change or ban. */
GArray *tm_rules_collect(const TmRuleset *rules, TmClauseKind kind, int variant);
/* A bit for each of the terrains; all of them for NULL. */
guint32 tm_terrains_named(const TmRuleset *rules, GStrv names);
/* FALSE if a scenario leaves it out, or another set's twin stands in for it. */
gboolean tm_rule_is_in_force(const TmRuleset *rules, const TmClause *clause);

/* A quick test, which spares most tiles and features a look at each rule. Without a segment it is of the
 * tile. */
static inline gboolean tm_rules_may_concern(const GArray *rules, const TmGame *game, TmSiteId site,
                                            TmSegmentId segment)
{
    const TmRule *first = (const TmRule *)rules->data;
    if (rules->len == 0 || (segment && !(first->all_terrains & TM_BIT(game->segments[segment].terrain))))
        return G_UNLIKELY(tm_traces != NULL);
    if (!first->common_symbol || (site && tm_site_has_symbol(game, site, first->common_symbol)))
        return TRUE;
    TM_FOREACH_SEGMENT (id, game, segment)
        if (tm_site_layout(game, game->segments[id].site)->has_rare_symbols)
            return TRUE;
    return G_UNLIKELY(tm_traces != NULL);
}

/* Whether it is about what the rule's `on`, `figure` and `symbol` ask for. */
gboolean tm_rule_is_about(const TmRule *rule, const TmSubject *subject);

/* That, and whether its `if` holds. */
static inline gboolean tm_rule_applies(const TmRule *rule, const TmSubject *subject)
{
    return tm_trace(subject, TM_TRACE_RULE, rule->clause, tm_rule_is_about(rule, subject)) &&
           tm_subject_meets(subject, rule->clause);
}
/* Whether a declared ban keeps the feature from being scored. */
gboolean tm_feature_is_held_back(const TmGame *game, TmSegmentId feature);
/* Whether a rule has taken its effect from the symbol, on the thing's feature or else on its tile. */
gboolean tm_thing_cancels_symbol(const TmGame *game, TmThing thing, const char *symbol);
/* Whether no ban keeps the effect from picking what the subject is about. */
gboolean tm_effect_may_pick(const TmSubject *subject, const TmClause *effect, TmVerdict *verdict);

extern const TmModule tm_module_declared_values, tm_module_declared_figures, tm_module_staying_figures;
extern const TmModule tm_module_sharing, tm_module_stacks, tm_module_majorities, tm_module_gains;
extern const TmModule tm_module_annexes, tm_module_leaving_out, tm_module_domains, tm_module_estimates;
extern const TmModule tm_module_missed_turns;
extern const TmModule tm_trigger_modules[TM_N_MOMENTS];
extern const TmModule tm_ban_modules[TM_N_BANS];

/* What the word "gained" or "won" stands for. */
int tm_player_gains(const TmGame *game, TmPlayer player, TmQuantity quantity);

/* The `sight` hook of the modules that can make its promise. */
TmSight tm_declared_sight(const TmGame *game, gconstpointer data);

/* All that runs one <action>. */
typedef struct {
    TmModule module;
    TmVerb verb;
    TmTurnStep step;
    const TmVerb *verbs[2];
    const TmTurnStep *steps[2];
} TmActionModule;

TmActionModule *tm_action_module_new(const TmClause *action);

/* Runs the moves that scenarios write with that word. Static. */
const TmModule *tm_relocation_module(const char *answer);

/* The option that sets how many of the figure each player has. */
const TmOption *tm_declared_count_option(const TmClause *figure);
