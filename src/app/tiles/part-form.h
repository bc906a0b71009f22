/* The selected segment: its sides, ends, symbols and neighbours. */
#pragma once

#include "app/tiles/overlay.h"
#include "app/tiles/panel.h"

#define TM_TYPE_PART_FORM (tm_part_form_get_type())
G_DECLARE_FINAL_TYPE(TmPartForm, tm_part_form, TM, PART_FORM, TmPanel)

/* What the picture does not mark, the form does not list. */
void tm_part_form_set_layers(TmPartForm *self, TmOverlayLayers layers);
