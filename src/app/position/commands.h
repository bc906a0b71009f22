/* The actions that work on the selection and the hand, and their keys on the board. */
#pragma once

#include <gtk/gtk.h>

#include "app/position/workbench.h"

void tm_position_commands_install(GActionMap *actions, GtkWidget *board, TmWorkbench *bench);
