#include "formats/reach.h"

#include "formats/file.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

char *tm_reach_path(const char *written, const char *source)
{
    g_autofree char *folder = g_path_get_dirname(source ? source : "");
    g_autofree char *absolute_folder = g_canonicalize_filename(folder, NULL);
    g_autofree char *portable = g_strdelimit(g_strdup(written), "\\", '/');
    return g_canonicalize_filename(portable, absolute_folder);
}

gboolean tm_reach_check_local(const char *written, GError **error)
{
    g_autofree char *path = g_strdelimit(g_strdup(written), "\\", '/');
    const char *scheme = g_uri_peek_scheme(path);
    gboolean is_address = scheme && strlen(scheme) > 1 && path[strlen(scheme) + 1] == '/';
    if (!is_address && !g_str_has_prefix(path, "//") && !g_str_has_prefix(path, "/?"))
        return TRUE;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                        _("This is an address, not the path of a file on this computer."));
    return FALSE;
}

typedef struct {
    char *folders[2]; /* With links followed. The second may be NULL */
    GPtrArray *found;
} Search;

static Search start_search(const char *file, const char *also)
{
    g_autofree char *folder = g_path_get_dirname(file);
    return (Search){{tm_file_real_path(folder), also ? tm_file_real_path(also) : NULL}, g_ptr_array_new()};
}

static GStrv end_search(Search *search)
{
    g_free(search->folders[0]);
    g_free(search->folders[1]);
    g_ptr_array_add(search->found, NULL);
    return (GStrv)g_ptr_array_free(search->found, FALSE);
}

static void add_file(Search *search, const char *path)
{
    g_autofree char *real = tm_file_real_path(path);
    for (guint i = 0; i < G_N_ELEMENTS(search->folders); i++)
        if (search->folders[i] && tm_path_below(search->folders[i], real))
            return;
    if (!g_ptr_array_find_with_equal_func(search->found, real, g_str_equal, NULL))
        g_ptr_array_add(search->found, g_steal_pointer(&real));
}

static void add_sets(Search *search, const TmScenario *scenario)
{
    for (guint i = 0; i < scenario->uses->len; i++) {
        const TmUse *use = &g_array_index(scenario->uses, TmUse, i);
        g_autofree char *path = use->file && use->set ? tm_reach_path(use->file, scenario->file) : NULL;
        if (path)
            add_file(search, path);
    }
}

GStrv tm_scenario_outside_files(const TmScenario *scenario, const char *also)
{
    Search search = start_search(scenario->file ? scenario->file : "", also);
    if (scenario->file)
        add_sets(&search, scenario);
    return end_search(&search);
}

GStrv tm_course_outside_files(const TmCourse *course)
{
    Search search = start_search(course->file ? course->file : "", NULL);
    for (guint i = 0; i < course->lessons->len; i++) {
        const TmLesson *lesson = tm_course_lesson(course, i);
        if (lesson->file && lesson->scenario) {
            add_file(&search, lesson->file);
            add_sets(&search, lesson->scenario);
        }
    }
    return end_search(&search);
}
