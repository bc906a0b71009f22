/* The reference tables of The Plague. */
#pragma once

#include "explain/expansions/expansions.h"

extern const TmRuleEntry tm_plague_rules[];
extern const TmOptionEntry tm_plague_options[];
