#include "art/export/encode.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

/* The usual level takes several times as long, to save little. */
#define PNG_COMPRESSION 2

G_DEFINE_QUARK(tm_picture_error_quark, tm_picture_error)

static const cairo_user_data_key_t bytes_key;

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_t *begin(cairo_surface_t *surface, GByteArray *bytes)
{
    if (cairo_surface_set_user_data(surface, &bytes_key, bytes, (cairo_destroy_func_t)g_byte_array_unref))
        g_byte_array_unref(bytes);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

cairo_t *tm_encode_begin_pdf(double width, double height)
{
    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(append_bytes, bytes, width, height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Tilemoot");
    return begin(surface, bytes);
}

cairo_t *tm_encode_begin_svg(double width, double height)
{
    GByteArray *bytes = g_byte_array_new();
    return begin(cairo_svg_surface_create_for_stream(append_bytes, bytes, width, height), bytes);
}

cairo_t *tm_encode_begin_image(cairo_format_t format, int width, int height)
{
    return begin(cairo_image_surface_create(format, width, height), g_byte_array_new());
}

GBytes *tm_encode_finish(cairo_t *cr, GError **error)
{
    cairo_surface_t *surface = cairo_surface_reference(cairo_get_target(cr));
    GByteArray *written = cairo_surface_get_user_data(surface, &bytes_key);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    if (status == CAIRO_STATUS_SUCCESS && cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE)
        status = cairo_surface_write_to_png_stream(surface, append_bytes, written);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    GBytes *bytes =
        status == CAIRO_STATUS_SUCCESS ? g_byte_array_free_to_bytes(g_byte_array_ref(written)) : NULL;
    cairo_surface_destroy(surface);
    if (!bytes)
        g_set_error(error, TM_PICTURE_ERROR, TM_PICTURE_ERROR_FAILED, _("The picture could not be made: %s."),
                    cairo_status_to_string(status));
    return bytes;
}

static GdkPixbuf *to_pixbuf(cairo_surface_t *image)
{
    int width = cairo_image_surface_get_width(image);
    int height = cairo_image_surface_get_height(image);
    GdkPixbuf *pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
    cairo_surface_flush(image);
    for (gsize y = 0; y < (gsize)height; y++) {
        const guint32 *row = (const guint32 *)(cairo_image_surface_get_data(image) +
                                               y * cairo_image_surface_get_stride(image));
        guchar *out = gdk_pixbuf_get_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *out++ = (guchar)(row[x] >> shift);
    }
    return pixbuf;
}

GBytes *tm_encode_opaque(cairo_surface_t *image, const char *type, int quality, guint dpi, GError **error)
{
    g_autoptr(GdkPixbuf) pixbuf = to_pixbuf(image);
    gboolean is_jpeg = g_str_equal(type, "jpeg");
    g_autofree char *grade = g_strdup_printf("%d", is_jpeg ? quality : PNG_COMPRESSION);
    g_autofree char *resolution = g_strdup_printf("%u", dpi);
    char *keys[] = {(char *)(is_jpeg ? "quality" : "compression"), dpi ? (char *)"x-dpi" : NULL,
                    (char *)"y-dpi", NULL};
    char *values[] = {grade, resolution, resolution, NULL};
    char *data = NULL;
    gsize length = 0;
    return gdk_pixbuf_save_to_bufferv(pixbuf, &data, &length, type, keys, values, error)
               ? g_bytes_new_take(data, length)
               : NULL;
}
