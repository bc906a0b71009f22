#include "formats/xml/edit.h"
#include "formats/xml/read.h"
#include "formats/xml/tag.h"

static void assert_range(const TmXmlDocument *document, TmXmlRange range, const char *expected)
{
    g_autofree char *text = g_strndup(document->text + range.start, range.end - range.start);
    g_assert_cmpstr(text, ==, expected);
}

static void test_places(void)
{
    g_autoptr(TmXmlDocument) document =
        tm_xml_parse("<?xml version='1.0'?>\r\n<!-- <no> -->\r\n"
                     "<a xmlns='u' X = ' ü>&amp; '\r\n y=\"2\">one<![CDATA[<no>]]>\r\n"
                     "<b/>two<c >x</c ></a>",
                     NULL, NULL, NULL);
    const TmXmlElement *root = document->root;
    g_assert_cmpint(root->line, ==, 3);
    g_assert_cmpstr(root->text, ==, "one<no>\ntwo");
    g_assert_cmpstr(tm_xml_get(root, "x"), ==, "ü>&");
    assert_range(document, tm_xml_attribute(root, "x")->range, "X = ' ü>&amp; '");
    assert_range(document, tm_xml_attribute(root, "y")->value_range, "2");
    g_assert_cmpint(tm_xml_attribute(root, "y")->line, ==, 4);
    assert_range(document, root->first_child->range, "<b/>");
    const TmXmlElement *last = tm_xml_child(root, "c", 0);
    assert_range(document, last->range, "<c >x</c >");
    assert_range(document, last->content, "x");
    g_assert_true(tm_xml_element_at(document, last->content.start) == last);
    g_assert_null(tm_xml_element_at(document, 0));
}

static void assert_refused(const char *text, const TmXmlLimit *limits, int line, const char *words)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_assert_null(tm_xml_parse(text, NULL, limits, problems));
    g_assert_cmpuint(tm_problems_length(problems), ==, 1);
    const TmProblem *problem = tm_problems_get(problems, 0);
    if (problem->line != line || !strstr(problem->message, words))
        g_test_fail_printf("%.60s gave %d: %s", text, problem->line, problem->message);
}

static void test_syntax_errors(void)
{
    assert_refused("", NULL, 1, "empty");
    assert_refused("\nhello", NULL, 2, "not an XML file");
    assert_refused("<a>\n<b>\n</a>", NULL, 2, "<b> is never closed");
    assert_refused("<a>\n<b/>\n", NULL, 1, "<a> is never closed");
    assert_refused("<a>\n<b>\n</B></a>", NULL, 3, "“</B>” does not match the <b> that was opened on line 2");
    assert_refused("<a>\n<b c='Abbey & Mayor'/></a>", NULL, 2, "&amp;");
    assert_refused("<a>\nR&D&nbsp;</a>", NULL, 2, "&amp;");
    assert_refused("<a>\n<b c=“1”/></a>", NULL, 2, "straight quotes");
    assert_refused("<a>\n<b c=\"1/>\n<d/></a>", NULL, 2, "closing quote");
    assert_refused("<a>\n<b c/></a>", NULL, 2, "needs “=”");
    assert_refused("<a>\n<b c='1' c='2'/></a>", NULL, 2, "twice");
    assert_refused("<a>\n<b c='1' C='2'/></a>", NULL, 2, "twice");
    assert_refused("<a>\n<b c='1'd='2'/></a>", NULL, 2, "missing between");
    assert_refused("<a>\n<b c='1'\n<d/></a>", NULL, 2, "not finished");
    assert_refused("<a>\n<b c='1'", NULL, 2, "ends in the middle");
    assert_refused("<a>\n1 < 2</a>", NULL, 2, "&lt;");
    assert_refused("<a>\n<!-- a -- b --></a>", NULL, 2, "comment");
    assert_refused("<a/>\n<b/>", NULL, 2, "more text");
    assert_refused("<a>\r\r\x01</a>", NULL, 3, "character");
    assert_refused("\n<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>", NULL, 2, "DOCTYPE");
}

static char *repeat(const char *start, const char *piece, guint times, const char *end)
{
    GString *text = g_string_new(start);
    for (guint i = 0; i < times; i++)
        g_string_append(text, piece);
    return g_string_free(g_string_append(text, end), FALSE);
}

static void test_limits(void)
{
    g_autofree char *deep = repeat("", "<a>", TM_XML_MAX_DEPTH + 1, "");
    assert_refused(deep, NULL, 1, "nested more than 200");
    g_autofree char *wide = repeat("<a", " b='1'", TM_XML_MAX_ATTRIBUTES + 1, "/>");
    assert_refused(wide, NULL, 1, "at most 64 attributes");
    g_autoptr(GString) varied = g_string_new("<a>");
    for (int i = 0; i < 2 * TM_XML_MAX_NAMES; i++)
        g_string_append_printf(varied, "<b%d/>", i);
    assert_refused(varied->str, NULL, 1, "at most 10000 different names");
    const TmXmlLimit limits[] = {{"b", 2, "Only {max}."}, {NULL, 0, NULL}};
    assert_refused("<a><b/><b/>\n<B/></a>", limits, 2, "Only 2.");

    g_autofree char *closing = repeat("", "</a>", TM_XML_MAX_DEPTH, "");
    g_autofree char *deepest = repeat("", "<a>", TM_XML_MAX_DEPTH, closing);
    g_autoptr(TmXmlDocument) document = tm_xml_parse(deepest, NULL, limits, NULL);
    g_assert_nonnull(document);
}

static void test_typed_values(void)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmXmlDocument) document =
        tm_xml_parse("<a on='YES' n='7' color='gren'\n rotat='90' mine='1'/>", "f", NULL, problems);
    const TmXmlElement *root = document->root;
    gboolean on = FALSE;
    int number = 1;
    TmColor color = TM_COLOR_RED;
    g_assert_true(tm_xml_get_yes_no(root, "on", &on) && on);
    g_assert_false(tm_xml_get_int(root, "absent", 0, 5, &number));
    g_assert_false(tm_xml_get_int(root, "n", 0, 5, &number));
    g_assert_cmpint(number, ==, 1);
    g_assert_false(tm_xml_get_color(root, "color", &color));
    tm_xml_check_attributes(root, TM_NAMES("on", "n", "color", "rotate"));
    g_autofree char *text = tm_problems_format(problems);
    g_assert_cmpstr(
        text, ==,
        "f:1: error: “n” must be a whole number from 0 to 5, not “7”.\n"
        "f:1: error: “color” cannot be “gren”. The choices are: red, blue, green, yellow, black, pink. "
        "Did you mean “green”?\n"
        "f:2: error: <a> has no attribute “rotat”. Did you mean “rotate”?\n"
        "f:2: error: <a> has no attribute “mine”. It can have: on, n, color, rotate.\n");
}

static void test_writer_keeps_text(void)
{
    const char *words = "<\"Tom\" & 'Jerry'>\n\t]]> ü";
    g_autoptr(TmTag) tag = tm_tag_new(NULL, "a", 0);
    tm_tag_set(tag, "b", words);
    tm_tag_set(tag, "bell", "x\ay");
    tm_tag_new(tag, "note", 0)->text = g_strdup(words);
    g_autofree char *text = tm_tag_write_document(tag);

    g_autoptr(TmXmlDocument) document = tm_xml_parse(text, NULL, NULL, NULL);
    g_assert_cmpstr(tm_xml_get(document->root, "b"), ==, words);
    g_assert_cmpstr(tm_xml_get(document->root, "bell"), ==, "xy");
    g_assert_cmpstr(document->root->first_child->text, ==, words);
}

static void assert_edit(TmXmlEdit *edit, const char *expected)
{
    g_autofree char *text = tm_xml_edit_apply(edit);
    g_assert_cmpstr(text, ==, expected);
}

static void test_edits_keep_the_style(void)
{
    g_autoptr(TmXmlDocument) document = tm_xml_parse(
        "<a>\r\n\t<b x='1'  y='2' />\r\n\t<!-- c -->\r\n\t<c/>\r\n\t<d>t</d>\r\n</a>", NULL, NULL, NULL);
    const TmXmlElement *b = document->root->first_child;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    tm_xml_edit_set(edit, b, "x", "it's");
    tm_xml_edit_set(edit, b, "y", NULL);
    tm_xml_edit_set(edit, b, "z", "3");
    tm_xml_edit_insert(edit, b, NULL, "<e>\n  <f/>\n</e>\n");
    tm_xml_edit_insert(edit, b, NULL, "<note>one\n two</note>");
    tm_xml_edit_insert(edit, document->root, b->next, "<g/>");
    tm_xml_edit_set_text(edit, b->next, "1<2");
    tm_xml_edit_set(edit, b->next->next, "dropped", "yes");
    tm_xml_edit_remove(edit, b->next->next);
    assert_edit(
        edit, "<a>\r\n\t<b x='it&apos;s' z='3'>\r\n\t\t<e>\r\n\t\t\t<f/>\r\n\t\t</e>\r\n"
              "\t\t<note>one\r\n two</note>\r\n\t</b>\r\n\t<g/>\r\n\t<!-- c -->\r\n\t<c>1&lt;2</c>\r\n</a>");
}

static void assert_moved_last(const char *text, const char *expected)
{
    g_autoptr(TmXmlDocument) document = tm_xml_parse(text, NULL, NULL, NULL);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    tm_xml_edit_move(edit, document->root->first_child, NULL);
    assert_edit(edit, expected);
}

static void test_move(void)
{
    assert_moved_last("<a>\n <!-- all -->\n\n <!-- one\n two -->\n <b/> <!-- b -->\n <c/>\n</a>",
                      "<a>\n <!-- all -->\n\n <c/>\n <!-- one\n two -->\n <b/> <!-- b -->\n</a>");
    assert_moved_last("<a><b/><c/></a>", "<a><c/><b/></a>");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/xml/places", test_places);
    g_test_add_func("/xml/syntax-errors", test_syntax_errors);
    g_test_add_func("/xml/limits", test_limits);
    g_test_add_func("/xml/typed-values", test_typed_values);
    g_test_add_func("/xml/writer-keeps-text", test_writer_keeps_text);
    g_test_add_func("/xml/edits-keep-the-style", test_edits_keep_the_style);
    g_test_add_func("/xml/move", test_move);
    return g_test_run();
}
