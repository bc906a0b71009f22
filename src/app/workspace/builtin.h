/* Opening what is shipped. */
#pragma once

#include "app/workspace/view.h"

/* The built-in tile set, scenario, puzzle or course of that id, or NULL. */
TmDocument *tm_open_builtin(const char *id);
/* A view's action that opens the built-in document whose id is the parameter. */
void tm_open_builtin_action(GSimpleAction *action, GVariant *parameter, gpointer view);
