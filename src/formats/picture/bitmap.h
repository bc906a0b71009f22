/* Pictures made of pixels, in any format that gdk-pixbuf loads. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "formats/picture/find.h"

typedef struct {
    GdkPixbuf *pixels; /* Upright, as its EXIF data says. NULL on a fault */
    TmPictureFault fault;
    gboolean is_jpeg;
    gboolean is_plain; /* A PNG or JPEG that needed no turning */
} TmBitmap;

/* An SVG is TM_PICTURE_UNKNOWN here. */
TmBitmap tm_bitmap_decode(GBytes *bytes);

/* As a JPEG, or else a PNG. */
GBytes *tm_bitmap_encode(GdkPixbuf *pixels, gboolean as_jpeg);
