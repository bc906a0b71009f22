/* Keeps the pictures of tiles, so that each is drawn once however often it is shown. */
#pragma once

#include "art/board/brush.h"
#include "art/tile/tile-art.h"

/* Beyond this, pictures that the last frame did not use are dropped. */
#define TM_TILE_CACHE_MAX_BYTES (64U << 20)
#define TM_UNLIMITED_TIME G_MAXINT64

typedef enum {
    TM_TILE_CACHE_PIXELS, /* For a surface on whose pixels the tiles are aligned */
    TM_TILE_CACHE_VECTORS,
} TmTileCacheKind;

typedef struct TmTileCache TmTileCache;

TmTileCache *tm_tile_cache_new(TmTileCacheKind kind);
void tm_tile_cache_free(TmTileCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmTileCache, tm_tile_cache_free)

/* Starts a frame, with `scale` device pixels to one of the brush's. Once it has spent `budget` microseconds
 * on drawing, a tile that is not ready is stretched from another size or sketched. */
void tm_tile_cache_begin_frame(TmTileCache *cache, double scale, gint64 budget);

/* Whether such a stand-in was painted since this was last asked. */
gboolean tm_tile_cache_take_rough(TmTileCache *cache);

gsize tm_tile_cache_get_bytes(const TmTileCache *cache);

/* Paints one layer of a tile on its cell. With a NULL cache, it is drawn afresh. */
void tm_tile_cache_paint(TmTileCache *cache, const TmBrush *brush, const TmLaidTile *laid,
                         TmTileLayers layer);
