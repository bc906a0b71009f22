/* Play that does not depend on the order in which the engine lists actions, or numbers tiles and figures. */
#pragma once

#include "engine/game.h"

/* Applies one of the legal actions, and returns a hash of all of them, of who decides and of the scores. */
guint64 tm_test_play_one(TmGame *game, TmRandom *random);
/* Plays to the end, and returns a hash of every decision on the way. */
guint64 tm_test_play_out(TmGame *game, guint64 seed);
