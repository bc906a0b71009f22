/* Makes the Lab's scenario a puzzle, and proves it meanwhile. */
#pragma once

#include <adwaita.h>

#include "app/workspace/workspace.h"

#define TM_TYPE_MARK_DIALOG (tm_mark_dialog_get_type())
G_DECLARE_FINAL_TYPE(TmMarkDialog, tm_mark_dialog, TM, MARK_DIALOG, AdwWindow)

/* The scenario must be playable. */
void tm_mark_dialog_present(GtkWindow *parent, TmWorkspace *workspace);
