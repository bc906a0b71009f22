/* The rule reference: every rule and option, in our own words. The strings in these rows are untranslated;
 * pass them to _(). */
#pragma once

#include "engine/ruleset.h"

#define TM_MAX_RULE_OPTIONS 3
#define TM_MAX_OPTION_MEANINGS 5

typedef struct {
    const char *id; /* "barn.placed" */
    const char *title;
    const char *text;
    const char *ruling; /* What we decided where the published rules are silent, or NULL */
    const char *options[TM_MAX_RULE_OPTIONS + 1]; /* Those that change it; NULL-terminated */
    const char *shown_with; /* If no clean lesson can break it: the rule at whose step a lesson states it */
    const char *in_sums;    /* The sentence that tells of its term in another rule's sum, or NULL */
} TmRuleEntry;

typedef struct {
    const char *value; /* As a file spells it; not for translation */
    const char *title;
    const char *text;
} TmOptionMeaning;

typedef struct {
    const char *name; /* "wagon" */
    const char *title;
    const char *text;
    TmOptionMeaning meanings[TM_MAX_OPTION_MEANINGS + 1]; /* Ends at one with no value. Numbers have none */
} TmOptionEntry;

typedef struct {
    const char *id; /* Of its tile set */
    const char *title;
    const char *summary;
    const TmRuleEntry *rules;     /* Ends at one with no id */
    const TmOptionEntry *options; /* Ends at one with no name */
    const char *const *scenarios; /* The ids of its shipped scenarios, in teaching order; NULL-terminated */
} TmExpansion;

/* The base game first. */
guint tm_reference_n_expansions(void);
const TmExpansion *tm_reference_expansion(guint index);

/* Each gives NULL for an unknown name. */
const TmRuleEntry *tm_reference_find_rule(const char *id);
const TmOptionEntry *tm_reference_find_option(const char *name);
const TmExpansion *tm_reference_rule_expansion(const char *id);

/* The rule as it is in one game, whose sets may declare it; and the translated name of the expansion or set
 * that it comes from. `rules` may be NULL. */
const TmRuleEntry *tm_reference_find_rule_in(const TmRuleset *rules, const char *id);
const char *tm_reference_rule_source(const TmRuleset *rules, const char *id);
