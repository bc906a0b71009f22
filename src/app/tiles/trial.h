/* "Try It": a new game with the open tile set. */
#pragma once

#include "app/tiles/tiles-view.h"

/* With `asks`, by way of the New Game dialog. */
void tm_trial_start(TmTilesView *view, gboolean asks);
