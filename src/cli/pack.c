/* tilemoot-cli pack and unpack: a set with its pictures and scenarios in one file. */
#include "publish/print/pack.h"
#include "cli/product.h"
#include "formats/tileset/builtin.h"

#include <glib/gi18n-lib.h>

static char *output;
static GStrv without;
static gboolean only_list;

static const GOptionEntry pack_entries[] = {
    TM_CLI_TEXT("output", 'o', &output, N_("The pack to write"), N_("OUT")),
    TM_CLI_FLAG("list", &only_list, N_("Only show what would go in, and what fails")),
    {"without", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &without,
     N_("Leave out this scenario or course; may be repeated"), N_("FILE")},
    G_OPTION_ENTRY_NULL,
};

static const GOptionEntry unpack_entries[] = {
    TM_CLI_TEXT("output", 'o', &output, N_("The folder to make (default: the pack’s name)"), N_("FOLDER")),
    G_OPTION_ENTRY_NULL,
};

static GStrv pack_files(const char *const *names, TmProblems *problems)
{
    const char *builtin = tm_builtin_tile_set_text(names[0]);
    g_autofree char *text = builtin ? g_strdup(builtin) : tm_file_load_text(names[0], problems);
    TmPackSource source = {text, builtin ? NULL : names[0], names[1] ? names + 1 : NULL,
                           (const char *const *)without};
    for (GStrv file = without; file && *file; file++)
        if (!g_file_test(*file, G_FILE_TEST_EXISTS))
            tm_problems_add(problems, TM_SEVERITY_ERROR, *file, 0, _("There is no such file."));
    return !tm_problems_has_errors(problems) ? tm_pack_save(&source, only_list ? NULL : output, problems)
                                             : NULL;
}

static TmExit pack(const TmInvocation *invocation)
{
    if (!only_list && (!output || !tm_file_is_pack(output)))
        return tm_cli_usage_error(_("Name the pack to write, such as -o mill%s."), TM_PACK_SUFFIX);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_auto(GStrv) files = pack_files(invocation->arguments, problems);
    for (GStrv file = files; file && *file && !invocation->json; file++)
        g_print("%s\n", *file);
    return tm_cli_report_product(invocation, problems, only_list ? NULL : output, "files",
                                 files ? g_strv_length(files) : 0);
}

static TmExit unpack(const TmInvocation *invocation)
{
    const char *path = invocation->arguments[0];
    g_autofree char *folder = output ? g_strdup(output) : tm_pack_folder_name(path);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(GError) error = NULL;
    g_autofree char *set = tm_pack_unpack(path, folder, &error);
    if (!set)
        tm_problems_add(problems, TM_SEVERITY_ERROR, error->code == G_IO_ERROR_INVALID_DATA ? path : folder,
                        0, "%s", error->message);
    else if (!invocation->json)
        g_print("%s\n", set);
    return tm_cli_report_product(invocation, problems, set, NULL, 0);
}

const TmCommand tm_command_pack = {
    .name = "pack",
    .synopsis = N_("TILESET [SCENARIO…] -o OUT.tmpack"),
    .summary = N_("Put a tile set, its pictures and its scenarios in one file"),
    .details = N_("Unless scenarios are named, it takes those in the set’s folder that use the set.\n\n"
                  "Example:\n  tilemoot-cli pack mill.xml -o mill.tmpack"),
    .options = pack_entries,
    .arity = TM_TAKES_FILES,
    .run = pack,
};

const TmCommand tm_command_unpack = {
    .name = "unpack",
    .synopsis = N_("PACK [-o FOLDER]"),
    .summary = N_("Open a pack into a new folder, and print the path of its tile set"),
    .options = unpack_entries,
    .arity = TM_TAKES_ONE_FILE,
    .run = unpack,
};
