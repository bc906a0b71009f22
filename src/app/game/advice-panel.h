/* The best few moves at the step shown: listed, and drawn on the board together. */
#pragma once

#include "app/stage/stage.h"
#include "app/workspace/workspace.h"

#define TM_TYPE_ADVICE_PANEL (tm_advice_panel_get_type())
G_DECLARE_FINAL_TYPE(TmAdvicePanel, tm_advice_panel, TM, ADVICE_PANEL, AdwBin)

TmAdvicePanel *tm_advice_panel_new(TmWorkspace *workspace, TmStage *stage);
/* While it is on, it follows the step. */
void tm_advice_panel_set_active(TmAdvicePanel *self, gboolean active);
/* Shows the best move, for this step only. */
void tm_advice_panel_hint(TmAdvicePanel *self);
