/* tilemoot-cli convert: writes anything that can be read as a tile set or a scenario. */
#include "cli/output.h"
#include "formats/course/write.h"
#include "formats/open.h"
#include "formats/scenario/write.h"
#include "formats/xml/edit.h"

#include <glib/gi18n-lib.h>

static char *output;

static const GOptionEntry entries[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The XML file to write"), N_("OUT")},
    G_OPTION_ENTRY_NULL,
};

static char *folder_of(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_canonicalize_filename(folder, NULL);
}

/* Keeps the text, comments and all, but points each <use file> at the same tile set from the new folder. */
static char *move_scenario(const char *text, const char *input)
{
    g_autofree char *old_folder = folder_of(input);
    g_autofree char *new_folder = folder_of(output);
    g_autoptr(TmXmlDocument) document = tm_scenario_parse(text, input, NULL);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    TM_XML_FOREACH_CHILD (child, document->root) {
        g_autofree char *file = tm_xml_is(child, "use") ? g_strdup(tm_xml_get(child, "file")) : NULL;
        if (!file || g_path_is_absolute(g_strstrip(file)) || g_str_equal(old_folder, new_folder))
            continue;
        g_autofree char *target = g_canonicalize_filename(file, old_folder);
        g_autofree char *path = tm_file_relative_path(new_folder, target);
        tm_xml_edit_set(edit, child, "file", path);
    }
    return tm_xml_edit_apply(edit);
}

static char *converted_text(const TmOpened *opened, const char *input)
{
    if (opened->kind == TM_FILE_TILE_SET)
        return g_strdup(opened->text);
    if (opened->kind == TM_FILE_SCENARIO)
        return move_scenario(opened->text, input);
    return opened->course ? tm_course_write(opened->course, output) : tm_scenario_write(opened->scenario);
}

static void convert_file(const char *input, TmProblems *problems)
{
    g_autoptr(TmOpened) opened = tm_open(input, problems);
    if (!opened || tm_problems_has_errors(problems))
        return;
    g_autofree char *text = converted_text(opened, input);
    g_autoptr(GError) error = NULL;
    if (!tm_file_save_xml(output, text, &error))
        tm_problems_add(problems, TM_SEVERITY_ERROR, output, 0, "%s", error->message);
}

/* XML under one of these names would mislead, and might replace the only copy of a saved game. */
static gboolean promises_another_format(const char *path)
{
    static const char *const suffixes[] = {".jcz", ".json", ".png", ".svg", ".pdf"};
    g_autofree char *name = g_ascii_strdown(path, -1);
    for (guint i = 0; i < G_N_ELEMENTS(suffixes); i++)
        if (g_str_has_suffix(name, suffixes[i]))
            return TRUE;
    return FALSE;
}

static TmExit convert(const TmInvocation *invocation)
{
    if (!output)
        return tm_cli_usage_error(_("Name the file to write, with -o OUT."));
    if (promises_another_format(output))
        return tm_cli_usage_error(
            _("“convert” writes XML, so “%s” is the wrong name for it. End it in .xml."), output);

    g_autoptr(TmProblems) problems = tm_problems_new();
    convert_file(invocation->arguments[0], problems);
    gboolean ok = !tm_problems_has_errors(problems);
    tm_cli_print_problems(problems);
    if (invocation->json) {
        g_autoptr(JsonBuilder) json = tm_cli_json_report(invocation->arguments[0], ok, problems);
        tm_cli_json_string(json, "output", ok ? output : NULL);
        tm_cli_json_print(json);
    }
    return ok ? TM_EXIT_OK : TM_EXIT_UNUSABLE;
}

const TmCommand tm_command_convert = {
    .name = "convert",
    .synopsis = N_("IN -o OUT"),
    .summary = N_("Write a saved game, or anything else that can be read, in Tilemoot's own formats"),
    .details = N_("Examples:\n  tilemoot-cli convert game.jcz -o game.xml\n  tilemoot-cli convert base -o "
                  "my-tiles.xml"),
    .options = entries,
    .arity = TM_TAKES_ONE_FILE,
    .run = convert,
};
