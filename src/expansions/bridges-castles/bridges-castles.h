/* The modules of Bridges & Castles, and what other expansions rule on. */
#pragma once

#include "engine/module.h"

extern const TmModule tm_module_bridge;
extern const TmModule tm_module_castle;

/* Whether the segment's city has become a castle. FALSE in a game without castles. */
gboolean tm_segment_is_castle(const TmGame *game, TmSegmentId segment);
