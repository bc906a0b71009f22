/* A line that a search has found, as an array of TmAction from `game`: shown on the board, or written down.
 */
#pragma once

#include "app/stage/stage.h"
#include "app/workspace/workspace.h"

/* Shows the board after it, until tm_stage_redraw(). */
void tm_line_preview(TmStage *stage, const TmGame *game, const TmCast *cast, const GArray *actions);

/* Writes it after the move with the key `from`, with the final scoring if `to_the_end` and nothing else is
 * left. Gives its last move, or NULL if it cannot be written. `name`, which may be NULL, is for a new
 * variation. */
const TmMove *tm_line_write(TmWorkspace *workspace, guint64 from, const TmGame *game, const GArray *actions,
                            gboolean to_the_end, const char *name);
/* Writes it, and goes to its end. */
gboolean tm_line_play(TmWorkspace *workspace, guint64 from, const TmGame *game, const GArray *actions);
