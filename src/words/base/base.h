/* The base game's longer tables, which have a file each. */
#pragma once

#include "words/wording.h"

extern const TmWording tm_base_refusals[];
extern const TmRuleEntry tm_base_rules[];
extern const TmOptionEntry tm_base_options[];
extern const TmVerbWords tm_base_verbs[];
extern const TmStepWords tm_base_steps[];
extern const TmQuestionWords tm_base_questions[];
