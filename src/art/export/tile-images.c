#include "art/export/tile-images.h"

#include "art/board/tile-cache.h"
#include "art/export/encode.h"

struct TmTileImages {
    int pixels, quality;
    double seen_size;
    GHashTable *surfaces; /* By tile and layers. Those with the ground have their JPEG attached */
    TmPieceCache *pieces;
};

TmTileImages *tm_tile_images_new(int pixels, double seen_size, int quality)
{
    TmTileImages *images = g_new(TmTileImages, 1);
    *images = (TmTileImages){
        pixels, quality, seen_size,
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, (GDestroyNotify)cairo_surface_destroy),
        tm_piece_cache_new()};
    return images;
}

void tm_tile_images_free(TmTileImages *images)
{
    g_hash_table_unref(images->surfaces);
    tm_piece_cache_free(images->pieces);
    g_free(images);
}

TmPieceCache *tm_tile_images_get_pieces(TmTileImages *images)
{
    return images->pieces;
}

guint64 tm_laid_tile_key(const TmLaidTile *laid)
{
    return tm_tile_art_key(laid->tile) * TM_N_ROTATIONS + laid->rotation;
}

static void draw(const TmTileImages *images, cairo_t *cr, const TmLaidTile *laid, TmTileLayers layers)
{
    tm_tile_cache_paint(NULL, &(TmBrush){.cr = cr, .tile_size = images->seen_size},
                        &(TmLaidTile){.tile = laid->tile, .rotation = laid->rotation}, layers);
}

static cairo_surface_t *obtain(TmTileImages *images, const TmLaidTile *laid, TmTileLayers layers)
{
    guint64 key = tm_laid_tile_key(laid) * (TM_TILE_LAYER_ALL + 1) + layers;
    cairo_surface_t *surface = g_hash_table_lookup(images->surfaces, &key);
    if (surface)
        return surface;
    gboolean is_whole = layers == TM_TILE_LAYER_ALL;
    surface =
        is_whole ? cairo_image_surface_create(CAIRO_FORMAT_RGB24, images->pixels, images->pixels)
                 : cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                                  &(cairo_rectangle_t){0, 0, images->pixels, images->pixels});
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, images->pixels, images->pixels);
    draw(images, cr, laid, layers);
    cairo_destroy(cr);
    GBytes *jpeg = is_whole ? tm_encode_opaque(surface, "jpeg", images->quality, 0, NULL) : NULL;
    if (jpeg)
        cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_JPEG, g_bytes_get_data(jpeg, NULL),
                                    g_bytes_get_size(jpeg), (cairo_destroy_func_t)g_bytes_unref, jpeg);
    g_hash_table_insert(images->surfaces, g_memdup2(&key, sizeof key), surface);
    return surface;
}

void tm_tile_images_paint(TmTileImages *images, cairo_t *cr, const TmLaidTile *laid, TmTileLayers layers)
{
    layers = layers & TM_TILE_LAYER_GROUND ? TM_TILE_LAYER_ALL : layers;
    if (layers != TM_TILE_LAYER_ALL &&
        cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_PDF) {
        draw(images, cr, laid, layers);
        return;
    }
    cairo_save(cr);
    cairo_scale(cr, 1.0 / images->pixels, 1.0 / images->pixels);
    cairo_set_source_surface(cr, obtain(images, laid, layers), 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}

char *tm_tile_images_uri(TmTileImages *images, const TmLaidTile *laid)
{
    const unsigned char *jpeg = NULL;
    unsigned long length = 0;
    cairo_surface_get_mime_data(obtain(images, laid, TM_TILE_LAYER_ALL), CAIRO_MIME_TYPE_JPEG, &jpeg,
                                &length);
    g_autofree char *encoded = g_base64_encode(jpeg, length);
    return g_strconcat("data:image/jpeg;base64,", encoded, NULL);
}
