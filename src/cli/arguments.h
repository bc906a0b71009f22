/* Reading the flags that several commands have. Each function reports what is wrong as bad usage, and leaves
 * its result alone if `text` is NULL, as for a flag that was not given. */
#pragma once

#include "engine/ruleset.h"

#define TM_CLI_MAX_THREADS 256

gboolean tm_cli_read_number(const char *flag, const char *text, guint64 min, guint64 max, guint64 *value);
gboolean tm_cli_read_seconds(const char *flag, const char *text, double *seconds);
/* One of the NULL-terminated `keywords`. */
gboolean tm_cli_read_keyword(const char *flag, const char *text, const char *const *keywords, int *index);

/* The names after --use and the plain arguments, or else the base game. Either list may be NULL. */
GStrv tm_cli_list_sets(const char *const *used, const char *const *more);
/* Those sets, in that order. NULL if one cannot be used. */
TmSetup *tm_cli_read_sets(guint n_players, const char *const *sets);
gboolean tm_cli_check_playable(TmRuleset *rules);
/* The same, with each NAME=VALUE of `options`. NULL if no game can be played with them. */
TmSetup *tm_cli_read_setup(guint n_players, const char *const *sets, const char *const *options);
