/* The actions that move a model from step to step, and play it. */
#pragma once

#include "app/stage/step-card.h"

typedef struct TmStepping TmStepping;

/* Adds the actions to the map. Playing leaves time to read the card. All three must outlive it. */
TmStepping *tm_stepping_new(GActionMap *actions, TmScenarioModel *model, TmStepCard *card);
void tm_stepping_free(TmStepping *stepping);

void tm_stepping_pause(TmStepping *stepping);
