/* Between lines of the XML and what they put on the board. */
#pragma once

#include "app/position/workbench.h"

/* The line of the selected piece or single tile, or 0. */
int tm_source_line_of_selection(TmWorkbench *bench);
/* Selects the tile or piece of that line. Returns FALSE if it has none. */
gboolean tm_source_select_line(TmWorkbench *bench, int line);
