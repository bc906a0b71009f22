/* One scenario under two sets of options, side by side and stepping together.
 *
 * Actions: compare.first, compare.previous, compare.next, compare.last, compare.difference. */
#pragma once

#include <adwaita.h>

#include "scenario/scenario.h"

#define TM_TYPE_COMPARE_PAGE (tm_compare_page_get_type())
G_DECLARE_FINAL_TYPE(TmComparePage, tm_compare_page, TM, COMPARE_PAGE, AdwBin)

/* Starts with the scenario's own options on the left, and on the right with one that makes a difference. The
 * page comes to the front of its stack when that is worked out. */
void tm_compare_page_start(TmComparePage *self, TmScenario *scenario);
/* Keeps the options and the step, for another version of the same scenario. */
void tm_compare_page_update(TmComparePage *self, TmScenario *scenario);
