/* tilemoot-cli convert: writes anything that can be read as a tile set or a scenario. */
#include "cli/arguments.h"
#include "cli/product.h"
#include "formats/guard.h"
#include "formats/jcz-tiles/read.h"
#include "formats/open.h"
#include "formats/references.h"
#include "formats/scenario/write.h"
#include "formats/tileset/write.h"
#include "formats/xml/read.h"
#include "publish/jcz-addon.h"

#include <glib/gi18n-lib.h>

static char *output, *target, *set_id;

static const GOptionEntry entries[] = {
    TM_CLI_TEXT("output", 'o', &output, N_("The XML file to write; or with --to jcz an add-on, .jca or .zip"),
                N_("OUT")),
    TM_CLI_TEXT("to", 0, &target, N_("tilemoot, or jcz for JCloisterZone’s tile XML (default: tilemoot)"),
                N_("FORMAT")),
    TM_CLI_TEXT("set", 0, &set_id, N_("The set to take from JCloisterZone’s tile XML (default: the first)"),
                N_("ID")),
    G_OPTION_ENTRY_NULL,
};

static char *converted_text(const TmOpened *opened, const char *input, TmProblems *problems)
{
    if (opened->kind == TM_FILE_JCZ_TILES)
        return tm_tile_set_write(opened->set);
    if (opened->kind == TM_FILE_JCZ_GAME)
        return tm_scenario_write(opened->scenario);
    g_autoptr(GError) error = NULL;
    /* Before any picture is copied. */
    char *text = tm_guard_check(output, NULL, 0, &error)
                     ? tm_references_move(opened->text, opened->scenario ? opened->scenario->file : input,
                                          output, &error)
                     : NULL;
    if (!text)
        tm_problems_add(problems, TM_SEVERITY_ERROR, output, 0, "%s", error->message);
    return text;
}

static TmTileSet *read_chosen_set(const char *input, TmProblems *problems)
{
    g_autofree char *text = tm_file_load_text(input, problems);
    return text ? tm_jcz_tiles_read(text, input, set_id, problems) : NULL;
}

static void convert_file(const char *input, gboolean to_jcz, TmProblems *problems)
{
    g_autoptr(TmTileSet) chosen = set_id ? read_chosen_set(input, problems) : NULL;
    g_autoptr(TmOpened) opened = set_id   ? NULL
                                 : to_jcz ? tm_cli_open_set(input, problems)
                                          : tm_open(input, problems);
    if ((!chosen && !opened) || tm_problems_has_errors(problems))
        return;
    if (to_jcz) {
        tm_jcz_export(chosen ? chosen : opened->set, input, output, problems);
        return;
    }
    g_autofree char *text = chosen ? tm_tile_set_write(chosen) : converted_text(opened, input, problems);
    g_autoptr(GError) error = NULL;
    if (text && !tm_file_save_xml(output, text, &error))
        tm_problems_add(problems, TM_SEVERITY_ERROR, output, 0, "%s", error->message);
}

/* XML under one of these names would mislead, and might replace the only copy of a saved game. */
static gboolean promises_another_format(const char *path)
{
    static const char *const suffixes[] = {".jcz", ".json", ".png", ".svg", ".pdf", TM_PACK_SUFFIX};
    for (guint i = 0; i < G_N_ELEMENTS(suffixes); i++)
        if (tm_path_has_suffix(path, suffixes[i]))
            return TRUE;
    return FALSE;
}

static TmExit convert(const TmInvocation *invocation)
{
    if (!output)
        return tm_cli_usage_error(_("Name the file to write, with -o OUT."));
    int to_jcz = FALSE;
    if (!tm_cli_read_keyword("--to", target, TM_NAMES("tilemoot", "jcz"), &to_jcz))
        return TM_EXIT_UNUSABLE;
    if (promises_another_format(output) || (!to_jcz && tm_jcz_names_addon(output)))
        return tm_cli_usage_error(
            _("“convert” writes XML, so “%s” is the wrong name for it. End it in .xml."), output);

    g_autoptr(TmProblems) problems = tm_problems_new();
    convert_file(invocation->arguments[0], to_jcz, problems);
    return tm_cli_report_product(invocation, problems, output, NULL, 0);
}

const TmCommand tm_command_convert = {
    .name = "convert",
    .synopsis = N_("IN -o OUT"),
    .summary = N_("Write a saved game, or anything else that can be read, in Tilemoot's own formats"),
    .details = N_("Examples:\n  tilemoot-cli convert game.jcz -o game.xml\n  tilemoot-cli convert base -o "
                  "my-tiles.xml\n  tilemoot-cli convert river.xml --set river/2:1 -o river-2.xml\n  "
                  "tilemoot-cli convert mill.xml --to jcz -o mill-jcz.xml"),
    .options = entries,
    .arity = TM_TAKES_ONE_FILE,
    .run = convert,
};
