/* The rules that a tile set declares for itself.
 *
 * An `id` is what files and formulas say; a `title` is for people. Figures, values, triggers, actions and
 * bans with one id make up one rule, "SET.ID", which <use rules="…"> can leave out. */
#pragma once

#include "tiles/clause.h"

/* For one set. A game takes the figures and tokens of its sets while there is room for them. */
#define TM_MAX_DECLARED_TERRAINS 8
#define TM_MAX_DECLARED_FIGURES 6
#define TM_MAX_DECLARED_TOKENS 16 /* And of each other kind of component */
#define TM_MAX_DECLARED_RULES 200 /* Of each other kind */
#define TM_MAX_EFFECTS 16         /* In one trigger, action, branch or loop */
#define TM_MAX_BRANCHES 8
#define TM_MAX_CARDS 64  /* Kinds, in one deck */
#define TM_MAX_NESTING 8 /* Of elements in a rule */

/* A terrain is a new one, or new rules for a built-in one; sets that give one name and shape mean one
 * terrain. A sign is whatever has an icon. The option that sets how many of a figure each player has is its
 * id and "s".
 */
typedef TmClause TmDeclaredTerrain, TmDeclaredSign, TmDeclaredOption, TmDeclaredFigure, TmDeclaredValue,
    TmDeclaredTrigger;

/* Arrays of TmClause, in the order written. */
typedef struct {
    GPtrArray *all;     /* Owns them, those inside others too */
    GPtrArray *clauses; /* Those that stand in <tileset>, and then those that it requires */
    GPtrArray *terrains, *symbols, *tokens, *options, *figures, *values; /* Some of the latter, by kind */
    GPtrArray *triggers;                                                 /* With the actions */
} TmDeclarations;

TmDeclarations *tm_declarations_new(void);
void tm_declarations_free(TmDeclarations *declared);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmDeclarations, tm_declarations_free)

/* Takes over the clause, and puts it last in `parent`, which is NULL for a declaration. */
void tm_declarations_add(TmDeclarations *declared, TmClause *parent, TmClause *clause);

/* Lookups, which give NULL when there is none, and take NULL for a set that declares nothing. */
const TmClause *tm_declarations_find(const TmDeclarations *declared, TmNameKind kind, const char *id);
/* The token, neutral figure, title, counter, die, deck or hand. */
const TmClause *tm_declarations_find_component(const TmDeclarations *declared, const char *id);
/* The first part of the rule with this id. */
const TmClause *tm_declarations_find_rule(const TmDeclarations *declared, const char *id);
/* These two know the built-in terrains too. */
const TmTerrain *tm_declarations_find_terrain(const TmDeclarations *declared, const char *name);
const TmTerrain *tm_declarations_find_letter(const TmDeclarations *declared, char letter);
/* `signs` are the symbols or the tokens. */
const TmDeclaredSign *tm_declared_sign_find(const GPtrArray *signs, const char *id);

/* Whether `b` has this declaration of `a` under the same id, but to play otherwise. */
gboolean tm_declarations_conflict(const TmDeclarations *a, const TmDeclarations *b, const TmClause *part);
/* Its own first part for that of another set's rule, of which only one may apply; or NULL. */
const TmClause *tm_declarations_find_twin(const TmDeclarations *declared, const TmClause *part);

/* The names of the icons in the built-in collection, NULL-terminated. */
extern const char *const tm_icon_names[];

/* The rule id "SET.ID", interned. */
const char *tm_declared_rule_id(const char *set_id, const char *id);
