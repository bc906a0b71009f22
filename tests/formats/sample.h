/* Tile sets for the tests of the formats. */
#pragma once

#include "formats/tileset/read.h"

/* The text of samples/tileset-v1.xml. */
char *sample_text(void);
/* A set whose tiles start on line 2. */
char *sample_wrap(const char *tiles);
/* Fails the test if the text has an error. */
TmTileSet *sample_read(const char *text);
/* All that the rules see of a tile: its edges, then each segment with "> links" or "(borders)". */
char *sample_describe(const TmTile *tile);
char *sample_replace(const char *text, const char *old, const char *replacement);
