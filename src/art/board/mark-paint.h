/* Paints highlights, in the layers that the board asks for. */
#pragma once

#include "art/board/brush.h"
#include "art/board/highlights.h"

/* From the bottom up. */
typedef enum {
    TM_MARK_LAYER_WASHES, /* Beneath trees and buildings */
    TM_MARK_LAYER_TILES,
    TM_MARK_LAYER_OUTLINES,
    TM_MARK_LAYER_ARROWS,
    TM_MARK_LAYER_GHOSTS,
} TmMarkLayer;

void tm_highlights_paint(const TmHighlights *highlights, const TmBrush *brush, TmMarkLayer layer);
