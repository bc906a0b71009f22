/* Where figures and tokens stand, so that none hides another. */
#pragma once

#include "art/board/map.h"
#include "words/scene.h"

typedef struct {
    const TmSceneFigure *figure; /* One of these two is set */
    const TmSceneToken *token;
    const TmMark *mark; /* For a ghost, the mark that it belongs to */
    gboolean lying;
    gboolean is_in_tile; /* The tile's own picture shows it */
    double scale;        /* Under 1 on a crowded tile */
    TmBox box;
} TmPlacedPiece;

/* The TmPlacedPieces of a scene: its tokens, then its figures, each in the scene's order. */
GArray *tm_pieces_place(const TmMap *map, const TmScene *scene);

/* The TmPlacedPieces that the ghost marks show, clear of those that stand already. */
GArray *tm_pieces_place_ghosts(const TmMap *map, const GArray *marks, const GArray *standing);

/* The first figure on a spot, or for a whole cell the first token there. NULL if there is none. */
const TmPlacedPiece *tm_pieces_locate(const GArray *pieces, TmSpot spot);

/* Paints a piece with its middle at a point, which need not be where it belongs. */
void tm_placed_piece_paint(const TmPlacedPiece *piece, cairo_t *cr, TmPoint center, double alpha);
