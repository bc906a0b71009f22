#include "publish/print/companions.h"

#include "formats/file.h"
#include "formats/scenario/builtin.h"
#include "formats/scenario/read.h"

/* A set may lie in a crowded folder, such as the home folder. */
#define MOST_NAMES_SEEN 20000

typedef struct {
    char *set_path;
    GPtrArray *found;
    guint seen;
} Search;

GStrv tm_scenario_text_uses(const char *text, const char *attribute)
{
    g_autoptr(GStrvBuilder) values = g_strv_builder_new();
    g_autoptr(TmXmlDocument) document =
        tm_file_kind(text) == TM_FILE_SCENARIO ? tm_scenario_parse(text, NULL, NULL) : NULL;
    for (const TmXmlElement *child = document ? document->root->first_child : NULL; child;
         child = child->next)
        if (tm_xml_is(child, "use") && tm_xml_get(child, attribute))
            g_strv_builder_add(values, tm_xml_get(child, attribute));
    return g_strv_builder_end(values);
}

static gboolean uses_set(const Search *search, const char *folder, const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    g_autofree char *text = g_str_has_suffix(lower, ".xml") ? tm_file_read_text(path, NULL) : NULL;
    g_auto(GStrv) files = tm_scenario_text_uses(text ? text : "", "file");
    for (GStrv file = files; *file; file++) {
        g_autofree char *used = g_canonicalize_filename(g_strdelimit(*file, "\\", '/'), folder);
        if (g_str_equal(used, search->set_path))
            return TRUE;
    }
    return FALSE;
}

/* Adds the folders that it meets to `below`, unless that is NULL. */
static void search_folder(Search *search, const char *folder, GPtrArray *below)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && search->seen++ < MOST_NAMES_SEEN && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (*name == '.' || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            continue;
        if (below && g_file_test(path, G_FILE_TEST_IS_DIR))
            g_ptr_array_add(below, g_steal_pointer(&path));
        else if (uses_set(search, folder, path))
            g_ptr_array_add(search->found, g_steal_pointer(&path));
    }
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GStrv tm_find_companions(const char *set_path)
{
    g_autofree char *path = g_canonicalize_filename(set_path, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GPtrArray) below = g_ptr_array_new_with_free_func(g_free);
    Search search = {path, g_ptr_array_new(), 0};
    search_folder(&search, folder, below);
    for (guint i = 0; i < below->len; i++)
        search_folder(&search, below->pdata[i], NULL);
    g_ptr_array_sort(search.found, compare_paths);
    g_ptr_array_add(search.found, NULL);
    return (GStrv)g_ptr_array_free(search.found, FALSE);
}

GStrv tm_find_builtin_companions(const char *set_id)
{
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    g_auto(GStrv) ids = tm_builtin_scenario_ids();
    for (GStrv id = ids; *id; id++) {
        g_autofree char *text = tm_builtin_scenario_text(*id);
        g_auto(GStrv) sets = tm_scenario_text_uses(text, "tileset");
        if (g_strv_contains((const char *const *)sets, set_id))
            g_strv_builder_add(found, *id);
    }
    return g_strv_builder_end(found);
}
