/* The modules of The Princess & the Dragon. */
#pragma once

#include "engine/module.h"

extern const TmModule tm_module_dragon;
extern const TmModule tm_module_princess;
extern const TmModule tm_module_portal;
extern const TmModule tm_module_fairy;

/* 0 if she is not on the board, or not in the game. */
TmSiteId tm_fairy_site(const TmGame *game);
