/* Writing a tile set afresh. To change a file that someone wrote, see edit.h. */
#pragma once

#include "formats/xml/tag.h"
#include "tiles/tileset.h"

char *tm_tile_set_write(const TmTileSet *set);
/* One <tile>, as a fragment. */
char *tm_tile_write(const TmTile *tile);
/* One of its segments, as a fragment. */
char *tm_segment_write(const TmTile *tile, guint segment);

/* The value of one attribute of a segment's element, or NULL if it is to be left out. */
char *tm_segment_format_attribute(const TmTile *tile, guint segment, const char *attribute);
/* Values for `touches` and `borders`; NULL for no segments. */
char *tm_tile_format_segments(const TmTile *tile, TmSegmentSet segments);
char *tm_tile_format_borders(const TmTile *tile, TmSegmentSet cities);
