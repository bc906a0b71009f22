/* The set's tiles, to choose from, filter and reorder. */
#pragma once

#include "app/tiles/panel.h"

#define TM_TYPE_TILE_GRID (tm_tile_grid_get_type())
G_DECLARE_FINAL_TYPE(TmTileGrid, tm_tile_grid, TM, TILE_GRID, TmPanel)

/* Emits "chosen" () when the user picks a tile, even the one that is selected. */

/* The commands on a tile, as its context menu has them. */
GMenuModel *tm_tile_grid_get_menu(TmTileGrid *self);
/* For the owner to fill. It takes its room from the bottom of the tiles. */
GtkBox *tm_tile_grid_get_footer(TmTileGrid *self);
void tm_tile_grid_start_search(TmTileGrid *self);
/* Gives the keyboard to the selected tile. */
void tm_tile_grid_focus(TmTileGrid *self);
