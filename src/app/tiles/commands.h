/* The commands on the selected tile as a whole, as actions: add, duplicate, delete, rotate, mirror, earlier,
 * later, cut, copy and paste. */
#pragma once

#include "app/model/set-model.h"

/* The model must outlive the actions. */
void tm_tile_commands_add(GActionMap *actions, TmSetModel *model);
/* Enables those that can be done now. */
void tm_tile_commands_update(GActionMap *actions, TmSetModel *model);
