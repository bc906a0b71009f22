/* "Try It": a new game with the open tile set. */
#pragma once

#include "app/tiles/tiles-view.h"

void tm_trial_start(TmTilesView *view);
