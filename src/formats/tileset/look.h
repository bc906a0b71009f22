/* The attributes of a tile that say how it looks. */
#pragma once

#include "formats/xml/edit.h"
#include "formats/xml/tag.h"
#include "tiles/tile.h"

/* Reads the picture and the look of a tile whose segments are complete. */
void tm_tile_look_read(TmTile *tile, const TmXmlElement *element);
/* Whether both have the same part of the same picture, or both are drawn with the same scenery. */
gboolean tm_tile_looks_alike(const TmTile *a, const TmTile *b);
void tm_tile_look_write(const TmTile *tile, TmTag *tag);
/* Changes the attributes that differ between the two. Pins of what `after` no longer has are dropped. */
void tm_tile_look_rewrite(TmXmlEdit *edit, const TmXmlElement *element, const TmTile *before,
                          const TmTile *after);

/* A command like those of edit.h. `picture` is a path within the set's folder, or NULL for the drawing. */
char *tm_edit_set_tile_look(const TmXmlDocument *document, guint tile, const char *picture,
                            const TmTileLook *look);
