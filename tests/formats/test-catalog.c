/* The built-in sets in their groups, and the boxes. */
#include "formats/catalog.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/read.h"
#include "formats/tileset/write.h"
#include "scenario/timeline.h"
#include "tiles/declarations.h"

static void test_every_set_is_presented(void)
{
    guint count = 0;
    for (TmTileSet *const *set = tm_catalog_sets(); *set; set++, count++) {
        if (!strstr(tm_builtin_tile_set_text((*set)->id), " group=\"") || !tm_set_summary(*set))
            g_test_fail_printf("%s needs a group and a description", (*set)->id);
        g_assert_true(!set[1] || set[1]->group >= set[0]->group);
    }
    g_assert_cmpuint(count, ==, g_strv_length((GStrv)tm_builtin_tile_set_ids()));
    g_assert_cmpstr(tm_catalog_sets()[0]->id, ==, "base");
}

static void test_every_option_is_explained(void)
{
    for (TmTileSet *const *set = tm_catalog_sets(); *set; set++)
        for (guint i = 0; i < (*set)->declared->options->len; i++) {
            const TmDeclaredOption *option = (*set)->declared->options->pdata[i];
            g_assert_nonnull(option->text);
            for (GStrv choice = option->choices; choice && *choice; choice++)
                if (!strstr(option->text, *choice))
                    g_test_fail_printf("%s does not explain “%s”", option->id, *choice);
        }
}

static void test_search(void)
{
    const TmTileSet *set = tm_builtin_tile_set("sagrada-familia");
    g_assert_true(tm_set_matches(set, NULL, "FAMÍLIA sagr"));
    g_assert_true(tm_set_matches(set, NULL, "fan basilica"));
    g_assert_false(tm_set_matches(set, NULL, "sagrada dragon"));
    g_assert_true(tm_set_matches(set, "A dragon", "sagrada dragon"));
}

static void test_group_in_files(void)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmTileSet) silent = tm_tile_set_read_text("<tileset id='a'/>", "a.xml", problems);
    g_autoptr(TmTileSet) mini = tm_tile_set_read_text("<tileset id='a' group='mini'/>", "a.xml", problems);
    g_autofree char *written = tm_tile_set_write(mini);
    g_assert_cmpint(silent->group, ==, TM_SET_FAN);
    g_assert_nonnull(strstr(written, "group=\"mini\""));
    g_assert_false(tm_problems_has_errors(problems));
    g_autoptr(TmTileSet) slip = tm_tile_set_read_text("<tileset id='a' group='minni'/>", "a.xml", problems);
    g_assert_true(tm_problems_has_errors(problems));
}

static void test_boxes_can_be_played(void)
{
    g_assert_nonnull(tm_catalog_find_box("big-box-3"));
    for (const TmScenario *const *box = tm_catalog_boxes(); *box; box++) {
        g_autoptr(TmTimeline) timeline = tm_timeline_new((TmScenario *)*box);
        g_assert_true(tm_timeline_is_ok(timeline));
        g_assert_null(tm_builtin_tile_set((*box)->file));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/catalog/every-set-is-presented", test_every_set_is_presented);
    g_test_add_func("/catalog/every-option-is-explained", test_every_option_is_explained);
    g_test_add_func("/catalog/search", test_search);
    g_test_add_func("/catalog/group-in-files", test_group_in_files);
    g_test_add_func("/catalog/boxes-can-be-played", test_boxes_can_be_played);
    return g_test_run();
}
