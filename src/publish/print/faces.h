/* The two faces of a piece, in the unit square. `bleed` is how far beyond it to paint, in the same units. */
#pragma once

#include "publish/print/pieces.h"

#include <cairo.h>

typedef enum {
    TM_FACE_FRONT,
    TM_FACE_BACK,
    TM_FACE_START_BACK, /* Darker, so that the start tile is found face down */
} TmFace;

void tm_face_paint(cairo_t *cr, const TmTileSet *set, const TmPrintPiece *piece, TmFace face, double bleed);
