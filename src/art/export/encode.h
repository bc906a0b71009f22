/* From cairo's surfaces to the bytes of files. Errors are in TM_PICTURE_ERROR. */
#pragma once

#include <cairo.h>
#include <glib.h>

#define TM_PICTURE_ERROR tm_picture_error_quark()
GQuark tm_picture_error_quark(void);

typedef enum {
    TM_PICTURE_ERROR_FORMAT,
    TM_PICTURE_ERROR_FAILED,
} TmPictureError;

/* These give a context on a new surface: of so many points, or of pixels. */
cairo_t *tm_encode_begin_pdf(double width, double height);
cairo_t *tm_encode_begin_svg(double width, double height);
cairo_t *tm_encode_begin_image(cairo_format_t format, int width, int height);
/* Destroys the context, and gives its PDF, SVG or PNG. */
GBytes *tm_encode_finish(cairo_t *cr, GError **error);

/* An opaque image surface as "png" or "jpeg". A `dpi` other than 0 is recorded in the file. */
GBytes *tm_encode_opaque(cairo_surface_t *image, const char *type, int quality, guint dpi, GError **error);
