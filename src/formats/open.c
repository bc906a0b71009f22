#include "formats/open.h"

#include "formats/bga/read.h"
#include "formats/course/builtin.h"
#include "formats/jcz-tiles/read.h"
#include "formats/puzzles.h"
#include "formats/scenario/builtin.h"
#include "formats/scenario/line.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/read.h"

#include <glib/gi18n-lib.h>

/* A name that is no file may be a slip for a built-in id. */
static void suggest_id(TmProblem *problem, const char *name)
{
    g_auto(GStrv) scenarios = tm_builtin_scenario_ids();
    if (!tm_problem_suggest(problem, name, tm_builtin_tile_set_ids()) &&
        !tm_problem_suggest(problem, name, tm_builtin_course_ids()))
        tm_problem_suggest(problem, name, (const char *const *)scenarios);
}

static gboolean is_position_line(const char *name)
{
    return g_str_has_prefix(name, TM_LINE_PREFIX) && tm_text_has_position_line(name);
}

static char *load_text(const char *name, TmProblems *problems)
{
    if (tm_builtin_tile_set_text(name))
        return g_strdup(tm_builtin_tile_set_text(name));

    if ((tm_bga_is_link(name) && strchr(name, '#')) || is_position_line(name))
        return g_utf8_make_valid(name, -1);

    gboolean exists = g_file_test(name, G_FILE_TEST_EXISTS);
    char *text = exists ? NULL : tm_builtin_scenario_text(name);
    if (!exists && !text)
        text = tm_builtin_puzzle_text(name);
    if (!exists && !text)
        text = tm_builtin_course_text(name);
    if (text)
        return text;

    if (exists && tm_file_is_pack(name)) {
        tm_problems_add(problems, TM_SEVERITY_ERROR, name, 0, "%s",
                        _("This is a pack. Open it first, with “tilemoot-cli unpack”."));
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    text = tm_file_read_text(name, &error);
    if (text)
        return text;
    TmProblem *problem =
        tm_problems_add(problems, TM_SEVERITY_ERROR, name, tm_error_line(error), "%s", error->message);
    if (!exists && !strpbrk(name, "./" G_DIR_SEPARATOR_S))
        suggest_id(problem, name);
    return NULL;
}

/* Says where the text stops being XML, if it does: that is more help than what it is not. */
static void refuse_unknown(const char *text, const char *name, TmProblems *problems)
{
    g_autoptr(TmProblems) faults = tm_problems_new();
    gboolean blank = text[strspn(text, " \t\r\n")] == '\0';
    g_autoptr(TmXmlDocument) document =
        blank || strchr(text, '<') ? tm_xml_parse(text, name, NULL, faults) : NULL;
    if (tm_problems_has_errors(faults))
        tm_problems_take(problems, faults);
    else if (document && tm_xml_is(document->root, "game") && tm_xml_get(document->root, "app-version"))
        tm_problems_add(problems, TM_SEVERITY_ERROR, name, 1, "%s",
                        _("This file was saved by JCloisterZone 4 or earlier. Only games of version 5 and "
                          "later can be opened."));
    else
        tm_problems_add(problems, TM_SEVERITY_ERROR, name, 1, "%s",
                        _("This is not a tile set, a scenario or a JCloisterZone game."));
}

static TmScenario *read_scenario(const char *text, const char *file, const TmSetLoader *loader,
                                 GArray *assertions, TmProblems *problems)
{
    switch (tm_file_kind(text)) {
    case TM_FILE_SCENARIO:
        return tm_scenario_read_text(text, file, loader, problems);
    case TM_FILE_JCZ_GAME:
        if (tm_bga_is_link(text) || tm_bga_is_log(text))
            return tm_bga_read_text(text, file, problems);
        return tm_jcz_read_text(text, file, assertions, problems);
    case TM_FILE_TILE_SET:
    case TM_FILE_JCZ_TILES:
        tm_problems_add(problems, TM_SEVERITY_ERROR, file, 1, "%s",
                        _("This is a tile set, not a scenario or a game."));
        break;
    case TM_FILE_COURSE:
        tm_problems_add(problems, TM_SEVERITY_ERROR, file, 1, "%s",
                        _("This is a course, not a single scenario."));
        break;
    case TM_FILE_UNKNOWN:
        refuse_unknown(text, file, problems);
        break;
    }
    return NULL;
}

TmScenario *tm_open_scenario_text(const char *text, const char *file, const TmSetLoader *loader,
                                  TmProblems *problems)
{
    return read_scenario(text, file, loader, NULL, problems);
}

TmOpened *tm_open(const char *name, TmProblems *problems)
{
    char *text = load_text(name, problems);
    name = is_position_line(name) ? _("position.xml") : name;
    if (text && tm_text_has_position_line(text)) {
        g_autofree char *line = text;
        text = tm_position_line_to_xml(line, name, problems);
    }
    if (!text)
        return NULL;
    g_autoptr(TmOpened) opened = g_new0(TmOpened, 1);
    opened->text = text;
    opened->kind = tm_file_kind(text);
    opened->assertions = tm_assertions_new();
    if (opened->kind == TM_FILE_TILE_SET)
        opened->set = tm_tile_set_read_text(text, name, problems);
    else if (opened->kind == TM_FILE_JCZ_TILES)
        opened->set = tm_jcz_tiles_read(text, name, NULL, problems);
    else if (opened->kind == TM_FILE_COURSE)
        opened->course = tm_course_read_text(text, name, problems);
    else
        opened->scenario = read_scenario(text, name, NULL, opened->assertions, problems);
    return opened->set || opened->course || opened->scenario ? g_steal_pointer(&opened) : NULL;
}

void tm_opened_free(TmOpened *opened)
{
    g_clear_pointer(&opened->set, tm_tile_set_unref);
    g_clear_pointer(&opened->scenario, tm_scenario_unref);
    g_clear_pointer(&opened->course, tm_course_free);
    g_array_unref(opened->assertions);
    g_free(opened->text);
    g_free(opened);
}
