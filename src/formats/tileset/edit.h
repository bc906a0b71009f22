/* The editor's commands on a tile set. Each takes a document from tm_tile_set_parse, leaves it alone, and
 * gives the new text, or NULL if the command cannot be done or would change nothing. Only the lines that must
 * change do; `edges`, `to`, `touches`, `start` and listed fields are kept consistent. A `tile` is an index
 * among the set's tiles, and a `segment` an index into that tile as tm_tile_set_read_document gives it. */
#pragma once

#include "formats/tileset/read-tile.h"
#include "formats/xml/tree.h"
#include "tiles/draft.h"
#include "tiles/tile.h"

/* The set */

/* The text of a new set with one tile, all field. */
char *tm_edit_new_set(const char *id, const char *name);
/* Sets "id", "name", "author", "start" or "rules". NULL or "" removes it, but for the id. */
char *tm_edit_set_attribute(const TmXmlDocument *document, const char *name, const char *value);
/* An id made from a set's name, which no built-in set has. */
char *tm_set_id_for_name(const char *name);
/* Sets the name, and the id to match. */
char *tm_edit_rename_set(const TmXmlDocument *document, const char *name);

/* Its tiles. A new one takes the index `place`, or goes last if that is past the end. A part stands for its
 * whole tile, when that is copied, deleted, moved, counted, turned or mirrored. */

char *tm_edit_add_tile(const TmXmlDocument *document, guint place);

/* The index after the last part of that tile. */
guint tm_edit_place_after(const TmXmlDocument *document, guint tile);

/* Some indexes, in rising order. */
typedef struct {
    const guint *indexes;
    guint count;
} TmTileChoice;

#define TM_ONE_TILE(index) ((TmTileChoice){(const guint[]){index}, 1})

/* The copies come straight after the last tile, with new ids and no `aka`. */
char *tm_edit_duplicate_tiles(const TmXmlDocument *document, TmTileChoice tiles);
char *tm_edit_delete_tiles(const TmXmlDocument *document, TmTileChoice tiles);
/* The tile ends up with the index `place`. */
char *tm_edit_move_tile(const TmXmlDocument *document, guint tile, guint place);
/* Not an edit: the tiles' own XML, for the clipboard. */
char *tm_edit_copy_tiles(const TmXmlDocument *document, TmTileChoice tiles);
/* Adds the tiles of `xml`, which is some <tile> elements or a whole set. Ids that are taken are replaced. */
char *tm_edit_paste_tiles(const TmXmlDocument *document, guint place, const char *xml);
/* Refuses an id that is taken, or that tm_is_name refuses. */
char *tm_edit_set_tile_id(const TmXmlDocument *document, guint tile, const char *id);
char *tm_edit_count_tiles(const TmXmlDocument *document, TmTileChoice tiles, guint count);
/* The tile's own picture, as a path within the set's folder. NULL or "" goes back to the drawing. */
char *tm_edit_set_tile_picture(const TmXmlDocument *document, guint tile, const char *path);

/* A further cell, beside one that the tile has, and seen from its first. It gets the edges that it touches.
 */
char *tm_edit_add_part(const TmXmlDocument *document, guint tile, TmCell at);
char *tm_edit_remove_last_part(const TmXmlDocument *document, guint tile);

char *tm_edit_rotate_tile(const TmXmlDocument *document, guint tile, TmRotation rotation);
/* East and west change places. */
char *tm_edit_mirror_tile(const TmXmlDocument *document, guint tile);

/* One tile's shape */

typedef struct {
    TmTileSource source;
    TmDraft draft;
    guint index;
} TmReshaping;

gboolean tm_reshaping_begin(TmReshaping *reshaping, const TmXmlDocument *document, guint tile);
char *tm_reshaping_finish(TmReshaping *reshaping);

/* The command that makes one of the changes of tiles/draft.h, with any further arguments. */
#define TM_RESHAPE(document, tile, change, ...)                                            \
    ({                                                                                     \
        TmReshaping reshaping_;                                                            \
        tm_reshaping_begin(&reshaping_, document, tile)                                    \
            ? (change(&reshaping_.draft, ##__VA_ARGS__), tm_reshaping_finish(&reshaping_)) \
            : NULL;                                                                        \
    })

/* That of tm_draft_add_symbol(), which also takes in the rule of a built-in symbol. */
char *tm_edit_add_symbol(const TmXmlDocument *document, guint tile, guint segment, const char *symbol);
