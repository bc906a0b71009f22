/* Taking a balance report out of the Report view. */
#pragma once

#include "app/workspace/view.h"
#include "reports/balance.h"

/* Shows the game in the Lab, at its moment. `set_text` and `other_text` are the user's set and its other
 * version as they were played; unless the file is still the same, the scenario uses a copy. */
void tm_report_open_game(TmView *view, const TmBalance *balance, const TmNotable *notable,
                         const char *set_text, const char *other_text);
