/* Plays the computer's seats of the scenario, and says whose move it is. It hides while there are none. */
#pragma once

#include "app/stage/stage.h"
#include "app/workspace/workspace.h"

#define TM_TYPE_OPPONENT_BAR (tm_opponent_bar_get_type())
G_DECLARE_FINAL_TYPE(TmOpponentBar, tm_opponent_bar, TM, OPPONENT_BAR, AdwBin)

TmOpponentBar *tm_opponent_bar_new(TmWorkspace *workspace, TmStage *stage);
/* Goes back to the last tile that a person placed, and drops all that was played from there. */
void tm_opponent_bar_take_back(TmOpponentBar *self);
