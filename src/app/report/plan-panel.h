/* The Report view's sidebar: which tile sets to report on, and what to compare.
 *
 * Signals:
 *   "sets-changed" ()   the chosen sets are different
 *   "changed" ()        the chosen sets, or what to compare, are different
 */
#pragma once

#include <adwaita.h>

#include "app/document/document.h"
#include "reports/balance.h"

#define TM_TYPE_PLAN_PANEL (tm_plan_panel_get_type())
G_DECLARE_FINAL_TYPE(TmPlanPanel, tm_plan_panel, TM, PLAN_PANEL, AdwBin)

/* Offers the user's own set beside the built-in ones, or none for NULL. */
void tm_plan_panel_offer_set(TmPlanPanel *self, TmTileSet *set, TmDocument *document, gboolean has_mistakes);
/* Of TmTileSet, with a reference to each. */
GPtrArray *tm_plan_panel_get_sets(TmPlanPanel *self);
/* Of TmScenario: the set-up to compare with, and then the others. NULL, with the reason in the panel, if
 * these games cannot be played. */
GPtrArray *tm_plan_panel_read(TmPlanPanel *self, TmSimulationPlan *plan);
/* A key that differs for other sets, or for something else to compare. */
char *tm_plan_panel_get_key(TmPlanPanel *self);
/* That of the other version of the user's set, when it was last read; or NULL. */
const char *tm_plan_panel_get_other_text(TmPlanPanel *self);
/* Shows the fields for a comparison, or only the sets. */
void tm_plan_panel_set_comparing(TmPlanPanel *self, gboolean comparing);
