/* What the Tiles view shows before anything is open: a new set, a file, or one of the built-in sets. */
#pragma once

#include <adwaita.h>

#define TM_TYPE_START_PAGE (tm_start_page_get_type())
G_DECLARE_FINAL_TYPE(TmStartPage, tm_start_page, TM, START_PAGE, AdwBin)
