/* A finished balance report, as cards. They borrow the report, and activate "report.open-game". */
#pragma once

#include <gtk/gtk.h>

#include "reports/balance.h"

void tm_results_fill(GtkBox *box, const TmBalance *balance);
void tm_results_fill_legend(GtkBox *box, const TmBalance *balance);
