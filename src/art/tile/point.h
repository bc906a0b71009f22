/* Points and directions in the plane, with y down. */
#pragma once

#include <math.h>

typedef struct {
    double x, y;
} TmPoint;

static inline TmPoint tm_point_sub(TmPoint a, TmPoint b)
{
    return (TmPoint){a.x - b.x, a.y - b.y};
}

/* `from`, moved by `direction` times `amount`. */
static inline TmPoint tm_point_move(TmPoint from, TmPoint direction, double amount)
{
    return (TmPoint){from.x + direction.x * amount, from.y + direction.y * amount};
}

/* `a` at share 0, and `b` at share 1. */
static inline TmPoint tm_point_mix(TmPoint a, TmPoint b, double share)
{
    return tm_point_move(a, tm_point_sub(b, a), share);
}

static inline double tm_point_dot(TmPoint a, TmPoint b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double tm_point_distance(TmPoint a, TmPoint b)
{
    TmPoint step = tm_point_sub(a, b);
    return sqrt(tm_point_dot(step, step));
}

/* A direction of length 1; east if the points are the same. */
static inline TmPoint tm_point_toward(TmPoint from, TmPoint to)
{
    double length = tm_point_distance(from, to);
    return length > 0 ? (TmPoint){(to.x - from.x) / length, (to.y - from.y) / length} : (TmPoint){1, 0};
}

/* The direction on the right hand of someone who walks this way. */
static inline TmPoint tm_point_right(TmPoint direction)
{
    return (TmPoint){-direction.y, direction.x};
}

/* Turns a point clockwise about the middle of the unit square. */
static inline TmPoint tm_point_rotate(TmPoint point, unsigned quarter_turns)
{
    for (unsigned i = 0; i < quarter_turns % 4; i++)
        point = (TmPoint){1 - point.y, point.x};
    return point;
}
