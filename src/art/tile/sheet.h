/* A grid of square tiles on a picture, such as a scanned sheet. A crop is a grid of one. */
#pragma once

#include "art/tile/artwork.h"

#define TM_MAX_SHEET_LINES 20

typedef struct {
    TmPoint origin; /* The first tile's top left corner, in the picture's pixels */
    double size;    /* Of a tile, in those too */
    double gap;     /* Between tiles, as a share of their size */
    double slant;   /* Of the grid about its origin, in degrees clockwise */
    guint columns, rows;
} TmSheet;

/* Looks for tiles on plain paper, whether apart or edge to edge. */
TmSheet tm_sheet_guess(const TmArtwork *artwork);

/* The grid that a framing shows, but for its quarter turns and mirroring. */
TmSheet tm_sheet_of_framing(const TmArtwork *artwork, const TmFraming *framing);

/* A point of the picture, given in tile widths from the origin. */
TmPoint tm_sheet_point(const TmSheet *sheet, double across, double down);
/* The corner opposite the origin, in tile widths. */
TmPoint tm_sheet_extent(const TmSheet *sheet);

/* Shows one tile upright. It is moved and shrunk as far as need be to lie on the picture. */
TmFraming tm_sheet_frame(const TmSheet *sheet, const TmArtwork *artwork, guint column, guint row);

/* Whether the framed part is nothing but pale paper. */
gboolean tm_artwork_is_blank(const TmArtwork *artwork, const TmFraming *framing);
