/* The editor's commands on a tile set. Each takes a document from tm_tile_set_parse, leaves it alone, and
 * gives the new text, or NULL if the command cannot be done or would change nothing. Only the lines that must
 * change do; `edges`, `to`, `touches`, `start` and listed fields are kept consistent. A `tile` is an index
 * among the set's tiles, and a `segment` an index into that tile as tm_tile_set_read_document gives it. */
#pragma once

#include "formats/xml/tree.h"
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

/* Its tiles. A new one takes the index `place`, or goes last if that is past the end. */

char *tm_edit_add_tile(const TmXmlDocument *document, guint place);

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

/* One tile's shape. A path left with one side and no end goes to the monastery, the junction or the field. */

char *tm_edit_rotate_tile(const TmXmlDocument *document, guint tile, TmRotation rotation);
/* East and west change places. */
char *tm_edit_mirror_tile(const TmXmlDocument *document, guint tile);
/* A city, road or river edge starts as a segment of its own. */
char *tm_edit_set_edge(const TmXmlDocument *document, guint tile, TmSide side, const TmTerrain *terrain);
/* Makes one segment of the two at these sides. If their terrains differ, `to` first takes that of `from` or,
 * if `from` has no segment, the other way round. Segments that then have to cross are given `touches`. */
char *tm_edit_join_sides(const TmXmlDocument *document, guint tile, TmSide from, TmSide to);
/* Makes the side a segment of its own. Symbols stay with the rest. */
char *tm_edit_split_side(const TmXmlDocument *document, guint tile, TmSide side);
/* Says all the places where a road or river ends: `to` holds cities and the monastery. */
char *tm_edit_set_ends(const TmXmlDocument *document, guint tile, guint segment, TmPathEnds ends,
                       TmSegmentSet to);
/* Sets the segment's own `touches`. */
char *tm_edit_set_touches(const TmXmlDocument *document, guint tile, guint segment, TmSegmentSet touches);
char *tm_edit_set_corners(const TmXmlDocument *document, guint tile, guint segment, TmCornerSet corners);
/* A new monastery takes the roads that ended in the field. */
char *tm_edit_set_monastery(const TmXmlDocument *document, guint tile, gboolean present);
/* Its sides become field. Of listed fields, only one that reaches no edge can be removed. */
char *tm_edit_remove_segment(const TmXmlDocument *document, guint tile, guint segment);

/* Symbols. TM_NO_PART stands for the tile itself. A symbol on a derived field makes the tile list its fields.
 */

char *tm_edit_add_symbol(const TmXmlDocument *document, guint tile, guint segment, const char *symbol);
char *tm_edit_remove_symbol(const TmXmlDocument *document, guint tile, guint segment, const char *symbol);

/* Fields. All but the last make the tile list its fields, if it does not yet. */

char *tm_edit_list_fields(const TmXmlDocument *document, guint tile);
/* Half-edges that the field gains leave their old fields, and a field left with none goes. Those that it
 * loses become a new field. */
char *tm_edit_set_field_half_edges(const TmXmlDocument *document, guint tile, guint field,
                                   TmHalfEdgeSet half_edges);
char *tm_edit_set_field_borders(const TmXmlDocument *document, guint tile, guint field, TmSegmentSet cities);
/* Adds a field that reaches no edge and borders every city. */
char *tm_edit_add_inner_field(const TmXmlDocument *document, guint tile);
char *tm_edit_derive_fields(const TmXmlDocument *document, guint tile);
