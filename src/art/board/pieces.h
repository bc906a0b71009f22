/* Where figures and tokens stand, so that none hides another, and no figure a symbol. */
#pragma once

#include "art/board/map.h"
#include "words/scene.h"

typedef struct {
    const TmSceneFigure *figure; /* One of these two is set */
    const TmSceneToken *token;
    const TmMark *mark; /* For a ghost, the mark that it belongs to */
    gboolean lying;
    gboolean is_hidden; /* The tile's own picture shows it, or it lies under the top of a stack */
    int stacked;        /* How many like tokens lie under it */
    double scale;       /* Under 1 on a crowded tile */
    TmBox box;
} TmPlacedPiece;

/* The TmPlacedPieces of a scene: its tokens, then its figures, each in the scene's order. */
GArray *tm_pieces_place(const TmMap *map, const TmScene *scene);

/* The TmPlacedPieces that the ghost marks show, clear of those that stand already. */
GArray *tm_pieces_place_ghosts(const TmMap *map, const GArray *marks, const GArray *standing);

/* The first figure on a spot, or for a whole cell the first token there. NULL if there is none. */
const TmPlacedPiece *tm_pieces_locate(const GArray *pieces, TmSpot spot);

/* What a token shows: its own number, or the height of its stack; 0 for nothing. */
static inline int tm_placed_piece_number(const TmPlacedPiece *piece)
{
    return piece->stacked ? piece->stacked + 1 : piece->token->number;
}

/* Paints a piece with its middle at a point, which need not be where it belongs. */
void tm_placed_piece_paint(const TmPlacedPiece *piece, cairo_t *cr, TmPoint center, double alpha);
