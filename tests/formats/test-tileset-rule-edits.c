/* The commands behind the forms for declared rules. */
#include "formats/tileset/builtin.h"
#include "formats/tileset/edit-rules.h"
#include "formats/tileset/edit.h"
#include "formats/tileset/read.h"

static TmXmlDocument *parse(const char *text)
{
    return tm_tile_set_parse(text, NULL, NULL);
}

/* Takes over the text of a set that must have no problems. */
static void advance(TmXmlDocument **document, char *text)
{
    g_autofree char *owned = text;
    g_assert_nonnull(owned);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(owned, NULL, problems);
    g_autofree char *report = tm_problems_format(problems);
    g_assert_cmpstr(report, ==, "");
    tm_xml_document_free(*document);
    *document = parse(owned);
}

static void set(TmXmlDocument **document, TmRulePath path, const char *attribute, const char *value)
{
    advance(document, tm_edit_set_rule_attribute(tm_rule_path_find(*document, path), attribute, value));
}

static TmRulePath add(TmXmlDocument **document, TmRulePath parent, const char *name)
{
    TmRulePath path = {0};
    advance(document, tm_edit_add_rule(tm_rule_path_find(*document, parent), name, &path));
    g_assert_cmpstr(tm_rule_path_find(*document, path)->name, ==, name);
    return path;
}

static void test_wells_from_nothing(void)
{
    g_autoptr(TmXmlDocument) document = parse("<tileset id='wells'>\r\n\t<!-- Mine -->\r\n\t<tile id='A'>\r\n"
                                              "\t\t<road sides='E W'/>\r\n\t</tile>\r\n</tileset>\r\n");
    TmRulePath symbol = add(&document, (TmRulePath){0}, "symbol");
    advance(&document, tm_edit_add_symbol(document, 0, 0, "symbol1"));
    TmRulePath value = add(&document, (TmRulePath){0}, "value");
    set(&document, value, "times", "2");
    set(&document, value, "add", "count( Symbol1 )");
    set(&document, symbol, "id", "Well");
    g_assert_cmpstr(
        document->text, ==,
        "<tileset id='wells'>\r\n\t<symbol id=\"well\" icon=\"star\"/>\r\n"
        "\t<value id=\"value1\" on=\"road\" add=\"count( well )\"/>\r\n\t<!-- Mine -->\r\n\t<tile id='A'>\r\n"
        "\t\t<road sides='E W' symbols='well'/>\r\n\t</tile>\r\n</tileset>\r\n");
}

static void test_all_that_is_added_works(void)
{
    g_autoptr(TmXmlDocument) document = parse("<tileset id='x'/>");
    for (const char *const *name = tm_rule_element_find("trigger")->children; *name; name++) {
        TmRulePath trigger = add(&document, (TmRulePath){0}, "trigger");
        if (!tm_edit_can_add_rule(tm_rule_path_find(document, trigger), *name)) {
            g_assert_true(g_strv_contains(TM_NAMES("move", "hold"), *name));
            continue;
        }
        TmRulePath effect = add(&document, trigger, *name);
        if (g_str_equal(*name, "choice"))
            add(&document, add(&document, effect, "branch"), "give");
    }
    for (guint round = 0; round < 2; round++)
        for (const char *const *name = tm_declaration_names; *name; name++)
            add(&document, (TmRulePath){0}, *name);
    while (tm_edit_can_add_rule(document->root, "terrain"))
        add(&document, (TmRulePath){0}, "terrain");
    g_assert_nonnull(tm_xml_child(document->root, "terrain", TM_MAX_DECLARED_TERRAINS - 1));
}

static void test_terrain_is_followed(void)
{
    g_autoptr(TmXmlDocument) document = parse(tm_builtin_tile_set_text("forests"));
    TmRulePath terrain = {.depth = 1};
    set(&document, terrain, "id", "wood");
    set(&document, terrain, "letter", "w");
    g_assert_nonnull(strstr(document->text, "to=\"wood:N\""));
    g_assert_nonnull(strstr(document->text, "edges=\"WFRF\""));
    g_assert_null(tm_edit_set_rule_attribute(tm_rule_path_find(document, terrain), "letter", "C"));
    g_assert_null(tm_edit_set_rule_attribute(tm_rule_path_find(document, terrain), "id", "city"));

    g_autoptr(TmTileSet) read = tm_tile_set_read_document(document);
    advance(&document, TM_RESHAPE(document, 0, tm_draft_set_edge, TM_SIDE_S,
                                  tm_declarations_find_terrain(read->declared, "wood")));
    g_assert_nonnull(
        strstr(document->text, "edges=\"WFWF\">\n    <wood sides=\"N\"/>\n    <wood sides=\"S\"/>"));
}

static void test_move_and_delete(void)
{
    const char *original = tm_builtin_tile_set_text("gallows");
    g_autoptr(TmXmlDocument) document = parse(original);
    TmRulePath first = {3, {1, 0, 0}};
    TmRulePath second = {3, {1, 0, 1}};
    g_assert_null(tm_edit_move_rule(tm_rule_path_find(document, first), FALSE));
    advance(&document, tm_edit_move_rule(tm_rule_path_find(document, first), TRUE));
    g_assert_cmpstr(tm_xml_get(tm_rule_path_find(document, second), "name"), ==, "Take the fee");
    advance(&document, tm_edit_move_rule(tm_rule_path_find(document, second), FALSE));
    g_assert_cmpstr(document->text, ==, original);
    advance(&document, tm_edit_delete_rule(tm_xml_child(document->root, "trigger", 0)));
    advance(&document, tm_edit_delete_rule(tm_xml_child(document->root, "symbol", 0)));
    g_assert_null(strstr(document->text, "symbol"));
}

static void test_a_wrong_value_is_kept_and_found(void)
{
    g_autoptr(TmXmlDocument) before = parse(tm_builtin_tile_set_text("wells"));
    g_autofree char *text =
        tm_edit_set_rule_attribute(tm_xml_child(before->root, "value", 0), "if", "tiles <");
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmXmlDocument) after = tm_tile_set_parse(text, NULL, problems);
    g_autoptr(TmTileSet) read = tm_tile_set_read_document(after);
    const TmXmlElement *value = tm_xml_child(after->root, "value", 0);
    g_assert_cmpstr(tm_xml_get(value, "if"), ==, "tiles <");
    g_assert_nonnull(tm_rule_problem(problems, value, "if"));
    g_assert_null(tm_rule_problem(problems, value, "add"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rule-edits/wells", test_wells_from_nothing);
    g_test_add_func("/rule-edits/add", test_all_that_is_added_works);
    g_test_add_func("/rule-edits/terrain", test_terrain_is_followed);
    g_test_add_func("/rule-edits/move-and-delete", test_move_and_delete);
    g_test_add_func("/rule-edits/wrong-value", test_a_wrong_value_is_kept_and_found);
    return g_test_run();
}
