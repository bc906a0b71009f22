#include "formats/course/read.h"

#include <glib/gi18n-lib.h>

#include "formats/open.h"
#include "formats/scenario/builtin.h"
#include "formats/xml/read.h"

static const TmXmlLimit limits[] = {
    {"lesson", TM_MAX_LESSONS, N_("A course can have at most {max} lessons.")},
    {NULL, 0, NULL},
};

static void open_builtin(const TmXmlElement *element, const char *id, TmLesson *lesson)
{
    lesson->id = g_ascii_strdown(id, -1);
    lesson->scenario = tm_builtin_scenario(lesson->id, NULL);
    if (lesson->scenario)
        return;
    g_auto(GStrv) ids = tm_builtin_scenario_ids();
    TmProblem *problem = tm_xml_error(element, "scenario", _("There is no built-in scenario “%s”."), id);
    tm_xml_suggest(problem, element, "scenario", id, (const char *const *)ids);
}

static char *locate(const char *file, const char *course)
{
    g_autofree char *folder = g_path_get_dirname(course ? course : "");
    g_autofree char *written = g_strdelimit(g_strdup(file), "\\", '/');
    return g_path_is_absolute(file) ? g_strdup(file) : g_build_filename(folder, written, NULL);
}

/* A scenario's own mistakes are for whoever plays it to report. */
static void open_file(const TmXmlElement *element, const char *file, TmLesson *lesson)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    lesson->file = locate(file, element->document->file);
    g_autofree char *text = tm_file_load_text(lesson->file, problems);
    lesson->scenario = text ? tm_open_scenario_text(text, lesson->file, NULL, problems) : NULL;
    if (!lesson->scenario)
        tm_xml_error(element, "file", _("The lesson “%1$s” cannot be opened. %2$s"), file,
                     tm_problems_get(problems, 0)->message);
}

static void read_lesson(TmCourse *course, const TmXmlElement *element)
{
    tm_xml_check_attributes(element, TM_NAMES("scenario", "file"));
    tm_xml_check_children(element, NULL);
    tm_xml_check_no_text(element);
    const char *id = tm_xml_get(element, "scenario");
    const char *file = tm_xml_get(element, "file");
    if (!id == !file) {
        tm_xml_error(element, NULL, _("<lesson> needs either “scenario”, for a built-in one, or “file”."));
        return;
    }
    TmLesson lesson = {.line = element->line};
    if (id)
        open_builtin(element, id, &lesson);
    else
        open_file(element, file, &lesson);
    g_array_append_val(course->lessons, lesson);
}

static void read_note(TmCourse *course, const TmXmlElement *element)
{
    tm_xml_check_attributes(element, NULL);
    tm_xml_check_children(element, NULL);
    g_autofree char *before = course->note;
    g_autofree char *text = tm_xml_get_prose(element);
    course->note = before ? g_strconcat(before, "\n\n", text, NULL) : g_steal_pointer(&text);
}

TmCourse *tm_course_read_text(const char *text, const char *file, TmProblems *problems)
{
    g_autoptr(TmXmlDocument) document = tm_xml_parse(text, file, limits, problems);
    if (!document || !tm_xml_check_root(document, "course", TM_COURSE_FORMAT))
        return NULL;
    const TmXmlElement *root = document->root;
    TmCourse *course = tm_course_new();
    course->file = g_strdup(file);
    course->title = g_strdup(tm_xml_get(root, "title"));
    tm_xml_check_attributes(root, TM_NAMES("format", "title"));
    tm_xml_check_children(root, TM_NAMES("note", "lesson"));
    tm_xml_check_no_text(root);
    TM_XML_FOREACH_CHILD (child, root) {
        if (tm_xml_is(child, "note"))
            read_note(course, child);
        else if (tm_xml_is(child, "lesson"))
            read_lesson(course, child);
    }
    if (!tm_xml_child(root, "lesson", 0))
        tm_xml_error(root, NULL,
                     _("The course has no lessons. Add one, such as <lesson file=\"first.xml\"/>."));
    return course;
}
