/* All that the set declares, in words, and the ways to declare more. */
#pragma once

#include "app/tiles/panel.h"

#define TM_TYPE_RULE_LIST (tm_rule_list_get_type())
G_DECLARE_FINAL_TYPE(TmRuleList, tm_rule_list, TM, RULE_LIST, TmPanel)

/* Gives the keyboard to the row of the declaration at this path, or else to the Add button. */
void tm_rule_list_focus(TmRuleList *self, TmRulePath path);
