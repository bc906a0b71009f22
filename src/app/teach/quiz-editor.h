/* Beside the board, adds a question after the step that is shown, or changes the one there. It shows the
 * engine's answer as the author chooses. */
#pragma once

#include <adwaita.h>

#include "app/board/board-view.h"
#include "app/workspace/workspace.h"

#define TM_TYPE_QUIZ_EDITOR (tm_quiz_editor_get_type())
G_DECLARE_FINAL_TYPE(TmQuizEditor, tm_quiz_editor, TM, QUIZ_EDITOR, AdwBin)

/* It adds itself to `side`, and gives way to the page "browse" when it is done. */
TmQuizEditor *tm_quiz_editor_new(TmWorkspace *workspace, TmBoardView *board, GtkStack *side);
/* The scenario must have a step that can be played. What was typed stays until it is applied or cancelled. */
void tm_quiz_editor_present(TmQuizEditor *self);
