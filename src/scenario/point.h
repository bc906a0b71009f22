/* A point is a move of a timeline after which a person has something to decide. */
#pragma once

#include "scenario/timeline.h"

/* The point to play on from at a step. */
const TmMove *tm_play_point_at(TmTimeline *timeline, const TmStep *step);
/* NULL if there is none. */
const TmMove *tm_play_point_before(TmTimeline *timeline, const TmMove *point);
/* Where a legal action leads, or NULL if no line has it yet. `player` is as in study.h. */
const TmMove *tm_play_point_after(TmTimeline *timeline, const TmMove *point, const TmAction *action,
                                  TmPlayer player);

/* Of TmAction: all that is played from the opening position to the end of the line. */
GArray *tm_line_actions(const TmLine *line);

/* Of TmAction: a legal action, and those after it that need no asking, to which `draws` adds the next draw.
 */
GArray *tm_play_run_new(TmTimeline *timeline, const TmMove *point, TmAction action, TmPlayer player,
                        gboolean draws);
