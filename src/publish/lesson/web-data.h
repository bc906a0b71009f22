/* A chapter as the data that page.js steps through. */
#pragma once

#include "publish/lesson/handout.h"

#include <json-glib/json-glib.h>

/* Pictures are left out once it is cancelled. */
JsonObject *tm_chapter_to_json(const TmChapter *chapter, GCancellable *cancellable);
