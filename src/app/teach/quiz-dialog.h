/* Adds a question after the step that is shown, or changes the one there. It shows the engine’s answer as the
 * author chooses. */
#pragma once

#include <adwaita.h>

#include "app/workspace/workspace.h"

#define TM_TYPE_QUIZ_DIALOG (tm_quiz_dialog_get_type())
G_DECLARE_FINAL_TYPE(TmQuizDialog, tm_quiz_dialog, TM, QUIZ_DIALOG, AdwWindow)

/* The scenario must have a step that can be played. */
void tm_quiz_dialog_show(GtkWindow *parent, TmWorkspace *workspace);
