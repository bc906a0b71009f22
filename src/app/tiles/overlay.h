/* What the editor draws over a tile to show how the rules see it. */
#pragma once

#include <cairo.h>

#include "art/tile/point.h"
#include "expansions/registry.h"
#include "tiles/tile.h"

typedef enum {
    TM_OVERLAY_NAMES = 1 << 0,
    TM_OVERLAY_FIELDS = 1 << 1, /* Tinted, with the cities that each borders */
    TM_OVERLAY_LINKS = 1 << 2,
    TM_OVERLAY_CORNERS = 1 << 3,
    TM_OVERLAY_HANDLES = 1 << 4,
} TmOverlayLayers;

typedef struct {
    TmOverlayLayers layers;
    guint selected, hovered; /* Segments, or TM_NO_PART */
    guint hovered_side;      /* These two are sides, or TM_NO_PART */
    guint dragged_side;
    TmPoint pointer; /* Where the drag has got to, in the unit square */
} TmOverlay;

/* How far the overlay reaches beyond the tile, in pixels. */
#define TM_OVERLAY_MARGIN 14

/* The tile is the square from 0,0 to size,size. The first goes under its houses and trees, the second over.
 */
void tm_overlay_paint_ground(const TmOverlay *overlay, cairo_t *cr, const TmTile *tile, double size);
void tm_overlay_paint(const TmOverlay *overlay, cairo_t *cr, const TmTile *tile, double size);

/* In the unit square. */
static inline TmPoint tm_side_middle(guint side)
{
    return tm_point_rotate((TmPoint){0.5, 0}, side);
}

/* The built-in figure that the layer of links or of corners is about; NULL for another layer. */
const TmWord *tm_overlay_figure(TmOverlayLayers layer);
