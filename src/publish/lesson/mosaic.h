/* Scenes as small pictures, one or two to a cell. Each picture is kept once, however many scenes show it. */
#pragma once

#include "art/board/box.h"
#include "words/scene.h"

#include <json-glib/json-glib.h>

typedef struct TmMosaic TmMosaic;

/* For scenes within `frame`, with tiles so many pixels wide. */
TmMosaic *tm_mosaic_new(TmBox frame, int tile_pixels);
void tm_mosaic_free(TmMosaic *mosaic);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmMosaic, tm_mosaic_free)

/* Of strings: a data URI for each picture so far. */
JsonArray *tm_mosaic_get_pictures(const TmMosaic *mosaic);
gsize tm_mosaic_get_bytes(const TmMosaic *mosaic);

/* The index of the tile's picture. */
guint tm_mosaic_add_tile(TmMosaic *mosaic, const TmTile *tile, TmRotation rotation);
/* Gives x, y and the index for each picture, in painting order. Pieces and marks get `pixels` to a cell. */
JsonArray *tm_mosaic_add_scene(TmMosaic *mosaic, const TmScene *scene, int pixels);
