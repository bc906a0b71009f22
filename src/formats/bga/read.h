/* Reading base games of Board Game Arena as scenarios: its logs, and CarcassonneLab's links to them. */
#pragma once

#include "scenario/scenario.h"

gboolean tm_bga_is_link(const char *text);
/* JSON, or a saved page that holds some. */
gboolean tm_bga_is_log(const char *text);

/* Gives NULL, and adds to `problems`, if the game is damaged or cannot be played. Scores that differ from
 * ours are a warning. `file` and `problems` may be NULL. */
TmScenario *tm_bga_read_text(const char *text, const char *file, TmProblems *problems);
