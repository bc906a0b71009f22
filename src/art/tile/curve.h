/* A smooth line, held as a short run of straight pieces. */
#pragma once

#include "art/tile/point.h"

#include <glib.h>

#define TM_CURVE_MAX_PIECES 40

typedef struct {
    guint count;
    TmPoint points[TM_CURVE_MAX_PIECES + 1];
} TmCurve;

/* A place on a curve. */
typedef struct {
    TmPoint point;
    TmPoint direction;
    double share; /* 0 at the first point and 1 at the last */
} TmCurvePlace;

void tm_curve_start(TmCurve *curve, TmPoint from);
void tm_curve_add_cubic(TmCurve *curve, TmPoint first, TmPoint second, TmPoint to, guint n_pieces);
void tm_curve_reverse(TmCurve *curve);
void tm_curve_rotate(TmCurve *curve, guint quarter_turns);
/* Moves the points along the curve so that they are equally far apart. */
void tm_curve_space_evenly(TmCurve *curve);

double tm_curve_length(const TmCurve *curve);
TmCurvePlace tm_curve_at(const TmCurve *curve, double share);
TmCurvePlace tm_curve_nearest(const TmCurve *curve, TmPoint point);
/* The distance to a point: positive on the curve's right hand, negative on its left. */
double tm_curve_offset(const TmCurve *curve, TmPoint point);

static inline TmPoint tm_curve_end(const TmCurve *curve)
{
    return curve->points[curve->count - 1];
}

/* How far from `a` to `b` the nearest point of that straight piece is, from 0 to 1. */
static inline double tm_piece_project(TmPoint a, TmPoint b, TmPoint point)
{
    TmPoint piece = tm_point_sub(b, a);
    double along = tm_point_dot(tm_point_sub(point, a), piece);
    double whole = tm_point_dot(piece, piece);
    if (along <= 0)
        return 0;
    return along >= whole ? 1 : along / whole;
}
