/* The coordinates along the top and the left of the board. */
#pragma once

#include "art/board/box.h"
#include "art/board/colors.h"

#include <cairo.h>

/* The height of the top ruler. */
#define TM_RULER_BREADTH 22

typedef struct {
    gboolean vertical;
    TmBox strip;      /* Where it goes */
    double origin;    /* Where coordinate 0 begins, along it */
    double tile_size; /* In the same units */
    TmTable table;
    const int *lit; /* A coordinate to pick out, or NULL */
} TmRuler;

/* The width of a left ruler that shows these rows. */
double tm_ruler_width(double first_row, double last_row);

void tm_ruler_paint(const TmRuler *ruler, cairo_t *cr);
