/* Tiles and pieces on their way to where the scene has them. */
#pragma once

#include "art/board/pieces.h"

typedef struct {
    const TmLaidTile *tile; /* One of these two is set */
    const TmPlacedPiece *piece;
    GArray *way; /* NULL for what comes from off the board */
    TmBox bounds;
} TmMover;

/* The TmMovers of a scene's motions. `pieces` are the scene's, and a move starts from its ghost if it has
 * one. */
GArray *tm_movers_new(const TmScene *scene, const TmMap *map, const GArray *pieces, const GArray *ghosts);

/* How long they should take, in seconds. */
double tm_movers_get_duration(const GArray *movers);

/* Paints a piece part of the way there. */
void tm_mover_paint_piece(const TmMover *mover, cairo_t *cr, double progress);

/* What is painted on a moving tile's cell between these two is lowered on to the board with it. */
void tm_mover_begin_tile(const TmMover *mover, cairo_t *cr, double progress);
void tm_mover_end_tile(cairo_t *cr, double progress);
