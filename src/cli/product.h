/* What the commands that make a file from a tile set share. */
#pragma once

#include "cli/output.h"
#include "formats/open.h"

/* Whether the path ends so, in any letter case. */
gboolean tm_cli_has_suffix(const char *path, const char *suffix);

/* Gives NULL, after adding an error, unless `name` is a sound tile set. */
TmOpened *tm_cli_open_set(const char *name, TmProblems *problems);

/* Prints the problems and, if asked, the JSON about the first argument, with `output` and with `count` under
 * `count_key` unless that is NULL. Gives the exit status. */
TmExit tm_cli_report_product(const TmInvocation *invocation, const TmProblems *problems, const char *output,
                             const char *count_key, guint count);
