#include "publish/print/companions.h"

#include "base/spelling.h"
#include "formats/file.h"
#include "formats/reach.h"
#include "formats/references.h"
#include "formats/scenario/builtin.h"
#include "formats/tileset/read.h"

/* A set may lie in a crowded folder, such as the home folder. */
#define MOST_NAMES_SEEN 20000

typedef struct {
    TmFileKind kind;
    const char *const *used; /* It looks for files of the kind that name one of these */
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

/* A file that is broken, or in the wrong encoding, still counts: its author should hear of it. */
static gboolean uses_set(const Search *search, const char *path)
{
    g_autoptr(GBytes) bytes = tm_path_has_suffix(path, ".xml") ? tm_file_read_bytes(path, NULL) : NULL;
    g_autofree char *text = bytes ? tm_text_decode(bytes, NULL) : NULL;
    if (bytes && !text)
        text = g_utf8_make_valid(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    g_auto(GStrv) files =
        text && tm_file_kind(text) == search->kind ? tm_references_list(text, TM_REFERENCE_DOCUMENT) : NULL;
    for (GStrv file = files; file && *file; file++) {
        g_autofree char *used = tm_reach_path(*file, path);
        if (g_strv_contains(search->used, used))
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
        else if (uses_set(search, path))
            g_ptr_array_add(search->found, g_steal_pointer(&path));
    }
}

static GStrv find(const char *set_path, gboolean with_courses)
{
    g_autofree char *path = g_canonicalize_filename(set_path, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    GPtrArray *found = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint pass = 0; pass < (with_courses ? 2 : 1); pass++) {
        g_auto(GStrv) used = g_strdupv(pass == 0 ? (char *[]){path, NULL} : (GStrv)found->pdata);
        g_autoptr(GPtrArray) below = g_ptr_array_new_with_free_func(g_free);
        Search search = {pass == 0 ? TM_FILE_SCENARIO : TM_FILE_COURSE, (const char *const *)used, found, 0};
        search_folder(&search, folder, below);
        for (guint i = 0; i < below->len; i++)
            search_folder(&search, below->pdata[i], NULL);
    }
    g_ptr_array_sort(found, tm_compare_strings);
    return (GStrv)g_ptr_array_free(found, FALSE);
}

GStrv tm_find_companions(const char *set_path)
{
    return find(set_path, FALSE);
}

GStrv tm_find_companions_and_courses(const char *set_path)
{
    return find(set_path, TRUE);
}

GStrv tm_find_courses(const char *scenario_path)
{
    g_autofree char *path = g_canonicalize_filename(scenario_path, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *above = g_path_get_dirname(folder);
    Search search = {TM_FILE_COURSE, TM_NAMES(path), g_ptr_array_new_null_terminated(1, NULL, TRUE), 0};
    search_folder(&search, folder, NULL);
    if (!g_str_equal(above, folder))
        search_folder(&search, above, NULL);
    g_ptr_array_sort(search.found, tm_compare_strings);
    return (GStrv)g_ptr_array_free(search.found, FALSE);
}

static TmTileSet *load_set(const char *path, TmProblems *problems, gpointer data)
{
    const TmSeenSet *seen = data;
    g_autofree char *own = tm_file_real_path(seen->file);
    g_autofree char *wanted = tm_file_real_path(path);
    return g_str_equal(wanted, own) ? tm_tile_set_ref(seen->set) : tm_tile_set_open(path, problems);
}

TmSetLoader tm_seen_set_loader(TmSeenSet *seen)
{
    return (TmSetLoader){load_set, seen};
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
