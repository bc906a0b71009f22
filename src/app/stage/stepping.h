/* The actions that move a model from step to step, and play it. */
#pragma once

#include "app/stage/step-card.h"

typedef struct TmStepping TmStepping;

/* Adds the actions to the map. Playing leaves time to read the card. All three must outlive it. */
TmStepping *tm_stepping_new(GActionMap *actions, TmScenarioModel *model, TmStepCard *card);
void tm_stepping_free(TmStepping *stepping);

void tm_stepping_pause(TmStepping *stepping);

/* Whether a learner is not to be led to the step yet: it lies past a question, or in a variation that could
 * give away the answer to one in the line that it leaves. */
gboolean tm_step_is_withheld(TmScenarioModel *model, const TmStep *step);
