/* Sheets of tiles and tokens to cut out, with crop marks and a ruler. */
#pragma once

#include "publish/print/print-run.h"

/* Fails as tm_print_run_new() does. */
TmPages *tm_sheets_new(TmTileSet *set, const TmSheetOptions *options, GError **error);
