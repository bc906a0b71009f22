/* Exporting a set's tiles as JCloisterZone's tile XML. */
#pragma once

#include "base/problem.h"
#include "tiles/tileset.h"

/* What cannot be carried over is a warning about `file`, which the set was read from. With no tile
 * left, it is an error, and the result is NULL. */
char *tm_jcz_tiles_write(const TmTileSet *set, const char *file, TmProblems *problems);
