/* What concerns the set as a whole. */
#pragma once

#include "app/tiles/panel.h"

#define TM_TYPE_SET_FORM (tm_set_form_get_type())
G_DECLARE_FINAL_TYPE(TmSetForm, tm_set_form, TM, SET_FORM, TmPanel)
