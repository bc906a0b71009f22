/* What the Tower's files share. */
#pragma once

#include "engine/chits.h"
#include "engine/pending.h"
#include "engine/scoring.h"

extern const TmComponent tm_component_prisoners;
extern const TmComponent tm_component_ransom_paid;
extern const TmVerb tm_verb_capture;
extern const TmVerb tm_verb_exchange;
extern const TmVerb tm_verb_ransom;
extern const TmTurnStep tm_turn_step_capture;
extern const TmTurnStep tm_turn_step_exchange;

/* Lets the active player capture from the tower that they have raised to so many floors. */
void tm_prisoners_ask_capture(TmGame *game, TmCell tower, int floors);
/* The hook `takes_prisoner`. */
void tm_prisoners_take(TmGame *game, TmFigure follower, gconstpointer data);
