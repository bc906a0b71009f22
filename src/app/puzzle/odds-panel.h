/* What the tiles that are left can do for the empty cell under the pointer, and what is hopeless. */
#pragma once

#include <adwaita.h>

#include "app/stage/stage.h"

#define TM_TYPE_ODDS_PANEL (tm_odds_panel_get_type())
G_DECLARE_FINAL_TYPE(TmOddsPanel, tm_odds_panel, TM, ODDS_PANEL, AdwBin)

GtkWidget *tm_odds_panel_new(TmScenarioModel *model, TmStage *stage);
