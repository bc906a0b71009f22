/* Reading, checking and writing the rules that a set declares. */
#include "formats/tileset/builtin.h"
#include "formats/tileset/complete.h"
#include "formats/tileset/edit.h"
#include "formats/tileset/read.h"
#include "formats/tileset/write.h"
#include "tiles/notation.h"

static TmTileSet *read_body(const char *body, char **report)
{
    g_autofree char *text = g_strconcat("<tileset id='x'>", body, "</tileset>", NULL);
    g_autoptr(TmProblems) problems = tm_problems_new();
    TmTileSet *set = tm_tile_set_read_text(text, NULL, problems);
    *report = tm_problems_format(problems);
    return set;
}

static void test_any_order_and_case(void)
{
    g_autofree char *report = NULL;
    g_autoptr(TmTileSet) set =
        read_body("<tile id='A' count='2' edges='bfbf'><Bog sides='N S' symbols='FROG'/></tile><tile "
                  "id='B'><bog sides='N'/></tile>"
                  "<value id='Frogs' on='BOG' add='count(Frog) + count(inn)'/><value id='frogs' name='Frog "
                  "chorus' times='1'/>"
                  "<TERRAIN id='Bog' color='#A5c' claim='Ranger' completed='figures(ranger)'/>"
                  "<figure id='ranger' on='bog'/><symbol id='frog'/>",
                  &report);
    g_assert_cmpstr(report, ==, "");
    const TmDeclaredTerrain *bog = set->declared->terrains->pdata[0];
    const TmDeclaredValue *value = set->declared->values->pdata[0];
    const TmTile *tile = tm_tile_set_find(set, "A");
    g_assert_cmphex(bog->terrain->color, ==, 0xAA55CC);
    g_assert_cmpstr(bog->claim[0], ==, "ranger");
    g_assert_cmpstr(value->on[0], ==, "bog");
    g_assert_cmpstr(value->title, ==, "Frog chorus");
    g_assert_true(tile->edges[TM_SIDE_S] == bog->terrain);
    g_assert_cmpuint(tm_tile_find_segment(tile, 0, "field:E"), !=, tm_tile_find_segment(tile, 0, "field:W"));
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {"<symbol id='well'/><value id='a' add='count(wel)'/>",
         "No <symbol> has the id “wel”. Did you mean “well”?"},
        {"<value id='a' add='tokens(opal)'/>", "No <token> has the id “opal”"},
        {"<value id='a' add='option(odds)'/>", "No <option> has the id “odds”"},
        {"<terrain id='bog' claim='mayr'/>", "Did you mean “mayor”?"},
        {"<value id='a' on='raod' add='1'/>", "Did you mean “road”?"},
        {"<value id='a' add='1' times='2'/>", "both “add” and “times”"},
        {"<value id='a'/>", "needs a formula"},
        {"<value id='a' add='2 +'/>", "In add=\"2 +\": The formula ends"},
        {"<value id='barn' add='1'/>", "built-in meaning"},
        {"<token id='score'/>", "built-in meaning"},
        {"<token id='abbeys'/>", "built-in meaning"},
        {"<figure id='mayor'/>", "built-in meaning"},
        {"<figure id='farmer'/>", "option “farmers”"},
        {"<terrain id='tile'/>", "built-in meaning"},
        {"<terrain id='2b'/>", "cannot be an id"},
        {"<terrain id='bog' letter='c'/>", "already stands for “city”"},
        {"<terrain id='bog' color='green'/>", "like #4f8a4b"},
        {"<terrain id='bog' final='value'/>", "no “value” yet"},
        {"<symbol id='a'/><symbol id='A'/>", "already used on line 1"},
        {"<symbol id='a' icon='wel'/>", "Did you mean “well”?"},
        {"<symbol id='a' picture='../a.png'/>", "inside the set’s folder"},
        {"<tile id='A' picture='/a.png'/>", "inside the set’s folder"},
        {"<tile id='A' picture='art\\..\\..\\a.png'/>", "inside the set’s folder"},
        {"<terrain id='bog'/><tile id='A'><bgo sides='N'/></tile>", "Did you mean “bog”?"},
        {"<option id='a' value='5' max='3'/>", "not from 0 to 3"},
        {"<option id='a' choices='one'/>", "from 2 to"},
        {"<trigger id='a' when='end'><extra-turn/></trigger>", "once the game is over"},
        {"<trigger id='a' when='end'><points amount='tiles'/></trigger>", "has neither"},
        {"<trigger id='a' when='placed' if='completed'><extra-turn/></trigger>", "sees only a tile"},
        {"<trigger id='a' when='placed' for='winners'><extra-turn/></trigger>",
         "only where the rule is about a feature"},
        {"<trigger id='a' when='completed' for='owner'><extra-turn/></trigger>",
         "each player with the majority"},
        {"<trigger id='a' when='completed' for='opponents'><extra-turn/></trigger>", "only an effect"},
        {"<trigger id='a' when='placed' on='road'><extra-turn/></trigger>", "only with when"},
        {"<trigger id='a' when='placed'><return from='tile'/></trigger>", "nobody home"},
        {"<trigger id='a' when='completed' on='field'><extra-turn/></trigger>", "never completed"},
        {"<trigger id='a' when='placed'><choice><branch/></choice></trigger>", "at least two"},
        {"<value id='a' when='tiles' add='1'/>", "no attribute “when”. Did you mean “if”?"},
        {"<require tileset='inns'/>", "no built-in tile set"},
        {"<require tileset='inns-cathedrals' rules='in'/>", "Did you mean “inn”?"},
        {"<area id='a' cells='## #'/>", "a square of # and ."},
        {"<area id='row' cells='#'/>", "built-in meaning"},
        {"<select id='a' what='tiles' from='b'/><select id='b' what='tiles' where='size(a)'/>",
         "made of itself"},
        {"<value id='a' add='size(arund)'/>", "Did you mean “around”?"},
        {"<value id='a' add='sum(row)'/>", "needs a place and a formula"},
        {"<trigger id='a' when='scored'><score/></trigger>", "for ever"},
        {"<trigger id='a' when='returned'><return/></trigger>", "for ever"},
        {"<die id='d'/><trigger id='a' when='end'><roll die='d'/></trigger>",
         "waits for a player or for chance"},
        {"<trigger id='a' when='placed'><move/></trigger>", "needs a figure to move"},
        {"<trigger id='a' when='turn-start'><return/></trigger>", "has neither"},
        {"<token id='t'/><trigger id='a' when='placed'><put token='t'/></trigger>", "never on the board"},
        {"<token id='t'/><counter id='t'/>", "already used"},
        {"<die id='d' faces='one two'/>", "each a whole number"},
        {"<action id='deploy'/>", "built-in meaning"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *report = NULL;
        g_autoptr(TmTileSet) set = read_body(cases[i][0], &report);
        if (set || !strstr(report, cases[i][1]))
            g_test_fail_printf("%s gave: %s", cases[i][0], report);
    }
}

static void test_idle_symbols(void)
{
    static const char *const cases[][2] = {
        {"<value id='w' on='road' add='count(well)'/><tile id='A'><city sides='N' symbols='well'/></tile>",
         "“well” has no effect on a <city>: its rule is for <road>."},
        {"<symbol id='hive'/><value id='w' on='road' add='count(hive)'/>"
         "<tile id='A'><city sides='N' symbols='hive'/><road sides='S' symbols='hive'/></tile>",
         "“hive” has no effect on a <city>: its rule is for <road>."},
        {"<tile id='A'><road sides='N' symbols='cathedral'/></tile>", "its rule is for <city>"},
        {"<tile id='A'><road sides='N' symbols='inn'/></tile>",
         "unless the set “inns-cathedrals” is in the game"},
        {"<tile id='A' symbols='dragon'/>", "unless the set “princess-dragon” is in the game"},
        {"<require tileset='porxada'/><tile id='A'><road sides='N' symbols='porxada'/></tile>",
         "is for <city>"},
        {"<require tileset='inns-cathedrals' rules='inn'/><tile id='A'><road sides='N' "
         "symbols='inn'/></tile>",
         ""},
        {"<require tileset='princess-dragon' rules='dragon'/><tile id='A' symbols='dragon'/>", ""},
        {"<value id='w' on='road' add='count(well)'/><tile id='A' symbols='well'/>", ""},
        {"<value id='w' on='road' add='around(well)'/><tile id='A'><city sides='N' symbols='well'/></tile>",
         ""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *report = NULL;
        g_autoptr(TmTileSet) set = read_body(cases[i][0], &report);
        if (!set || !strstr(report, cases[i][1]) || (*report && !*cases[i][1]))
            g_test_fail_printf("%s gave: %s", cases[i][0], report);
    }
}

#define HIVES(rule)                                                                        \
    "<tileset id='x'><symbol id='hive' name='Hive'/><symbol id='well'/><symbol id='inn'/>" \
    "<symbol id='sun'/><symbol id='later'/>"                                               \
    "<value id='all' add='count(hive) + count(well) + count(inn) + count(sun)'/>" rule     \
    "<tile id='A' symbols='sun'><field sides='N E S W' symbols='hive inn'/></tile></tileset>"

/* Each with what its fix writes, or NULL if the rule is sound. */
static void test_symbol_out_of_reach(void)
{
    static const char *const cases[][2] = {
        {HIVES("<forbid id='a' what='deploying' on='road' symbol='hive'/>"),
         "on='road' if='sum(tile, count(hive))'/>"},
        {HIVES("<trigger id='a' when='completed' on='road' symbol='hive' if='own or "
               "open'><extra-turn/></trigger>"),
         "if='sum(its-tiles, count(hive)) and (own or open)'"},
        {HIVES("<value id='a' on='monastery' add='sum(around, count(hive)) + count(sun) + COUNT( Hive )'/>"),
         "sum(around, count(hive)) + count(sun) + sum(its-tiles, count(hive))"},
        {HIVES("<trigger id='a' when='completed' on='city'><points amount='count(hive)'/></trigger>"),
         "<select id=\"its-tiles\" what=\"tiles\" from=\"feature\"/>"},
        {HIVES("<action id='a'><return from='anywhere' on='road' symbol='hive'/></action>"),
         "where='sum(tile, count(hive))'"},
        {"<tileset format='1' id='t'><symbol id='hive' name='Hive'/><value id='a' on='road' "
         "add='count(hive)'/>"
         "<tile id='A'><field sides='N E S W' symbols='hive'/></tile></tileset>",
         "sum(its-tiles, count(hive))"},
        {HIVES("<value id='a' on='road field' add='count(hive)'/>"), NULL},
        {HIVES("<value id='a' on='road' add='count(sun) + count(later) + count(inn) + around(hive)'/>"),
         NULL},
        {HIVES("<value id='a' on='city' add='sum(bordering, count(hive))'/>"), NULL},
        {HIVES("<trigger id='a' when='completed' on='city'><for-each what='tiles' from='feature'>"
               "<points amount='count(hive)'/></for-each></trigger>"),
         NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TmProblems) problems = tm_problems_new();
        g_autoptr(TmTileSet) set = tm_tile_set_read_text(cases[i][0], NULL, problems);
        g_autofree char *report = tm_problems_format(problems);
        if (!cases[i][1]) {
            g_assert_cmpstr(report, ==, "");
            continue;
        }
        if (!g_pattern_match_simple("*warning: “a” never finds “Hive”*lies only on a field.*", report))
            g_error("%s gave: %s", cases[i][0], report);
        g_assert_cmpuint(tm_problems_length(problems), ==, 1);
        g_autofree char *fixed = tm_splice_apply(&tm_problems_get(problems, 0)->fix, cases[i][0]);
        g_autoptr(TmProblems) left = tm_problems_new();
        g_autoptr(TmTileSet) mended = tm_tile_set_read_text(fixed, NULL, left);
        if (!strstr(fixed, cases[i][1]) || tm_problems_length(left) > 0)
            g_error("Expected %s in %s\n%s", cases[i][1], fixed, tm_problems_format(left));
    }
}

static void test_editor_requires_the_rule(void)
{
    g_autoptr(TmXmlDocument) document =
        tm_tile_set_parse("<tileset id='x'><tile id='A'><road sides='E W'/></tile></tileset>", NULL, NULL);
    g_autofree char *text = tm_edit_add_symbol(document, 0, 0, "inn");
    g_assert_nonnull(strstr(text, "<require tileset=\"inns-cathedrals\" rules=\"inn\"/>"));
}

static void test_writing_keeps_the_rules(void)
{
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++) {
        const TmTileSet *set = tm_builtin_tile_set(*id);
        g_autofree char *written = tm_tile_set_write(set);
        g_autoptr(TmTileSet) again = tm_tile_set_read_text(written, NULL, NULL);
        g_autofree char *rewritten = tm_tile_set_write(again);
        g_assert_cmpstr(rewritten, ==, written);
        g_assert_cmpuint(again->declared->values->len, ==, set->declared->values->len);
        g_assert_cmpuint(again->declared->triggers->len, ==, set->declared->triggers->len);
    }
    g_autofree char *gallows = tm_tile_set_write(tm_builtin_tile_set("gallows"));
    g_assert_nonnull(strstr(gallows, "<return pick=\"one\" from=\"around\"/>"));
}

static void assert_offers(const char *typed, const char *word)
{
    g_autoptr(TmCompletion) completion =
        tm_tile_set_complete(typed, strlen(typed), tm_builtin_tile_set("forests"));
    g_assert_cmpstr(completion ? completion->words[0] : NULL, ==, word);
}

static void test_completion(void)
{
    assert_offers("<tileset><tile><fo", "forest");
    assert_offers("<tileset><tile><forest co", "corners");
    assert_offers("<tileset><tile><forest symbols='de", "deer");
    assert_offers("<tileset><value add='2 * count(de", "deer");
    assert_offers("<tileset><trigger><choice><branch><ex", "extra-turn");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rules/any-order-and-case", test_any_order_and_case);
    g_test_add_func("/rules/mistakes", test_mistakes);
    g_test_add_func("/rules/idle-symbols", test_idle_symbols);
    g_test_add_func("/rules/editor-requires-the-rule", test_editor_requires_the_rule);
    g_test_add_func("/rules/writing", test_writing_keeps_the_rules);
    g_test_add_func("/rules/completion", test_completion);
    g_test_add_func("/tileset/rules/symbol-out-of-reach", test_symbol_out_of_reach);
    return g_test_run();
}
