/* The move list: a row for each turn, of which the one shown opens into its steps; the variations; and how
 * the checks came out. */
#pragma once

#include <adwaita.h>

#include "app/model/scenario-model.h"

#define TM_TYPE_STEP_PANEL (tm_step_panel_get_type())
G_DECLARE_FINAL_TYPE(TmStepPanel, tm_step_panel, TM, STEP_PANEL, AdwBin)

/* Call it once. The panel then follows the model, and moves it when a step is picked. */
void tm_step_panel_set_model(TmStepPanel *self, TmScenarioModel *model);
