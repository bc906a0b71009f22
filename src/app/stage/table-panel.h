/* What lies beside the board: the players, the expansions' counters, the tile in hand and the pile. */
#pragma once

#include <adwaita.h>

#include "app/model/scenario-model.h"

#define TM_TYPE_TABLE_PANEL (tm_table_panel_get_type())
G_DECLARE_FINAL_TYPE(TmTablePanel, tm_table_panel, TM, TABLE_PANEL, AdwBin)

/* Always for the same model. */
void tm_table_panel_show(TmTablePanel *self, TmScenarioModel *model);
