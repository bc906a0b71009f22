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
    /* In a build folder, under a prefix, and in a macOS bundle, where the program is in Contents/MacOS. */
    const char *const places[][2] = {{".", built}, {"..", installed}, {"../Resources", installed}};
    for (guint i = 0; program_folder && i < G_N_ELEMENTS(places); i++) {
        g_autofree char *path = g_build_filename(program_folder, places[i][0], places[i][1], NULL);
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            return g_steal_pointer(&path);
    }
    return NULL;
}
