#include "cli/output.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>
#ifdef G_OS_WIN32
#include <windows.h>
#endif

#define PROGRAM "tilemoot-cli"

/* A control character in a name or a note must not steer the terminal. */
static void write_text(const char *text, FILE *stream)
{
    g_autofree char *safe = g_utf8_make_valid(text, -1);
    for (char *at = safe; *at; at++)
        if (g_ascii_iscntrl(*at) && *at != '\n' && *at != '\t')
            *at = ' ';
    fputs(safe, stream);
}

static void write_out(const char *text)
{
    write_text(text, stdout);
}

static void write_error(const char *text)
{
    /* Keeps the order where both streams go to one place. */
    fflush(stdout);
    write_text(text, stderr);
}

void tm_cli_output_init(void)
{
#ifdef G_OS_WIN32
    SetConsoleOutputCP(CP_UTF8);
#endif
    g_set_print_handler(write_out);
    g_set_printerr_handler(write_error);
}

TmExit tm_cli_output_finish(TmExit status)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    g_printerr("%s: error: %s\n", PROGRAM, _("The output could not be written."));
    return TM_EXIT_UNUSABLE;
}

static TmExit print_usage_problems(const TmProblems *problems)
{
    tm_cli_print_problems(problems);
    g_printerr(_("For help, run “%s --help”.\n"), g_get_prgname());
    return TM_EXIT_UNUSABLE;
}

TmExit tm_cli_usage_error(const char *format, ...)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    va_list arguments;
    va_start(arguments, format);
    tm_problems_add_valist(problems, TM_SEVERITY_ERROR, PROGRAM, 0, format, arguments);
    va_end(arguments);
    return print_usage_problems(problems);
}

TmExit tm_cli_unknown_name(const char *message, const char *name, const char *const *names)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    tm_problem_suggest(tm_problems_add(problems, TM_SEVERITY_ERROR, PROGRAM, 0, "%s", message), name, names);
    return print_usage_problems(problems);
}

void tm_cli_print_problems(const TmProblems *problems)
{
    g_autofree char *text = tm_problems_format(problems);
    g_printerr("%s", text);
}

TmExit tm_cli_path_error(const char *path, const char *message)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    tm_problems_add(problems, TM_SEVERITY_ERROR, path, 0, "%s", message);
    tm_cli_print_problems(problems);
    return TM_EXIT_UNUSABLE;
}

static void add_problem(JsonBuilder *json, const TmProblem *problem)
{
    json_builder_begin_object(json);
    tm_json_add_string(json, "severity", problem->severity == TM_SEVERITY_ERROR ? "error" : "warning");
    tm_json_add_string(json, "file", problem->file);
    tm_json_add_int(json, "line", problem->line);
    tm_json_add_string(json, "message", problem->message);
    json_builder_end_object(json);
}

JsonBuilder *tm_cli_json_report(const char *file, gboolean ok, const TmProblems *problems)
{
    JsonBuilder *json = tm_json_new();
    tm_json_add_string(json, "file", file);
    tm_json_add_boolean(json, "ok", ok);
    tm_json_begin_array(json, "problems");
    for (guint i = 0; i < tm_problems_length(problems); i++)
        add_problem(json, tm_problems_get(problems, i));
    return json_builder_end_array(json);
}

void tm_cli_json_print(JsonBuilder *json)
{
    g_autofree char *line = tm_json_finish(json);
    g_print("%s\n", line);
}
