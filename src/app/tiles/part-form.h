/* The selected segment: its sides, ends, symbols and neighbours. */
#pragma once

#include "app/tiles/panel.h"

#define TM_TYPE_PART_FORM (tm_part_form_get_type())
G_DECLARE_FINAL_TYPE(TmPartForm, tm_part_form, TM, PART_FORM, TmPanel)
