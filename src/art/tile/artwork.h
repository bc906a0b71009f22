/* A designer's own SVG or PNG. Immutable and reference-counted; everything here may be called from any
 * thread. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct TmArtwork TmArtwork;

/* A new reference, or NULL if `path` is NULL or the picture cannot be shown. See formats/picture/find.h for
 * what can. A file that changes is noticed within a second. */
TmArtwork *tm_artwork_get(const char *folder, const char *path);
void tm_artwork_unref(TmArtwork *artwork);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmArtwork, tm_artwork_unref)

/* Differs between pictures, and is never 0, which is what NULL gives. */
guint64 tm_artwork_key(const TmArtwork *artwork);

typedef enum {
    TM_ARTWORK_FIT,  /* All of it shows */
    TM_ARTWORK_FILL, /* It covers the square, and runs over two edges if it is not square itself */
} TmArtworkSizing;

/* Paints it in the middle of the unit square, in its own proportions. */
void tm_artwork_paint(const TmArtwork *artwork, cairo_t *cr, TmArtworkSizing sizing);
