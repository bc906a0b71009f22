/* A rule in our own words: whether it is our ruling, and the options that change it. */
#pragma once

#include <adwaita.h>

#include "engine/ruleset.h"
#include "words/reference.h"

#define TM_TYPE_RULE_POPOVER (tm_rule_popover_get_type())
G_DECLARE_FINAL_TYPE(TmRulePopover, tm_rule_popover, TM, RULE_POPOVER, GtkPopover)

/* `rules` says how the options are set. */
void tm_rule_popover_set_rule(TmRulePopover *self, const TmRuleEntry *rule, const TmRuleset *rules);
