/* JCloisterZone's names for places on the board. */
#pragma once

#include "engine/game.h"

/* The segment that a feature ("Road") and a location ("NE", "NL.WR", "I") name on the tile in this cell. */
gboolean tm_jcz_find_segment(const TmGame *game, TmCell cell, const char *feature, const char *location,
                             TmSpot *spot);

/* Where a figure of this type stands when it is put on a segment. That is the segment itself, but for a barn:
 * it names the tile south-east of its corner, which is given as a corner of the tile just placed if it is
 * one. */
TmSpot tm_jcz_standing_spot(const TmGame *game, const char *figure, TmSpot segment);
/* Where a figure stands that a message names by a segment, which differs for one on a corner. */
TmSpot tm_jcz_find_standing(const TmGame *game, TmFigure named);
