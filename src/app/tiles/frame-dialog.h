/* Lays a frame over a picture in the set's folder: one square for a tile, or a grid for a whole sheet. */
#pragma once

#include "app/model/set-model.h"

#include <gtk/gtk.h>

/* Crops and turns the selected tile's picture. */
void tm_frame_dialog_crop(GtkWindow *parent, TmSetModel *model);
/* Adds a tile for each square of the grid that is not blank. */
void tm_frame_dialog_slice(GtkWindow *parent, TmSetModel *model, const char *path);
