/* Whether a tile that is not in hand would fit an empty cell. Each gives a bit for each rotation. */
#pragma once

#include "engine/game.h"

/* Those in which it could be placed if it were in hand now. */
guint tm_game_fitting_rotations(const TmGame *game, TmCell cell, TmTileKind kind);
/* Those in which its edges agree with the tiles beside the cell. Later tiles can only make these fewer. */
guint tm_game_matching_rotations(const TmGame *game, TmCell cell, TmTileKind kind);

/* Of TmCell: the empty cells beside a tile. */
GArray *tm_game_open_cells(const TmGame *game);
/* Of TmSpot: a segment of each feature that waits for such cells. Fields do not. */
GArray *tm_game_unfinished_features(const TmGame *game);
