/* The views that a window has. */
#pragma once

#include "app/workspace/view.h"

/* Of GType, each a TmView, in the switcher's order. */
GArray *tm_view_types(void);
