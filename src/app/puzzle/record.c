#include "app/puzzle/record.h"

#include "app/document/store.h"
#include "formats/puzzles.h"

#define STORE "puzzles.ini"
#define GROUP "solved"

static TmPuzzleRecord look_up(GKeyFile *store, const char *id)
{
    if (!g_key_file_has_key(store, GROUP, id, NULL))
        return TM_PUZZLE_UNTRIED;
    return g_key_file_get_boolean(store, GROUP, id, NULL) ? TM_PUZZLE_SOLVED : TM_PUZZLE_FAILED;
}

TmPuzzleRecord tm_puzzle_record(const char *id)
{
    g_autoptr(GKeyFile) store = tm_store_load(STORE);
    return look_up(store, id);
}

/* If this fails, the puzzle is merely offered again. */
void tm_puzzle_set_record(const char *id, TmPuzzleRecord record)
{
    g_autoptr(GKeyFile) store = tm_store_load(STORE);
    g_key_file_set_boolean(store, GROUP, id, record == TM_PUZZLE_SOLVED);
    tm_store_save(store, STORE);
}

char *tm_puzzle_next_id(const char *id)
{
    g_autoptr(GKeyFile) store = tm_store_load(STORE);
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
