/* Small helpers over cairo that all the artwork shares. */
#pragma once

#include "art/tile/palette.h"
#include "art/tile/point.h"

#include <cairo.h>

/* How to paint a path: a fill, then a line. Either colour may be TM_NO_PAINT. */
typedef struct {
    TmRgb fill;
    TmRgb line;
    double width;
} TmPen;

static inline TmPen tm_pen(TmRgb fill, TmRgb line, double width)
{
    return (TmPen){fill, line, width};
}

static inline TmPen tm_pen_fill(TmRgb fill)
{
    return (TmPen){fill, TM_NO_PAINT, 0};
}

static inline TmPen tm_pen_line(TmRgb line, double width)
{
    return (TmPen){TM_NO_PAINT, line, width};
}

/* `a` at share 0, and `b` at share 1. */
TmRgb tm_rgb_mix(TmRgb a, TmRgb b, double share);

void tm_draw_set_color(cairo_t *cr, TmRgb color, double alpha);

/* Saves the state, moves the origin, scales, and rounds joins and caps. End with cairo_restore(). */
void tm_draw_begin(cairo_t *cr, TmPoint origin, double scale);

/* These add to the current path. Path data is SVG's, with the absolute commands M L H V Q C Z, and
 * "O x y rx ry" for an ellipse. */
void tm_path_data(cairo_t *cr, const char *data);
void tm_path_ellipse(cairo_t *cr, TmPoint center, double radius_x, double radius_y);
void tm_path_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height, double radius);
void tm_path_polyline(cairo_t *cr, const TmPoint *points, guint n_points);

/* These paint the current path, and clear it. */
void tm_draw_path(cairo_t *cr, TmPen pen);
void tm_draw_path_alpha(cairo_t *cr, TmPen pen, double alpha);

/* Strokes the path with square ends, which nobody can tell from round ones on so thin a line, and which are
 * several times as quick. */
void tm_draw_hairlines(cairo_t *cr, TmRgb color, double width, double alpha);

void tm_draw_data(cairo_t *cr, const char *data, TmPen pen);
void tm_draw_disc(cairo_t *cr, TmPoint center, double radius, TmPen pen);

typedef struct {
    double size; /* Of the font, in user units, however small */
    TmRgb color;
    gboolean bold;
    double align;     /* Which point of the text's width is at x: 0 left, 0.5 middle, 1 right */
    double max_width; /* Longer text wraps; 0 for no limit */
    gboolean italic;
} TmTextStyle;

/* Plain text, never markup, with the middle of its height at `at.y`. */
void tm_draw_text(cairo_t *cr, TmPoint at, const char *text, const TmTextStyle *style);
/* Its width and height. */
TmPoint tm_text_measure(const char *text, const TmTextStyle *style);
