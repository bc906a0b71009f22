/* The reference tables of Abbey & Mayor. */
#pragma once

#include "words/wording.h"

extern const TmRuleEntry tm_abbey_mayor_rules[];
extern const TmOptionEntry tm_abbey_mayor_options[];
