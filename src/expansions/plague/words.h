/* The reference tables of The Plague. */
#pragma once

#include "words/wording.h"

extern const TmRuleEntry tm_plague_rules[];
extern const TmOptionEntry tm_plague_options[];
