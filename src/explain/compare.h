/* A comparison of rulings in words and scenes. */
#pragma once

#include "explain/step.h"
#include "scenario/compare.h"

/* "The wagon’s reach", and "2016 edition" or "3 1 4". */
const char *tm_option_title(const TmOption *option);
char *tm_option_value_title(const TmOptionValue *value);

/* What sets one side apart: "The wagon’s reach: 2016 edition". */
char *tm_comparison_side_title(const TmComparison *comparison, guint side);

/* How the sides differ at a step, and why; NULL if they do not. */
TmExplanation *tm_explain_difference(const TmComparison *comparison, guint index);
/* One side's board. Where the legal moves differ, it marks those that only one side allows. */
TmScene *tm_scene_new_for_comparison(const TmComparison *comparison, guint index, guint side);
