/* What a window is working on: a tile set, a scenario with its step shown, and the move being made. The
 * window owns it. Views depend on it, and never on each other.
 *
 * Properties:
 *   "making-moves"   whether the next move is asked for. A newly opened scenario sets it without notice
 *   "auto-draw"      whether a move that ends a turn draws the next tile too
 *
 * Signals, for the window:
 *   "open-requested" (TmDocument *)
 *   "window-requested" (TmDocument *, const char *action)
 *   "said" (const char *message)
 */
#pragma once

#include "app/model/scenario-model.h"
#include "app/model/set-model.h"

#define TM_TYPE_WORKSPACE (tm_workspace_get_type())
G_DECLARE_FINAL_TYPE(TmWorkspace, tm_workspace, TM, WORKSPACE, GObject)

TmWorkspace *tm_workspace_new(void);

TmScenarioModel *tm_workspace_get_scenario(TmWorkspace *self);
TmSetModel *tm_workspace_get_tile_set(TmWorkspace *self);
/* Short for the scenario's. */
TmTimeline *tm_workspace_get_timeline(TmWorkspace *self);
const TmStep *tm_workspace_get_step(TmWorkspace *self);
const TmMove *tm_workspace_get_point(TmWorkspace *self);

/* Asks the window to show a document in the view for its kind, after asking about unsaved work there. */
void tm_workspace_open(TmWorkspace *self, TmDocument *document);
/* Likewise, in a new window, which then takes the action. */
void tm_workspace_open_apart(TmWorkspace *self, TmDocument *document, const char *action);
/* Shows a short message in plain text. */
void tm_workspace_say(TmWorkspace *self, const char *message);

/* Starts an edit of the scenario, in a copy if its document cannot be changed; steps and moves from before
 * are then gone. Says why, and gives NULL, if it cannot. */
TmScenarioEdit *tm_workspace_begin_edit(TmWorkspace *self);
void tm_workspace_commit(TmWorkspace *self, const TmScenarioEdit *edit);

/* Never in a position that cannot be played. */
gboolean tm_workspace_is_making_moves(TmWorkspace *self);
void tm_workspace_set_making_moves(TmWorkspace *self, gboolean making_moves);
/* Makes a legal action at the point, with all that follows from it, and goes there. It follows the line that
 * has the action already, or else writes it down. `player` is as in scenario/study.h; `caption` may be NULL.
 */
void tm_workspace_play(TmWorkspace *self, TmAction action, TmPlayer player, const char *caption);
