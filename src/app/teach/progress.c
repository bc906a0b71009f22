#include "app/teach/progress.h"

#include <glib/gi18n-lib.h>

#include "app/document/store.h"
#include "formats/course/builtin.h"
#include "formats/course/read.h"
#include "formats/file.h"

/* It has a group for each course, and in that a key for each finished lesson. Both are escaped as in a URI.
 */
#define STORE "progress.ini"

static char *escape(const char *name)
{
    return g_uri_escape_string(name, "/", FALSE);
}

static gboolean has(GKeyFile *store, const char *course, const char *entry)
{
    g_autofree char *group = escape(course);
    g_autofree char *key = escape(entry);
    return g_key_file_has_key(store, group, key, NULL);
}

/* If this fails, the lesson is merely offered again. */
static void add(const char *course, const char *entry)
{
    g_autoptr(GKeyFile) store = tm_store_load(STORE);
    g_autofree char *group = escape(course);
    g_autofree char *key = escape(entry);
    if (has(store, course, entry))
        return;
    g_key_file_set_boolean(store, group, key, TRUE);
    tm_store_save(store, STORE);
}

TmCourse *tm_progress_open_course(const char *name, TmProblems *problems)
{
    if (!g_path_is_absolute(name))
        return tm_builtin_course(name);
    g_autofree char *text = tm_file_load_text(name, problems);
    g_autoptr(TmCourse) course = text ? tm_course_read_text(text, name, problems) : NULL;
    return course && course->lessons->len > 0 ? g_steal_pointer(&course) : NULL;
}

GStrv tm_progress_list_courses(void)
{
    g_autoptr(GKeyFile) store = tm_store_load(STORE);
    g_auto(GStrv) groups = g_key_file_get_groups(store, NULL);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (char **group = groups; *group; group++) {
        g_autofree char *name = g_uri_unescape_string(*group, NULL);
        if (name && g_path_is_absolute(name))
            g_strv_builder_add(paths, name);
    }
    return g_strv_builder_end(paths);
}

void tm_progress_add_course(const char *path)
{
    add(path, "_opened");
}

void tm_progress_finish(const char *course_name, const TmLesson *lesson)
{
    add(course_name, tm_lesson_name(lesson));
}

guint tm_progress_count(const char *course_name, const TmCourse *course)
{
    g_autoptr(GKeyFile) store = tm_store_load(STORE);
    guint count = 0;
    for (guint i = 0; i < course->lessons->len; i++)
        count += has(store, course_name, tm_lesson_name(tm_course_lesson(course, i)));
    return count;
}

guint tm_progress_next(const char *course_name, const TmCourse *course)
{
    g_autoptr(GKeyFile) store = tm_store_load(STORE);
    for (guint i = 0; i < course->lessons->len; i++)
        if (!has(store, course_name, tm_lesson_name(tm_course_lesson(course, i))))
            return i;
    return 0;
}

GMenuModel *tm_progress_menu(const char *course_name, const TmCourse *course)
{
    g_autoptr(GKeyFile) store = tm_store_load(STORE);
    GMenu *menu = g_menu_new();
    for (guint i = 0; i < course->lessons->len; i++) {
        const TmLesson *lesson = tm_course_lesson(course, i);
        g_autofree char *title = tm_lesson_title(lesson);
        g_autoptr(GString) label = g_string_new(NULL);
        g_string_printf(label,
                        has(store, course_name, tm_lesson_name(lesson)) ? _("%1$u. %2$s ✓") : _("%1$u. %2$s"),
                        i + 1, title);
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "lab.open-lesson", "(^ayu)", course_name, i);
        g_menu_append_item(menu, item);
    }
    return G_MENU_MODEL(menu);
}

static char *title_or_name(const char *title, const char *file)
{
    return title && *title ? g_strdup(title) : g_filename_display_basename(file);
}

char *tm_course_title(const TmCourse *course)
{
    return title_or_name(course->title, course->file);
}

char *tm_lesson_title(const TmLesson *lesson)
{
    return title_or_name(lesson->scenario ? lesson->scenario->title : NULL, tm_lesson_name(lesson));
}
