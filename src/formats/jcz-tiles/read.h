/* Importing JCloisterZone's tile XML. */
#pragma once

#include "base/problem.h"
#include "tiles/tileset.h"

/* The <tile-set> of that id, or the first for NULL; of a file that has none, all the tiles. What cannot be
 * carried over is a warning. Gives NULL after an error. `file` and `problems` may be NULL. */
TmTileSet *tm_jcz_tiles_read(const char *text, const char *file, const char *set_id, TmProblems *problems);

/* The ids of the file's tile sets, in order. */
GStrv tm_jcz_tiles_list_sets(const char *text);
