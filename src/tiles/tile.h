/* A type of tile: its segments and how they lie, at rotation 0. Immutable once its set is read. */
#pragma once

#include "tiles/compass.h"
#include "tiles/look.h"
#include "tiles/terrain.h"

#define TM_MAX_SEGMENTS 16
#define TM_MAX_PARTS 16
#define TM_MAX_SYMBOLS 8
#define TM_MAX_STACK 99

/* Bit N stands for segment N of the same tile. */
typedef guint16 TmSegmentSet;

/* Interned names, with repeats: two pennants are listed twice. */
typedef struct {
    const char *names[TM_MAX_SYMBOLS];
    guint count;
} TmSymbols;

/* Where a path ends, other than at a segment. */
typedef enum {
    TM_END_JUNCTION = 1 << 0,
    TM_END_FIELD = 1 << 1,
} TmPathEnds;

typedef struct {
    const TmTerrain *terrain;
    const char *id;   /* Interned, or NULL. Names a field that reaches no edge */
    TmSideSet sides;  /* Paths and areas */
    TmSideSet shares; /* Sides of another area that this one reaches too: what lies there joins both */
    TmHalfEdgeSet half_edges; /* Fields */
    TmCornerSet corners;      /* Further corners that an area reaches */
    TmPathEnds ends;          /* With the format's defaults filled in, like `to` */
    TmSegmentSet to;          /* The cities and monastery that this path ends at */
    TmSegmentSet touches;     /* What it runs against or bridges, as written */
    TmSymbols symbols;
    gboolean is_bridge;   /* A road that play has laid over all else, and that parts no field */
    TmSegmentSet links;   /* Derived: what it meets at a junction, gate or door. Symmetric */
    TmSegmentSet borders; /* Fields: the cities and other areas that it borders */
    int line;             /* In the set's file; 0 for a derived field */
} TmSegment;

typedef struct TmTileSet TmTileSet;

typedef struct TmTile TmTile;

struct TmTile {
    char *id;   /* "D" */
    char *name; /* "base/D" */
    guint count;
    guint stack; /* Tiles of a higher stack are all drawn before those of a lower one */
    GStrv aka;   /* JCloisterZone's ids; never NULL */
    TmSymbols symbols;
    const TmTerrain *edges[TM_N_SIDES];
    TmSegment segments[TM_MAX_SEGMENTS]; /* In the order written, then the derived fields */
    guint n_segments;
    gboolean lists_fields; /* Its fields were written out, not derived */
    int line;
    const char *picture; /* The designer's own, relative to the set's folder. Interned, or NULL */
    TmTileLook look;
    const TmTileSet *set; /* The one that it belongs to, or NULL */
    /* A tile of several cells is a chain of parts. Those after the first are tiles of the set with no copies.
     */
    const TmTile *next_part;
    const TmTile *first_part; /* NULL for the first itself */
    TmCell offset;            /* From the first part */
    const char *replaces;     /* The full name of the tile that its copies stand in for. Interned, or NULL */
};

/* A tile on the board. */
typedef struct {
    const TmTile *tile;
    TmCell cell;
    TmRotation rotation;
} TmLaidTile;

/* A place on the board: a cell, or one segment of the tile there, or one of its corners. */
typedef struct {
    TmCell cell;
    guint8 segment; /* An index into the tile's segments, or TM_NO_PART */
    guint8
        corner; /* A TmCorner as the tile lies, or TM_NO_PART. With a corner, `segment` is the field there */
} TmSpot;
#define TM_NO_PART 0xFF

static inline TmSpot tm_spot_of_cell(TmCell cell)
{
    return (TmSpot){cell, TM_NO_PART, TM_NO_PART};
}

static inline TmSpot tm_spot_of_segment(TmCell cell, guint segment)
{
    return (TmSpot){cell, (guint8)segment, TM_NO_PART};
}

static inline gboolean tm_spot_equal(TmSpot a, TmSpot b)
{
    return tm_cell_equal(a.cell, b.cell) && a.segment == b.segment && a.corner == b.corner;
}

static inline gboolean tm_tile_is_later_part(const TmTile *tile)
{
    return tile->first_part != NULL;
}

static inline const TmTile *tm_tile_first_part(const TmTile *tile)
{
    return tile->first_part ? tile->first_part : tile;
}

/* These take any of a tile's parts. The second gives NULL for a cell that the tile does not cover. */
guint tm_tile_count_parts(const TmTile *tile);
const TmTile *tm_tile_part_at(const TmTile *tile, TmCell offset);

/* Where a part of the tile lies, when its first lies so. */
static inline TmLaidTile tm_laid_tile_part(TmLaidTile first, const TmTile *part)
{
    TmCell offset = tm_cell_rotate(part->offset, first.rotation);
    return (TmLaidTile){part, tm_cell_offset(first.cell, offset.x, offset.y), first.rotation};
}

/* Where the first part lies, when this one lies so. */
static inline TmLaidTile tm_laid_tile_first(TmLaidTile part)
{
    TmCell offset = tm_cell_rotate(part.tile->offset, part.rotation);
    return (TmLaidTile){tm_tile_first_part(part.tile), tm_cell_offset(part.cell, -offset.x, -offset.y),
                        part.rotation};
}

/* How many times the symbol is listed. */
guint tm_symbols_count(const TmSymbols *symbols, const char *name);

/* Whether the symbol is on the tile itself or on any of its segments. */
gboolean tm_tile_has_symbol(const TmTile *tile, const char *name);

/* These take directions as the tile lies after `rotation`, and give a segment's index or TM_NO_PART. */
guint tm_tile_segment_at_side(const TmTile *tile, TmRotation rotation, TmSide side);
guint tm_tile_field_at_half_edge(const TmTile *tile, TmRotation rotation, TmHalfEdge half_edge);
/* The field that runs unbroken across the corner: it has both half-edges, and no area reaches the corner. */
guint tm_tile_field_at_corner(const TmTile *tile, TmRotation rotation, TmCorner corner);

/* Fills `bridged` with the tile and a bridge between two opposite sides of it, sharing its strings. FALSE if
 * those are not both field edges. */
gboolean tm_tile_add_bridge(const TmTile *tile, TmSideSet sides, TmTile *bridged);

/* Whether `a` turned by `rotation` is the same as `b` in all that the rules can see. */
gboolean tm_tile_equal_rotated(const TmTile *a, TmRotation rotation, const TmTile *b);
/* The same for tiles that are equal under some rotation. */
guint tm_tile_hash(const TmTile *tile);

/* A tile with no name and no segments, all of whose edges are field. */
TmTile *tm_tile_new(void);
void tm_tile_free(TmTile *tile);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmTile, tm_tile_free)

/* The segments of one shape, or of one terrain. */
TmSegmentSet tm_tile_segments_shaped(const TmTile *tile, TmShape shape);
TmSegmentSet tm_tile_segments_of(const TmTile *tile, const TmTerrain *terrain);
/* The sides that an area could share: those beside its own, of another area of its terrain, and not yet
 * shared. */
TmSideSet tm_tile_sharable_sides(const TmTile *tile, guint area);
/* The half-edges of its field, road and river edges. */
TmHalfEdgeSet tm_tile_field_half_edges(const TmTile *tile);
/* The first of "inner1", "inner2"… that no segment has, interned. */
const char *tm_tile_unused_field_id(const TmTile *tile);
/* Its edges as in a file: "CRFR". */
void tm_tile_edge_letters(const TmTile *tile, char letters[TM_N_SIDES + 1]);

/* Each returns FALSE, and changes nothing, if there is no room or no such symbol. */
gboolean tm_symbols_add(TmSymbols *symbols, const char *name);
gboolean tm_symbols_remove(TmSymbols *symbols, const char *name);
/* Whether both have the same symbols as often, in any order. */
gboolean tm_symbols_equal(const TmSymbols *a, const TmSymbols *b);
/* "pennant pennant", or NULL if there are none. */
char *tm_symbols_format(const TmSymbols *symbols);
