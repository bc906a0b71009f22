/* The Lab's "Export a Handout…". */
#pragma once

#include "app/model/scenario-model.h"
#include "app/workspace/view.h"

/* Adds the action "export-handout" and its menu item. The model must live as long as the view is shown. */
void tm_handouts_install(TmView *view, TmScenarioModel *model);
