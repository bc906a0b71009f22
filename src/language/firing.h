/* Running an occasion's triggers in order, stopping for each decision that one asks. */
#pragma once

#include "language/effects.h"

extern const TmTurnStep tm_turn_step_placed_triggers;
extern const TmTurnStep tm_turn_step_completed_triggers;
extern const TmTurnStep tm_turn_step_choose;

void tm_triggers_fire_at_end(TmGame *game, gconstpointer data);
