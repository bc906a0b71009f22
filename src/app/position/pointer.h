/* The pointer's part in building: clicks on the board, and drags within it and onto it. */
#pragma once

#include "app/board/board-view.h"
#include "app/position/workbench.h"

/* `area` holds the board, the pile, and all that can be dragged to them. */
void tm_pointer_install(GtkWidget *area, TmBoardView *board, GtkWidget *pile, TmWorkbench *bench);

/* Makes a widget in the area stand for an item, which can be dragged from it. */
void tm_widget_set_item(gpointer widget, TmItem item);
/* NULL if it stands for none. */
const TmItem *tm_widget_get_item(gpointer widget);
