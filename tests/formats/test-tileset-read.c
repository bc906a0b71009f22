/* What a right tile set means. */
#include "formats/file.h"
#include "formats/sample.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/write.h"
#include "formats/xml/read.h"
#include "support/paths.h"

#include <libxml/xmlschemas.h>

static void assert_tile(const TmTileSet *set, const char *id, const char *expected)
{
    g_autofree char *description = sample_describe(tm_tile_set_find(set, id));
    g_assert_cmpstr(description, ==, expected);
}

static void test_version_1(void)
{
    g_autofree char *text = sample_text();
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(text, NULL, problems);
    g_assert_cmpuint(tm_problems_length(problems), ==, 0);
    g_assert_cmpstr(set->name, ==, "Mühlbach & Mill");
    g_assert_cmpstr(set->author, ==, "Tilemoot’s tests");
    g_assert_cmpstrv(set->rules, TM_NAMES("plague", "wagon"));
    g_assert_cmpstr(set->start->name, ==, "mill/gate");
    g_assert_cmpuint(set->start->count, ==, 3);
    g_assert_cmpstrv(set->start->aka, TM_NAMES("XX/One", "XX/Two"));
    g_assert_cmpuint(tm_symbols_count(&set->start->segments[0].symbols, "pennant"), ==, 2);
    g_assert_true(tm_tile_has_symbol(tm_tile_set_find(set, "door"), "plague-source"));

    assert_tile(set, "gate", "CFRF; city:N > road:S; road:S > city:N; E SSE (N); SSW W (N)");
    assert_tile(set, "bridge", "RSRS; road:N; river:E; NNW WNW; NNE ENE; ESE SSE; SSW WSW");
    assert_tile(set, "door", "SFRF; monastery > road:S; road:S > monastery; river:N; N E S W");
    assert_tile(set, "fork", "FRRR; road:E > road:S; road:S > road:E; road:W; N ENE SSW W; ESE SSE");
    assert_tile(set, "wedge", "FFFC; city:W; N (W); E S (W)");
    assert_tile(set, "yard",
                "CCRC; city:N; city:E > road:S; road:S > city:E; field:inner1 (N E); SSE (E); SSW (E)");
    assert_tile(set, "walled", "AAAA; monastery");
}

static void test_barn_corners(void)
{
    const TmTileSet *set = tm_builtin_tile_set("abbey-mayor");
    g_assert_cmpuint(tm_tile_field_at_corner(tm_tile_set_find(set, "I"), 0, TM_CORNER_SE), ==, TM_NO_PART);
    g_assert_cmpuint(tm_tile_field_at_corner(tm_tile_set_find(set, "F"), 1, TM_CORNER_SE), ==, TM_NO_PART);
    g_assert_cmpuint(tm_tile_field_at_corner(tm_tile_set_find(set, "F"), 1, TM_CORNER_SW), ==, 2);
}

static TmTileSet *read_after_a_road(const char *tiles)
{
    g_autofree char *text = g_strconcat(
        "<tileset id='long'><tile id='A' count='2'><road sides='E W'/></tile>", tiles, "</tileset>", NULL);
    return tm_tile_set_read_text(text, NULL, NULL);
}

static void test_parts(void)
{
    g_autoptr(TmTileSet) set =
        read_after_a_road("<tile id='B' part-of='A'><road sides='W'/></tile>"
                          "<tile id='C' part-of='A' at='1,-1'/><tile id='D' replaces='base/B'/>");
    g_autofree char *text = tm_tile_set_write(set);
    g_autoptr(TmTileSet) again = tm_tile_set_read_text(text, NULL, NULL);
    const TmTile *last = tm_tile_set_find(again, "A")->next_part->next_part;
    g_assert_true(last == tm_tile_set_find(again, "C") && tm_cell_equal(last->offset, (TmCell){1, -1}));
    g_assert_cmpuint(last->count, ==, 0);
    g_assert_cmpstr(tm_tile_set_find(again, "D")->replaces, ==, "base/B");

    static const char *const faults[] = {"part-of='A'",
                                         "part-of='A' at='0,0'",
                                         "part-of='A' at='0,2'",
                                         "part-of='A' at='north'",
                                         "part-of='B' at='0,1'",
                                         "part-of='Z' at='0,1'",
                                         "part-of='A' at='0,1' count='2'",
                                         "at='0,1'",
                                         "replaces='B'"};
    for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *tile = g_strdup_printf("<tile id='B' %s/>", faults[i]);
        g_assert_null(read_after_a_road(tile));
    }
}

static void test_builtin_sets(void)
{
    g_assert_cmpstr(tm_builtin_tile_set_ids()[0], ==, "base");
    g_assert_null(tm_builtin_tile_set("absent"));
    g_autofree char *folder = tm_test_source_path("tilesets");
    g_auto(GStrv) files = tm_test_list_files(folder, ".xml");
    g_assert_cmpuint(g_strv_length((GStrv)tm_builtin_tile_set_ids()), ==, g_strv_length(files));
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++) {
        g_autoptr(TmProblems) problems = tm_problems_new();
        g_autoptr(TmTileSet) set = tm_tile_set_read_text(tm_builtin_tile_set_text(*id), *id, problems);
        g_autofree char *report = tm_problems_format(problems);
        g_assert_cmpstr(report, ==, "");
        g_assert_cmpstr(set->id, ==, *id);

        g_autofree char *written = tm_tile_set_write(set);
        g_autoptr(TmTileSet) again = sample_read(written);
        for (guint i = 0; i < set->tiles->len; i++)
            g_assert_true(tm_tile_equal_rotated(set->tiles->pdata[i], 0, again->tiles->pdata[i]));
    }
}

static void ignore_message(void *data, const char *format, ...)
{
}

static gboolean is_valid(xmlSchema *schema, const char *text)
{
    xmlDoc *document = xmlReadMemory(text, (int)strlen(text), NULL, NULL, XML_PARSE_NONET);
    xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(schema);
    xmlSchemaSetValidErrors(validator, ignore_message, ignore_message, NULL);
    gboolean valid = xmlSchemaValidateDoc(validator, document) == 0;
    xmlSchemaFreeValidCtxt(validator);
    xmlFreeDoc(document);
    return valid;
}

static void test_schema(void)
{
    g_autofree char *path = tm_test_source_path("docs/schemas/tileset.xsd");
    xmlSchemaParserCtxt *parser = xmlSchemaNewParserCtxt(path);
    xmlSchema *schema = xmlSchemaParse(parser);
    g_assert_nonnull(schema);
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++)
        g_assert_true(is_valid(schema, tm_builtin_tile_set_text(*id)));
    g_autofree char *sample = sample_text();
    g_assert_true(is_valid(schema, sample));
    const char *faults[][2] = {
        {"CFRF", "CFR"}, {"\"door\"", "\"fork\""}, {"start=\"gate", "start=\"x"}, {"N S", "N X"}};
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *faulty = sample_replace(sample, faults[i][0], faults[i][1]);
        g_assert_false(is_valid(schema, faulty));
    }
    xmlSchemaFree(schema);
    xmlSchemaFreeParserCtxt(parser);
}

static guint set_of(const char *list, const char *const *names)
{
    g_auto(GStrv) words = tm_split_words(list ? list : "");
    guint set = 0;
    for (GStrv word = words; *word; word++)
        set |= tm_keyword_index(*word, names) < 0 ? 0 : TM_BIT(tm_keyword_index(*word, names));
    return set;
}

static guint find_jcz_segment(const TmTile *tile, const TmXmlElement *element)
{
    guint sides = set_of(element->text, tm_side_names);
    guint half_edges = set_of(element->text, TM_NAMES("NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR"));
    for (guint i = 0; i < tile->n_segments; i++) {
        const TmSegment *segment = &tile->segments[i];
        if (tm_xml_is(element, segment->terrain->name) && segment->sides == sides &&
            segment->half_edges == half_edges)
            return i;
    }
    g_error("%s lacks the <%s> of line %d", tile->name, element->name, element->line);
}

static guint wagon_moves(const TmXmlElement *element)
{
    return set_of(tm_xml_get(element, "wagon-move"), TM_NAMES("a", "b", "c", "d"));
}

static void compare_segment(const TmTile *tile, const TmXmlElement *element)
{
    const TmSegment *segment = &tile->segments[find_jcz_segment(tile, element)];
    guint borders = 0;
    TM_FOREACH_BIT (side, set_of(tm_xml_get(element, "city"), tm_side_names))
        borders |= TM_BIT(tm_tile_segment_at_side(tile, 0, side));
    guint links = 0;
    TM_XML_FOREACH_CHILD (other, element->parent)
        if (other != element && wagon_moves(other) & wagon_moves(element))
            links |= TM_BIT(find_jcz_segment(tile, other));
    if (segment->borders != borders || segment->links != links)
        g_test_fail_printf("%s differs from the <%s> of line %d", tile->name, element->name, element->line);
}

static void compare_tile(const TmTile *tile, const TmXmlElement *theirs)
{
    guint count = 0;
    TM_XML_FOREACH_CHILD (child, theirs)
        if (tm_terrain_by_name(child->name)) {
            compare_segment(tile, child);
            count++;
        }
    g_assert_cmpuint(count, ==, tile->n_segments);
}

static void compare_with_jcloisterzone(const char *id, const char *file, guint expected_tiles)
{
    g_autofree char *path = tm_test_shared_path(file);
    if (!path)
        return;
    g_autofree char *text = tm_file_read_text(path, NULL);
    g_autoptr(TmXmlDocument) document = tm_xml_parse(text, path, NULL, NULL);
    const GPtrArray *tiles = tm_builtin_tile_set(id)->tiles;
    guint compared = 0;
    TM_XML_FOREACH_CHILD (theirs, tm_xml_child(document->root, "tiles", 0))
        for (guint i = 0; i < tiles->len; i++) {
            const TmTile *tile = tiles->pdata[i];
            if (g_strv_contains((const char *const *)tile->aka, tm_xml_get(theirs, "id"))) {
                compare_tile(tile, theirs);
                compared++;
            }
        }
    g_assert_cmpuint(compared, ==, expected_tiles);
}

static void test_jcloisterzone_agrees(void)
{
    compare_with_jcloisterzone("base", "jcloisterzone/tiles/basic.xml", 32);
    compare_with_jcloisterzone("abbey-mayor", "jcloisterzone/tiles/abbey_and_mayor.xml", 13);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tileset/read/version-1", test_version_1);
    g_test_add_func("/tileset/read/barn-corners", test_barn_corners);
    g_test_add_func("/tileset/read/builtin-sets", test_builtin_sets);
    g_test_add_func("/tileset/read/parts", test_parts);
    g_test_add_func("/tileset/read/schema", test_schema);
    g_test_add_func("/tileset/read/jcloisterzone-agrees", test_jcloisterzone_agrees);
    return g_test_run();
}
