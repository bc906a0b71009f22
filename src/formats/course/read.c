#include "formats/course/read.h"

#include <glib/gi18n-lib.h>

#include "formats/open.h"
#include "formats/reach.h"
#include "formats/scenario/builtin.h"
#include "formats/tileset/read.h"
#include "formats/xml/read.h"

#define ROW(attribute, words)                                          \
    {                                                                  \
        .name = (attribute), .type = TM_ATTRIBUTE_TEXT, .doc = (words) \
    }

const TmRuleElement tm_course_grammar[] = {
    {"course", .help = N_("Lessons in order"),
     TM_ATTRIBUTES(ROW("format", "The version of the file format"), ROW("title", "Its title")),
     TM_NAMES("note", "lesson")},
    {"note", .help = N_("A remark in words"), TM_NO_ATTRIBUTES, TM_NO_CHILDREN, .has_text = TRUE},
    {"lesson", .help = N_("One scenario of a course"),
     TM_ATTRIBUTES(ROW("scenario", "The id of a built-in scenario"),
                   ROW("file", "Or a scenario’s file, from the course’s folder")),
     TM_NO_CHILDREN},
    {.name = NULL},
};

static void check_element(const TmXmlElement *element)
{
    tm_xml_check_element(element, tm_grammar_find(tm_course_grammar, element->name));
}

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

/* Each file is read once, however many lessons name it. The tables are by file_key(). */
typedef struct {
    GHashTable *scenarios; /* Of TmScenario */
    GHashTable *faults;    /* Of the first message about a scenario that could not be read */
    GHashTable *sets;      /* Of TmTileSet, or NULL */
} Files;

/* A link to a file is another file, as the paths in it start from the link's folder. */
static char *file_key(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *real_folder = tm_file_real_path(folder);
    g_autofree char *name = g_path_get_basename(path);
    return g_build_filename(real_folder, name, NULL);
}

static void drop_set(gpointer set)
{
    if (set)
        tm_tile_set_unref(set);
}

static TmTileSet *load_set(const char *path, TmProblems *problems, gpointer data)
{
    Files *files = data;
    g_autofree char *key = file_key(path);
    TmTileSet *set = NULL;
    if (!g_hash_table_lookup_extended(files->sets, key, NULL, (gpointer *)&set)) {
        set = tm_tile_set_read_file(path, problems);
        g_hash_table_insert(files->sets, g_steal_pointer(&key), set);
    }
    return set ? tm_tile_set_ref(set) : NULL;
}

/* A scenario's own mistakes are for whoever plays it to report. */
static void load_scenario(Files *files, const char *path, const char *key)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autofree char *text = tm_file_load_text(path, problems);
    TmScenario *scenario =
        text ? tm_open_scenario_text(text, path, &(TmSetLoader){load_set, files}, problems) : NULL;
    if (scenario)
        g_hash_table_insert(files->scenarios, g_strdup(key), scenario);
    else
        g_hash_table_insert(files->faults, g_strdup(key), g_strdup(tm_problems_get(problems, 0)->message));
}

static void open_file(Files *files, const TmXmlElement *element, const char *file, TmLesson *lesson)
{
    g_autoptr(GError) error = NULL;
    lesson->file = locate(file, element->document->file);
    g_autofree char *key = tm_reach_check_local(file, &error) ? file_key(lesson->file) : NULL;
    if (key && !g_hash_table_contains(files->scenarios, key) && !g_hash_table_contains(files->faults, key))
        load_scenario(files, lesson->file, key);
    TmScenario *scenario = key ? g_hash_table_lookup(files->scenarios, key) : NULL;
    if (scenario)
        lesson->scenario = tm_scenario_ref(scenario);
    else
        tm_xml_error(element, "file", _("The lesson “%1$s” cannot be opened. %2$s"), file,
                     key ? (const char *)g_hash_table_lookup(files->faults, key) : error->message);
}

static void read_lesson(TmCourse *course, Files *files, const TmXmlElement *element)
{
    check_element(element);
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
        open_file(files, element, file, &lesson);
    g_array_append_val(course->lessons, lesson);
}

static char *read_notes(const TmXmlElement *root)
{
    g_autoptr(GPtrArray) notes = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    TM_XML_FOREACH_CHILD (child, root) {
        if (!tm_xml_is(child, "note"))
            continue;
        check_element(child);
        g_ptr_array_add(notes, tm_xml_get_prose(child));
    }
    return notes->len > 0 ? g_strjoinv("\n\n", (GStrv)notes->pdata) : NULL;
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
    check_element(root);
    course->note = read_notes(root);
    g_autoptr(GHashTable) scenarios =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)tm_scenario_unref);
    g_autoptr(GHashTable) faults = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) sets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, drop_set);
    Files files = {scenarios, faults, sets};
    TM_XML_FOREACH_CHILD (child, root)
        if (tm_xml_is(child, "lesson"))
            read_lesson(course, &files, child);
    if (!tm_xml_child(root, "lesson", 0))
        tm_xml_error(root, NULL,
                     _("The course has no lessons. Add one, such as <lesson file=\"first.xml\"/>."));
    return course;
}
