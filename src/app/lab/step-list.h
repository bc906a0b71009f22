/* A timeline's steps as a list model. An item stands for the step at its position, and holds nothing. */
#pragma once

#include <gio/gio.h>

#define TM_TYPE_STEP_LIST (tm_step_list_get_type())
G_DECLARE_FINAL_TYPE(TmStepList, tm_step_list, TM, STEP_LIST, GObject)

/* Replaces every item. */
void tm_step_list_reset(TmStepList *self, guint n_steps);
