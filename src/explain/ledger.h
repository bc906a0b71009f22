/* Where each player's points have come from, up to a step. */
#pragma once

#include "scenario/timeline.h"

typedef struct {
    char *title; /* "Road", or the title of a rule that pays for no feature */
    int points[TM_MAX_PLAYERS];
} TmLedgerRow;

/* Of TmLedgerRow, in the order in which they first paid. They add up to the scores at the step. */
GArray *tm_ledger_new(TmTimeline *timeline, const TmStep *step);
