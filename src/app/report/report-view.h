/* Coverage and balance reports. Its document is the tile set that is being edited in the Tiles view. */
#pragma once

#include "app/workspace/view.h"

#define TM_TYPE_REPORT_VIEW (tm_report_view_get_type())
G_DECLARE_FINAL_TYPE(TmReportView, tm_report_view, TM, REPORT_VIEW, TmView)
