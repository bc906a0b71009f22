/* What each of the editor's commands does to the text. */
#include "formats/sample.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/edit.h"

/* Makes the result of a command the document. */
static void take(TmXmlDocument **document, char *text)
{
    g_assert_nonnull(text);
    g_clear_pointer(document, tm_xml_document_free);
    *document = tm_tile_set_parse(text, NULL, NULL);
    tm_tile_set_unref(sample_read(text));
    g_free(text);
}

static TmXmlDocument *open_text(char *text)
{
    TmXmlDocument *document = NULL;
    take(&document, text);
    return document;
}

static void assert_tile_text(const TmXmlDocument *document, guint tile, const char *expected)
{
    g_autofree char *text = tm_edit_copy_tiles(document, TM_ONE_TILE(tile));
    g_assert_cmpstr(g_strdelimit(text, "\"", '\''), ==, expected);
}

/* The edited text must be the document's with this one change. */
static void assert_change(const TmXmlDocument *document, char *edited, const char *old,
                          const char *replacement)
{
    g_autofree char *expected = sample_replace(document->text, old, replacement);
    g_assert_cmpstr(edited, ==, expected);
    g_free(edited);
}

static void assert_reads(const TmXmlDocument *document, guint n_tiles)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(document->text, NULL, problems);
    g_assert_cmpuint(tm_problems_count(problems, TM_SEVERITY_ERROR), ==, 0);
    g_assert_cmpuint(set->tiles->len, ==, n_tiles);
}

static void test_several_cells(void)
{
    g_autoptr(TmXmlDocument) document = open_text(tm_edit_new_set("mine", "Mine"));
    take(&document, TM_RESHAPE(document, 0, tm_draft_set_edge, TM_SIDE_E, &tm_terrain_city));
    g_assert_null(tm_edit_add_part(document, 0, (TmCell){2, 0}));
    take(&document, tm_edit_add_part(document, 0, (TmCell){1, 0}));
    assert_reads(document, 2);
    take(&document, TM_RESHAPE(document, 1, tm_draft_set_edge, TM_SIDE_W, &tm_terrain_road));
    g_assert_null(strstr(document->text, "city"));
    take(&document, tm_edit_rotate_tile(document, 1, 1));
    g_assert_nonnull(strstr(document->text, "at=\"0,1\""));
    take(&document, tm_edit_add_part(document, 1, (TmCell){1, 1}));
    take(&document, tm_edit_mirror_tile(document, 0));
    g_assert_nonnull(strstr(document->text, "at=\"-1,1\""));
    take(&document, tm_edit_count_tiles(document, TM_ONE_TILE(2), 4));
    assert_reads(document, 3);

    take(&document, tm_edit_duplicate_tiles(document, TM_ONE_TILE(1)));
    assert_reads(document, 6);
    take(&document, tm_edit_remove_last_part(document, 0));
    take(&document, tm_edit_move_tile(document, 0, 2));
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(document->text, NULL, NULL);
    g_assert_cmpuint(tm_tile_count_parts(set->tiles->pdata[0]), ==, 3);
    g_assert_cmpuint(((const TmTile *)set->tiles->pdata[3])->count, ==, 4);
    take(&document, tm_edit_delete_tiles(document, TM_ONE_TILE(2)));
    assert_reads(document, 2);
}

static void test_from_nothing(void)
{
    g_autoptr(TmXmlDocument) document = open_text(tm_edit_new_set("mine", "Mine & yours"));
    take(&document, TM_RESHAPE(document, 0, tm_draft_set_edge, TM_SIDE_N, &tm_terrain_city));
    take(&document, TM_RESHAPE(document, 0, tm_draft_set_edge, TM_SIDE_S, &tm_terrain_road));
    take(&document, TM_RESHAPE(document, 0, tm_draft_set_ends, 1, 0, TM_BIT(0)));
    take(&document, tm_edit_add_symbol(document, 0, 0, "pennant"));
    take(&document, tm_edit_add_tile(document, G_MAXUINT));
    take(&document, TM_RESHAPE(document, 1, tm_draft_set_edge, TM_SIDE_E, &tm_terrain_river));
    take(&document, TM_RESHAPE(document, 1, tm_draft_join, TM_SIDE_E, TM_SIDE_W));
    take(&document, TM_RESHAPE(document, 1, tm_draft_set_edge, TM_SIDE_S, &tm_terrain_road));
    take(&document, TM_RESHAPE(document, 1, tm_draft_join, TM_SIDE_N, TM_SIDE_S));
    take(&document, tm_edit_count_tiles(document, TM_ONE_TILE(1), 3));
    take(&document, tm_edit_set_attribute(document, "start", "B"));
    take(&document, tm_edit_set_tile_id(document, 1, "bridge"));
    g_assert_cmpstr(document->text, ==,
                    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                    "<tileset format=\"1\" id=\"mine\" name=\"Mine &amp; yours\" start=\"bridge\">\n"
                    "  <tile id=\"A\" edges=\"CFRF\">\n"
                    "    <city sides=\"N\" symbols=\"pennant\"/>\n"
                    "    <road sides=\"S\" to=\"city:N\"/>\n"
                    "  </tile>\n"
                    "  <tile id=\"bridge\" edges=\"RSRS\" count=\"3\">\n"
                    "    <river sides=\"E W\"/>\n"
                    "    <road sides=\"N S\" touches=\"river:E\"/>\n"
                    "  </tile>\n"
                    "</tileset>\n");
}

static void test_leaves_the_rest(void)
{
    g_autoptr(TmXmlDocument) document =
        open_text(sample_wrap("<tile id='A' my:mine='1'>\n"
                              "\t<road to='City:w' sides='s' /> <!-- gate -->\n"
                              "\t<city  sides='W, N' my:mine='2'/>\n"
                              "</tile>"));
    assert_change(document, TM_RESHAPE(document, 0, tm_draft_join, TM_SIDE_N, TM_SIDE_E), "W, N", "N E W");
    assert_change(document, tm_edit_add_symbol(document, 0, TM_NO_PART, "moat"), "'1'", "'1' symbols='moat'");
    assert_change(document, TM_RESHAPE(document, 0, tm_draft_set_building, &tm_terrain_monastery, TRUE),
                  "</tile>\n", "\t<monastery/>\n</tile>\n");
    assert_change(document, TM_RESHAPE(document, 0, tm_draft_set_corners, 1, TM_BIT(TM_CORNER_SE)), "'2'",
                  "'2' corners='SE'");
    take(&document, TM_RESHAPE(document, 0, tm_draft_set_edge, TM_SIDE_W, &tm_terrain_field));
    g_assert_nonnull(strstr(document->text, "<road to='city:N' sides='s' /> <!-- gate -->"));
    take(&document, TM_RESHAPE(document, 0, tm_draft_remove_segment, 1));
    assert_tile_text(document, 0, "<tile id='A' my:mine='1'>\n\t<road sides='s' /> <!-- gate -->\n</tile>");
}

static void test_refusals(void)
{
    g_autoptr(TmXmlDocument) document = open_text(sample_text());
    g_assert_null(tm_edit_set_tile_id(document, 0, "door"));
    g_assert_null(tm_edit_set_tile_id(document, 0, "a b"));
    g_assert_null(tm_edit_set_attribute(document, "start", "walled"));
    g_assert_null(tm_edit_set_attribute(document, "id", ""));
    g_assert_null(TM_RESHAPE(document, 99, tm_draft_rotate, 1));
    g_assert_null(TM_RESHAPE(document, 0, tm_draft_set_edge, TM_SIDE_N, &tm_terrain_city));
    g_assert_null(TM_RESHAPE(document, 0, tm_draft_set_ends, 0, TM_END_FIELD, 0));
    g_assert_null(TM_RESHAPE(document, 0, tm_draft_remove_symbol, 2, "pennant"));
    g_assert_null(tm_edit_paste_tiles(document, 0, "Dear reader"));
    g_assert_null(tm_edit_move_tile(document, 2, 2));
}

static void test_tile_list(void)
{
    g_autoptr(TmXmlDocument) document = open_text(sample_text());
    take(&document, tm_edit_duplicate_tiles(document, TM_ONE_TILE(0)));
    take(&document, tm_edit_delete_tiles(document, TM_ONE_TILE(0)));
    take(&document, tm_edit_move_tile(document, 1, 3));
    take(&document, tm_edit_paste_tiles(document, 1, tm_builtin_tile_set_text("europe")));
    take(&document, tm_edit_paste_tiles(document, 0, "<tile id='A'/><tile/>"));
    g_autoptr(TmTileSet) set = sample_read(document->text);
    g_autofree const char **ids = tm_tile_set_tile_ids(set);
    g_autofree char *order = g_strjoinv(" ", (GStrv)ids);
    g_assert_cmpstr(order, ==, "A2 B gate2 A door fork bridge wedge yard walled");
    g_assert_null(set->start);
    g_assert_null(tm_tile_set_find(set, "gate2")->aka[0]);
    g_assert_nonnull(strstr(document->text, "stream. -->\n  <tile id=\"bridge\""));
}

static void test_roads(void)
{
    g_autoptr(TmXmlDocument) document = open_text(sample_text());
    take(&document, TM_RESHAPE(document, 1, tm_draft_split, TM_SIDE_N));
    take(&document, TM_RESHAPE(document, 1, tm_draft_set_edge, TM_SIDE_S, &tm_terrain_field));
    assert_tile_text(document, 1,
                     "<tile id='bridge' edges='RSFS'>\n  <river sides='E W'/>\n  <road sides='N'/>\n</tile>");
    take(&document, TM_RESHAPE(document, 3, tm_draft_set_building, &tm_terrain_monastery, TRUE));
    g_assert_nonnull(strstr(document->text, "<road sides=\"W\" to=\"monastery\"/>"));

    take(&document, sample_wrap("<tile id='A'><road sides='E' to='junction'/><road sides='S' to='junction'/>"
                                "<road sides='W' to='junction'/></tile>"));
    take(&document, TM_RESHAPE(document, 0, tm_draft_join, TM_SIDE_W, TM_SIDE_E));
    assert_tile_text(document, 0, "<tile id='A'><road sides='E W'/><road sides='S'/></tile>");
}

static void test_declared_buildings(void)
{
    g_autoptr(TmXmlDocument) document =
        open_text(sample_wrap("<terrain id='hut' shape='building'/><terrain id='oak' shape='landmark'/>"
                              "<tile id='A'><monastery/><road sides='S' to='monastery'/></tile>"));
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(document->text, NULL, NULL);
    const TmTerrain *oak = tm_declarations_find_terrain(set->declared, "oak");
    take(&document, TM_RESHAPE(document, 0, tm_draft_set_building, oak, TRUE));
    assert_tile_text(document, 0, "<tile id='A'><monastery/><road sides='S' to='monastery'/><oak/></tile>");
    take(&document, TM_RESHAPE(document, 0, tm_draft_set_building,
                               tm_declarations_find_terrain(set->declared, "hut"), TRUE));
    take(&document, TM_RESHAPE(document, 0, tm_draft_set_building, oak, FALSE));
    assert_tile_text(document, 0, "<tile id='A'><road sides='S' to='hut'/><hut/></tile>");
}

static void test_listed_fields(void)
{
    g_autoptr(TmXmlDocument) document = open_text(sample_text());
    take(&document, TM_RESHAPE(document, 5, tm_draft_mirror));
    take(&document, TM_RESHAPE(document, 5, tm_draft_set_edge, TM_SIDE_S, &tm_terrain_field));
    take(&document, TM_RESHAPE(document, 5, tm_draft_rotate, 1));
    assert_tile_text(document, 5,
                     "<tile id='yard' edges='CCCF'>\n  <city sides='E'/>\n  <city sides='N S' id='keep'/>\n"
                     "  <field id='inner1' borders='N E'/>\n  <field sides='W' borders='N'/>\n</tile>");

    g_autofree char *before = g_strdup(document->text);
    take(&document, TM_RESHAPE(document, 4, tm_draft_set_field_half_edges, 1, 0x3F));
    take(&document, TM_RESHAPE(document, 4, tm_draft_set_field_borders, 1, 0));
    take(&document, TM_RESHAPE(document, 4, tm_draft_add_inner_field));
    take(&document, TM_RESHAPE(document, 4, tm_draft_set_edge, TM_SIDE_S, &tm_terrain_road));
    assert_tile_text(document, 4,
                     "<tile id='wedge' edges='FFRC'>\n  <city sides='W' corners='NE'/>\n  <road sides='S'/>\n"
                     "  <field sides='N E S'/>\n  <field borders='W' id='inner1'/>\n</tile>");
    take(&document, TM_RESHAPE(document, 4, tm_draft_set_edge, TM_SIDE_S, &tm_terrain_field));
    take(&document, TM_RESHAPE(document, 4, tm_draft_derive_fields));
    g_assert_cmpstr(document->text, ==, before);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tileset/edit/from-nothing", test_from_nothing);
    g_test_add_func("/tileset/edit/several-cells", test_several_cells);
    g_test_add_func("/tileset/edit/leaves-the-rest", test_leaves_the_rest);
    g_test_add_func("/tileset/edit/refusals", test_refusals);
    g_test_add_func("/tileset/edit/tile-list", test_tile_list);
    g_test_add_func("/tileset/edit/roads", test_roads);
    g_test_add_func("/tileset/edit/declared-buildings", test_declared_buildings);
    g_test_add_func("/tileset/edit/listed-fields", test_listed_fields);
    return g_test_run();
}
