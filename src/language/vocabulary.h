/* The option behind a declared figure. It lives as long as the program. */
#pragma once

#include "language/declared.h"

const TmOption *tm_declared_count_option(const TmDeclaredFigure *figure);
