/* The cells of the selected tile, where it has several: to choose the one to edit, and to add another. */
#pragma once

#include "app/tiles/panel.h"

#define TM_TYPE_CELL_MAP (tm_cell_map_get_type())
G_DECLARE_FINAL_TYPE(TmCellMap, tm_cell_map, TM, CELL_MAP, TmPanel)

/* Gives the selected tile a cell there, seen from its first, and selects that. */
void tm_set_model_add_cell(TmSetModel *model, TmCell at);
