/* The selected tile, large, between the buttons for its edges. A click selects a segment or opens an edge's
 * menu, and a drag from an edge is a stroke. Any other drag arranges the picture. With the focus, the arrow
 * keys select and Delete removes.
 *
 * Signals:
 *   "hint" (const char *)   what the pointer can do now
 */
#pragma once

#include "app/model/set-model.h"
#include "app/tiles/overlay.h"

#define TM_TYPE_TILE_CANVAS (tm_tile_canvas_get_type())
G_DECLARE_FINAL_TYPE(TmTileCanvas, tm_tile_canvas, TM, TILE_CANVAS, GtkWidget)

/* Call it once. */
void tm_tile_canvas_set_model(TmTileCanvas *self, TmSetModel *model);
void tm_tile_canvas_set_layers(TmTileCanvas *self, TmOverlayLayers layers);
void tm_tile_canvas_open_edge(TmTileCanvas *self, TmSide side);

/* From the tile's unit square to the widget. */
TmPoint tm_tile_canvas_locate(TmTileCanvas *self, TmPoint point);
