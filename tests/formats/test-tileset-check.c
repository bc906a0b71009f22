/* Each mistake in a tile set gets one problem, on its line, and its fix leaves none. */
#include "formats/sample.h"

typedef struct {
    const char *tiles;  /* The mistake is on their second line, in tile A */
    const char *report; /* How the problem starts */
    const char *fixed;  /* What the fixed text has, or NULL if there is no fix */
} Mistake;

#define IN_TILE(first, second) "<tile id='A'>" first "\n" second "</tile>"

static const Mistake mistakes[] = {
    {"\n<tile id='A' edges='CFFF'/>", "error: “edges” has C for side N, but no <city>", "edges='FFFF'"},
    {"\n<tile id='A' edges='FFFF'><road sides='S'/></tile>",
     "error: “edges” has F for side S, but the <road>", "'FFRF'"},
    {"\n<tile id='A' edges='FFX'/>", "error: “edges” needs four letters", "edges='FFFF'"},
    {"\n<tile id='A' count='-1'/>", "error: A tile’s count", "count='1'"},
    {"\n<tile id='A' count='10001'/>", "error: A tile’s count", "count='1'"},
    {"\n<tile id='A' cuont='2'/>", "error: <tile> has no attribute “cuont”. Did you mean “count”?",
     "count='2'"},
    {"\n<tile id='A' artist='me'/>", "error: <tile> has no attribute “artist”. It can have: id, count",
     "my:artist="},
    {"\n<tile id='A' copies='9'/>", "error: <tile> has no attribute “copies”. Did you mean “count”?",
     "count='9'"},
    {"<tile id='A'><monastery/></tile>\n<tile id='A'/>", "error: The id “A” is already used on line 2.",
     "id='A2'"},
    {IN_TILE("<city sides='N'/>", "<road sides='N S'/>"), "error: Side N is claimed twice",
     "<road sides='S'/>"},
    {IN_TILE("", "<road/>"), "error: A <road> needs the sides", NULL},
    {IN_TILE("", "<road sides='up'/>"), "error: “sides” cannot be “up”", NULL},
    {IN_TILE("", "<ctiy sides='N'></ctiy>"), "error: <ctiy> does not belong in <tile>. Did",
     "<city sides='N'></city>"},
    {IN_TILE("<monastery/>", "<monastery/>"), "error: A tile can have only one", "<monastery/>\n</tile>"},
    {IN_TILE("", "<road sides='S' to='monastery'/>"), "error: This <road> ends at “monastery”",
     "<road sides='S'/>"},
    {IN_TILE("<city sides='W'/>", "<road sides='S' to='city:N'/>"), "error: This <road> ends at",
     "to='city:W'"},
    {IN_TILE("", "<road sides='S' touches='road:S'/>"), "error: This <road> touches", "<road sides='S'/>"},
    {IN_TILE("<river sides='E W'/>", "<road sides='N S'/>"), "error: road:N and river:E have to cross",
     "touches='river:E'"},
    {IN_TILE("<city sides='N S'/><road sides='E'/>", "<road sides='W'/>"), "error: road:W and city:N have",
     "touches='city:N'"},
    {"\n<tile id='A'><road sides='N S'/><field sides='W'/></tile>", "error: No field has N E S.",
     "sides='NNW SSW W'"},
    {IN_TILE("<field sides='N E'/>", "<field sides='ESE S W'/>"), "error: This field repeats ESE",
     "sides='S W'"},
    {IN_TILE("<city sides='N'/>", "<field sides='N E S W'/>"), "error: This field lists N", "sides='E S W'"},
    {IN_TILE("<city sides='N'/>", "<field sides='E S W' borders='N E'/>"), "error: This field borders “E”",
     "borders='N'"},
    {IN_TILE("<city sides='N E S W'/>", "<field borders='N'/>"), "error: A field needs", "id='inner1'"},
    {IN_TILE("", "<city sides='N' symbols='penant'/>"), "warning: No rule knows the symbol “penant”",
     "'pennant'"},
    {"\n<tile id='A' symbols='pennant'/>", "warning: A pennant counts only", NULL},
    {"\n<tile id='A' symbols='no-castle no-castle no-castle no-castle no-castle no-castle no-castle "
     "no-castle no-castle'/>",
     "error: There is room", NULL},
    {"<tile id='B'><road sides='N'/><city sides='E'/></tile>\n<tile id='A'><city sides='S'/><road "
     "sides='E'/></tile>",
     "warning: Tile “A” is the same as “B” on line 2, turned by 90°.", NULL},
    {"\n<tile id='A'><river sides='N E S W'/></tile>", "warning: No other tile", NULL},
};

static TmProblems *check(const char *text)
{
    TmProblems *problems = tm_problems_new();
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(text, "t.xml", problems);
    g_assert_true(tm_problems_has_errors(problems) == !set);
    return problems;
}

static void assert_report(const TmProblems *problems, const char *start)
{
    g_autofree char *report = tm_problems_format(problems);
    if (tm_problems_length(problems) != 1 || !g_str_has_prefix(report, start))
        g_error("Expected %s, not: %s", start, report);
}

static void assert_fixes(const TmProblem *problem, const char *text, const char *expected)
{
    g_assert_true(!problem->fix_label == !expected);
    if (!expected)
        return;
    g_autofree char *fixed = tm_splice_apply(&problem->fix, text);
    g_autoptr(TmProblems) left = check(fixed);
    if (!strstr(fixed, expected) || tm_problems_length(left) > 0)
        g_error("Expected %s in %s%s", expected, fixed, tm_problems_format(left));
}

static void test_mistakes(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autofree char *text = sample_wrap(mistakes[i].tiles);
        g_autoptr(TmProblems) problems = check(text);
        g_autofree char *start = g_strconcat("t.xml:3: ", mistakes[i].report, NULL);
        assert_report(problems, start);
        g_assert_cmpstr(tm_problems_get(problems, 0)->tile, ==, "A");
        assert_fixes(tm_problems_get(problems, 0), text, mistakes[i].fixed);
    }
}

static void test_whole_file_mistakes(void)
{
    const Mistake cases[] = {
        {"<tileset id='t' format='2' new='x'><thing/></tileset>",
         "This file is in format version 2, from a newer", NULL},
        {"<scenario/>", "The file should start with <tileset>", NULL},
        {"<tileset/>", "<tileset> needs a value for “id”", NULL},
        {"<tileset id='my set'/>", "“my set” cannot be an id", "id='my-set'"},
        {"<tileset id='t' name='A & B'/>", "In XML", "A &amp; B"},
        {"<tileset id='t' rules='barn plage'/>", "“rules” cannot be “plage”", "barn plague"},
        {"<tileset id='t' start='gaet'><tile id='gate'/></tileset>", "The start tile “gaet” is not",
         "start='gate'"},
        {"<tileset id='t' start='A'><tile id='A' count='0'/></tileset>", "The start tile is one of", NULL},
        {"<tileset id='t'><tile/></tileset>", "This tile needs an id", "<tile id='A'/>"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TmProblems) problems = check(cases[i].tiles);
        g_autofree char *start = g_strconcat("t.xml:1: error: ", cases[i].report, NULL);
        assert_report(problems, start);
        assert_fixes(tm_problems_get(problems, 0), cases[i].tiles, cases[i].fixed);
    }
}

static void test_all_at_once(void)
{
    g_autofree char *text =
        sample_wrap("<tile id='A' count='x'/>\n<tile id='A'/>\n<tile id='B' edges='RFFF'/>");
    g_autoptr(TmProblems) problems = check(text);
    g_assert_cmpuint(tm_problems_length(problems), ==, 3);
    for (guint i = 0; i < 3; i++)
        g_assert_cmpint(tm_problems_get(problems, i)->line, ==, (int)i + 2);
}

static void test_mirror_images_differ(void)
{
    g_autofree char *text = sample_wrap("<tile id='A'><city sides='N'/><road sides='E S'/></tile>"
                                        "<tile id='B'><city sides='N'/><road sides='S W'/></tile>");
    g_autoptr(TmProblems) problems = check(text);
    g_assert_cmpuint(tm_problems_length(problems), ==, 0);
}

static void test_too_many_types(void)
{
    g_autoptr(GString) tiles = g_string_new(NULL);
    for (int i = 0; i <= TM_MAX_TILE_TYPES; i++)
        g_string_append(tiles, "<tile/>");
    g_autofree char *text = sample_wrap(tiles->str);
    g_autoptr(TmProblems) problems = check(text);
    assert_report(problems, "t.xml:2: error: A tile set can have at most 20000 types");
}

static void test_too_many_segments(void)
{
    g_autoptr(GString) tile = g_string_new("<tile>");
    for (int i = 0; i < 400000; i++)
        g_string_append(tile, "<road/>");
    g_autofree char *text = sample_wrap(g_string_append(tile, "</tile>")->str);
    g_autoptr(TmProblems) problems = check(text);
    assert_report(problems, "t.xml:2: error: A file can have at most 400000 elements");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tileset/check/mistakes", test_mistakes);
    g_test_add_func("/tileset/check/whole-file-mistakes", test_whole_file_mistakes);
    g_test_add_func("/tileset/check/too-many-segments", test_too_many_segments);
    g_test_add_func("/tileset/check/all-at-once", test_all_at_once);
    g_test_add_func("/tileset/check/mirror-images-differ", test_mirror_images_differ);
    g_test_add_func("/tileset/check/too-many-types", test_too_many_types);
    return g_test_run();
}
