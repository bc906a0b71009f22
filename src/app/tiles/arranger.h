/* Moves and resizes things on the selected tile's picture. Points are in the tile's unit square. */
#pragma once

#include <cairo.h>

#include "app/model/set-model.h"
#include "art/tile/handles.h"

typedef enum {
    TM_GRIP_NONE,
    TM_GRIP_MOVE,
    TM_GRIP_RESIZE,
} TmGrip;

typedef struct {
    TmHandle chosen, hovered;
    gboolean has_chosen;
    TmGrip grip; /* Of `hovered` */
    gboolean is_dragging;
    TmPoint grabbed;
    TmTile preview; /* While dragging. It shares its strings with the selected tile */
} TmArranger;

/* The selected tile, as the drag would leave it. */
const TmTile *tm_arranger_get_tile(const TmArranger *self, TmSetModel *model);
/* Follows an edit: what was chosen stays so if the tile still has it. */
void tm_arranger_update(TmArranger *self, const TmTile *tile);

/* Finds what a press here would take hold of. `pixel` is the width of one in the unit square. */
void tm_arranger_hover(TmArranger *self, const TmTile *tile, TmPoint point, double pixel);
/* These take what is hovered over. Only the last changes the document. */
void tm_arranger_begin(TmArranger *self, const TmTile *tile, TmPoint point);
void tm_arranger_drag(TmArranger *self, TmSetModel *model, TmPoint point);
void tm_arranger_finish(TmArranger *self, TmSetModel *model);

/* For the keyboard. Having none chosen is one more stop on the round. */
void tm_arranger_choose_next(TmArranger *self, const TmTile *tile);
void tm_arranger_nudge(TmArranger *self, TmSetModel *model, TmPoint step, double growth);
void tm_arranger_release(TmArranger *self, TmSetModel *model);

/* A sentence on what can be done with what is hovered over or chosen, or NULL. */
const char *tm_arranger_hint(const TmArranger *self);
/* The chosen thing and its place, to be read aloud; or NULL. */
char *tm_arranger_describe(const TmArranger *self);
/* Over a tile of this size. */
void tm_arranger_paint(const TmArranger *self, cairo_t *cr, double size);
