/* tilemoot-cli: finds the command, reads its options and runs it. */
#include "cli/output.h"
#include "formats/guard.h"
#include "formats/language.h"
#include "formats/program.h"

#include <glib/gi18n-lib.h>

static const TmCommand *const commands[] = {
    &tm_command_check,    &tm_command_run,        &tm_command_render,        &tm_command_convert,
    &tm_command_position, &tm_command_simulate,   &tm_command_match,         &tm_command_balance,
    &tm_command_coverage, &tm_command_review,     &tm_command_solve,         &tm_command_find_puzzles,
    &tm_command_print,    &tm_command_rule_sheet, &tm_command_tile_pictures, &tm_command_tabletop,
    &tm_command_pack,     &tm_command_unpack,     &tm_command_export,        &tm_command_sets,
};

static TmExit print_version(void)
{
    g_print("tilemoot-cli %s\n", TM_VERSION);
    return TM_EXIT_OK;
}

static char *describe_commands(void)
{
    GString *text = g_string_new(_("Commands:"));
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        g_string_append_printf(text, "\n  %-15s%s", commands[i]->name, _(commands[i]->summary));
    return g_string_free(text, FALSE);
}

static TmExit print_help(GOptionContext *context)
{
    g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
    g_print("%s\n", g_strchomp(help));
    return TM_EXIT_OK;
}

typedef struct {
    gboolean json;
    gboolean force;
    gboolean help;
    gboolean version;
} CommonOptions;

static GOptionContext *new_context(const char *synopsis, const GOptionEntry *options, CommonOptions *common)
{
    const GOptionEntry common_entries[] = {
        TM_CLI_FLAG("json", &common->json, N_("Print JSON, one object to a line")),
        TM_CLI_FLAG("force", &common->force,
                    N_("Let the output replace a tile set, scenario, course or pack")),
        {"help", 'h', 0, G_OPTION_ARG_NONE, &common->help, N_("Show this help"), NULL},
        TM_CLI_FLAG("version", &common->version, N_("Show the version")),
        G_OPTION_ENTRY_NULL,
    };
    GOptionContext *context = g_option_context_new(synopsis);
    g_option_context_set_translation_domain(context, GETTEXT_PACKAGE);
    g_option_context_set_help_enabled(context, FALSE);
    if (options)
        g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, common_entries, GETTEXT_PACKAGE);
    return context;
}

/* GLib leaves in a "--" that guards an argument that starts with a dash. */
static const char *const *arguments_of(GStrv words)
{
    for (guint i = 1; words[i]; i++) {
        if (g_str_equal(words[i], "--")) {
            g_free(words[i]);
            memmove(words + i, words + i + 1, (g_strv_length(words + i + 1) + 1) * sizeof *words);
            break;
        }
    }
    return (const char *const *)words + 1;
}

/* `words` starts with the command's name. */
static TmExit run_command(const TmCommand *command, GStrv words, CommonOptions common)
{
    g_autofree char *program = g_strconcat("tilemoot-cli ", command->name, NULL);
    g_set_prgname(program);
    g_autoptr(GOptionContext) context = new_context(command->synopsis, command->options, &common);
    g_option_context_set_summary(context, command->summary);
    g_option_context_set_description(context, command->details);

    g_auto(GStrv) rest = g_strdupv(words);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &rest, &error))
        return tm_cli_usage_error("%s", error->message);
    if (common.help)
        return print_help(context);
    if (common.version)
        return print_version();

    TmInvocation invocation = {arguments_of(rest), common.json};
    if (command->arity != TM_TAKES_ANYTHING && !invocation.arguments[0])
        return tm_cli_usage_error(_("Name a file for “%s”."), command->name);
    if (command->arity == TM_TAKES_ONE_FILE && invocation.arguments[1])
        return tm_cli_usage_error(_("“%s” takes only one file."), command->name);
    tm_guard_enable(common.force);
    return command->run(&invocation);
}

static TmExit run_named_command(GStrv words, CommonOptions common)
{
    const char *names[G_N_ELEMENTS(commands) + 1] = {NULL};
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(words[0], commands[i]->name))
            return run_command(commands[i], words, common);
        names[i] = commands[i]->name;
    }
    g_autofree char *message = g_strdup_printf(_("There is no command “%s”."), words[0]);
    return tm_cli_unknown_name(message, words[0], names);
}

static TmExit run_program(GStrv words)
{
    CommonOptions common = {0};
    g_autoptr(GOptionContext) context = new_context(N_("COMMAND [ARGUMENT…]"), NULL, &common);
    g_autofree char *summary = describe_commands();
    g_option_context_set_summary(context, summary);
    g_option_context_set_description(context, N_("Each command has a --help of its own."));
    g_option_context_set_strict_posix(context, TRUE);

    g_auto(GStrv) rest = g_strdupv(words);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &rest, &error))
        return tm_cli_usage_error("%s", error->message);
    if (rest[1])
        return run_named_command(rest + 1, common);
    if (common.help)
        return print_help(context);
    if (common.version)
        return print_version();
    return tm_cli_usage_error("%s\n%s", _("Name a command."), summary);
}

/* GLib wants file names in UTF-8 on Windows, where argv is in a code page that may lack their letters. */
static GStrv command_line(char **argv)
{
#ifdef G_OS_WIN32
    return g_win32_get_command_line();
#else
    return g_strdupv(argv);
#endif
}

int main(int argc, char **argv)
{
    tm_program_init(argv[0]);
    tm_language_init();
    tm_cli_output_init();
    g_set_prgname("tilemoot-cli");
    g_auto(GStrv) words = command_line(argv);
    return (int)tm_cli_output_finish(run_program(words));
}
