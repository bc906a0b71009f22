/* Printing and sharing, in the menu of the view that edits a tile set. */
#pragma once

#include "app/workspace/view.h"

void tm_print_actions_add(TmView *view);
