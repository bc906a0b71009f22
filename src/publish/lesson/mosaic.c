#include "publish/lesson/mosaic.h"

#include "art/board/stage.h"
#include "publish/print/pages.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* The size that tiles are drawn for, which sets their detail and the size of labels. */
#define SEEN_TILE_SIZE 100.0
#define JPEG_QUALITY "80"
#define HIGH_BITS 0xF0F0F0F0U
#define HASH_FACTOR G_GUINT64_CONSTANT(0x9E3779B97F4A7C15)
/* A transparent picture of more bytes a pixel than this may be smaller when joined to what lies under it. */
#define COSTLY_BYTES_PER_PIXEL 0.2

struct TmMosaic {
    TmBox frame;
    int tile_pixels;
    TmTileCache *cache;
    GHashTable *indexes; /* A hash of what is shown, to the index of its picture plus 1 */
    JsonArray *pictures;
    gsize bytes;
};

TmMosaic *tm_mosaic_new(TmBox frame, int tile_pixels)
{
    TmMosaic *mosaic = g_new(TmMosaic, 1);
    *mosaic = (TmMosaic){frame,
                         tile_pixels,
                         tm_tile_cache_new(TM_TILE_CACHE_PIXELS),
                         g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                         json_array_new(),
                         0};
    tm_tile_cache_begin_frame(mosaic->cache, tile_pixels / SEEN_TILE_SIZE, TM_UNLIMITED_TIME);
    return mosaic;
}

void tm_mosaic_free(TmMosaic *mosaic)
{
    tm_tile_cache_free(mosaic->cache);
    g_hash_table_unref(mosaic->indexes);
    json_array_unref(mosaic->pictures);
    g_free(mosaic);
}

JsonArray *tm_mosaic_get_pictures(const TmMosaic *mosaic)
{
    return mosaic->pictures;
}

gsize tm_mosaic_get_bytes(const TmMosaic *mosaic)
{
    return mosaic->bytes;
}

/* Encoding */

static char *make_uri(const char *format, gconstpointer data, gsize length)
{
    g_autofree char *encoded = g_base64_encode(data, length);
    return g_strconcat("data:image/", format, ";base64,", encoded, NULL);
}

static char *encode_png(cairo_surface_t *surface)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_write_to_png_stream(surface, tm_pages_append_bytes, bytes);
    return make_uri("png", bytes->data, bytes->len);
}

static const guint32 *row_of(cairo_surface_t *surface, int y)
{
    return (const guint32 *)(cairo_image_surface_get_data(surface) +
                             (gsize)y * cairo_image_surface_get_stride(surface));
}

/* As JPEG, where there is a writer for it. */
static char *encode_opaque(cairo_surface_t *surface)
{
    int size = cairo_image_surface_get_width(surface);
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, size, size);
    cairo_surface_flush(surface);
    for (int y = 0; y < size; y++) {
        const guint32 *row = row_of(surface, y);
        guchar *out = gdk_pixbuf_get_pixels(pixbuf) + (gsize)y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < size; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *out++ = (guchar)(row[x] >> shift);
    }
    g_autofree char *bytes = NULL;
    gsize length = 0;
    if (!gdk_pixbuf_save_to_buffer(pixbuf, &bytes, &length, "jpeg", NULL, "quality", JPEG_QUALITY, NULL))
        return encode_png(surface);
    return make_uri("jpeg", bytes, length);
}

/* Pictures */

static guint64 mix(guint64 hash, guint64 value)
{
    hash = (hash ^ value) * HASH_FACTOR;
    return hash ^ hash >> 32;
}

static guint64 hash_tile(const TmLaidTile *laid)
{
    return laid ? mix(tm_tile_art_key(laid->tile), laid->rotation + 1) : 1;
}

/* 0 if it is blank. */
static guint64 hash_pixels(cairo_surface_t *surface)
{
    int size = cairo_image_surface_get_width(surface);
    guint64 hash = (guint64)size;
    guint32 seen = 0;
    for (int y = 0; y < size; y++) {
        const guint32 *row = row_of(surface, y);
        for (int x = 0; x < size; x++) {
            hash = mix(hash, row[x]);
            seen |= row[x];
        }
    }
    return seen ? hash : 0;
}

static gboolean find(const TmMosaic *mosaic, guint64 hash, guint *index)
{
    guint found = GPOINTER_TO_UINT(g_hash_table_lookup(mosaic->indexes, &hash));
    *index = found - 1;
    return found > 0;
}

static guint keep(TmMosaic *mosaic, guint64 hash, const char *uri)
{
    json_array_add_string_element(mosaic->pictures, uri);
    mosaic->bytes += strlen(uri);
    guint count = json_array_get_length(mosaic->pictures);
    g_hash_table_insert(mosaic->indexes, g_memdup2(&hash, sizeof hash), GUINT_TO_POINTER(count));
    return count - 1;
}

/* The table, with a tile and a patch on it. Either may be NULL. */
static char *encode_cell(const TmMosaic *mosaic, const TmLaidTile *laid, cairo_surface_t *patch)
{
    int pixels = patch ? cairo_image_surface_get_width(patch) : mosaic->tile_pixels;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels, pixels);
    cairo_t *cr = cairo_create(surface);
    tm_draw_set_color(cr, tm_table_color(TM_TABLE_LIGHT), 1);
    cairo_paint(cr);
    if (laid) {
        TmLaidTile at_origin = {.tile = laid->tile, .rotation = laid->rotation};
        TmBrush brush = {.cr = cr, .tile_size = SEEN_TILE_SIZE, .visible = tm_box_of_cell(at_origin.cell)};
        TmTileCache *cache = pixels == mosaic->tile_pixels ? mosaic->cache : NULL;
        tm_draw_begin(cr, (TmPoint){0, 0}, pixels);
        tm_tile_cache_paint(cache, &brush, &at_origin, TM_TILE_LAYER_GROUND);
        tm_tile_cache_paint(cache, &brush, &at_origin, TM_TILE_LAYER_UPRIGHT);
        cairo_restore(cr);
    }
    if (patch) {
        cairo_set_source_surface(cr, patch, 0, 0);
        cairo_paint(cr);
    }
    cairo_destroy(cr);
    char *uri = encode_opaque(surface);
    cairo_surface_destroy(surface);
    return uri;
}

guint tm_mosaic_add_tile(TmMosaic *mosaic, const TmTile *tile, TmRotation rotation)
{
    TmLaidTile laid = {.tile = tile, .rotation = rotation};
    guint index = 0;
    if (find(mosaic, hash_tile(&laid), &index))
        return index;
    g_autofree char *uri = encode_cell(mosaic, &laid, NULL);
    return keep(mosaic, hash_tile(&laid), uri);
}

/* A patch is what lies over one cell. */
static guint add_patch(TmMosaic *mosaic, cairo_surface_t *patch, guint64 hash, const TmLaidTile *under)
{
    guint index = 0;
    guint64 joined_hash = mix(hash, hash_tile(under));
    if (find(mosaic, hash, &index) || find(mosaic, joined_hash, &index))
        return index;
    double size = cairo_image_surface_get_width(patch);
    g_autofree char *alone = encode_png(patch);
    g_autofree char *joined = (double)strlen(alone) > COSTLY_BYTES_PER_PIXEL * size * size
                                  ? encode_cell(mosaic, under, patch)
                                  : NULL;
    return joined && strlen(joined) * 3 < strlen(alone) * 2 ? keep(mosaic, joined_hash, joined)
                                                            : keep(mosaic, hash, alone);
}

/* Scenes */

static void place(JsonArray *placings, TmCell cell, guint index)
{
    json_array_add_int_element(placings, cell.x);
    json_array_add_int_element(placings, cell.y);
    json_array_add_int_element(placings, index);
}

/* With 16 levels to a channel, soft edges look the same and pack far smaller. */
static void posterize(cairo_surface_t *surface)
{
    gsize count = (gsize)cairo_image_surface_get_height(surface) * cairo_image_surface_get_width(surface);
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(surface);
    cairo_surface_flush(surface);
    for (gsize i = 0; i < count; i++)
        pixels[i] = (pixels[i] & HIGH_BITS) | (pixels[i] & HIGH_BITS) >> 4;
    cairo_surface_mark_dirty(surface);
}

static cairo_surface_t *paint_overlay(const TmStage *stage, TmBox cells, int pixels)
{
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)tm_box_width(cells) * pixels, (int)tm_box_height(cells) * pixels);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, pixels / SEEN_TILE_SIZE, pixels / SEEN_TILE_SIZE);
    tm_stage_paint_layers(stage, cr,
                           &(TmStageView){{-cells.left * SEEN_TILE_SIZE, -cells.top * SEEN_TILE_SIZE},
                                          SEEN_TILE_SIZE,
                                          TM_TABLE_NONE,
                                          1,
                                          NULL,
                                          NULL}, TM_STAGE_ALL & ~TM_STAGE_TILES);
    cairo_destroy(cr);
    posterize(surface);
    return surface;
}

/* Shares the overlay's pixels. */
static cairo_surface_t *cut_patch(cairo_surface_t *overlay, int column, int row, int pixels)
{
    return cairo_image_surface_create_for_data(
        (guchar *)(row_of(overlay, row * pixels) + (gsize)column * pixels), CAIRO_FORMAT_ARGB32, pixels,
        pixels, cairo_image_surface_get_stride(overlay));
}

JsonArray *tm_mosaic_add_scene(TmMosaic *mosaic, const TmScene *scene, int pixels)
{
    TmBox frame = mosaic->frame;
    TmBox cells = {floor(frame.left), floor(frame.top), ceil(frame.right), ceil(frame.bottom)};
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    tm_stage_lay_out(stage, &(TmCalloutOptions){.tile_size = SEEN_TILE_SIZE, .frame = frame});
    cairo_surface_t *overlay = paint_overlay(stage, cells, pixels);
    JsonArray *placings = json_array_new();
    for (int row = 0; row < tm_box_height(cells); row++) {
        for (int column = 0; column < tm_box_width(cells); column++) {
            TmCell cell = {(gint16)(cells.left + column), (gint16)(cells.top + row)};
            const TmLaidTile *laid = tm_map_get_tile(stage->map, cell);
            cairo_surface_t *patch = cut_patch(overlay, column, row, pixels);
            guint64 hash = hash_pixels(patch);
            if (laid)
                place(placings, cell, tm_mosaic_add_tile(mosaic, laid->tile, laid->rotation));
            if (hash != 0)
                place(placings, cell, add_patch(mosaic, patch, hash, laid));
            cairo_surface_destroy(patch);
        }
    }
    cairo_surface_destroy(overlay);
    return placings;
}
