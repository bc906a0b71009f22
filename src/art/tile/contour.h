/* The edges of the regions of a raster, as closed polygons. */
#pragma once

#include "art/tile/raster.h"

/* Runs with its segment on the right hand. Points on the rim have a coordinate of exactly 0 or 1. */
typedef struct {
    guint segment;      /* Or TM_NO_PART */
    guint first, count; /* Among the points */
} TmLoop;

typedef struct {
    GArray *loops;  /* Of TmLoop */
    GArray *points; /* Of TmPoint */
} TmContours;

void tm_contours_init(TmContours *contours, const TmRaster *raster);
void tm_contours_clear(TmContours *contours);
