/* The page that arranges what is left to draw. */
#pragma once

#include <adwaita.h>

#include "app/position/workbench.h"

#define TM_TYPE_PILE_PAGE (tm_pile_page_get_type())
G_DECLARE_FINAL_TYPE(TmPilePage, tm_pile_page, TM, PILE_PAGE, AdwBin)

/* The workbench must outlive it. */
void tm_pile_page_attach(TmPilePage *self, TmWorkbench *bench);

/* Puts a tile at the bottom of the pile. A pile of every unused tile becomes a fixed one of that tile alone.
 */
void tm_pile_add(TmWorkbench *bench, const char *name);
/* A tile in hand, with which nothing has been done, is listed among chosen tiles. In a fixed order it goes
 * back on top, and its turn is taken away. */
void tm_pile_set_kind(TmScenario *draft, TmPileKind kind);
