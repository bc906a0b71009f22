/* Each tile as one small JPEG, for files that show it many times. */
#pragma once

#include "art/board/piece-cache.h"
#include "art/tile/tile-art.h"

typedef struct TmTileImages TmTileImages;

/* So many pixels wide, with the detail of a tile that is seen `seen_size` wide. */
TmTileImages *tm_tile_images_new(int pixels, double seen_size, int quality);
void tm_tile_images_free(TmTileImages *images);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmTileImages, tm_tile_images_free)

/* For the figures and tokens of the same file. */
TmPieceCache *tm_tile_images_get_pieces(TmTileImages *images);

/* The same for all tiles that look the same as they lie. */
guint64 tm_laid_tile_key(const TmLaidTile *laid);

/* Paints the unit square. With the ground, that is the whole image. Other layers are drawn to match it. A PDF
 * holds each once. */
void tm_tile_images_paint(TmTileImages *images, cairo_t *cr, const TmLaidTile *laid, TmTileLayers layers);
/* A data URI. */
char *tm_tile_images_uri(TmTileImages *images, const TmLaidTile *laid);
