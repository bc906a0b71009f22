/* Finding steps and marks in the shipped scenarios. */
#pragma once

#include "explain/step.h"

/* Fails the test if the scenario has any problem. */
TmTimeline *tm_test_play_shipped(const char *id);

/* The first step of this kind that is explained by the rule. There must be one. */
const TmStep *tm_test_find_step(TmTimeline *timeline, TmStepKind kind, const char *rule);

/* The first mark of this kind with this label, or with any if `label` is NULL. NULL if there is none. */
const TmMark *tm_test_find_mark(const TmScene *scene, TmMarkKind kind, const char *label);
