/* The order of a presentation: the main line, and then each variation from where it differs. */
#pragma once

#include "scenario/timeline.h"

/* NULL past either end. */
const TmStep *tm_slide_after(const TmTimeline *timeline, const TmStep *step);
const TmStep *tm_slide_before(const TmTimeline *timeline, const TmStep *step);
