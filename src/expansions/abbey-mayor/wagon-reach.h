/* Where a scored wagon can get to, by either edition's rule. Whether it may stop there is another matter. */
#pragma once

#include "engine/route.h"

extern const TmOption tm_option_wagon;

/* Gives the roads, cities and monasteries in reach of a wagon on this segment, and returns how many. They lie
 * in the game's scratch memory. */
TmReach tm_wagon_reach(const TmGame *game, TmSegmentId from);

/* Adds the ROUTE to a segment in reach. */
void tm_wagon_add_route(TmEvent *event, const TmGame *game, TmSegmentId from, TmSegmentId to);
