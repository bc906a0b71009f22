/* The Report view's sidebar: which tile sets to report on, and what to compare.
 *
 * Signals:
 *   "changed" ()   the chosen sets are different
 */
#pragma once

#include <adwaita.h>

#include "reports/balance.h"

#define TM_TYPE_PLAN_PANEL (tm_plan_panel_get_type())
G_DECLARE_FINAL_TYPE(TmPlanPanel, tm_plan_panel, TM, PLAN_PANEL, AdwBin)

/* Offers the user's own set beside the built-in ones, or none for NULL. `file` is how a scenario names it. */
void tm_plan_panel_offer_set(TmPlanPanel *self, TmTileSet *set, const char *file, gboolean has_mistakes);
/* Of TmTileSet, with a reference to each. */
GPtrArray *tm_plan_panel_get_sets(TmPlanPanel *self);
/* Gives FALSE, and says why in the panel, if these games cannot be played. The caller frees any set-ups. */
gboolean tm_plan_panel_read(TmPlanPanel *self, TmScenario **before, TmScenario **after,
                            TmSimulationPlan *plan);
/* Shows the fields for a comparison, or only the sets. */
void tm_plan_panel_set_comparing(TmPlanPanel *self, gboolean comparing);
