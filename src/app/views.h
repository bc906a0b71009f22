/* The views that a window has. */
#pragma once

#include "app/view.h"

/* Of GType, each a TmView, in the switcher's order. */
GArray *tm_view_types(void);
