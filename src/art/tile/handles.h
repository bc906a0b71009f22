/* What a designer can move on a tile's picture, at rotation 0. */
#pragma once

#include "art/tile/point.h"
#include "tiles/tile.h"

typedef struct {
    TmPin pin;     /* Where it is now, whether by hand or not */
    guint segment; /* TM_NO_PART for the junction, and a symbol of the tile itself */
    guint rank;    /* Among the copies of a symbol */
    double radius; /* Of a symbol or building; 0 for what has no size */
} TmHandle;

/* Of TmHandle: spots, then symbols, buildings and bends. */
GArray *tm_tile_list_handles(const TmTile *tile);

static inline TmPoint tm_handle_point(const TmHandle *handle)
{
    return (TmPoint){handle->pin.x, handle->pin.y};
}

static inline gboolean tm_handle_equal(const TmHandle *a, const TmHandle *b)
{
    return a->pin.kind == b->pin.kind && a->segment == b->segment && a->pin.symbol == b->pin.symbol &&
           a->rank == b->rank;
}

/* Changes the tile's look so that the thing is at that place and size, or as near as it can be while the
 * picture stays true. FALSE, with no change, if it cannot go there at all. */
gboolean tm_tile_move_handle(TmTile *tile, const TmHandle *handle, TmPoint point, double size);

/* Gives it back to the painter, with any later copies of the same symbol. */
void tm_tile_release_handle(TmTile *tile, const TmHandle *handle);
