/* The picture and the shapes of a tile as it lies, made from its topology. A designer's own picture takes the
 * place of the drawing, and leaves the shapes as they are.
 *
 * All coordinates are in the unit square, y down, after rotation; sides are as the tile lies, and segments
 * are indexes into the tile's. Everything here may be called from any thread. */
#pragma once

#include "art/tile/point.h"
#include "tiles/tile.h"

#include <cairo.h>

/* Immutable and reference-counted. It does not refer to the tile that it was made from. */
typedef struct TmTileArt TmTileArt;

/* A hash of all that the picture depends on: segments, symbols, look and own pictures, but not the id, count
 * or address. */
guint64 tm_tile_art_key(const TmTile *tile);

#define TM_TILE_ART_CACHE_SIZE 1024

/* A new reference. The tiles used most recently are kept, each once for all its rotations. */
TmTileArt *tm_tile_art_get(const TmTile *tile, TmRotation rotation);
void tm_tile_art_unref(TmTileArt *art);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmTileArt, tm_tile_art_unref)

/* From the bottom up. */
typedef enum {
    TM_TILE_LAYER_LAND = 1 << 0, /* Opaque: meadow, crops and bare ground, or the designer's picture */
    TM_TILE_LAYER_PATHS = 1 << 1,
    TM_TILE_LAYER_AREAS = 1 << 2, /* With walls, yards and junctions */
    TM_TILE_LAYER_SCENERY = 1 << 3,
    TM_TILE_LAYER_SYMBOLS = 1 << 4,
    TM_TILE_LAYER_GROUND = TM_TILE_LAYER_LAND | TM_TILE_LAYER_PATHS | TM_TILE_LAYER_AREAS,
    TM_TILE_LAYER_UPRIGHT = TM_TILE_LAYER_SCENERY | TM_TILE_LAYER_SYMBOLS,
    TM_TILE_LAYER_ALL = TM_TILE_LAYER_GROUND | TM_TILE_LAYER_UPRIGHT,
} TmTileLayers;

/* The translated name of a single layer. */
const char *tm_tile_layer_name(TmTileLayers layer);

/* A `pixels` for paper and other vector output: full detail. */
#define TM_TILE_PRINT_PIXELS 512.0

/* Paints the unit square, clipped to it and with no border. `pixels` is the width that the tile is seen at;
 * the detail changes at 64, 100 and 200. Each `variant` has other houses and trees, and the same shapes. */
void tm_tile_art_paint(const TmTileArt *art, cairo_t *cr, TmTileLayers layers, double pixels, guint variant);

/* The same for all the parts of the tile that `tile` belongs to, shrunk into the unit square; and its key. */
void tm_whole_tile_paint(const TmTile *tile, TmRotation rotation, cairo_t *cr, double pixels);
guint64 tm_whole_tile_key(const TmTile *tile);

/* All layers in full detail, running on for `bleed` beyond each side: at most a quarter of the tile. */
void tm_tile_art_print(const TmTileArt *art, cairo_t *cr, double bleed);

/* Adds the segment's shape to the current path, as closed loops that fill under either fill rule. The shapes
 * do not overlap, and leave out only a junction's paving and bare ground. A city's includes its
 * walls. A wooden bridge is the exception: what lies beneath it keeps its shape. */
void tm_tile_art_append_shape(const TmTileArt *art, cairo_t *cr, guint segment);

/* Adds the edge of that shape, to be stroked, without what lies along the tile's rim. `closed_sides` keeps
 * the rim on those sides, for a feature that stops there. */
void tm_tile_art_append_outline(const TmTileArt *art, cairo_t *cr, guint segment, TmSideSet closed_sides);

/* The segment under a point, or TM_NO_PART. */
guint tm_tile_art_segment_at(const TmTileArt *art, TmPoint point);

/* Where the middle of a figure on this segment goes. Inside its shape, unless the tile has its own
 * picture. */
TmPoint tm_tile_art_anchor(const TmTileArt *art, guint segment);

/* Where the middle of a token goes: on a tower's foundation, on the tile's first own symbol, or else away
 * from the anchors. */
TmPoint tm_tile_art_token_place(const TmTileArt *art);

/* How many of its symbols a box of that size hides, counting each by the share of it that is covered. */
double tm_tile_art_count_hidden(const TmTileArt *art, TmPoint center, TmPoint extent);

/* A stop on a route is a TmSide, for the middle of that side, or one of these. */
enum {
    TM_ROUTE_ANCHOR = TM_N_SIDES,
    TM_ROUTE_END, /* Where a path ends on this tile: its junction, gate, door or cottage; else the anchor */
};

/* Appends the TmPoints of a way through a segment, both stops included. It follows the centre line of a
 * path, and goes by the anchor of anything else. */
void tm_tile_art_route(const TmTileArt *art, guint segment, guint from, guint to, GArray *points);
