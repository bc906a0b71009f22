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

/* The set's options, with one for the count of each of its figures; and a player's setting for each of its
 * tokens, named after it. Of const TmOption, which live as long as the program. Free only the array. */
GPtrArray *tm_declared_options(const TmTileSet *set);
GPtrArray *tm_declared_settings(const TmTileSet *set);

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
