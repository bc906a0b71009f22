/* What concerns the selected tile as a whole. */
#pragma once

#include "app/tiles/panel.h"

#define TM_TYPE_TILE_FORM (tm_tile_form_get_type())
G_DECLARE_FINAL_TYPE(TmTileForm, tm_tile_form, TM, TILE_FORM, TmPanel)
