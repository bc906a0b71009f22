/* What the tiles that are left can still do for the board. Nothing here searches, so it suits hovering. */
#pragma once

#include "engine/game.h"

typedef struct {
    TmTileKind tile;
    guint copies;    /* In the pile */
    guint rotations; /* A bit for each in which it fits */
} TmFit;

/* The chances take one draw a turn, to the end of the pile, and the cell to stay as it is. */
typedef struct {
    GArray *fits;    /* Of TmFit: the kinds in the pile that fit now */
    guint n_fitting; /* Their copies */
    guint pile_size;
    gboolean hand_fits;                  /* The tile in hand counts as drawn */
    double chance[TM_MAX_PLAYERS];       /* That the player draws one before the pile runs out */
    double chance_first[TM_MAX_PLAYERS]; /* That the player is the first to */
    gboolean dead;                       /* Nothing can ever fill it */
} TmCellProspects;

/* NULL if the cell holds a tile. */
TmCellProspects *tm_cell_prospects(const TmGame *game, TmCell cell);
void tm_cell_prospects_free(TmCellProspects *prospects);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmCellProspects, tm_cell_prospects_free)

/* Of TmCell: the empty cells beside a tile that nothing can ever fill. */
GArray *tm_game_dead_cells(const TmGame *game);
/* Of TmSpot: a segment of each unfinished feature that needs a dead cell, or more cells than there are tiles
 * left. What is listed is certain never to be completed; what is not may still be hopeless. */
GArray *tm_game_doomed_features(const TmGame *game);
