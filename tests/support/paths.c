#include "support/paths.h"

#include "base/spelling.h"

#include <glib/gstdio.h>
#include <string.h>

char *tm_test_source_path(const char *relative)
{
    return g_test_build_filename(G_TEST_DIST, relative, NULL);
}

char *tm_test_shared_path(const char *relative)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "shared", relative, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);
    g_test_skip("There is no shared folder beside the source tree");
    return NULL;
}

GStrv tm_test_list_files(const char *folder, const char *suffix)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) dir = g_dir_open(folder, 0, &error);
    g_assert_no_error(error);

    GPtrArray *paths = g_ptr_array_new();
    for (const char *name = g_dir_read_name(dir); name; name = g_dir_read_name(dir))
        if (g_str_has_suffix(name, suffix))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, tm_compare_strings);
    g_ptr_array_add(paths, NULL);
    return (GStrv)g_ptr_array_free(paths, FALSE);
}

void tm_test_remove_tree(const char *path)
{
    g_autoptr(GDir) folder = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        tm_test_remove_tree(child);
    }
    g_remove(path);
}

static void remove_folder(gpointer data)
{
    char **folder = data;
    tm_test_remove_tree(*folder);
    g_clear_pointer(folder, g_free);
}

const char *tm_test_folder(void)
{
    static char *folder;
    if (!folder) {
        folder = g_dir_make_tmp("tilemoot-test-XXXXXX", NULL);
        g_assert_nonnull(folder);
        g_test_queue_destroy(remove_folder, &folder);
    }
    return folder;
}
