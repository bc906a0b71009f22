/* How cells, directions, colours and segments are spelt. Parsing ignores letter case and surrounding spaces,
 * does not depend on the locale, and leaves the result alone when it fails. */
#pragma once

#include "base/span.h"
#include "tiles/color.h"
#include "tiles/tile.h"

/* NULL-terminated, in the order of their enums. */
extern const char *const tm_side_names[];
extern const char *const tm_corner_names[];
extern const char *const tm_half_edge_names[];
extern const char *const tm_color_names[];
extern const char *const tm_rotation_names[];

/* The index of `text` in a NULL-terminated list, or -1. */
int tm_keyword_index(const char *text, const char *const *keywords);
int tm_span_keyword_index(TmSpan word, const char *const *keywords);

/* The words of a list that spaces or commas separate. */
GStrv tm_split_words(const char *text);
/* The same, but "blue: wagon" gives the one word "blue:wagon". */
GStrv tm_split_names(const char *text);

gboolean tm_int_parse(const char *text, int min, int max, int *value);
/* Takes a decimal point or a decimal comma. */
gboolean tm_number_parse(const char *text, double *value);
gboolean tm_side_parse(const char *text, TmSide *side);
gboolean tm_color_parse(const char *text, TmColor *color);
gboolean tm_rotation_parse(const char *text, TmRotation *rotation);

/* "3,-2", or "3, -2". */
gboolean tm_cell_parse(const char *text, TmCell *cell);
gboolean tm_span_take_cell(TmSpan *span, TmCell *cell);
char *tm_cell_format(TmCell cell);

/* "N E W", "NE SE" and "NNW E": a side stands for both of its half-edges. */
char *tm_side_set_format(TmSideSet sides);
char *tm_corner_set_format(TmCornerSet corners);
char *tm_half_edge_set_format(TmHalfEdgeSet half_edges);

#define TM_MAX_NAME_LENGTH 64

/* Whether the text will do as the id of a set, tile or segment, or as a symbol: at most TM_MAX_NAME_LENGTH
 * bytes, with no space, comma, colon or slash. */
gboolean tm_is_name(const char *text);
/* Whether it will do as the id of a declaration, which may become the name of an element or attribute: a
 * letter from a to z, then letters, digits, hyphens and underscores. */
gboolean tm_is_rule_name(const char *text);

/* A part of a tile as it is written, before the tile is known: "city:N", "field:inner1", "monastery" or
 * "corner:SE". At most one of `id`, `side`, `half_edge` and `corner` is given. */
typedef struct {
    const char *kind; /* Interned, in lower case: a terrain's name, or "corner" */
    const char *id;   /* Interned, or NULL */
    guint8 side;      /* These three are TM_NO_PART unless given */
    guint8 half_edge;
    guint8 corner;
} TmPartName;

/* Checks only the form: whether such a terrain exists depends on the tile. */
gboolean tm_part_name_parse(const char *text, TmPartName *name);
char *tm_part_name_format(const TmPartName *name);

/* The segment so named on the tile as it lies, or TM_NO_PART. For a corner, the field across it. A bare kind
 * names the tile's only segment of that kind. */
guint tm_tile_find_part(const TmTile *tile, TmRotation rotation, const TmPartName *name);
/* Both steps at once. */
guint tm_tile_find_segment(const TmTile *tile, TmRotation rotation, const char *text);

char *tm_tile_segment_name(const TmTile *tile, TmRotation rotation, guint segment);
/* The names of all its segments, in order. */
GStrv tm_tile_segment_names(const TmTile *tile, TmRotation rotation);

/* A spot as it is written: "3,-2 city:N". */
typedef struct {
    TmCell cell;
    TmPartName part;
} TmSpotName;

/* With `rest`, more words may follow ("blue mayor"), and it is pointed at them, or at "". */
gboolean tm_spot_name_parse(const char *text, TmSpotName *name, const char **rest);
char *tm_spot_name_format(const TmSpotName *name);

/* Finds the spot on the tile that lies in its cell. A corner is always found, with TM_NO_PART for its segment
 * when no field runs across it. */
gboolean tm_spot_resolve(const TmSpotName *name, const TmTile *tile, TmRotation rotation, TmSpot *spot);
/* "3,-2", "3,-2 city:N" or "3,-2 corner:SE". Only a segment needs the tile. */
char *tm_spot_format(TmSpot spot, const TmTile *tile, TmRotation rotation);
