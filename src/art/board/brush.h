/* What every part of the board is painted with. */
#pragma once

#include "art/board/box.h"
#include "art/board/mark-style.h"
#include "art/tile/draw.h"

typedef struct {
    cairo_t *cr;      /* In tile units */
    double tile_size; /* As seen */
    TmBox visible;    /* Nothing outside it need be painted */
    gboolean high_contrast;
} TmBrush;

/* How much lines and badges are enlarged, to be seen on small tiles. */
double tm_boldness(double tile_size);

/* Whether something in or just around the box may show. */
gboolean tm_brush_sees(const TmBrush *brush, TmBox box);

/* On the smallest tiles, a highlight covers whole cells. */
gboolean tm_brush_shows_segments(const TmBrush *brush);

/* Strokes the current path over a white casing, and clears it. */
void tm_brush_stroke(const TmBrush *brush, const TmMarkStyle *style);

/* How many device pixels make a unit, if the surface has pixels and the context only scales; else 0. */
double tm_pixels_per_unit(cairo_t *cr);
