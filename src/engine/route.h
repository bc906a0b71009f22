/* Ways from segment to segment. For the engine and the rules only. */
#pragma once

#include "engine/board.h"

/* A segment leads to at most one other for each half-edge, for each other segment of its tile, and by a few
 * links. */
#define TM_MAX_LINKS 8
#define TM_MAX_EXITS (TM_N_HALF_EDGES + TM_MAX_SEGMENTS + TM_MAX_LINKS)

/* Gives the segments of the same feature that this one meets across its tile's edges or by a link, maybe with
 * repeats, and returns how many. */
guint tm_segment_neighbors(const TmGame *game, TmSegmentId segment, TmSegmentId exits[TM_MAX_EXITS]);

/* Like the above, for whatever counts as one step of a way. */
typedef guint (*TmExitFunc)(const TmGame *game, TmSegmentId segment, TmSegmentId exits[TM_MAX_EXITS],
                            gconstpointer data);

/* The segments in reach, nearest first. It lies in the game's scratch memory, until that is next used. */
typedef struct {
    const TmSegmentId *segments;
    guint count;
    guint32 stamp;
} TmReach;

TmReach tm_board_explore(const TmGame *game, TmSegmentId start, TmExitFunc find_exits, gconstpointer data);

static inline gboolean tm_reach_has(const TmGame *game, const TmReach *reach, TmSegmentId segment)
{
    return game->scratch->segment_stamps[segment] == reach->stamp;
}

/* Adds the shortest way of the last exploration, from its start to `end`. */
void tm_event_add_route(TmEvent *event, TmRole role, const TmGame *game, TmSegmentId end, int number);
