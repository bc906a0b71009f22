/* The explanation of the step that is shown, with its sums, notes and rule.
 *
 * Signals:
 *   "cell-hovered" (const TmCell *)   as TmProse's
 *   "before-toggled" (gboolean)       the reader wants to see how things were before the step, or after it
 */
#pragma once

#include <adwaita.h>

#include "app/model/scenario-model.h"
#include "words/explanation.h"

#define TM_TYPE_STEP_CARD (tm_step_card_get_type())
G_DECLARE_FINAL_TYPE(TmStepCard, tm_step_card, TM, STEP_CARD, AdwBin)

void tm_step_card_show(TmStepCard *self, TmScenarioModel *model);
/* In its place, why a move that was tried is not allowed. */
void tm_step_card_show_refusal(TmStepCard *self, const TmExplanation *explanation, const TmTimeline *timeline,
                               gboolean may_keep);
/* Shows which of the two is on the board. */
void tm_step_card_set_before(TmStepCard *self, gboolean before);
/* Lays it out for a sidebar. */
void tm_step_card_set_narrow(TmStepCard *self, gboolean narrow);
/* Opens the text of its rule, if it has one. */
void tm_step_card_show_rule(TmStepCard *self);
/* How many characters there are to read. */
guint tm_step_card_get_length(TmStepCard *self);
