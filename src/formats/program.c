#include "formats/program.h"

/* Symbolic links that are followed, at most. */
#define MAX_LINKS 8

static char *program_folder;

void tm_program_init(const char *name)
{
#ifdef G_OS_WIN32
    /* There argv[0] may have lost letters of the folder's name. */
    g_autofree char *prefix = g_win32_get_package_installation_directory_of_module(NULL);
    g_autofree char *bin = g_build_filename(prefix, "bin", NULL);
    program_folder = g_strdup(g_file_test(bin, G_FILE_TEST_IS_DIR) ? bin : prefix);
#else
    g_autofree char *path = name ? g_find_program_in_path(name) : NULL;
    for (int i = 0; path && i < MAX_LINKS; i++) {
        g_free(program_folder);
        program_folder = g_path_get_dirname(path);
        g_autofree char *target = g_file_read_link(path, NULL);
        g_free(path);
        path = target ? g_canonicalize_filename(target, program_folder) : NULL;
    }
#endif
}

char *tm_program_find_folder(const char *built, const char *installed)
{
    if (!program_folder)
        return NULL;
    g_autofree char *beside = g_build_filename(program_folder, built, NULL);
    if (g_file_test(beside, G_FILE_TEST_IS_DIR))
        return g_steal_pointer(&beside);
    g_autofree char *under_prefix = g_build_filename(program_folder, "..", installed, NULL);
    return g_file_test(under_prefix, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&under_prefix) : NULL;
}
