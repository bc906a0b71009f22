/* The explanation of the step that is shown, with its sums, notes and rule.
 *
 * Signals:
 *   "cell-hovered" (const TmCell *)   as TmProse's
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
/* Opens the text of its rule, if it has one. */
void tm_step_card_show_rule(TmStepCard *self);
/* How many characters there are to read. */
guint tm_step_card_get_length(TmStepCard *self);
