/* A finished balance report, as cards. They borrow the report, and activate "report.open-game". */
#pragma once

#include <gtk/gtk.h>

#include "reports/balance.h"

void tm_results_fill(GtkBox *box, const TmBalance *balance);
void tm_results_fill_legend(GtkBox *box, const TmBalance *balance);
/* The table of all values. Gives the list that chooses a comparison to show in full, with the last chosen. */
GtkWidget *tm_results_fill_sweep(GtkBox *box, const GPtrArray *sweep);
