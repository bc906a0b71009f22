/* The Review tab: the chances through a game, what was luck, and its mistakes. */
#pragma once

#include <adwaita.h>

#include "app/workspace/workspace.h"

#define TM_TYPE_REVIEW_PANEL (tm_review_panel_get_type())
G_DECLARE_FINAL_TYPE(TmReviewPanel, tm_review_panel, TM, REVIEW_PANEL, AdwBin)

TmReviewPanel *tm_review_panel_new(TmWorkspace *workspace);
/* Reviews the main line, and writes the better moves into the scenario. */
void tm_review_panel_start(TmReviewPanel *self);
