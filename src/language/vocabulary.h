/* The options behind a declared figure and a declared token. They live as long as the program. */
#pragma once

#include "language/declared.h"

const TmOption *tm_declared_count_option(const TmDeclaredFigure *figure);
const TmOption *tm_declared_token_setting(const char *token);
