/* The rules that a set declares, in whole sentences, translated: for the rule card, the forms and a rule
 * sheet. */
#pragma once

#include "tiles/tileset.h"

/* The generated wording: sentences for a declaration, and a clause for an effect. NULL for one that says no
 * more than its name. */
char *tm_clause_describe(const TmTileSet *set, const TmClause *clause);

/* The table's sentence with its blanks, made to say who gains or loses and whether anyone decides. */
const char *tm_clause_sentence(const TmClause *clause);
/* Where that says "lose", how much; else NULL. */
TmFormula *tm_clause_loss(const TmClause *clause);

typedef struct {
    const char *id;     /* Interned: "wells.well", or "score.forest" for a terrain */
    const char *title;  /* Interned */
    char *text;         /* The author's, or else that of all of its parts */
    const char *ruling; /* Interned: those of its parts and their effects, or NULL */
} TmRuleWords;

/* Of TmRuleWords: the set's terrains and rules, with the parts of one id as one rule. */
GArray *tm_tile_set_describe_rules(const TmTileSet *set);
/* Only the one with that id, if there is one. */
GArray *tm_tile_set_describe_rule(const TmTileSet *set, const char *wanted);
