/* Events and refusals, as data. docs/contributing/events.md lists the facts that each one carries. */
#pragma once

#include "engine/action.h"

/* `count` × `rate` points. */
typedef struct {
    const char *unit; /* "tile", "neighbor", "city", or a symbol's name */
    int count;
    int rate;
    const char *rule; /* The rule that added the term or changed its rate, or NULL */
} TmTerm;

#define TM_MAX_TERMS 12

typedef struct {
    guint n_terms;
    TmTerm terms[TM_MAX_TERMS];
} TmSum;

/* Sums and scores stop at these bounds, on either side of 0. */
#define TM_AWARD_BOUND 100000000
#define TM_SCORE_BOUND 1000000000

int tm_sum_total(const TmSum *sum);
/* When the sum is full, its last term takes in the new one as plain points. */
void tm_sum_add(TmSum *sum, TmTerm term);
void tm_sum_raise_rates(TmSum *sum, int more, const char *rule);

/* One player's part in a scoring. Those who lose the majority have one too, with an empty sum. */
typedef struct {
    TmPlayer player;
    int strength;
    gboolean wins;
    int points;
    TmSum sum;
} TmAward;

typedef enum {
    TM_ROLE_SUBJECT,       /* What the event is about */
    TM_ROLE_FROM,          /* Where something was */
    TM_ROLE_TO,            /* Where it is now, or was meant to go */
    TM_ROLE_OPTION,        /* Somewhere that it could have gone */
    TM_ROLE_REFUSED,       /* Somewhere that it could not, with the rule as `reason` */
    TM_ROLE_BLAME,         /* What stands in the way */
    TM_ROLE_ROUTE,         /* The way taken, in order */
    TM_ROLE_BLOCKED_ROUTE, /* Ways that end on what blocks them, in order; `number` tells them apart */
    TM_ROLE_PRESENT,       /* A figure on a scored feature that stays for now; `number` is its strength */
    TM_ROLE_REMOVED,       /* A figure that has left the board; in a scoring, `number` is its strength */
    TM_ROLE_COUNTED,       /* What a sum counts; `number` is what it counts for */
    TM_ROLE_NOT_COUNTED,   /* What it leaves out */
    TM_ROLE_CLOSED,        /* An edge that a wall has closed; `number` is the side */
    TM_ROLE_OPEN,          /* An edge that is still open; `number` is the side */
    TM_ROLE_BEFORE,        /* A cell of a region before the event; `number` tells regions apart */
    TM_ROLE_AFTER,         /* Likewise after it. A negative `number` is a dormant one */
    TM_ROLE_SHOWN,         /* What the author of a declared rule has highlighted */
    TM_ROLE_CHANGED,       /* A token that is not what it was */
} TmRole;

/* How much of the board a fact names. */
typedef enum {
    TM_EXTENT_CELL,
    TM_EXTENT_EDGE,    /* The side `number` of the cell, and the segment there if it has one */
    TM_EXTENT_SEGMENT, /* Or a corner */
    TM_EXTENT_FEATURE, /* The whole feature that the segment belongs to */
    TM_EXTENT_FIGURE,
} TmExtent;

typedef struct {
    TmRole role;
    TmExtent extent;
    TmFigure at; /* Its player and kind are set for a figure only */
    int number;
    const char *reason;
} TmFact;

/* The values of `what` by which other layers know an event, whatever its rule. */
#define TM_WHAT_POINTS "points"           /* A declared rule pays, apart from any feature's scoring */
#define TM_WHAT_SECOND_TILE "second-tile" /* The rest of a turn begins */

/* Strings are static or interned. Reference-counted. */
typedef struct {
    const char *rule; /* "score.city" */
    const char *what; /* Tells apart the events of one rule; "" if there is only one */
    TmPlayer player;  /* Who acts, or TM_NO_PLAYER */
    int number;
    const char *name;        /* The token or branch of a declared rule, or NULL */
    const char *text;        /* A set's own sentence for it, or NULL */
    const TmClause *speaker; /* The element that says it, with the words that go with it */
    TmLaidTile tile;         /* `tile` is NULL unless the event is about one */
    gboolean precedes_pay;   /* Its subject has just been completed, which no event has told yet */
    gboolean warning;        /* In a verdict: unusual, but allowed */
    GArray *facts;           /* Of TmFact */
    GArray *awards;          /* Of TmAward */
} TmEvent;

TmEvent *tm_event_new(const char *rule, const char *what, TmPlayer player);
TmEvent *tm_event_ref(TmEvent *event);
void tm_event_unref(TmEvent *event);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmEvent, tm_event_unref)

/* These do nothing to a NULL event, which is what a rule holds when nobody is listening. */
void tm_event_add(TmEvent *event, TmFact fact);
void tm_event_add_cell(TmEvent *event, TmRole role, TmCell cell, int number);
void tm_event_add_edge(TmEvent *event, TmRole role, TmSpot spot, TmSide side);
void tm_event_add_segment(TmEvent *event, TmRole role, TmSpot spot);
void tm_event_add_feature(TmEvent *event, TmRole role, TmSpot spot);
void tm_event_add_figure(TmEvent *event, TmRole role, TmFigure figure);

/* The first fact in this role, or NULL; and how many there are. */
const TmFact *tm_event_find(const TmEvent *event, TmRole role);
guint tm_event_count(const TmEvent *event, TmRole role);
/* All that it awards to the player. The event may be NULL. */
int tm_event_points(const TmEvent *event, TmPlayer player);

/* Every rule that an action or a position breaks, most telling first. Start from {0}. */
struct TmVerdict {
    GPtrArray *breaches; /* Of TmEvent; NULL while there are none */
    gboolean refused;    /* Whether any is more than a warning */
};

void tm_verdict_clear(TmVerdict *verdict);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TmVerdict, tm_verdict_clear)

/* Add a breach, and return it for its facts. With a NULL verdict they return NULL. */
TmEvent *tm_verdict_refuse(TmVerdict *verdict, const char *rule, const char *what, TmPlayer player);
TmEvent *tm_verdict_warn(TmVerdict *verdict, const char *rule, const char *what, TmPlayer player);

/* FALSE, for a rule whose refusal takes work: the call that makes it is evaluated only for a verdict. */
#define TM_REFUSAL(verdict, call) (G_UNLIKELY(verdict) ? ((void)(call), FALSE) : FALSE)

/* The first refusal under this rule, or under any if `rule` is NULL. */
const TmEvent *tm_verdict_find(const TmVerdict *verdict, const char *rule);

/* Moves the breaches of `other` to the end of `verdict`, which may be NULL. */
void tm_verdict_take(TmVerdict *verdict, TmVerdict *other);
/* Adds a fact to every breach: the figure, or if its kind is not set, its segment or cell. */
void tm_verdict_describe(TmVerdict *verdict, TmRole role, TmFigure at);
void tm_verdict_describe_tile(TmVerdict *verdict, TmLaidTile tile);
