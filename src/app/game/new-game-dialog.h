/* Asks for the sets and the players of a new game, and opens it as a scenario. */
#pragma once

#include <adwaita.h>

#include "app/workspace/workspace.h"

#define TM_TYPE_NEW_GAME_DIALOG (tm_new_game_dialog_get_type())
G_DECLARE_FINAL_TYPE(TmNewGameDialog, tm_new_game_dialog, TM, NEW_GAME_DIALOG, AdwWindow)

/* It offers the open tile set too, once that is saved. With `trying`, that set starts ticked. */
void tm_new_game_dialog_present(GtkWindow *parent, TmWorkspace *workspace, gboolean trying);
