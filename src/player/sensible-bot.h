/* The bot that looks one turn ahead. It tries its choices on a copy of the game and takes the one that leaves
 * it the best prospects, so it knows rules only through the engine. Chance breaks its ties. */
#pragma once

#include "engine/game.h"

/* Answers the current decision, the pile's too. `scratch` saves allocating. The game must not be over. */
TmAction tm_sensible_bot_choose(const TmGame *game, TmRandom *random, TmActionList *scratch);
