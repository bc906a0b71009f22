/* The rules that a tile set declares for itself.
 *
 * Every `const char *` here is interned. An `id` is what files and formulas say; a `title` is for people. The
 * lists of names are NULL when left out, which means "any". Values, triggers and figures with one id make up
 * one rule, "SET.ID", which <use rules="…"> can leave out. */
#pragma once

#include "tiles/formula.h"
#include "tiles/terrain.h"

/* For one set. A game takes the figures and tokens of its sets while there is room for them. */
#define TM_MAX_DECLARED_TERRAINS 8
#define TM_MAX_DECLARED_FIGURES 6
#define TM_MAX_DECLARED_TOKENS 16
#define TM_MAX_DECLARED_RULES 200 /* Of each other kind */
#define TM_MAX_EFFECTS 16         /* In one trigger or branch */
#define TM_MAX_BRANCHES 8

/* <terrain>: a new one, or new rules for a built-in one. Sets that give one name and shape mean one terrain.
 */
typedef struct {
    const TmTerrain *terrain;
    const char *title;
    GStrv claim;          /* The figure types that may claim it. Empty for nobody */
    TmFormula *completed; /* What it pays. With neither formula, a built-in terrain pays as usual */
    TmFormula *final;
} TmDeclaredTerrain;

/* <symbol> and <token>. */
typedef struct {
    const char *id;
    const char *title;
    const char *icon;    /* From the built-in collection, or NULL */
    const char *picture; /* The designer's SVG or PNG, relative to the set's file, or NULL */
    const char *plural;  /* The title for several, or NULL */
} TmDeclaredSign;

/* <option>: a number for formulas that a scenario or a simulation may change. */
typedef struct {
    const char *id;
    const char *title;
    GStrv choices; /* Keywords, the default first; or NULL for a number from `min` to `max` */
    int value, min, max;
} TmDeclaredOption;

/* <figure>: a follower. The option that sets how many each player has is its id and "s". */
typedef struct {
    const char *id;
    const char *title;
    int count;
    int strength;
    GStrv on; /* Terrains */
} TmDeclaredFigure;

/* What a <value> does to a feature's sum, named by its one formula attribute. They apply in this order; those
 * of one kind in the order of their sets' ids, and then as written. */
typedef enum {
    TM_CHANGE_EACH,  /* So much more for each thing that the terrain counts, though never less than 0 */
    TM_CHANGE_ADD,   /* So much more */
    TM_CHANGE_TIMES, /* All so far, multiplied */
    TM_CHANGE_TOTAL, /* This instead; `value` is the sum so far */
    TM_CHANGE_BONUS, /* So much more, after everything else */
    TM_N_CHANGES
} TmChange;

/* <value id="inn" on="road" if="count(inn)" times="if(completed, 2, 0)"/> */
typedef struct {
    const char *id;
    const char *title;
    GStrv on;             /* Terrains */
    TmFormula *condition; /* May be NULL */
    TmChange change;
    TmFormula *amount;
} TmDeclaredValue;

typedef enum {
    TM_EFFECT_POINTS, /* <points amount="…"/> */
    TM_EFFECT_GIVE, /* <give token="…" amount="…"/>; a negative amount takes them, as far as there are any */
    TM_EFFECT_RETURN,     /* <return from="…" whose="…" pick="…"/>: followers go home unscored */
    TM_EFFECT_EXTRA_TURN, /* <extra-turn/>, for the active player; a bonus turn earns no other in this way */
    TM_EFFECT_CHOICE,     /* <choice> of <branch>es, which hold no further choice */
} TmEffectKind;

typedef enum {
    TM_AREA_TILE,    /* The tile just placed */
    TM_AREA_AROUND,  /* The tiles around that tile, or around the completed feature */
    TM_AREA_FEATURE, /* The completed feature; for a placed tile, every feature that it is part of */
} TmEffectArea;

typedef enum {
    TM_WHOSE_ANY,
    TM_WHOSE_OWN,
    TM_WHOSE_OTHERS,
} TmWhose;

typedef struct {
    const char *title;
    GPtrArray *effects; /* Of TmEffect */
} TmBranch;

typedef struct {
    TmEffectKind kind;
    TmFormula *amount;
    const char *token;
    TmEffectArea area;
    TmWhose whose;
    gboolean picks_one;  /* The player picks one follower; otherwise all go */
    GPtrArray *branches; /* Of TmBranch; NULL unless it is a choice */
} TmEffect;

typedef enum {
    TM_WHEN_PLACED,    /* Before deploying. Formulas see the tile in place of a feature */
    TM_WHEN_COMPLETED, /* In the scoring step, before any feature pays */
    TM_WHEN_END,       /* After the final scoring. Only points and tokens; a choice takes the most points */
    TM_N_OCCASIONS
} TmOccasion;

typedef enum {
    TM_FOR_ACTIVE,
    TM_FOR_ALL,
    TM_FOR_OTHERS,
    TM_FOR_OCCUPIERS, /* These two need a completed feature */
    TM_FOR_WINNERS,
} TmAudience;

/* <trigger id="goods" when="completed" on="city" for="active" if="…">. It runs for each of those players in
 * turn, clockwise from the active one, for whom the condition holds. */
typedef struct {
    const char *id;
    const char *title;
    TmOccasion when;
    GStrv on; /* Terrains, for a completed feature */
    TmAudience audience;
    TmFormula *condition; /* May be NULL */
    GPtrArray *effects;   /* Of TmEffect */
} TmDeclaredTrigger;

/* Each array owns its items, which are made with g_new0() or the functions below. */
typedef struct {
    GPtrArray *terrains; /* Of TmDeclaredTerrain */
    GPtrArray *symbols;  /* Of TmDeclaredSign */
    GPtrArray *tokens;   /* Of TmDeclaredSign */
    GPtrArray *options;  /* Of TmDeclaredOption */
    GPtrArray *figures;  /* Of TmDeclaredFigure */
    GPtrArray *values;   /* Of TmDeclaredValue */
    GPtrArray *triggers; /* Of TmDeclaredTrigger */
} TmDeclarations;

TmDeclarations *tm_declarations_new(void);
void tm_declarations_free(TmDeclarations *declared);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmDeclarations, tm_declarations_free)

/* Lookups, which give NULL when there is none. The first two know the built-in terrains too, and take NULL
 * for a set that declares nothing. */
const TmTerrain *tm_declarations_find_terrain(const TmDeclarations *declared, const char *name);
const TmTerrain *tm_declarations_find_letter(const TmDeclarations *declared, char letter);
/* `signs` are the symbols or the tokens. */
const TmDeclaredSign *tm_declared_sign_find(const GPtrArray *signs, const char *id);

/* The names of the icons in the built-in collection, NULL-terminated. */
extern const char *const tm_icon_names[];

/* These come with their arrays made. */
TmDeclaredTrigger *tm_declared_trigger_new(void);
TmEffect *tm_effect_new(TmEffectKind kind);
TmBranch *tm_branch_new(void);

/* The rule id "SET.ID", interned. */
const char *tm_declared_rule_id(const char *set_id, const char *id);
