/* What the script of a web page is given. */
#pragma once

#include "formats/json.h"
#include "publish/lesson/export.h"

/* Adds to the open object: `chapters`; and the `definitions`, `layers`, `items` and `scenes` of their
 * pictures. Each scene lists the items that it has and the one before it lacks, or the reverse. */
void tm_handout_add_json(const TmHandout *handout, const TmHandoutOptions *options, JsonBuilder *json,
                         GCancellable *cancellable);
