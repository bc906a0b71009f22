/* The badges and labels of highlights. */
#pragma once

#include "art/board/brush.h"
#include "art/board/highlights.h"

typedef struct {
    const TmHighlight *item;
    TmBox box;
    gboolean is_label; /* Or else a badge */
    double font_size;  /* Of a label, in tiles */
    TmBox subject;     /* A label that had to go far from this has a line to it */
    double text_width; /* At which a label wraps */
} TmCallout;

/* The width and height of a callout, in tiles. */
double tm_badge_width(const TmHighlight *item, double tile_size);
double tm_label_font_size(const TmHighlight *item, double tile_size);
TmPoint tm_label_extent(const TmHighlight *item, double font_size, double text_width);
/* Where a label wraps. A sum keeps within `room`, if that is not 0, as far as its terms allow. */
double tm_label_text_width(const TmHighlight *item, double font_size, double room);

/* All that a callout paints on. */
TmBox tm_callout_bounds(const TmCallout *callout);

/* The lines of labels go beneath the pieces, and the callouts themselves above. */
void tm_callouts_paint_lines(const GArray *callouts, const TmBrush *brush);
void tm_callouts_paint(const GArray *callouts, const TmBrush *brush);
