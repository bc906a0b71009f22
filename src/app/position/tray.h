/* The figures of each player, and the tokens, that the rules in use bring.
 *
 * Signals:
 *   "chosen" (const TmItem *)
 */
#pragma once

#include <adwaita.h>

#include "app/position/workbench.h"

#define TM_TYPE_TRAY (tm_tray_get_type())
G_DECLARE_FINAL_TYPE(TmTray, tm_tray, TM, TRAY, AdwBin)

/* The workbench must outlive it. */
void tm_tray_attach(TmTray *self, TmWorkbench *bench);
void tm_tray_focus(TmTray *self);
