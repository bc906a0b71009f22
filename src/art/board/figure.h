/* The players' wooden figures. */
#pragma once

#include "art/board/icon.h"
#include "art/tile/draw.h"

/* The width and height of a figure on the board, in tiles. */
TmPoint tm_figure_extent(const char *type, gboolean lying);

/* Whether this type lies down on a field. */
gboolean tm_figure_can_lie(const char *type);

/* The shape that figures of this colour wear, as text: a key for pages without colour. */
const char *tm_figure_emblem(TmColor color);

TmRgb tm_figure_color(TmColor color);

/* Paints about 0,0 in tile units. */
void tm_figure_paint(cairo_t *cr, const char *type, TmColor color, TmFigureLook look, gboolean lying);
