/* The selected tile: its picture, its rotations and its forms. */
#pragma once

#include "app/tiles/panel.h"

#define TM_TYPE_TILE_PAGE (tm_tile_page_get_type())
G_DECLARE_FINAL_TYPE(TmTilePage, tm_tile_page, TM, TILE_PAGE, TmPanel)

void tm_tile_page_set_menu(TmTilePage *self, GMenuModel *menu);
/* The forms stand beside the tile, unless it is narrow or the window is. */
void tm_tile_page_set_narrow(TmTilePage *self, gboolean narrow);
void tm_tile_page_open_edge(TmTilePage *self, TmSide side);
