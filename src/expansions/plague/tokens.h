/* The Plague's components, and the hooks that keep them in order. */
#pragma once

#include "expansions/plague/plague.h"

extern const TmComponent *const tm_plague_components[];

void tm_plague_check_regions(TmGame *game, TmVerdict *problems, gconstpointer data);
const char *tm_plague_audit(const TmGame *game, gconstpointer data);
