/* The pictures of symbols. */
#pragma once

#include "art/tile/point.h"
#include "tiles/tileset.h"

#include <cairo.h>
#include <glib.h>

/* Draws a built-in symbol, or one of tm_icon_names, to fit a square of this size. One with no picture shows
 * its first two letters. */
void tm_symbol_paint(cairo_t *cr, const char *name, TmPoint center, double size);
/* The same, with the icon or picture that a set declares for the symbol. `set` may be NULL. */
void tm_symbol_paint_in(cairo_t *cr, const TmTileSet *set, const char *name, TmPoint center, double size);
/* One of the set's declared symbols or tokens. */
void tm_sign_paint(cairo_t *cr, const TmTileSet *set, const TmDeclaredSign *sign, TmPoint center,
                   double size);

/* The name of each symbol of the built-in rules that has a picture, then NULL. */
const char *tm_symbol_nth_name(guint index);
