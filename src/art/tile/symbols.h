/* The pictures of symbols. */
#pragma once

#include "art/tile/point.h"

#include <cairo.h>
#include <glib.h>

/* Draws a symbol to fit a square of this size. One with no picture shows its first two letters. */
void tm_symbol_paint(cairo_t *cr, const char *name, TmPoint center, double size);

/* The name of each symbol that has a picture, then NULL. */
const char *tm_symbol_nth_name(guint index);
