#include "fixture.h"
#include "formats/scenario/write.h"
#include "formats/tileset/read.h"

static char *problems_of(const char *text)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, "s.xml", NULL, problems);
    if (scenario) {
        g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
        g_assert_cmpint(tm_timeline_is_ok(timeline), ==, !tm_problems_has_errors(problems));
        g_assert_nonnull(tm_timeline_game(timeline, tm_timeline_main_line(timeline)->last));
        g_free(tm_scenario_write(scenario));
    }
    return tm_problems_format(problems);
}

#define SETUP(xml) HEAD xml "</scenario>"
#define TURN(xml) PLAY("<turn tile='base/U'><place at='1,0'/>" xml "</turn>")

static void test_mistakes(void)
{
    static const struct {
        const char *text, *message;
    } cases[] = {
        {"<scenario format='2'/>", "newer"},
        {"<scenario><player color='red'/></scenario>", "uses no tile set"},
        {"<scenario><use tileset='base'/></scenario>", "has no players"},
        {SETUP("<use tileset='plage'/>"), "Did you mean “plague”?"},
        {SETUP("<use/>"), "needs either"},
        {SETUP("<use tileset='BASE'/>"), "already in use, on line 1"},
        {SETUP("<use tileset='plague' rules='wagon'/>"), "has no rule called “wagon”"},
        {SETUP("<use file='absent.xml'/>"), "“absent.xml” cannot be used"},
        {SETUP("<option name='wagonn' value='adjacent'/>"), "Did you mean “wagon”?"},
        {SETUP("<option name='wagon' value='adjacnt'/>"), "Did you mean “adjacent”?"},
        {SETUP("<option name='barn-rates' value='3 1'/>"), "must be 3 whole numbers"},
        {SETUP("<option name='fleas' value='9'/><option name='fleas' value='8'/>"), "warning: The option"},
        {SETUP("<player color='red'/>"), "already has the colour"},
        {SETUP("<player color='green' lost='folower'/>"), "Did you mean “follower”?"},
        {SETUP("<player color='green' score='many'/>"), "many"},
        {SETUP("<postion/>"), "Did you mean"},
        {SETUP("<position/><position/>"), "only one <position>"},
        {SETUP("<position turn='pink'/>"), "No player has the colour “pink”"},
        {SETUP("<position><tile at='0,0' type='base/DD'/></position>"), "Did you mean “base/D”?"},
        {SETUP("<position><tile at='0,0' type='D'/></position>"), "Give its set too"},
        {SETUP("<position><tile at='0,0' type='plague/A'/></position>"), "Add <use tileset=\"plague\"/>"},
        {SETUP("<position><tile at='0,99999' type='base/D'/></position>"), "0,99999"},
        {SETUP("<position><figure at='0,0' player='red'/></position>"), "is not a spot"},
        {SETUP("<position><flee at='0,0'/></position>"), "flea"},
        {SETUP("<pile>base/D bse/E</pile>"), "Did you mean “base/E”?"},
        {SETUP("<puzzle goal='reach'/>"), "needs an <expect>"},
        {SETUP("<puzzle><expect turn='red'/></puzzle>"), "can hold checks"},
        {SETUP("<puzzle goal='leed'/>"), "Did you mean “lead”?"},
        {SETUP("<mark kind='label' at='0,0'/>"), "text"},
        {PLAY("<variation/>"), "there is none"},
        {PLAY("<place at='1,0'/>"), "belongs inside a <turn>"},
        {PLAY("<turn/>"), "tile"},
        {PLAY("<expect player='red'/>"), "checks nothing"},
        {PLAY("<expect score='3'/>"), "needs “player” too"},
        {PLAY("<expect at='0,0' figures='red:waggon'/>"), "Did you mean “wagon”?"},
        {PLAY("<expect action='spred' choices='1'/>"), "Did you mean “spread”?"},
        {TURN("<deplyo on='road:E'/>"), "deploy"},
        {TURN("<deploy/>"), "“on”"},
        {TURN("<deploy figure='major' on='city:N'/>"), "Did you mean “mayor”?"},
        {TURN("<flee from='0,0 road:E bleu' to='1,0 road:E'/>"), "Did you mean “blue”?"},
        {TURN("<refused/>"), "exactly one action"},
        {TURN("<end/>"), "belongs between turns"},
        {TURN("<mark kind='arrow' from='0,0' to='there'/>"), "not a cell or a spot"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *problems = problems_of(cases[i].text);
        fixture_assert_contains(problems, cases[i].message);
        g_assert_cmpstr(strchr(problems, '\n'), ==, "\n");
    }
}

static void test_all_problems_at_once(void)
{
    g_autofree char *problems = problems_of(HEAD "<play>\n"
                                                 "<turn tile='base/ZZ'>\n"
                                                 "<place at='1'/>\n"
                                                 "</turn></play>\n"
                                                 "<option name='nonsense' value='1'/></scenario>");
    g_assert_true(
        g_pattern_match_simple("s.xml:3: error: *\ns.xml:4: error: *\ns.xml:6: error: *\n", problems));
}

static void test_loose_spelling(void)
{
    g_autoptr(TmTimeline) timeline = fixture_play(
        "\r\n<Scenario><PLAY><Turn Tile=' BASE/u '><Place At='1, 0' rotate=' 180'/>"
        "<Deploy figure='Wagon' on='ROAD:e'/></Turn><expect at=' 1 ,0' figures='Red : WAGON'/>"
        "<expect player='RED' score='+0'/></PLAY><Player Color='Red'/><use tileset='Base'/>"
        "<use tileset='abbey-mayor' rules='WAGON'/><option name='Wagon' value='Adjacent'/></Scenario>");
    fixture_assert_ok(timeline);
    g_assert_cmpuint(tm_timeline_n_checks(timeline), ==, 2);
}

static void test_note_wrapping(void)
{
    g_autoptr(TmScenario) scenario = fixture_read(SETUP("<note>One\n   line.\n\n  Two &lt;b&gt;.</note>"));
    g_assert_cmpstr(tm_scenario_summary(scenario), ==, "One line.\n\nTwo <b>.");
}

static void test_puzzle(void)
{
    g_autoptr(TmScenario) first =
        fixture_read(SETUP("<puzzle goal='reach' prompt='Save &amp; win' difficulty='Hard'>"
                           "<expect at='0,0' figures='red'/></puzzle>"));
    g_autofree char *written = tm_scenario_write(first);
    g_autoptr(TmScenario) scenario = fixture_read(written);
    g_assert_cmpint(scenario->puzzle.goal, ==, TM_GOAL_REACH);
    g_assert_cmpint(scenario->puzzle.difficulty, ==, TM_DIFFICULTY_HARD);
    g_assert_cmpstr(scenario->puzzle.prompt, ==, "Save & win");
    g_assert_cmpstr(scenario->puzzle.checks->first_child->expect[TM_EXPECT_FIGURES], ==, "red");
}

static TmTileSet *load_open_set(const char *path, TmProblems *problems, gpointer data)
{
    g_assert_true(g_path_is_absolute(path));
    g_autofree char *expected = g_canonicalize_filename("sets/open.xml", NULL);
    g_assert_cmpstr(path, ==, expected);
    return tm_tile_set_read_text(data, path, problems);
}

static void test_loader(void)
{
    const char *text = HEAD "<use file='../sets/open.xml'/><pile>open/A</pile></scenario>";
    TmSetLoader loader = {load_open_set,
                          (gpointer) "<tileset id='open' name='Open'><tile id='A'/></tileset>"};
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, "lessons/a.xml", &loader, problems);
    g_assert_false(scenario->flawed);
    g_assert_nonnull(tm_scenario_find_tile(scenario, "open/A"));

    /* The set's own mistake is reported, and its tiles are not then called unknown. */
    loader.data = (gpointer) "<tileset id='open' name='Open'><tile id='A' count='x'/></tileset>";
    g_autoptr(TmScenario) broken = tm_scenario_read_text(text, "lessons/a.xml", &loader, problems);
    g_assert_true(broken->flawed);
    g_assert_cmpuint(tm_problems_count(problems, TM_SEVERITY_ERROR), ==, 2);
}

static void check_repeated(const char *before, const char *item, guint count, const char *closing,
                           const char *after, const char *message)
{
    g_autoptr(GString) text = g_string_new(before);
    for (guint i = 0; i < count; i++)
        g_string_append(text, item);
    for (guint i = 0; i < count; i++)
        g_string_append(text, closing);
    g_string_append(text, after);
    g_autofree char *problems = problems_of(text->str);
    fixture_assert_contains(problems, message);
}

static void test_limits(void)
{
    check_repeated(HEAD "<position>", "<tile/>", TM_MAX_BOARD_TILES + 1, "", "</position></scenario>",
                   "A position can have at most");
    check_repeated(HEAD "<play>", "<turn/>", TM_MAX_TURNS + 1, "", "</play></scenario>",
                   "A scenario can have at most");
    check_repeated(HEAD "<position><tile/></position><play><end/><variation>", "<turn><place/></turn>",
                   TM_MAX_BOARD_TILES, "", "</variation></play></scenario>", "A board can have at most");
    check_repeated(HEAD "<use tileset='plague' rules='", "a", TM_XML_MAX_VALUE_BYTES + 1, "",
                   "'/></scenario>", "value can be at most");
    check_repeated(HEAD "<play>", "<turn><place/></turn><variation/>", 20001, "", "</play></scenario>",
                   "too many variations");
    check_repeated(HEAD "<pile>", "base/D ", TM_MAX_PILE_TILES + 1, "", "</pile></scenario>",
                   "A pile can hold at most");
    check_repeated(HEAD "<play>", "<end/><variation>", TM_MAX_VARIATION_DEPTH + 1, "</variation>",
                   "</play></scenario>", "nested at most");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scenario/read/mistakes", test_mistakes);
    g_test_add_func("/scenario/read/all-problems-at-once", test_all_problems_at_once);
    g_test_add_func("/scenario/read/loose-spelling", test_loose_spelling);
    g_test_add_func("/scenario/read/note-wrapping", test_note_wrapping);
    g_test_add_func("/scenario/read/puzzle", test_puzzle);
    g_test_add_func("/scenario/read/loader", test_loader);
    g_test_add_func("/scenario/read/limits", test_limits);
    return g_test_run();
}
