/* A scenario document as the views see it: its text read and played through, and the step that is shown. It
 * follows changes to the document and to the tile sets that the document uses.
 *
 * Properties:
 *   "details"      whether ids and passing checks are shown, as for an author
 *   "hide-draws"   whether the tiles to come are kept secret
 *
 * Signals:
 *   "loaded" (gboolean same_document)   there are new problems, and perhaps a new timeline; the old one lives
 *                                       until the handlers return
 *   "stepped" (const TmStep *from)      another step is shown
 *   "point-moved" ()                    follows either, and comes alone when only the point is another
 *   "barrier-moved" ()
 */
#pragma once

#include "app/document/document.h"
#include "formats/scenario/edit.h"
#include "scenario/timeline.h"
#include "words/explanation.h"
#include "words/names.h"

#define TM_TYPE_SCENARIO_MODEL (tm_scenario_model_get_type())
G_DECLARE_FINAL_TYPE(TmScenarioModel, tm_scenario_model, TM, SCENARIO_MODEL, GObject)

TmScenarioModel *tm_scenario_model_new(void);

/* Takes a timeline that was played elsewhere, to speed up the next loading of the document. */
void tm_scenario_model_prepare(TmDocument *document, TmTimeline *played);
/* Starts at the opening position. */
void tm_scenario_model_set_document(TmScenarioModel *self, TmDocument *document);
/* Takes a copy in place of the document, as if that had been edited: the step and the point stay. */
void tm_scenario_model_continue_in(TmScenarioModel *self, TmDocument *copy);
TmDocument *tm_scenario_model_get_document(TmScenarioModel *self);

/* An edit of the present text, with the tile sets as they are open. NULL if the text cannot be read. */
TmScenarioEdit *tm_scenario_model_new_edit(TmScenarioModel *self);
/* Makes it one step to undo. The point stays, if the new text still has it. */
void tm_scenario_model_commit(TmScenarioModel *self, const TmScenarioEdit *edit);
/* The same, and goes to a point that the edit leaves alone, without showing the old text there first. */
void tm_scenario_model_commit_at(TmScenarioModel *self, const TmScenarioEdit *edit, const TmMove *point);

/* Of the last text of this document that could be read, or NULL. */
TmTimeline *tm_scenario_model_get_timeline(TmScenarioModel *self);
/* Whether there is a timeline, and its position can be played. */
gboolean tm_scenario_model_is_playable(TmScenarioModel *self);
/* There must be a timeline. */
TmCast tm_scenario_model_get_cast(TmScenarioModel *self);
/* Of the present text: mistakes, illegal moves and failed checks. */
const TmProblems *tm_scenario_model_get_problems(TmScenarioModel *self);
/* Of const TmFinding: those at this step. NULL if there are none. */
const GPtrArray *tm_scenario_model_get_findings(TmScenarioModel *self, const TmStep *step);

/* NULL when there is no timeline. */
const TmStep *tm_scenario_model_get_step(TmScenarioModel *self);
/* The game at that step, good until the timeline is next asked for one. */
const TmGame *tm_scenario_model_get_game(TmScenarioModel *self);
/* With or without details. */
TmExplanation *tm_scenario_model_explain(TmScenarioModel *self, const TmStep *step);
/* Does nothing for NULL. */
void tm_scenario_model_go_to(TmScenarioModel *self, const TmStep *step);
/* The move to play on from, at the step shown. NULL when there is no timeline. */
const TmMove *tm_scenario_model_get_point(TmScenarioModel *self);
/* Shows the step, and plays on from `point`, or for NULL from the step. */
void tm_scenario_model_stand_at(TmScenarioModel *self, const TmStep *step, const TmMove *point);
/* Whether the step is the one shown, or leads to it. */
gboolean tm_scenario_model_has_reached(TmScenarioModel *self, const TmStep *step);

/* A barrier is a question. What comes after it in the file, on its line or a variation of that, is neither
 * listed nor gone to. `steps` has one at most for each line. A new timeline has none. */
void tm_scenario_model_set_barriers(TmScenarioModel *self, const GPtrArray *steps);
/* That of the line shown, or NULL. */
const TmStep *tm_scenario_model_get_barrier(TmScenarioModel *self);
/* The step, or the barrier if one comes first. */
const TmStep *tm_scenario_model_limit(TmScenarioModel *self, const TmStep *step);

/* The course is the steps from the opening to the end of the line that was last gone to. Seeking along it
 * keeps it, even past the start of a variation. */
guint tm_scenario_model_get_course_length(TmScenarioModel *self);
guint tm_scenario_model_get_course_position(TmScenarioModel *self);
void tm_scenario_model_seek(TmScenarioModel *self, guint position);

/* The first step of the next variation in the file, going round at its end. NULL if there is no other. */
const TmStep *tm_scenario_model_find_variation(TmScenarioModel *self);
/* From a note on a turn, the note on another way to play that turn; or NULL. */
const TmStep *tm_scenario_model_find_alternative(TmScenarioModel *self);
/* Likewise the next step with a failed check or an illegal move, which may be the one shown. */
const TmStep *tm_scenario_model_find_failure(TmScenarioModel *self);

/* The tile of the turn that the step is in, or NULL. */
const TmTile *tm_step_turn_tile(const TmTimeline *timeline, const TmStep *step);
