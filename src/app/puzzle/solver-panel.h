/* Solves the position that the Lab shows, ranks its moves, and adds their lines to the play. */
#pragma once

#include <adwaita.h>

#include "app/stage/stage.h"
#include "app/workspace/workspace.h"

#define TM_TYPE_SOLVER_PANEL (tm_solver_panel_get_type())
G_DECLARE_FINAL_TYPE(TmSolverPanel, tm_solver_panel, TM, SOLVER_PANEL, AdwBin)

/* `playing` must outlive it. */
GtkWidget *tm_solver_panel_new(TmWorkspace *workspace, TmStage *stage);
