/* The Tiles view's actions on how tiles look. */
#pragma once

#include "app/model/set-model.h"
#include "app/workspace/view.h"

/* Adds "roll", "unarrange", "crop" and "slice", which follow the model from then on. */
void tm_look_commands_add(TmView *view, TmSetModel *model);
