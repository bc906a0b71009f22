/* Small square pictures of tiles and symbols, as widgets. */
#pragma once

#include <gtk/gtk.h>

#include "art/tile/tile-art.h"
#include "tiles/tileset.h"

#define TM_TYPE_TILE_PICTURE (tm_tile_picture_get_type())
G_DECLARE_FINAL_TYPE(TmTilePicture, tm_tile_picture, TM, TILE_PICTURE, GtkWidget)

/* It asks for `size`, and fills the largest square that fits what it gets. */
GtkWidget *tm_tile_picture_new(int size);
/* The same, with only some layers of the picture. */
GtkWidget *tm_tile_picture_new_layers(int size, TmTileLayers layers);
/* Keeps the tile's set but not the tile, and paints afresh only if it looks different. */
void tm_tile_picture_set(TmTilePicture *self, const TmTile *tile, TmRotation rotation);

/* With the look that `set` declares for it, if any. `set` may be NULL. */
GtkWidget *tm_symbol_picture_new(const TmTileSet *set, const char *name, int size);
/* One of the set's symbols or tokens. */
GtkWidget *tm_sign_picture_new(const TmTileSet *set, const TmDeclaredSign *sign, int size);
