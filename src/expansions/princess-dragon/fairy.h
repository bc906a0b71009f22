/* What the dragon must know of the fairy. */
#pragma once

#include "engine/scoring.h"
#include "expansions/modules.h"

/* 0 if she is not on the board, or not in the game. */
TmSiteId tm_fairy_site(const TmGame *game);
