/* What the rules that tile sets declare worked out at the step shown. It hides while no set declares any. */
#pragma once

#include "app/model/scenario-model.h"

GtkWidget *tm_rule_debugger_new(TmScenarioModel *model);
