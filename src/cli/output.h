/* What commands print. g_print() and g_printerr() write UTF-8 too, whatever the locale. */
#pragma once

#include "base/problem.h"
#include "cli/command.h"
#include "formats/json.h"

void tm_cli_output_init(void);
/* Gives `status`, unless standard output could not be written. */
TmExit tm_cli_output_finish(TmExit status);

/* Says on standard error what is wrong with the command line, and where help is. Gives TM_EXIT_UNUSABLE. */
TmExit tm_cli_usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The same for a name that is not one of the NULL-terminated `names`, adding the nearest that is. */
TmExit tm_cli_unknown_name(const char *message, const char *name, const char *const *names);

/* Prints each on standard error, as "FILE:LINE: error: …". */
void tm_cli_print_problems(const TmProblems *problems);
/* The same for one error about a file or folder. Gives TM_EXIT_UNUSABLE. */
TmExit tm_cli_path_error(const char *path, const char *message);

/* Opens the JSON object about a file, with `file`, `ok` and `problems`. Add any more, then print it. */
JsonBuilder *tm_cli_json_report(const char *file, gboolean ok, const TmProblems *problems);
/* Closes the outermost object, and prints it on one line. */
void tm_cli_json_print(JsonBuilder *json);
