/* A search with no shortcuts: every legal action is played out, so it is slow and plainly right. */
#pragma once

#include "player/solver/solver.h"

/* NAN if it would take more than `budget` positions. */
double tm_test_plain_value(const TmGame *game, const TmSolvePlan *plan, gint64 budget);
