/* How each terrain looks. */
#pragma once

#include "art/tile/palette.h"
#include "tiles/terrain.h"

typedef struct {
    TmShape shape;
    TmRgb fill;
    TmRgb edge;
    TmRgb accent;      /* Ruts, ripples or cobbles */
    double half_width; /* Of a path, with its edge */
    gboolean is_water; /* A path that lies below the others, and ends in a pond instead of at a cottage */
    gboolean is_built; /* An area with walls and houses */
    gboolean is_declared;
    TmPattern pattern; /* Of a declared terrain */
    const char *icon;  /* Stands in place of a building or a foundation; or NULL */
} TmTerrainStyle;

TmTerrainStyle tm_terrain_style(const TmTerrain *terrain);

/* The main colour of a terrain, for a swatch. */
TmRgb tm_terrain_color(const TmTerrain *terrain);
