#include "app/shell/views.h"

#include "app/lab/lab-view.h"
#include "app/position/position-view.h"
#include "app/report/report-view.h"
#include "app/tiles/tiles-view.h"

GArray *tm_view_types(void)
{
    const GType types[] = {
        TM_TYPE_TILES_VIEW,
        TM_TYPE_POSITION_VIEW,
        TM_TYPE_LAB_VIEW,
        TM_TYPE_REPORT_VIEW,
    };
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(GType)), types, G_N_ELEMENTS(types));
}
