/* Reading and checking tile sets. Every problem found is added to `problems`, which may be NULL. */
#pragma once

#include "formats/xml/tree.h"
#include "tiles/tileset.h"

#define TM_TILE_SET_FORMAT 1
#define TM_MAX_TILE_TYPES 20000
#define TM_MAX_TILE_COUNT 10000  /* Copies of one type */
#define TM_MAX_SET_TILES 1000000 /* Copies of all types */

/* These give NULL if there is any error. `file` names the text in problems, and may be NULL. */
TmTileSet *tm_tile_set_read_text(const char *text, const char *file, TmProblems *problems);
TmTileSet *tm_tile_set_read_file(const char *path, TmProblems *problems);
/* The built-in set of that id, or else the file of that name. */
TmTileSet *tm_tile_set_open(const char *id_or_path, TmProblems *problems);

/* For an editor, in two steps. The first gives NULL only if the text is not well-formed, or not a tile set
 * that this version reads. The second always gives a set, with one tile for each <tile> in order, each made
 * of what could be understood; it is fit to play only if the document's problems have no errors. */
TmXmlDocument *tm_tile_set_parse(const char *text, const char *file, TmProblems *problems);
TmTileSet *tm_tile_set_read_document(const TmXmlDocument *document);
