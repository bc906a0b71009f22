/* A designer's formula, such as "tiles + 2 * count(deer)". It is a small tree over whole numbers, so working
 * it out always ends; results are held within ±TM_MAX_FORMULA_VALUE, and dividing by 0 gives 0. */
#pragma once

#include <glib.h>

#define TM_MAX_FORMULA_VALUE 1000000
#define TM_MAX_FORMULA_PARTS 100

/* What a formula can ask of the game. From TM_QUANTITY_COUNT on, each takes a name in brackets. */
typedef enum {
    TM_QUANTITY_TILES,     /* Of the feature */
    TM_QUANTITY_COMPLETED, /* 1 if it counts as completed, else 0 */
    TM_QUANTITY_OPEN,      /* Its open edges */
    TM_QUANTITY_NEIGHBORS, /* The tiles around it, diagonals included */
    TM_QUANTITY_CITIES,    /* The completed cities that a field borders */
    TM_QUANTITY_FOLLOWERS, /* Everyone's, on it */
    TM_QUANTITY_OWN,       /* The player's followers on it */
    TM_QUANTITY_VALUE,     /* What it is worth so far */
    TM_QUANTITY_SCORE,     /* The player's */
    TM_QUANTITY_PLAYERS,
    TM_QUANTITY_COUNT,   /* A symbol, on its segments or on its tiles as a whole */
    TM_QUANTITY_AROUND,  /* A symbol, anywhere on the tiles around it */
    TM_QUANTITY_FIGURES, /* A type of figure, on it */
    TM_QUANTITY_TOKENS,  /* A token: how many the player has */
    TM_QUANTITY_MOST,    /* A token: the most that any player has */
    TM_QUANTITY_OPTION,  /* An option's number, or the index of its keyword */
    TM_N_QUANTITIES
} TmQuantity;

/* NULL-terminated, in the order of the enum. */
extern const char *const tm_quantity_names[];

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

typedef int (*TmQuantityFunc)(TmQuantity quantity, const char *name, gconstpointer data);
int tm_formula_evaluate(const TmFormulaPart *part, TmQuantityFunc measure, gconstpointer data);

static inline int tm_formula_clamp(gint64 value)
{
    return (int)CLAMP(value, -TM_MAX_FORMULA_VALUE, TM_MAX_FORMULA_VALUE);
}
