/* How each terrain looks. */
#pragma once

#include "art/tile/palette.h"
#include "tiles/terrain.h"

/* The main colour of a terrain, for a swatch. */
TmRgb tm_terrain_color(const TmTerrain *terrain);
