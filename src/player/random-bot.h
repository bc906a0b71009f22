/* The bot that chooses uniformly. It does what a turn obliges it to do (a spread) after scoring, and
 * considers the other free actions (a flight) then too, in one turn of four. */
#pragma once

#include "engine/game.h"

/* Answers the current decision, the pile's too. `scratch` saves allocating. The game must not be over. */
TmAction tm_random_bot_choose(const TmGame *game, TmRandom *random, TmActionList *scratch);
