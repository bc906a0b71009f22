/* One tile in the grid: its picture, id, count and worst problem. Dropping it on another moves it there. */
#pragma once

#include <adwaita.h>

#include "app/model/set-model.h"

#define TM_TYPE_TILE_CARD (tm_tile_card_get_type())
G_DECLARE_FINAL_TYPE(TmTileCard, tm_tile_card, TM, TILE_CARD, AdwBin)

GtkWidget *tm_tile_card_new(TmSetModel *model);
void tm_tile_card_set_index(TmTileCard *self, guint index);
guint tm_tile_card_get_index(TmTileCard *self);
