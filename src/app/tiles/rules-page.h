/* The set's own rules: the list of them, or the form for the selected one. */
#pragma once

#include "app/tiles/panel.h"

#define TM_TYPE_RULES_PAGE (tm_rules_page_get_type())
G_DECLARE_FINAL_TYPE(TmRulesPage, tm_rules_page, TM, RULES_PAGE, TmPanel)
