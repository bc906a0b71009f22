/* A way is a line across the board, as a GArray of at least one TmPoint. */
#pragma once

#include "art/board/map.h"

/* Through the spots in order, along roads and across gates and junctions, from `start` to `end`. With a NULL
 * `end`, it stops where it enters the last spot. */
GArray *tm_way_through(const TmMap *map, const GArray *spots, TmPoint start, const TmPoint *end);

/* Bowed to one side by a share of its length. */
GArray *tm_way_between(TmPoint start, TmPoint end, double bow);

double tm_way_length(const GArray *way);
TmPoint tm_way_point_at(const GArray *way, double distance);
TmBox tm_way_bounds(const GArray *way);

/* The part between two distances along it. */
GArray *tm_way_slice(const GArray *way, double from, double to);
