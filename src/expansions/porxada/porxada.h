/* What La Porxada's files share. */
#pragma once

#include "engine/chits.h"
#include "engine/pending.h"
#include "engine/scoring.h"

#define TM_PORXADA_SYMBOL "porxada"

extern const TmVerb tm_verb_porxada;
extern const TmVerb tm_verb_accept;
extern const TmVerb tm_verb_decline;
extern const TmTurnStep tm_turn_step_porxada_choice;
extern const TmTurnStep tm_turn_step_porxada_answer;

/* The city segment with La Porxada on this tile, or 0. */
TmSegmentId tm_porxada_city(const TmGame *game, TmSiteId site);
void tm_porxada_mark_bonus(TmGame *game, TmSegmentId city);
