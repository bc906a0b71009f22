/* Tiles that are drawn before others. */
#pragma once

#include "engine/ruleset.h"

/* Within each stack, a shuffled pile then deals that set's tiles first. This only loads the dice: to take
 * another tile breaks no rule. Call it once all sets are in use. */
void tm_setup_draw_first(TmSetup *setup, const TmTileSet *set);
