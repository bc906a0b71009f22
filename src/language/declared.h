/* What the rules that tile sets declare add to the file formats and to the window. */
#pragma once

#include "engine/module.h"

/* These run what tile sets declare. */
extern const TmModule tm_module_declared_figures;
extern const TmModule tm_module_declared_values;
extern const TmModule tm_module_declared_triggers;

/* <choose option="2"/> takes a branch of a choice; <pick figure="FIGURE"/> names the follower who goes home.
 * Both answer the step "choose". */
extern const TmVerb tm_verb_choose;
extern const TmVerb tm_verb_pick;

/* The modules that run what the set declares. NULL-terminated; they live at least as long as the set. */
const TmModule *const *tm_set_modules(const TmTileSet *set);

/* The ids of the set's values, triggers and figures, each once, for <use rules="…">. */
GStrv tm_declared_rule_names(const TmTileSet *set);

/* At the step "choose": the trigger that asks, with its rule id, and the effect that is waiting.
 * Otherwise all are NULL. */
typedef struct {
    const char *rule;
    const TmDeclaredTrigger *trigger;
    const TmEffect *effect;
} TmQuestion;

TmQuestion tm_declared_question(const TmGame *game);
