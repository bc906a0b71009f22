/* Paints a picture, whether a designer's own or built in. Everything here may be called from any thread. */
#pragma once

#include "art/tile/point.h"
#include "formats/picture/artwork.h"

/* All of it, in its own proportions, in a square of this size. */
void tm_artwork_paint(const TmArtwork *artwork, cairo_t *cr, TmPoint center, double size);

/* The framed part of it, over the unit square, and mirrored beyond each side as far as the caller's clip. */
void tm_artwork_paint_framed(const TmArtwork *artwork, cairo_t *cr, const TmFraming *framing);

/* tm_artwork_paint() for the file at `path` in a set's folder or, if that is NULL or cannot be shown, for the
 * built-in picture `name`, such as "icons/well". FALSE if there is neither. */
gboolean tm_artwork_paint_named(cairo_t *cr, const char *folder, const char *path, const char *name,
                                TmPoint center, double size);
