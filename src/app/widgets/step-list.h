/* A list model of a given length. An item stands for whatever its owner has at that position, and holds
 * nothing. */
#pragma once

#include <gio/gio.h>

#define TM_TYPE_STEP_LIST (tm_step_list_get_type())
G_DECLARE_FINAL_TYPE(TmStepList, tm_step_list, TM, STEP_LIST, GObject)

/* Adds or removes items at the end. */
void tm_step_list_resize(TmStepList *self, guint n_steps);
void tm_step_list_splice(TmStepList *self, guint position, guint n_removed, guint n_added);
