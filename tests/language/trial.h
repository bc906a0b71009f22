/* What must work with any rules that the reader accepts. */
#pragma once

#include "base/random.h"

/* Plays, saves, explains and solves a game with the set, at times beside an expansion. Anything amiss ends
 * the process. */
void tm_test_try_rules(const char *text, TmRandom *random);
