/* A timeline's steps as words and scenes, and its failures as a list of problems. These call
 * tm_timeline_game(), so they end the life of the game that it last gave. */
#pragma once

#include "scenario/timeline.h"
#include "words/explanation.h"
#include "words/scene.h"

/* Good as long as the scenario is. */
TmCast tm_cast_of_scenario(const TmScenario *scenario);

/* Any step has one. It leaves out the author's notes, which tm_step_notes() gives, except that they are the
 * text of a TM_STEP_NOTE. */
TmExplanation *tm_explain_step(TmTimeline *timeline, const TmStep *step);
/* The same, for a caller that already has the step's game. */
TmExplanation *tm_explain_step_in(const TmTimeline *timeline, const TmStep *step, const TmGame *game);
/* "Turn 3 · Ana", "Final scoring" or "The position": the heading that the step comes under. */
char *tm_step_heading(const TmTimeline *timeline, const TmStep *step);
/* "Variation: Ana flees first" */
char *tm_line_heading(const TmLine *line);

/* The board at the step, with its highlights, motions and the author's marks. */
TmScene *tm_scene_new_for_step(TmTimeline *timeline, const TmStep *step);

/* The finding in a player's words. One that breaks a rule ends with the rule's id. */
char *tm_finding_describe(TmTimeline *timeline, const TmFinding *finding);
/* Adds a problem for each of the timeline's findings. */
void tm_timeline_report(TmTimeline *timeline, TmProblems *problems);

/* As tm_explain_step(), with tiles called by what is on them and not by their ids. */
TmExplanation *tm_explain_step_to_learner(TmTimeline *timeline, const TmStep *step);
/* For a step that redraws regions, such as a merge: how they were just before. NULL for any other. */
TmScene *tm_scene_new_before_step(TmTimeline *timeline, const TmStep *step);
gboolean tm_step_has_before(TmTimeline *timeline, const TmStep *step);
