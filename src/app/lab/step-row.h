/* One step in the list, under the headings of the variation and the turn that it starts, if any. */
#pragma once

#include <adwaita.h>

#include "app/model/scenario-model.h"

#define TM_TYPE_STEP_ROW (tm_step_row_get_type())
G_DECLARE_FINAL_TYPE(TmStepRow, tm_step_row, TM, STEP_ROW, AdwBin)

/* Whether the step has a row even while its turn is closed; and the nearest such step, itself or an earlier
 * one. */
gboolean tm_step_heads_row(const TmStep *step);
const TmStep *tm_step_row_head(const TmStep *step);

/* With a NULL step it forgets its own. Unless `all_open`, a turn is open only while one of its steps is
 * shown. */
void tm_step_row_set_step(TmStepRow *self, TmScenarioModel *model, const TmStep *step, gboolean all_open);
gboolean tm_step_row_has_step(TmStepRow *self);
/* Marks it as done, shown or still ahead. */
void tm_step_row_update_progress(TmStepRow *self);
