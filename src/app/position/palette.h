/* The tiles of the sets in use, with a search.
 *
 * Signals:
 *   "chosen" (const char *name)
 */
#pragma once

#include "app/position/shelf.h"

#define TM_TYPE_PALETTE (tm_palette_get_type())
G_DECLARE_FINAL_TYPE(TmPalette, tm_palette, TM, PALETTE, AdwBin)

/* The workbench must outlive it. As TM_SHELF_PALETTE, a selected empty cell narrows it. */
void tm_palette_attach(TmPalette *self, TmWorkbench *bench, TmShelfKind kind);
void tm_palette_start_search(TmPalette *self);
