/* A rough idea of a placement, without playing it: enough to choose which few to look at properly. */
#pragma once

#include "player/evaluation/evaluate.h"

/* `outlook` is that of `game`, whose tile is in hand. */
void tm_glance_terms(TmOutlook *outlook, const TmGame *game, const TmAction *placement,
                     float terms[TM_N_GLANCE_TERMS]);
float tm_glance(TmOutlook *outlook, const TmGame *game, const TmAction *placement, const TmWeights *weights);
