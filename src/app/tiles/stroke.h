/* What a drag from an edge of the selected tile does. */
#pragma once

#include "app/model/set-model.h"

typedef struct {
    TmSide from;
    guint to_side;    /* The edge that it ends on, or TM_NO_PART */
    guint to_segment; /* Otherwise the segment that it ends in, or TM_NO_PART */
} TmEditStroke;

/* A sentence on what letting go would do, or NULL if nothing. */
const char *tm_stroke_describe(const TmEditStroke *stroke, const TmTile *tile);
void tm_stroke_apply(const TmEditStroke *stroke, TmSetModel *model);

/* Whether one segment other than a field reaches both sides. */
gboolean tm_sides_are_joined(const TmTile *tile, TmSide a, TmSide b);
