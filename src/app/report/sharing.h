/* Taking a balance report out of the Report view. */
#pragma once

#include "app/workspace/view.h"
#include "reports/balance.h"

/* Asks where to save the text, suggesting `name`. */
void tm_report_export(TmView *view, const char *name, const char *text);
/* Shows the game in the Lab, at its moment. `set_text` is that of the user's set when the games were played;
 * unless its file is still the same, the scenario uses a copy. */
void tm_report_open_game(TmView *view, const TmBalance *balance, const TmNotable *notable,
                         const char *set_text);
