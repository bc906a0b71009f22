/* The rules that tile sets declare, for those outside this folder. */
#pragma once

#include "engine/module.h"

/* The modules that run what the set declares. NULL-terminated; they live at least as long as the set. */
const TmModule *const *tm_set_modules(const TmTileSet *set);

/* The ids of the set's rules, each once, for <use rules="…">. */
GStrv tm_declared_rule_names(const TmTileSet *set);

/* Runs a rule on from where it stopped, and takes the answers to its questions. */
extern const TmModule tm_module_questions;
/* <choose option="2"/> takes a branch of a choice, at the step "choose". */
extern const TmVerb tm_verb_choose;

/* The choice or the effect that is waiting for a player, or NULL. */
const TmClause *tm_declared_question(const TmGame *game);
/* The <move> whose figure and place a player is to pick, or NULL. */
const TmClause *tm_declared_relocation(const TmGame *game);
/* The <action> that the verb takes, or NULL if it is another verb. */
const TmClause *tm_declared_action(const TmVerb *verb);

/* Of TmFigure: what a selection, an area or an effect of a set in the game picks, for a rule that is about
 * the cell or the segment `it`. Tiles are bare cells, and a feature is one of its segments. */
GArray *tm_language_select(const TmGame *game, const TmClause *clause, TmSpot it, TmPlayer player);

/* The debugger's view: one thing that a rule has worked out. */
typedef enum {
    TM_TRACE_RULE,      /* A rule is considered for a player; `value` is whether its filters let it through */
    TM_TRACE_CONDITION, /* The clause's `if` came to `value` */
    TM_TRACE_QUANTITY,  /* A word of one of its formulas did */
    TM_TRACE_SELECTION, /* Its selection held `things` */
    TM_TRACE_EFFECT,    /* It is carried out, with the amount `value` */
} TmTraceKind;

typedef struct {
    TmTraceKind kind;
    const TmClause *clause;
    const TmFormulaPart *part; /* For a quantity */
    TmPlayer player;
    TmThingKind about; /* What the rule is about */
    TmFigure it;
    int value;
    GArray *things; /* Of TmFigure, or NULL */
} TmTrace;

/* Of TmTrace: all that declared rules work out on this thread, from the first call to the second. */
void tm_trace_begin(void);
GArray *tm_trace_end(void);
