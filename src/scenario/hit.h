/* Where a person points on a board. */
#pragma once

#include "engine/game.h"

/* What lies under a point. */
typedef struct {
    TmSpot spot;     /* The cell, and the segment there or TM_NO_PART. It has no corner */
    TmCorner corner; /* The cell's nearest corner */
    TmSide side;     /* And its nearest side */
    gboolean on_piece;
    TmSpot piece;       /* If so, where that figure or token stands */
    const char *token;  /* The look of that token, or NULL */
    const char *symbol; /* Interned: the one that is printed there, or NULL */
} TmBoardHit;

/* What an author's mark points at. */
typedef struct {
    TmSpot spot;
    const char *token; /* The look of the token there that is meant, or NULL */
} TmMarkEnd;
