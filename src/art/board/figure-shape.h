/* The outline of a type of figure, from the SVG file figures/TYPE. Its width and height are in hundredths of
 * a tile. It has the paths "outline", "parts" and "details", in absolute commands without arcs, and the
 * circle "emblem". With the class "lies", it lies down on a field. */
#pragma once

#include "art/tile/point.h"

#include <glib.h>

typedef struct {
    const char *outline;
    const char *parts;   /* Drawn over the body in its own colour, or NULL */
    const char *details; /* Lines in the emblem's colour, or NULL */
    TmPoint emblem;
    TmPoint extent; /* In tiles */
    double unit;    /* Of its paths, in tiles */
    gboolean can_lie;
    gboolean is_lettered; /* The pawn that stands in for a type with no file bears that type's first letter */
} TmFigureShape;

/* Lasts as long as the program. May be called from any thread. */
const TmFigureShape *tm_figure_shape(const char *type);
