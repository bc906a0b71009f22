/* Pins how each set and some mixes play. A row of signatures.txt changes only when a rule does; with
 * TILEMOOT_PIN=1 the test writes the file anew, with a row for every built-in set. */
#include "digest.h"
#include "formats/tileset/builtin.h"
#include "support/games.h"
#include "support/paths.h"

#include <string.h>

#define N_GAMES 3
#define DECISIONS_BETWEEN_TREES 150
#define TREE_DEPTH 3

/* The ways to make so many decisions. */
static guint64 count_tree(const TmGame *game, guint depth)
{
    g_auto(TmActionList) legal = {0};
    tm_game_legal(game, &legal);
    if (depth == 1 || legal.count == 0)
        return MAX(legal.count, 1);
    g_autoptr(TmGame) next = tm_game_copy(game);
    guint64 count = 0;
    for (guint i = 0; i < legal.count; i++) {
        tm_game_assign(next, game);
        tm_game_apply(next, &legal.actions[i]);
        count += count_tree(next, depth - 1);
    }
    return count;
}

static void add_trees(GString *row, TmGame *game)
{
    TmRandom random = tm_random_new(0, 0);
    for (guint tree = 0; tree < 2; tree++) {
        for (guint i = 0;
             !tm_game_is_over(game) && (i < DECISIONS_BETWEEN_TREES || !tm_game_tile_in_hand(game)); i++)
            tm_test_play_one(game, &random);
        g_string_append_printf(row, " %" G_GUINT64_FORMAT, count_tree(game, TREE_DEPTH));
    }
}

/* "plague europe: SIGNATURE COUNT COUNT", from games of two, three and four players. */
static char *work_out_row(const char *mix)
{
    g_autofree char *ids = g_strconcat("base ", mix, NULL);
    g_auto(GStrv) sets = g_strsplit(ids, " ", -1);
    g_autoptr(GString) trees = g_string_new(NULL);
    guint64 signature = 0;
    for (guint number = 0; number < N_GAMES; number++) {
        g_autoptr(TmSetup) setup = tm_test_setup_new(2 + number, (const char *const *)sets);
        g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
        g_autoptr(TmGame) game = tm_game_new_start(rules);
        if (number == 0) {
            g_autoptr(TmGame) copy = tm_game_copy(game);
            add_trees(trees, copy);
        }
        signature = tm_hash_mix(signature, tm_test_play_out(game, number));
    }
    return g_strdup_printf("%s: %016" G_GINT64_MODIFIER "x%s", mix, signature, trees->str);
}

static char *mix_of(const char *row)
{
    return g_strndup(row, strcspn(row, ":"));
}

static void test_row(gconstpointer row)
{
    g_autofree char *mix = mix_of(row);
    g_autofree char *actual = work_out_row(mix);
    g_assert_cmpstr(actual, ==, row);
}

static GPtrArray *list_mixes(GStrv rows)
{
    GPtrArray *mixes = g_ptr_array_new_with_free_func(g_free);
    for (GStrv row = rows; *row; row++)
        g_ptr_array_add(mixes, mix_of(*row));
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++)
        if (!g_ptr_array_find_with_equal_func(mixes, *id, g_str_equal, NULL))
            g_ptr_array_add(mixes, g_strdup(*id));
    return mixes;
}

static void test_every_set_has_a_row(gconstpointer rows)
{
    g_autoptr(GPtrArray) mixes = list_mixes((GStrv)rows);
    guint n_rows = g_strv_length((GStrv)rows);
    const char *unpinned = mixes->len > n_rows ? mixes->pdata[n_rows] : NULL;
    g_assert_cmpstr(unpinned, ==, NULL);
}

static gboolean pin(const char *path, GStrv rows)
{
    g_autoptr(GPtrArray) mixes = list_mixes(rows);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < mixes->len; i++) {
        g_autofree char *row = work_out_row(mixes->pdata[i]);
        g_string_append_printf(text, "%s\n", row);
    }
    return g_file_set_contents(path, text->str, -1, NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *path = tm_test_source_path("tests/engine/signatures.txt");
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(g_strchomp(text), "\n", -1);
    if (g_getenv("TILEMOOT_PIN"))
        return !pin(path, rows);
    for (GStrv row = rows; *row; row++) {
        g_autofree char *mix = g_strdelimit(mix_of(*row), " ", '+');
        g_autofree char *name = g_strconcat("/signatures/", mix, NULL);
        g_test_add_data_func(name, *row, test_row);
    }
    g_test_add_data_func("/signatures/every-set-has-a-row", rows, test_every_set_has_a_row);
    return g_test_run();
}
