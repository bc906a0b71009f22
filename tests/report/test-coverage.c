#include "formats/tileset/builtin.h"
#include "formats/tileset/read.h"
#include "reports/coverage.h"

static TmCoverage *cover(TmTileSet *first, TmTileSet *second)
{
    g_autoptr(GPtrArray) sets = g_ptr_array_new();
    g_ptr_array_add(sets, first);
    if (second)
        g_ptr_array_add(sets, second);
    return tm_coverage_new(sets);
}

static void test_base_game(void)
{
    g_autoptr(TmCoverage) coverage = cover(tm_builtin_tile_set("base"), NULL);
    g_autoptr(GString) missing = g_string_new(NULL);
    guint64 copies = 0;
    for (guint i = 0; i < coverage->patterns->len; i++) {
        const TmEdgePattern *pattern = &g_array_index(coverage->patterns, TmEdgePattern, i);
        copies += pattern->copies;
        if (pattern->copies == 0)
            g_string_append_printf(missing, " %s", pattern->letters);
    }
    g_assert_cmpuint(coverage->patterns->len, ==, 24);
    g_assert_cmpuint(coverage->n_filled, ==, 17);
    g_assert_cmpuint(copies, ==, 72);
    g_assert_cmpstr(missing->str, ==, " CCFR CCRF CFCR CFFR CFRF CRCR CRFF");
}

static void test_walls_are_no_pattern(void)
{
    g_autoptr(TmCoverage) coverage = cover(tm_builtin_tile_set("base"), tm_builtin_tile_set("abbey-mayor"));
    g_assert_cmpuint(coverage->patterns->len, ==, 24);
}

static void test_every_pattern_makes_a_sound_tile(void)
{
    g_autoptr(TmCoverage) coverage = cover(tm_builtin_tile_set("base"), tm_builtin_tile_set("forests"));
    g_assert_cmpuint(coverage->patterns->len, ==, 70);
    for (guint i = 0; i < coverage->patterns->len; i++) {
        const TmEdgePattern *pattern = &g_array_index(coverage->patterns, TmEdgePattern, i);
        g_autofree char *text = tm_edge_pattern_add_tile(pattern, tm_builtin_tile_set_text("forests"));
        g_autoptr(TmTileSet) set = tm_tile_set_read_text(text, NULL, NULL);
        g_assert_nonnull(set);
        const TmTile *added = set->tiles->pdata[set->tiles->len - 1];
        TmTile sketch = tm_edge_pattern_sketch(pattern);
        char letters[TM_N_SIDES + 1];
        tm_tile_edge_letters(added, letters);
        g_assert_cmpstr(letters, ==, pattern->letters);
        g_assert_true(tm_tile_equal_rotated(added, 0, &sketch));
    }
}

static void test_foreign_terrain(void)
{
    const TmDeclaredTerrain *forest = tm_builtin_tile_set("forests")->declared->terrains->pdata[0];
    TmEdgePattern pattern = {
        .edges = {&tm_terrain_city, &tm_terrain_field, &tm_terrain_field, forest->terrain}};
    g_assert_null(tm_edge_pattern_add_tile(&pattern, tm_builtin_tile_set_text("base")));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/coverage/base-game", test_base_game);
    g_test_add_func("/coverage/walls", test_walls_are_no_pattern);
    g_test_add_func("/coverage/new-tiles", test_every_pattern_makes_a_sound_tile);
    g_test_add_func("/coverage/foreign-terrain", test_foreign_terrain);
    return g_test_run();
}
