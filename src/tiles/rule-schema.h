/* The grammar of the rules that a tile set declares. */
#pragma once

#include "tiles/declarations.h"

/* By TmClauseKind. */
extern const TmRuleElement tm_rule_grammar[TM_N_CLAUSE_KINDS + 1];

/* The elements that stand in <tileset> before its tiles, in their usual order. */
#define TM_DECLARATION_NAMES                                                                             \
    "require", "terrain", "symbol", "token", "option", "figure", "neutral", "title", "counter", "die",   \
        "deck", "hand", "area", "select", "value", "trigger", "action", "leave-out", "domain", "forbid", \
        "majority", "estimate", "share"

/* These end with NULL. The last two are in the order of their enums. */
extern const char *const tm_declaration_names[];
extern const char *const tm_moment_names[];

/* NULL for an unknown name. */
static inline const TmRuleElement *tm_rule_element_find(const char *name)
{
    return tm_grammar_find(tm_rule_grammar, name);
}

static inline TmClauseKind tm_rule_element_kind(const TmRuleElement *element)
{
    return (TmClauseKind)(element - tm_rule_grammar);
}

/* Whether the id of such a clause is a name of that kind. */
gboolean tm_name_kind_takes(TmNameKind names, TmClauseKind kind);
