#include "app/puzzle/record.h"

#include "formats/puzzles.h"

#define GROUP "solved"

static char *store_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "tilemoot", "puzzles.ini", NULL);
}

static GKeyFile *load(void)
{
    g_autofree char *path = store_path();
    GKeyFile *store = g_key_file_new();
    g_key_file_load_from_file(store, path, G_KEY_FILE_NONE, NULL);
    return store;
}

static TmPuzzleRecord look_up(GKeyFile *store, const char *id)
{
    if (!g_key_file_has_key(store, GROUP, id, NULL))
        return TM_PUZZLE_UNTRIED;
    return g_key_file_get_boolean(store, GROUP, id, NULL) ? TM_PUZZLE_SOLVED : TM_PUZZLE_FAILED;
}

TmPuzzleRecord tm_puzzle_record(const char *id)
{
    g_autoptr(GKeyFile) store = load();
    return look_up(store, id);
}

/* If this fails, the puzzle is merely offered again. */
void tm_puzzle_set_record(const char *id, TmPuzzleRecord record)
{
    g_autoptr(GKeyFile) store = load();
    g_autofree char *path = store_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_key_file_set_boolean(store, GROUP, id, record == TM_PUZZLE_SOLVED);
    if (g_mkdir_with_parents(folder, 0700) == 0)
        g_key_file_save_to_file(store, path, NULL);
}

char *tm_puzzle_next_id(const char *id)
{
    g_autoptr(GKeyFile) store = load();
    g_auto(GStrv) ids = tm_builtin_puzzle_ids();
    guint count = g_strv_length(ids);
    guint here = 0;
    while (here + 1 < count && !g_str_equal(ids[here], id))
        here++;
    for (guint ahead = 1; ahead < count; ahead++)
        if (look_up(store, ids[(here + ahead) % count]) != TM_PUZZLE_SOLVED)
            return g_strdup(ids[(here + ahead) % count]);
    return g_strdup(ids[here + 1]);
}
