/* A designer's formula, such as "tiles + 2 * count(deer)". It is a small tree over whole numbers, so working
 * it out always ends; results are held within ±TM_MAX_FORMULA_VALUE, and dividing by 0 gives 0. */
#pragma once

#include "tiles/grammar.h"
#include "tiles/place.h"

#define TM_MAX_FORMULA_VALUE 1000000
#define TM_MAX_FORMULA_PARTS 100

/* What a formula can ask of the game. From TM_QUANTITY_COUNT on, each takes a name in brackets; from
 * TM_QUANTITY_SUM on, also a formula, which is worked out for each thing in that place. */
typedef enum {
    TM_QUANTITY_TILES,
    TM_QUANTITY_COMPLETED,
    TM_QUANTITY_OPEN,
    TM_QUANTITY_ENCLOSED,
    TM_QUANTITY_SIDES,
    TM_QUANTITY_NEIGHBORS,
    TM_QUANTITY_CITIES,
    TM_QUANTITY_FOLLOWERS,
    TM_QUANTITY_OWN,
    TM_QUANTITY_MAJORITY,
    TM_QUANTITY_VALUE,
    TM_QUANTITY_NEW,
    TM_QUANTITY_BEND,
    TM_QUANTITY_ROTATION,
    TM_QUANTITY_FINAL,
    TM_QUANTITY_SHELTERED,
    TM_QUANTITY_SCORE,
    TM_QUANTITY_GAINED,
    TM_QUANTITY_WON,
    TM_QUANTITY_POINTS,
    TM_QUANTITY_SECONDHAND,
    TM_QUANTITY_ACTIVE,
    TM_QUANTITY_SEAT,
    TM_QUANTITY_PLAYERS,
    TM_QUANTITY_PILE,
    TM_QUANTITY_COUNT,
    TM_QUANTITY_AROUND,
    TM_QUANTITY_STEPS,
    TM_QUANTITY_TERRAIN,
    TM_QUANTITY_FIGURES,
    TM_QUANTITY_SUPPLY,
    TM_QUANTITY_TOKENS,
    TM_QUANTITY_MOST,
    TM_QUANTITY_LYING,
    TM_QUANTITY_COUNTER,
    TM_QUANTITY_HOLDS,
    TM_QUANTITY_CARDS,
    TM_QUANTITY_SHOWING,
    TM_QUANTITY_RESULT,
    TM_QUANTITY_OPTION,
    TM_QUANTITY_SIZE,
    TM_QUANTITY_DISTANCE,
    TM_QUANTITY_SUM,
    TM_QUANTITY_HIGHEST,
    TM_QUANTITY_LOWEST,
    TM_QUANTITY_KINDS,
    TM_N_QUANTITIES
} TmQuantity;

/* What a rule must be about, for a word to mean something there. */
typedef enum {
    TM_NEEDS_NOTHING,
    TM_NEEDS_PLACE, /* A tile or a feature */
    TM_NEEDS_FEATURE,
} TmNeed;

/* The words are marked with N_(). In them {noun} and {nouns} stand for the name, and {1} for the formula. */
typedef struct {
    const char *name, *help;
    TmNeed needs;
    /* How it reads: as a number, after "for each", and as a condition that holds or fails. */
    const char *number, *each, *holds, *fails;
    TmNameKind names;
    const char *example; /* What may stand in its brackets */
} TmQuantityRow;

extern const TmQuantityRow tm_quantities[TM_N_QUANTITIES];
/* NULL-terminated, in the order of the enum. */
const char *const *tm_quantity_words(void);

/* The rest of the notation: + - * / ( ), = != < <= > >=, and, or, not, min(a, b), max(a, b), if(test, a, b).
 * Any number but 0 is true. Division rounds down. */
typedef enum {
    TM_OP_NUMBER,
    TM_OP_QUANTITY,
    TM_OP_ADD,
    TM_OP_SUBTRACT,
    TM_OP_MULTIPLY,
    TM_OP_DIVIDE,
    TM_OP_EQUAL,
    TM_OP_UNEQUAL,
    TM_OP_LESS,
    TM_OP_AT_MOST,
    TM_OP_MORE,
    TM_OP_AT_LEAST,
    TM_OP_AND,
    TM_OP_OR,
    TM_OP_NOT,
    TM_OP_MIN,
    TM_OP_MAX,
    TM_OP_IF,
} TmOperator;

typedef struct TmFormulaPart TmFormulaPart;
struct TmFormulaPart {
    TmOperator op;
    int number;
    TmQuantity quantity;
    const char *name; /* Interned, or NULL */
    TmPlace place;    /* What a place's name means in its set; for another name, just its clause */
    const TmFormulaPart *operands[3];
};

typedef struct {
    char *text; /* As written */
    const TmFormulaPart *root;
    guint n_parts;
    TmFormulaPart *parts; /* All of them, for checking the names that they use */
} TmFormula;

/* On a mistake, returns NULL and sets `message` to its cause, translated. */
TmFormula *tm_formula_parse(const char *text, char **message);
void tm_formula_free(TmFormula *formula);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmFormula, tm_formula_free)

/* For a loss, such as "-2 * tiles", how much is lost; else NULL. It borrows from `formula`, which may be
 * NULL. */
TmFormula *tm_formula_loss(const TmFormula *formula);

typedef int (*TmQuantityFunc)(const TmFormulaPart *part, gconstpointer data);
int tm_formula_evaluate(const TmFormulaPart *part, TmQuantityFunc measure, gconstpointer data);

static inline int tm_formula_clamp(gint64 value)
{
    return (int)CLAMP(value, -TM_MAX_FORMULA_VALUE, TM_MAX_FORMULA_VALUE);
}
