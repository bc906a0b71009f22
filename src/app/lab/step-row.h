/* One step in the list, under the headings of the variation and the turn that it starts, if any. */
#pragma once

#include <adwaita.h>

#include "app/model/scenario-model.h"

#define TM_TYPE_STEP_ROW (tm_step_row_get_type())
G_DECLARE_FINAL_TYPE(TmStepRow, tm_step_row, TM, STEP_ROW, AdwBin)

/* A NULL step empties it. */
void tm_step_row_set_step(TmStepRow *self, TmScenarioModel *model, const TmStep *step);
/* Marks it as done, shown or still ahead. */
void tm_step_row_update_progress(TmStepRow *self);
