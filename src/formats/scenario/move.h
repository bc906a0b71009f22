/* Keeping a scenario's tile sets in reach when it is saved somewhere else. */
#pragma once

#include <glib.h>

/* The text, comments and all, with each <use file> pointing at the same tile set from the file `to`. `from`
 * is the scenario's file until now, or NULL. An absolute path becomes relative if one file's folder holds the
 * other file, so that the two can be moved or packed together. Text that is not a scenario comes back as it
 * is. */
char *tm_scenario_text_move(const char *text, const char *from, const char *to);
