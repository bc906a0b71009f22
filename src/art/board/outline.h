/* The line round a highlight's cells or segments, which runs on unbroken from tile to tile. */
#pragma once

#include "art/board/highlights.h"

/* How far outside a road its outline runs, so that the road and its wash still show. */
double tm_outline_road_gap(const TmMarkStyle *style, double tile_size);

/* Adds one cell's share of the outline to the current path. */
void tm_outline_append(cairo_t *cr, const TmMap *map, const TmHighlight *item, TmCell cell, double road_gap);

/* The same, as if the highlight covered all of each of its cells. */
void tm_outline_append_cell(cairo_t *cr, const TmHighlight *item, TmCell cell);

/* Adds the shapes of a cell's parts to the current path. */
void tm_path_parts(cairo_t *cr, const TmMap *map, TmCell cell, TmParts parts);
