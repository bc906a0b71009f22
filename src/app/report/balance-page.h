/* Plays a comparison on other threads, and shows its progress and then its report.
 *
 * Signals:
 *   "changed" ()   it has started, finished or been cancelled
 */
#pragma once

#include <adwaita.h>

#include "reports/balance.h"

#define TM_TYPE_BALANCE_PAGE (tm_balance_page_get_type())
G_DECLARE_FINAL_TYPE(TmBalancePage, tm_balance_page, TM, BALANCE_PAGE, AdwBin)

/* Compares each set-up with the first. Cancels any run in progress. */
void tm_balance_page_run(TmBalancePage *self, GPtrArray *setups, const TmSimulationPlan *plan);
/* Goes back to the last report, if there is one. */
void tm_balance_page_cancel(TmBalancePage *self);
gboolean tm_balance_page_is_running(TmBalancePage *self);
/* All the comparisons, and the one that is shown in full. NULL until a run has finished. */
const GPtrArray *tm_balance_page_get_sweep(TmBalancePage *self);
const TmBalance *tm_balance_page_get_balance(TmBalancePage *self);
/* Says why the report is out of date, or nothing for NULL. */
void tm_balance_page_set_stale(TmBalancePage *self, const char *reason);
