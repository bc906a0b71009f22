/* A picture, decoded: a designer's own, or one of the built-in SVG files. Immutable and reference-counted.
 * Everything here may be called from any thread. art/tile/artwork.h paints it. */
#pragma once

#include <librsvg/rsvg.h>

#include "formats/picture/bitmap.h"
#include "tiles/look.h"

#define TM_MAX_PICTURE_MEMORY_MEGABYTES 2048
#define TM_COARSE_DPI 200 /* On a tile of 45 mm */

typedef struct {
    guint64 key;          /* Differs between pictures, and is never 0 */
    double width, height; /* Of its page, in pixels */
    RsvgRectangle square; /* What a tile shows of it without a crop */
    TmBitmap bitmap;      /* This or `svg` has the picture */
    RsvgHandle *svg;      /* For one thread at a time */
    GStrv classes;        /* Of an SVG's root; may be NULL */
    const char *undrawn;  /* An element of an SVG that does not show, or NULL */
    gboolean is_off_page; /* An SVG whose drawing lies wholly beside its page */
} TmArtwork;

/* A new reference, or NULL if `path` is NULL or the picture cannot be shown: tm_picture_find() says why. A
 * file that changes is noticed within a second. */
TmArtwork *tm_artwork_get(const char *folder, const char *path);
/* Decodes it now for later, without keeping other threads from their pictures meanwhile. */
void tm_artwork_preload(const char *folder, const char *path);
/* As tm_artwork_get(), for a built-in one, such as "icons/well". */
TmArtwork *tm_artwork_get_builtin(const char *name);
/* Its source, or NULL. */
GBytes *tm_artwork_builtin_text(const char *name);
void tm_artwork_unref(TmArtwork *artwork);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmArtwork, tm_artwork_unref)

/* The names of the built-in pictures of one kind, such as "symbols", in order. */
GStrv tm_artwork_list_builtin(const char *kind);

/* Looks at the files of all pictures in use, and gives a number that grows whenever one has changed. */
guint tm_artworks_poll(void);

static inline guint64 tm_artwork_key(const TmArtwork *artwork)
{
    return artwork ? artwork->key : 0;
}

static inline gboolean tm_artwork_has_class(const TmArtwork *artwork, const char *name)
{
    return artwork && artwork->classes && g_strv_contains((const char *const *)artwork->classes, name);
}

/* The part of its page that a tile shows. */
RsvgRectangle tm_artwork_crop(const TmArtwork *artwork, const TmFraming *framing);

/* A translated sentence on why it will not come out as its author meant, or NULL. `framing` is that of a
 * tile, or NULL for any other picture. */
char *tm_artwork_caution(const TmArtwork *artwork, const char *path, const TmFraming *framing);
