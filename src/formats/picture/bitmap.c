#include "formats/picture/bitmap.h"

#include <string.h>

/* gdk-pixbuf would draw an SVG, plain or gzipped, without our looking it over. */
static gboolean may_be_svg(const guchar *bytes, gsize length)
{
    return length < 4 || (bytes[0] && strchr("< \t\r\n\x1F\xEF\xFE", bytes[0])) ||
           (bytes[0] == 0xFF && bytes[1] == 0xFE);
}

static void on_size_known(GdkPixbufLoader *loader, int width, int height, TmPictureFault *fault)
{
    if (MAX(width, height) <= TM_MAX_PICTURE_SIDE && (gint64)width * height <= TM_MAX_PICTURE_PIXELS)
        return;
    *fault = TM_PICTURE_TOO_WIDE;
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static void on_area_decoded(GdkPixbufLoader *loader, int x, int y, int width, int height, gint64 *n_decoded)
{
    *n_decoded += (gint64)width * height;
}

/* Most other loaders stop where the file does. A GIF's first frame may be smaller than the picture. */
static gboolean stopped_early(GdkPixbuf *pixels, gint64 n_decoded, const char *format)
{
    return n_decoded > 0 &&
           n_decoded < (gint64)gdk_pixbuf_get_width(pixels) * gdk_pixbuf_get_height(pixels) &&
           !g_str_equal(format, "gif");
}

/* The loaders for PNG and JPEG fill in a file that is cut short, and report nothing. */
static gboolean is_whole(const guchar *bytes, gsize length, gboolean is_jpeg)
{
    gboolean has_end = FALSE;
    for (gsize i = length - 1; i-- > 0;) {
        if (!is_jpeg && i + 4 <= length && memcmp(bytes + i, "IEND", 4) == 0)
            return TRUE;
        has_end |= bytes[i] == 0xFF && bytes[i + 1] == 0xD9;
        if (is_jpeg && bytes[i] == 0xFF && bytes[i + 1] == 0xDA) /* The start of the last scan */
            return has_end;
    }
    return FALSE;
}

TmBitmap tm_bitmap_decode(GBytes *bytes)
{
    gsize length = 0;
    const guchar *data = g_bytes_get_data(bytes, &length);
    if (may_be_svg(data, length))
        return (TmBitmap){.fault = TM_PICTURE_UNKNOWN};

    TmBitmap bitmap = {0};
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_known), &bitmap.fault);
    gint64 n_decoded = 0;
    g_signal_connect(loader, "area-updated", G_CALLBACK(on_area_decoded), &n_decoded);
    gboolean loaded = gdk_pixbuf_loader_write(loader, data, length, NULL);
    loaded &= gdk_pixbuf_loader_close(loader, NULL);
    GdkPixbufFormat *format = gdk_pixbuf_loader_get_format(loader);
    GdkPixbuf *pixels = gdk_pixbuf_loader_get_pixbuf(loader);
    if (bitmap.fault)
        return bitmap;
    if (!format || gdk_pixbuf_format_is_scalable(format))
        return (TmBitmap){.fault = TM_PICTURE_UNKNOWN};

    g_autofree char *name = gdk_pixbuf_format_get_name(format);
    bitmap.is_jpeg = g_str_equal(name, "jpeg");
    gboolean is_common = bitmap.is_jpeg || g_str_equal(name, "png");
    if (!loaded || !pixels ||
        (is_common ? !is_whole(data, length, bitmap.is_jpeg) : stopped_early(pixels, n_decoded, name)))
        return (TmBitmap){.fault = TM_PICTURE_DAMAGED};
    bitmap.pixels = gdk_pixbuf_apply_embedded_orientation(pixels);
    bitmap.is_plain = is_common && bitmap.pixels == pixels;
    bitmap.fault = bitmap.pixels ? TM_PICTURE_SOUND : TM_PICTURE_NO_ROOM;
    return bitmap;
}

GBytes *tm_bitmap_encode(GdkPixbuf *pixels, gboolean as_jpeg)
{
    char *data = NULL;
    gsize length = 0;
    gdk_pixbuf_save_to_buffer(pixels, &data, &length, as_jpeg ? "jpeg" : "png", NULL,
                              as_jpeg ? "quality" : "compression", as_jpeg ? "95" : "1", NULL);
    return g_bytes_new_take(data, length);
}
