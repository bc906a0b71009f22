/* The edge patterns of some sets, drawn. Each hole is a button for "report.add-tile", with its index. */
#pragma once

#include <adwaita.h>

#include "reports/coverage.h"

#define TM_TYPE_COVERAGE_PAGE (tm_coverage_page_get_type())
G_DECLARE_FINAL_TYPE(TmCoveragePage, tm_coverage_page, TM, COVERAGE_PAGE, AdwBin)

/* `sets` are of TmTileSet, and may hold the user's `own`, which may be NULL. `target` names the set that a
 * new tile goes to, or is NULL for a new set. */
void tm_coverage_page_show(TmCoveragePage *self, GPtrArray *sets, const TmTileSet *own, const char *target);
/* NULL past the end. */
const TmEdgePattern *tm_coverage_page_get_pattern(TmCoveragePage *self, guint index);
void tm_coverage_page_focus(TmCoveragePage *self);
