/* Finds places for badges and labels, clear of pieces, arrows and one another. */
#pragma once

#include "art/board/callout.h"

typedef struct {
    double tile_size;
    TmBox frame; /* The label of anything in this box stays inside it */
    gboolean hide_labels;
    double text_scale; /* Of the reader's text to the usual size; 0 counts as 1 */
    double sum_width;  /* In tiles: a longer sum is broken between its terms. 0 for the usual width */
} TmCalloutOptions;

/* The TmCallouts of some highlights. They also keep clear of `earlier` callouts, which may be NULL. */
GArray *tm_callouts_lay_out(const TmHighlights *highlights, const GArray *pieces, const GArray *earlier,
                            const TmCalloutOptions *options);
