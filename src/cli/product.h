/* What the commands that make a file from a tile set share. */
#pragma once

#include "cli/output.h"
#include "formats/open.h"

/* Gives NULL, after adding an error, unless `name` is a sound tile set. */
TmOpened *tm_cli_open_set(const char *name, TmProblems *problems);

/* Prints the problems and, if asked, the JSON about the first argument, with `output` and with `count` under
 * `count_key` unless that is NULL. Gives the exit status. */
TmExit tm_cli_report_product(const TmInvocation *invocation, const TmProblems *problems, const char *output,
                             const char *count_key, guint count);

#define TM_CLI_ALLOW_OUTSIDE_ENTRY(flag) \
    TM_CLI_FLAG("allow-outside", flag,   \
                N_("Take in the tile sets and lessons that a file names outside its folder"))

/* Gives FALSE, after an error for each, if a scenario or course takes in files from outside its folder.
 * `also` is as in formats/reach.h. */
gboolean tm_cli_check_inside(const TmOpened *opened, const char *name, const char *also,
                             TmProblems *problems);
