/* Small square pictures of tiles and symbols, as widgets. */
#pragma once

#include <gtk/gtk.h>

#include "art/tile/tile-art.h"

#define TM_TYPE_TILE_PICTURE (tm_tile_picture_get_type())
G_DECLARE_FINAL_TYPE(TmTilePicture, tm_tile_picture, TM, TILE_PICTURE, GtkWidget)

/* It asks for `size`, and fills the largest square that fits what it gets. */
GtkWidget *tm_tile_picture_new(int size);
/* The same, with only some layers of the picture. */
GtkWidget *tm_tile_picture_new_layers(int size, TmTileLayers layers);
/* Does not keep the tile, and paints afresh only if it looks different. */
void tm_tile_picture_set(TmTilePicture *self, const TmTile *tile, TmRotation rotation);

GtkWidget *tm_symbol_picture_new(const char *name, int size);
