/* The note and the marks of the step shown, beside the board. What is typed goes into the scenario at each
 * pause, so nothing is ever to be confirmed or thrown away. */
#pragma once

#include <adwaita.h>

#include "app/workspace/workspace.h"

#define TM_TYPE_NOTE_EDITOR (tm_note_editor_get_type())
G_DECLARE_FINAL_TYPE(TmNoteEditor, tm_note_editor, TM, NOTE_EDITOR, AdwBin)

/* It adds itself to `side`, and gives way to the page "browse" when it is done. */
TmNoteEditor *tm_note_editor_new(TmWorkspace *workspace, GtkStack *side);
void tm_note_editor_present(TmNoteEditor *self);
