#include "app/document/store.h"

static char *find_path(const char *name)
{
    return g_build_filename(g_get_user_data_dir(), "tilemoot", name, NULL);
}

GKeyFile *tm_store_load(const char *name)
{
    g_autofree char *path = find_path(name);
    GKeyFile *store = g_key_file_new();
    g_key_file_load_from_file(store, path, G_KEY_FILE_NONE, NULL);
    return store;
}

void tm_store_save(GKeyFile *store, const char *name)
{
    g_autofree char *path = find_path(name);
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0700) == 0)
        g_key_file_save_to_file(store, path, NULL);
}
