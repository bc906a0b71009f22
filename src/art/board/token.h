/* The cardboard tokens that lie on tiles. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* The width of a token on the board, in tiles. */
double tm_token_width(const char *kind);

/* Paints about 0,0 in tile units. */
void tm_token_paint(cairo_t *cr, const char *kind, int number);
