#include "art/board/piece-cache.h"

#include "art/board/brush.h"
#include "art/board/token.h"

#define MAX_PIXELS (4U << 20)
/* For halo and shadow, in tiles. */
#define MARGIN 0.07
/* To a tile, in a sprite that is kept as vectors. */
#define VECTOR_UNITS 512

struct TmPieceCache {
    GHashTable *sprites; /* A description to a cairo_surface_t */
    double tile_pixels;  /* 0 for vectors */
    gsize n_pixels;
};

TmPieceCache *tm_piece_cache_new(void)
{
    TmPieceCache *cache = g_new0(TmPieceCache, 1);
    cache->sprites =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)cairo_surface_destroy);
    return cache;
}

void tm_piece_cache_free(TmPieceCache *cache)
{
    g_hash_table_unref(cache->sprites);
    g_free(cache);
}

char *tm_placed_piece_describe(const TmPlacedPiece *piece)
{
    int scale = (int)(piece->scale * 1000);
    g_autofree char *face = piece->token ? tm_token_face_key(piece->token->face) : NULL;
    if (piece->token)
        return g_strdup_printf("token %d %d %d %s %s", scale, piece->mark != NULL,
                               tm_placed_piece_number(piece), piece->token->kind, face);
    return g_strdup_printf("figure %d %d %d %d %s", scale, piece->mark != NULL, piece->lying,
                           piece->figure->color, piece->figure->type);
}

static int half_width(const TmPlacedPiece *piece, double tile_units)
{
    return (int)ceil((fmax(tm_box_width(piece->box), tm_box_height(piece->box)) / 2 + MARGIN) * tile_units);
}

/* A square of even width, with the piece in its middle. */
static cairo_surface_t *draw_sprite(const TmPlacedPiece *piece, double tile_pixels)
{
    double units = tile_pixels > 0 ? tile_pixels : VECTOR_UNITS;
    int half = half_width(piece, units);
    cairo_surface_t *sprite =
        tile_pixels > 0 ? cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * half, 2 * half)
                        : cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                                         &(cairo_rectangle_t){0, 0, 2 * half, 2 * half});
    cairo_t *cr = cairo_create(sprite);
    cairo_translate(cr, half, half);
    cairo_scale(cr, units, units);
    tm_placed_piece_paint(piece, cr, (TmPoint){0, 0}, 1);
    cairo_destroy(cr);
    return sprite;
}

static cairo_surface_t *obtain(TmPieceCache *cache, const TmPlacedPiece *piece, double tile_pixels)
{
    if (cache->tile_pixels != tile_pixels || cache->n_pixels > MAX_PIXELS) {
        g_hash_table_remove_all(cache->sprites);
        *cache = (TmPieceCache){cache->sprites, tile_pixels, 0};
    }
    g_autofree char *key = tm_placed_piece_describe(piece);
    cairo_surface_t *sprite = g_hash_table_lookup(cache->sprites, key);
    if (!sprite) {
        sprite = draw_sprite(piece, tile_pixels);
        cache->n_pixels += 4 * (gsize)half_width(piece, tile_pixels) * half_width(piece, tile_pixels);
        g_hash_table_insert(cache->sprites, g_steal_pointer(&key), sprite);
    }
    return sprite;
}

void tm_piece_cache_paint(TmPieceCache *cache, cairo_t *cr, const TmPlacedPiece *piece)
{
    TmPoint center = tm_box_center(piece->box);
    if (!cache || piece->is_hidden) {
        tm_placed_piece_paint(piece, cr, center, 1);
        return;
    }
    cairo_surface_t *sprite = obtain(cache, piece, tm_pixels_per_unit(cr));
    cairo_save(cr);
    if (cache->tile_pixels > 0) {
        double half = cairo_image_surface_get_width(sprite) / 2.0;
        cairo_user_to_device(cr, &center.x, &center.y);
        cairo_identity_matrix(cr);
        /* The bias keeps a rounding error from deciding an exact half. */
        cairo_set_source_surface(cr, sprite, floor(center.x + 0.501) - half, floor(center.y + 0.501) - half);
    } else {
        cairo_rectangle_t extents;
        cairo_recording_surface_get_extents(sprite, &extents);
        cairo_translate(cr, center.x, center.y);
        cairo_scale(cr, 1.0 / VECTOR_UNITS, 1.0 / VECTOR_UNITS);
        cairo_set_source_surface(cr, sprite, -extents.width / 2, -extents.height / 2);
    }
    cairo_paint(cr);
    cairo_restore(cr);
}
