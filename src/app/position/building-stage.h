/* The board of the Position view, with its tools, and a card that says what can be done and whether the
 * position can be played.
 *
 * Actions: stage.reveal brings the cursor into view; stage.zoom-in, stage.zoom-out and stage.zoom-fit. */
#pragma once

#include <adwaita.h>

#include "app/board/board-view.h"
#include "app/position/workbench.h"

#define TM_TYPE_BUILDING_STAGE (tm_building_stage_get_type())
G_DECLARE_FINAL_TYPE(TmBuildingStage, tm_building_stage, TM, BUILDING_STAGE, AdwBin)

/* The workbench must outlive it. */
void tm_building_stage_attach(TmBuildingStage *self, TmWorkbench *bench);
TmBoardView *tm_building_stage_get_board(TmBuildingStage *self);
/* Shows the whole board, with room to build round it. */
void tm_building_stage_fit(TmBuildingStage *self);
void tm_building_stage_reveal_cursor(TmBuildingStage *self);
