/* The tile-set editor. */
#pragma once

#include "app/model/set-model.h"
#include "app/workspace/view.h"

#define TM_TYPE_TILES_VIEW (tm_tiles_view_get_type())
G_DECLARE_FINAL_TYPE(TmTilesView, tm_tiles_view, TM, TILES_VIEW, TmView)

TmSetModel *tm_tiles_view_get_model(TmTilesView *self);
