/* Searches simulated games for puzzles, and opens one as a new scenario. */
#pragma once

#include <adwaita.h>

#include "app/workspace/view.h"

#define TM_TYPE_FIND_DIALOG (tm_find_dialog_get_type())
G_DECLARE_FINAL_TYPE(TmFindDialog, tm_find_dialog, TM, FIND_DIALOG, AdwWindow)

/* It only hides when closed, and so keeps what it found. */
TmFindDialog *tm_find_dialog_new(TmView *view);
/* Offers the built-in sets, and the scenario's own if it is not NULL. */
void tm_find_dialog_present(TmFindDialog *self, const TmScenario *scenario);
