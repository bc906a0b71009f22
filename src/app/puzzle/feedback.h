/* What the window says of an attempt at a puzzle. */
#pragma once

#include "player/solver/attempt.h"

/* How the last move went. NULL if none has been judged. */
char *tm_attempt_describe_verdict(const TmAttempt *attempt);
