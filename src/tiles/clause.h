/* One element of a set's rules, as read: a declaration, an effect, a branch or a card. The table of
 * rule-schema.h says which fields each kind fills. Every `const char *` is interned. */
#pragma once

#include "tiles/formula.h"
#include "tiles/terrain.h"

/* In the order of that table. */
typedef enum {
    TM_CLAUSE_TERRAIN,
    TM_CLAUSE_SYMBOL,
    TM_CLAUSE_TOKEN,
    TM_CLAUSE_OPTION,
    TM_CLAUSE_FIGURE,
    TM_CLAUSE_NEUTRAL,
    TM_CLAUSE_TITLE,
    TM_CLAUSE_COUNTER,
    TM_CLAUSE_DIE,
    TM_CLAUSE_DECK,
    TM_CLAUSE_HAND,
    TM_CLAUSE_AREA,
    TM_CLAUSE_SELECT,
    TM_CLAUSE_CARD,
    TM_CLAUSE_REQUIRE,
    TM_CLAUSE_VALUE,
    TM_CLAUSE_TRIGGER,
    TM_CLAUSE_ACTION,
    TM_CLAUSE_LEAVE_OUT,
    TM_CLAUSE_DOMAIN,
    TM_CLAUSE_FORBID,
    TM_CLAUSE_MAJORITY,
    TM_CLAUSE_ESTIMATE,
    TM_CLAUSE_SHARE,
    TM_CLAUSE_POINTS,
    TM_CLAUSE_GIVE,
    TM_CLAUSE_RETURN,
    TM_CLAUSE_EXTRA_TURN,
    TM_CLAUSE_CHOICE,
    TM_CLAUSE_FOR_EACH,
    TM_CLAUSE_SCORE,
    TM_CLAUSE_PUT,
    TM_CLAUSE_TAKE,
    TM_CLAUSE_SEND,
    TM_CLAUSE_DEPLOY,
    TM_CLAUSE_MOVE,
    TM_CLAUSE_SET,
    TM_CLAUSE_AWARD,
    TM_CLAUSE_ROLL,
    TM_CLAUSE_DRAW,
    TM_CLAUSE_DISCARD,
    TM_CLAUSE_SHUFFLE,
    TM_CLAUSE_DRAW_TILE,
    TM_CLAUSE_REPEAT,
    TM_CLAUSE_TELL,
    TM_CLAUSE_HOLD,
    TM_CLAUSE_WITHDRAW,
    TM_CLAUSE_SKIP_TURN,
    TM_CLAUSE_BRANCH,
    TM_N_CLAUSE_KINDS
} TmClauseKind;

/* Whether the engine keeps such a thing in a game. Its id is then a word of scenarios. */
static inline gboolean tm_clause_kind_is_component(TmClauseKind kind)
{
    return kind == TM_CLAUSE_TOKEN || (kind >= TM_CLAUSE_NEUTRAL && kind <= TM_CLAUSE_HAND);
}

/* The enums below are in the order of their attributes' choices. */

/* What a <value> does to a feature's sum, named by its one formula. They apply in this order; those of one
 * kind in the order of their sets' ids, and then as written. */
typedef enum {
    TM_CHANGE_EACH,
    TM_CHANGE_ADD,
    TM_CHANGE_TIMES,
    TM_CHANGE_TOTAL,
    TM_CHANGE_BONUS,
    TM_N_CHANGES
} TmChange;

typedef enum {
    TM_WHEN_SETUP,
    TM_WHEN_TURN_START,
    TM_WHEN_DRAWN,
    TM_WHEN_PLACED,
    TM_WHEN_EXTENDED,
    TM_WHEN_DEPLOYED,
    TM_WHEN_AFTER_ACTION,
    TM_WHEN_BEFORE_SCORING,
    TM_WHEN_COMPLETED,
    TM_WHEN_SCORED,
    TM_WHEN_PAID,
    TM_WHEN_RETURNED,
    TM_WHEN_POINTS,
    TM_WHEN_AFTER_SCORING,
    TM_WHEN_SCORING_OVER,
    TM_WHEN_TURN_END,
    TM_WHEN_CHANGED,
    TM_WHEN_LAST_MOVES,
    TM_WHEN_FINAL_SCORING,
    TM_WHEN_END,
    TM_N_MOMENTS
} TmWhen;

/* When an action may be taken. */
typedef enum {
    TM_TAKEN_INSTEAD, /* Of deploying */
    TM_TAKEN_TURN_START,
    TM_TAKEN_DRAWN,
    TM_TAKEN_PLACED,
    TM_TAKEN_DEPLOYED,
    TM_TAKEN_SCORING_OVER,
    TM_TAKEN_TURN_END,
} TmActionTime;

typedef enum {
    TM_FOR_ACTIVE,
    TM_FOR_ALL,
    TM_FOR_OPPONENTS, /* Of the player that the rule runs for */
    TM_FOR_OTHERS,    /* Than the active player */
    TM_FOR_OCCUPIERS,
    TM_FOR_WINNERS,
    TM_FOR_OWNER,
} TmAudience;

/* What a selection holds, and what a rule is about. The first four are also what a token can lie on. */
typedef enum {
    TM_THING_TILE,
    TM_THING_FEATURE,
    TM_THING_PART,
    TM_THING_FIGURE,
    TM_THING_PLAYER,
    TM_THING_NONE, /* The game as a whole */
} TmThingKind;

typedef enum {
    TM_WHOSE_ANY,
    TM_WHOSE_OWN,
    TM_WHOSE_OTHERS,
} TmWhose;

typedef enum {
    TM_PICK_ALL,
    TM_PICK_ONE,
    TM_PICK_OPTIONAL,
    TM_PICK_ANY,     /* One by one, until the player passes */
    TM_PICK_IN_TURN, /* Likewise, but the players take turns */
} TmHowMany;

typedef enum {
    TM_BAN_PLACING,
    TM_BAN_DEPLOYING,
    TM_BAN_SCORING,
    TM_BAN_SYMBOLS,
    TM_BAN_REMOVING,
    TM_BAN_ENTERING,
    TM_BAN_PICKING,
    TM_N_BANS
} TmBan;

/* What a <majority> changes, named by its one formula. */
typedef enum {
    TM_MAJORITY_STRENGTH,
    TM_MAJORITY_TIEBREAK,
    TM_MAJORITY_WINS,
} TmMajorityChange;

/* The ways of arriving that a ban on deploying is for. Left out, it is for the first two. */
typedef enum {
    TM_HOW_SUPPLY,
    TM_HOW_MOVE,
    TM_HOW_ANY,
} TmHow;

typedef enum {
    TM_REFILLS_NEVER,
    TM_REFILLS_SHUFFLED,
    TM_REFILLS_IN_ORDER,
} TmRefills;

/* A choice that is left out, and has no usual value. */
#define TM_UNSET (-1)

struct TmClause {
    const TmRuleElement *schema;
    TmClauseKind kind;
    int line;
    guint32 offset;       /* Of its element in the text */
    guint index;          /* Among all of its set's */
    gboolean is_required; /* It comes from the set that a <require> names */
    const TmClause *parent;
    GPtrArray *children;  /* Of TmClause, not owned */
    const char **written; /* For each attribute of the schema: its text, or NULL */

    const char *id;
    const char *title; /* Its name, else that of another part of its rule, else its id */
    const char *plural, *icon, *picture;
    const char *text;                      /* The author's wording of the rule */
    const char *say;                       /* The author's sentence for when it happens, or forbids */
    const char *heading, *summary, *label; /* What goes with that: above it, in a list, and on the board */
    TmPlace hatch;                         /* The features that are shown as closed meanwhile */
    const char *ruling;                    /* What the author decided, where published rules are silent */
    const char *ask;                       /* How a player is asked to pick */
    const char *answer;                    /* The verb of a move that picks its figure from `who` */
    TmPlace who;
    GStrv spared;     /* The symbols that a ban leaves their effect */
    const char *name; /* What it acts with: a token, counter, title, die, deck, card, hand, figure or set */
    const TmClause *named; /* Its declaration, if the set has one */
    GStrv choices;         /* An option's keywords, a die's faces, the rules required or the tiles left out */
    GStrv claim;           /* The figures that may claim a terrain: NULL for any, empty for none */
    const TmTerrain *terrain;
    TmArea *cells;

    TmFormula *condition, *amount, *completed, *final;
    int change; /* Which of its alternatives it has */
    int when, audience, ban, how;
    int count, strength, value, min, max, start;
    int shape, pattern;
    gboolean has_badge, is_follower, is_second, on_corner, stays, for_good, turns, crosses_gaps, links,
        is_owned;
    int refills;
    gboolean is_exposed, is_secret, keeps, is_compulsory, again;
    TmPlace area;
    TmPlace show;
    const char *like;
    int lasts;   /* A TmLifetime */
    int bearing; /* Where a symbol points, in eighths of a turn from the north; or TM_UNSET */
    gboolean jumps, is_captive, takes_follower, is_alone;

    /* Which things it is about. Lists are NULL for any; `figures` is empty for "any". */
    int what, whose, pick, side;
    TmPlace from, of;
    GStrv on, figures;
    const char *symbol, *until;
    TmFormula *where;

    /* Filled in when its set is first used in a game. */
    const struct TmTileSet *set;
    const char *rule;      /* The id of the rule that it is part of: "SET.ID" */
    gconstpointer runtime; /* A component's TmComponent, or an action's TmModule */
};

#define TM_FOREACH_CLAUSE(clause, array)                                                         \
    for (const TmClause *const *clause##_at = (const TmClause *const *)(array)->pdata, *clause;  \
         clause##_at && clause##_at != (const TmClause *const *)(array)->pdata + (array)->len && \
         ((clause) = *clause##_at);                                                              \
         clause##_at++)

TmClause *tm_clause_new(TmClauseKind kind);
void tm_clause_free(TmClause *clause);

/* The attribute's text, or NULL if it is left out. */
const char *tm_clause_written(const TmClause *clause, const char *attribute);
/* Where the value of one of its attributes is kept. */
#define TM_CLAUSE_FIELD(Type, clause, attribute) G_STRUCT_MEMBER(Type, (gpointer)(clause), (attribute)->field)

/* The declaration that it stands in, or itself. */
const TmClause *tm_clause_root(const TmClause *clause);
/* Whether it is part of the rule "SET.ID", which a scenario can leave out. */
gboolean tm_clause_is_rule(const TmClause *clause);
/* Whether it is a <deploy> for which the player also picks the kind of follower. */
static inline gboolean tm_clause_picks_follower(const TmClause *clause)
{
    return clause->kind == TM_CLAUSE_DEPLOY && g_strcmp0(clause->name, "any") == 0;
}
/* The name by which scenarios and other sets ask for the rule with this id: "church" for "church.bonus". */
const char *tm_rule_family(const char *id);
/* What a place holds by itself. */
TmThingKind tm_place_holds(TmPlace place);
/* What a trigger for that moment is about. */
TmThingKind tm_moment_subject(TmWhen moment);
/* Whom it runs for, if it does not say. */
TmAudience tm_moment_audience(TmWhen moment);
/* What the elements inside it are about. */
TmThingKind tm_clause_subject(const TmClause *clause);
/* Whether it runs at a moment that cannot wait for a player or for chance: while a feature is being paid, as
 * a figure leaves, or once the game is over. */
gboolean tm_clause_is_instant(const TmClause *clause);
/* Whether the two play alike, whatever their words, looks and spelling. */
gboolean tm_clause_equal(const TmClause *a, const TmClause *b);

/* Whether the test holds for any quantity in its formulas, or in those inside it. */
typedef gboolean (*TmPartTest)(const TmClause *clause, const TmFormulaPart *part, gpointer data);
gboolean tm_clause_find_quantity(const TmClause *clause, TmPartTest test, gpointer data);
