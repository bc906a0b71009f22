/* Keeps figures and tokens: as pixels at the size shown, or as drawings that a PDF holds once. */
#pragma once

#include "art/board/pieces.h"

typedef struct TmPieceCache TmPieceCache;

TmPieceCache *tm_piece_cache_new(void);
void tm_piece_cache_free(TmPieceCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmPieceCache, tm_piece_cache_free)

/* Paints a piece in its place, to the nearest pixel. With a NULL cache, it is drawn afresh. */
void tm_piece_cache_paint(TmPieceCache *cache, cairo_t *cr, const TmPlacedPiece *piece);

/* The same for all pieces that look the same. */
char *tm_placed_piece_describe(const TmPlacedPiece *piece);
