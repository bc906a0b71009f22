/* A played scenario, told step by step. */
#pragma once

#include "cli/review.h"

#include <json-glib/json-glib.h>

/* Prints the steps under their turns and variations, then the scores. */
void tm_narration_print(const TmReview *review);
/* Adds `scores`, `events`, `refusals` and `checks` to the open object. They are empty if nothing was played.
 */
void tm_narration_add_json(const TmReview *review, JsonBuilder *json);
