/* Shows the terrain at one side of the selected tile, with a menu to change it and to join it to the others.
 */
#pragma once

#include <adwaita.h>

#include "app/model/set-model.h"

#define TM_TYPE_EDGE_BUTTON (tm_edge_button_get_type())
G_DECLARE_FINAL_TYPE(TmEdgeButton, tm_edge_button, TM, EDGE_BUTTON, AdwBin)

GtkWidget *tm_edge_button_new(TmSetModel *model, TmSide side);
void tm_edge_button_popup(TmEdgeButton *self);
