#include "art/tile/artwork.h"

#define MARGIN 2         /* Pixels kept round what shows, for the filter */
#define OVERSAMPLING 1.2 /* Pixels left for the filter to make each one from */
#define MOST_SAMPLES 6   /* Across a square of pixels that is averaged */

/* The mean of some of the pixels in a block, premultiplied. */
static guint32 average(const guchar *block, int width, int height, int spacing, int channels, gssize stride)
{
    guint sums[4] = {0};
    guint count = 0;
    for (int y = 0; y < height; y += spacing)
        for (int x = 0; x < width; x += spacing, count++) {
            const guchar *pixel = block + y * stride + x * channels;
            guint alpha = channels == 4 ? pixel[3] : 255;
            sums[3] += alpha;
            for (guint i = 0; i < 3; i++)
                sums[i] += pixel[i] * alpha / 255;
        }
    for (guint i = 0; count > 1 && i < 4; i++)
        sums[i] /= count;
    return sums[3] << 24 | sums[0] << 16 | sums[1] << 8 | sums[2];
}

/* Each square of `step` pixels becomes one. Cairo's filter would read all of a photograph for a thumbnail. */
static cairo_surface_t *to_surface(GdkPixbuf *pixels, int step)
{
    int width = gdk_pixbuf_get_width(pixels);
    int height = gdk_pixbuf_get_height(pixels);
    int channels = gdk_pixbuf_get_n_channels(pixels);
    gssize stride = gdk_pixbuf_get_rowstride(pixels);
    cairo_surface_t *surface =
        cairo_image_surface_create(channels == 4 ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                   (width + step - 1) / step, (height + step - 1) / step);
    guchar *data = cairo_image_surface_get_data(surface);
    for (int y = 0; data && y < height; y += step, data += cairo_image_surface_get_stride(surface)) {
        const guchar *row = gdk_pixbuf_read_pixels(pixels) + y * stride;
        guint32 *to = (guint32 *)data;
        for (int x = 0; x < width; x += step)
            *to++ = average(row + x * channels, MIN(step, width - x), MIN(step, height - y),
                            1 + step / MOST_SAMPLES, channels, stride);
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

static void attach(cairo_surface_t *surface, const char *type, GBytes *bytes)
{
    cairo_surface_set_mime_data(surface, type, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                (cairo_destroy_func_t)g_bytes_unref, bytes);
}

/* A document holds each part of a picture once, and a photograph as a JPEG. */
static cairo_surface_t *prepare_for_document(const TmArtwork *artwork, GdkPixbuf *part, int left, int top)
{
    cairo_surface_t *surface = to_surface(part, 1);
    char *id = g_strdup_printf("%" G_GUINT64_FORMAT " %d %d %d %d", artwork->key, left, top,
                               gdk_pixbuf_get_width(part), gdk_pixbuf_get_height(part));
    attach(surface, CAIRO_MIME_TYPE_UNIQUE_ID, g_bytes_new_take(id, strlen(id)));
    if (artwork->bitmap.is_jpeg)
        attach(surface, CAIRO_MIME_TYPE_JPEG, tm_bitmap_encode(part, TRUE));
    return surface;
}

/* Only the part that shows is handed on: it may be one tile of a scanned sheet. */
static void paint_bitmap(const TmArtwork *artwork, cairo_t *cr)
{
    double box[4];
    cairo_clip_extents(cr, &box[0], &box[1], &box[2], &box[3]);
    int left = (int)CLAMP(box[0] - MARGIN, 0, artwork->width - 1);
    int top = (int)CLAMP(box[1] - MARGIN, 0, artwork->height - 1);
    int width = (int)CLAMP(box[2] + MARGIN, left + 1, artwork->width) - left;
    int height = (int)CLAMP(box[3] + MARGIN, top + 1, artwork->height) - top;
    g_autoptr(GdkPixbuf) part = gdk_pixbuf_new_subpixbuf(artwork->bitmap.pixels, left, top, width, height);
    gboolean is_image = cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE;
    TmPoint pixel = {1, 0};
    double density = 1;
    cairo_surface_get_device_scale(cairo_get_target(cr), &density, &density);
    cairo_device_to_user_distance(cr, &pixel.x, &pixel.y);
    int step =
        is_image ? (int)CLAMP(hypot(pixel.x, pixel.y) / density / OVERSAMPLING, 1, MIN(width, height)) : 1;
    cairo_surface_t *surface =
        is_image ? to_surface(part, step) : prepare_for_document(artwork, part, left, top);
    cairo_translate(cr, left, top);
    cairo_scale(cr, step, step);
    cairo_set_source_surface(cr, surface, 0, 0);
    /* A document would get a padded copy, without the JPEG. */
    cairo_pattern_set_extend(cairo_get_source(cr), is_image ? CAIRO_EXTEND_PAD : CAIRO_EXTEND_NONE);
    cairo_paint(cr);
    cairo_surface_destroy(surface);
}

/* In the units of its page. */
static void paint_page(const TmArtwork *artwork, cairo_t *cr)
{
    static GMutex lock;
    cairo_new_path(cr);
    cairo_rectangle(cr, 0, 0, artwork->width, artwork->height);
    cairo_clip(cr);
    if (!artwork->svg) {
        paint_bitmap(artwork, cr);
        return;
    }
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    rsvg_handle_render_document(artwork->svg, cr, &(RsvgRectangle){0, 0, artwork->width, artwork->height},
                                NULL);
}

void tm_artwork_paint(const TmArtwork *artwork, cairo_t *cr, TmPoint center, double size)
{
    double scale = size / MAX(artwork->width, artwork->height);
    if (scale <= 0)
        return;
    cairo_save(cr);
    cairo_translate(cr, center.x, center.y);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -artwork->width / 2, -artwork->height / 2);
    paint_page(artwork, cr);
    cairo_restore(cr);
}

static void paint_frame(const TmArtwork *artwork, cairo_t *cr, const TmFraming *framing)
{
    RsvgRectangle crop = tm_artwork_crop(artwork, framing);
    cairo_save(cr);
    cairo_translate(cr, .5, .5);
    cairo_rotate(cr, framing->turn * G_PI / 180);
    cairo_scale(cr, (framing->is_mirrored ? -1 : 1) / crop.width, 1 / crop.height);
    cairo_translate(cr, -crop.x - crop.width / 2, -crop.y - crop.height / 2);
    paint_page(artwork, cr);
    cairo_restore(cr);
}

/* The mirror images lie a little under the picture, so that no seam shows. */
void tm_artwork_paint_framed(const TmArtwork *artwork, cairo_t *cr, const TmFraming *framing)
{
    static const int order[][2] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1},
                                   {0, 1},   {-1, 0}, {1, 0},  {0, 0}};
    const double overlap = .002;
    double box[4];
    cairo_clip_extents(cr, &box[0], &box[1], &box[2], &box[3]);
    /* A clip is reported in whole pixels. */
    TmPoint pixel = {1.01, 0};
    cairo_device_to_user_distance(cr, &pixel.x, &pixel.y);
    double slack = MIN(hypot(pixel.x, pixel.y), .012);
    gboolean runs_over = MIN(box[0], box[1]) < -slack || MAX(box[2], box[3]) > 1 + slack;
    for (guint i = runs_over ? 0 : G_N_ELEMENTS(order) - 1; i < G_N_ELEMENTS(order); i++) {
        int x = order[i][0];
        int y = order[i][1];
        cairo_save(cr);
        cairo_transform(cr, &(cairo_matrix_t){x ? -1 : 1, 0, 0, y ? -1 : 1, x ? x + 1 - x * overlap : 0,
                                              y ? y + 1 - y * overlap : 0});
        cairo_new_path(cr);
        cairo_rectangle(cr, 0, 0, 1, 1);
        if (runs_over)
            cairo_clip(cr);
        paint_frame(artwork, cr, framing);
        cairo_restore(cr);
    }
}

gboolean tm_artwork_paint_named(cairo_t *cr, const char *folder, const char *path, const char *name,
                                TmPoint center, double size)
{
    g_autoptr(TmArtwork) artwork = tm_artwork_get(folder, path);
    if (!artwork && name)
        artwork = tm_artwork_get_builtin(name);
    if (artwork)
        tm_artwork_paint(artwork, cr, center, size);
    return artwork != NULL;
}
