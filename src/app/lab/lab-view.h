/* The Lab: step through a scenario and see each step explained. */
#pragma once

#include <adwaita.h>

#include "app/workspace/view.h"

#define TM_TYPE_LAB_VIEW (tm_lab_view_get_type())
G_DECLARE_FINAL_TYPE(TmLabView, tm_lab_view, TM, LAB_VIEW, TmView)
