#include "fixture.h"
#include "formats/scenario/write.h"

#define ROAD "<turn tile='base/U'><place at='1,0'/><deploy on='road:E'/></turn>"
#define CITY "<turn tile='base/E'><place at='0,-1' rotate='180'/><deploy on='city:S'/></turn>"

static void test_steps(void)
{
    g_autoptr(TmTimeline) timeline = fixture_play(PLAY(ROAD CITY "<end/>"));
    const TmLine *line = tm_timeline_main_line(timeline);
    assert_owned_string(fixture_steps(line),
                        "opening tile.draw tile.place deploy.figure tile.draw tile.place "
                        "deploy.figure score.city game.end score.road game.end");
    const TmStep *second = tm_step_next_turn(tm_step_next_turn(line->first));
    g_assert_cmpuint(second->index, ==, 4);
    g_assert_cmpuint(second->turn, ==, 2);
    g_assert_cmpuint(second->player, ==, 1);
    g_assert_cmpuint(tm_step_previous_turn(second)->index, ==, 1);
    g_assert_cmpuint(line->last->player, ==, TM_NO_PLAYER);
    g_assert_cmpint(tm_timeline_final_score(timeline, 0), ==, 2);
    g_assert_cmpint(tm_timeline_final_score(timeline, 1), ==, 4);
    g_assert_cmpint(tm_game_score(tm_timeline_game(timeline, tm_timeline_step(timeline, 7)), 1), ==, 4);
    g_assert_cmpint(tm_game_score(tm_timeline_game(timeline, tm_timeline_step(timeline, 6)), 1), ==, 0);
}

static void test_variations(void)
{
    g_autoptr(TmTimeline) timeline = fixture_play(
        PLAY(ROAD "<expect turn='blue'/><variation name='A'>" CITY "<variation><end/></variation>"
                  "<expect player='red' score='4'/></variation><variation/>" CITY));
    fixture_assert_ok(timeline);
    const TmStep *opening = tm_timeline_step(timeline, 0);
    const TmLine *first = opening->branches;
    g_assert_cmpstr(first->node->text, ==, "A");
    g_assert_true(first->first->previous == opening);
    g_assert_cmpuint(first->first->turn, ==, 1);
    g_assert_cmpuint(first->next_branch->depth, ==, 2);
    assert_owned_string(fixture_steps(first->next_branch), "game.end game.end");
    assert_owned_string(fixture_steps(first->next_branch->next_branch), "note");
    g_assert_cmpint(tm_timeline_final_score(timeline, 0), ==, 0);
}

static void test_illegal_stops_one_line(void)
{
    g_autoptr(TmTimeline) timeline =
        fixture_play(PLAY("<turn tile='base/U'>\n<place at='0,-1'/></turn><variation>" ROAD
                          "</variation>" CITY "<expect player='red' score='99'/>"));
    const TmLine *line = tm_timeline_main_line(timeline);
    assert_owned_string(fixture_findings(timeline), "3: tile.edge-mismatch\n");
    assert_owned_string(fixture_steps(line), "opening tile.draw illegal");
    g_assert_true(line->stopped && line->last->verdict.refused && line->last->action.verb == &tm_verb_place);
    g_assert_false(line->first->branches->stopped);
}

static void test_findings(void)
{
    static const struct {
        const char *text, *findings;
    } cases[] = {
        {PLAY("<expect player='red' score='1' followers='7'/>"),
         "2: The score of red should be 1, but is 0.\n"},
        {PLAY(ROAD "<expect at='1,0' figures=''/>"),
         "2: The tile at 1,0 should hold no followers, but holds red:follower.\n"},
        {PLAY("<turn tile='base/U'/>"), "2: turn.order\n"},
        {PLAY("<end/>" ROAD), "2: turn.order\n"},
        {PLAY("<turn player='blue' tile='base/U'/>"),
         "2: This turn is written for blue, but it is the turn of red.\n"},
        {PLAY("<turn tile='base/U'><place at='1,0'/><deploy on='city:N'/></turn>"),
         "2: The tile at 1,0 has no “city:N”.*"},
        {PLAY("<turn tile='base/U'><refused><place at='1,0'/></refused><place at='1,0'/></turn>"),
         "2: This move should be refused, but it is legal.\n"},
        {PLAY("<turn tile='base/U'><refused rule='tile.occupied'><place at='5,5'/></refused><place "
              "at='1,0'/></turn>"),
         "2: This move should be refused by the rule “tile.occupied”, but it breaks “tile.detached”.\n"},
        {HEAD "<pile>base/E</pile><play>" ROAD "</play></scenario>", "2: warning: pile.absent\n"},
        {HEAD "<pile order='fixed'>base/E base/U</pile><play>" ROAD "</play></scenario>",
         "2: warning: pile.order\n"},
        {HEAD
         "<position><tile at='0,0' type='base/D'/>\n<tile at='0,0' type='base/D'/></position></scenario>",
         "3: tile.occupied\n"},
        {HEAD "<position><tile at='0,0' type='base/D'/>\n<figure at='0,0 road:E' player='red'/>\n"
              "<figure at='0,0 road:E' type='mayor' player='red'/></position></scenario>",
         "4: mayor.city-only\n"},
        {HEAD "<position>\n<figure at='3,3 road:E' player='red'/></position></scenario>",
         "3: There is no tile at 3,3.\n"},
        {HEAD "<use tileset='plague'/><position><tile at='0,0' type='base/D'/>\n"
              "<outbreak at='0,0' number='1'/></position></scenario>",
         "3: position.token\n"},
        {"<scenario><use tileset='base'/><use tileset='king-robber'/><player color='red' king='yes'/><player "
         "color='blue' king='yes'/><position><tile at='0,0' type='base/D'/></position></scenario>",
         "*position.token\n"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TmTimeline) timeline = fixture_play(cases[i].text);
        g_autofree char *findings = fixture_findings(timeline);
        if (!g_pattern_match_simple(cases[i].findings, findings))
            g_assert_cmpstr(findings, ==, cases[i].findings);
        g_assert_cmpint(tm_timeline_is_ok(timeline), ==, strstr(findings, "warning") != NULL);
    }
}

static void test_refused_changes_nothing(void)
{
    g_autoptr(TmTimeline) timeline = fixture_play(
        PLAY("<refused rule='abbey.hole'><turn tile='abbey-mayor/abbey'/></refused>"
             "<turn tile='base/E'><place at='0,-1' rotate='180'/>"
             "<refused rule='spot.missing'><deploy on='monastery'/></refused>"
             "<refused><wagon player='red' to='9,9 road:N'/></refused><deploy on='city:S'/>"
             "<refused><wagon player='red' to='0,0 road:E'/></refused><expect player='red' score='0'/></turn>"
             "<expect player='red' score='4'/>"));
    fixture_assert_ok(timeline);
    const TmStep *after_scoring = tm_timeline_main_line(timeline)->last->previous;
    g_assert_cmpint(after_scoring->kind, ==, TM_STEP_REFUSED);
    g_assert_cmpint(tm_game_score(tm_timeline_game(timeline, after_scoring), 0), ==, 4);
    g_autoptr(TmGame) resumed = tm_timeline_resume(timeline, after_scoring->move);
    g_assert_cmpint(tm_game_score(resumed, 0), ==, 0);
}

static void test_chosen_tile(void)
{
    g_autoptr(TmTimeline) timeline = fixture_play(
        HEAD "<pile order='fixed' choose='yes'>base/E base/U</pile><play>" ROAD "</play></scenario>");
    assert_owned_string(fixture_findings(timeline), "");
    g_autofree char *text = tm_scenario_write(tm_timeline_scenario(timeline));
    fixture_assert_contains(text, "choose=\"yes\"");

    /* No move is taken over from there once the choice is withdrawn. */
    g_autoptr(TmTimeline) strict =
        fixture_play(HEAD "<pile order='fixed'>base/E base/U</pile><play>" ROAD "</play></scenario>");
    g_autoptr(TmTimeline) edited = tm_timeline_new_like(tm_timeline_scenario(strict), timeline);
    assert_owned_string(fixture_findings(edited), "2: warning: pile.order\n");
}

/* Frees `earlier`. */
static TmTimeline *edit_to(TmTimeline *earlier, const char *text)
{
    g_autoptr(TmTimeline) fresh = fixture_play(text);
    TmTimeline *edited = tm_timeline_new_like(tm_timeline_scenario(fresh), earlier);
    tm_timeline_free(earlier);
    g_autofree char *steps = fixture_steps(tm_timeline_main_line(fresh));
    assert_owned_string(fixture_steps(tm_timeline_main_line(edited)), steps);
    return edited;
}

static void test_undo_plays_nothing_again(void)
{
    TmTimeline *timeline = fixture_play(PLAY(ROAD CITY "<end/>"));
    g_autoptr(TmEvent) last = tm_event_ref(tm_timeline_main_line(timeline)->last->event);
    timeline = edit_to(timeline, PLAY(ROAD));
    timeline = edit_to(timeline, PLAY(CITY));
    timeline = edit_to(timeline, PLAY(ROAD CITY "<end/>"));
    g_assert_true(tm_timeline_main_line(timeline)->last->event == last);
    g_assert_cmpint(tm_timeline_final_score(timeline, 1), ==, 4);
    tm_timeline_free(timeline);
}

static void test_discard(void)
{
    g_autoptr(TmTimeline) timeline = fixture_play(
        HEAD "<position><tile at='0,0' type='base/B'/></position><play><turn tile='base/C'><discard/></turn>"
             "<expect turn='red'/><refused><turn tile='abbey-mayor/abbey'/></refused>"
             "<turn tile='base/B'><place at='1,0'/></turn><expect turn='blue'/></play></scenario>");
    fixture_assert_ok(timeline);
    g_assert_cmpuint(tm_timeline_main_line(timeline)->last->turn, ==, 1);
}

static void test_last_abbey(void)
{
    g_autoptr(TmTimeline) timeline = fixture_play(
        HEAD "<position><tile at='0,1' type='base/B'/><tile at='1,0' type='base/B'/>"
             "<tile at='0,-1' type='base/B'/><tile at='-1,0' type='base/B'/></position><pile/><play>"
             "<turn player='blue' tile='abbey-mayor/abbey'><place at='0,0'/><deploy on='monastery'/></turn>"
             "<expect player='blue' score='0'/><end/><expect player='blue' score='5'/></play></scenario>");
    fixture_assert_ok(timeline);
    g_autofree char *steps = fixture_steps(tm_timeline_main_line(timeline));
    g_assert_true(g_str_has_prefix(steps, "opening turn.pass turn.begin abbey.take tile.place"));
}

#define FLIGHT(second, from)                                                                               \
    HEAD "<use tileset='plague'/><position><tile at='0,0' type='base/D'/><tile at='9,9' type='plague/E'/>" \
         "<outbreak at='9,9' number='1'/><figure at='0,0 road:E' player='red'/><figure at='0,0 "           \
         "road:E' " second "/></position><play><turn tile='base/U'><place at='1,0'/><flee from='" from     \
         "' to='1,0 road:E'/></turn>"                                                                      \
         "<expect at='1,0' figures='red:follower'/></play></scenario>"

static void test_vague_figure(void)
{
    g_autoptr(TmTimeline) one_legal = fixture_play(FLIGHT("player='blue'", "0,0 road:W"));
    fixture_assert_ok(one_legal);
    g_autoptr(TmTimeline) alike = fixture_play(FLIGHT("player='red'", "0,0 road:W"));
    fixture_assert_ok(alike);
    g_autoptr(TmTimeline) named = fixture_play(FLIGHT("player='red' type='wagon'", "0,0 road:W follower"));
    fixture_assert_ok(named);
    g_autoptr(TmTimeline) vague = fixture_play(FLIGHT("player='red' type='wagon'", "0,0 road:W red"));
    g_autofree char *findings = fixture_findings(vague);
    fixture_assert_contains(findings, "could mean more than one figure");
}

static void test_unfinished(void)
{
    g_autoptr(TmTimeline) timeline =
        fixture_play(PLAY("<turn tile='base/U' unfinished='yes'><place at='1,0'/></turn>"
                          "<turn tile='base/E' unfinished='yes'/>"));
    fixture_assert_ok(timeline);
    const TmLine *line = tm_timeline_main_line(timeline);
    g_assert_true(line->waiting);
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, line->end);
    g_assert_cmpstr(tm_game_step(game), ==, "place");
    g_assert_cmpuint(tm_game_active_player(game), ==, 1);
}

static void test_remarks(void)
{
    g_autoptr(TmTimeline) timeline = fixture_play(
        PLAY("<note>Start</note><turn tile='base/U'><note>Drawn</note><place at='1,0'/><deploy on='road:E'/>"
             "<note>One</note><note back='1'>Placed</note><note>Two</note>"
             "<mark kind='arrow' from='1,0 road:E' to='0,0 monastery'/></turn>"));
    const char *const notes[] = {"Start", "Drawn", "Placed", "One", "Two"};
    g_assert_cmpuint(tm_timeline_n_steps(timeline), ==, G_N_ELEMENTS(notes));
    for (guint i = 0; i < G_N_ELEMENTS(notes); i++)
        assert_owned_string(tm_step_notes(tm_timeline_step(timeline, i)), notes[i]);
    const TmStep *last = tm_timeline_main_line(timeline)->last;
    const TmNode *mark = last->remarks->pdata[1];
    TmSpot spots[2];
    g_assert_cmpuint(tm_drawing_spots(&mark->drawing, tm_timeline_game(timeline, last), spots), ==, 2);
    g_assert_true(tm_spot_equal(spots[0], tm_spot_of_segment((TmCell){1, 0}, 0)));
    g_assert_true(tm_spot_equal(spots[1], tm_spot_of_cell((TmCell){0, 0})));
}

/* The set of every tile that the pile may give next. */
static void assert_dealt(const char *uses, const char *turns, const char *id)
{
    g_autofree char *text = g_strconcat("<scenario><use tileset='base'/>", uses,
                                        "<player color='red'/><play>", turns, "</play></scenario>", NULL);
    g_autoptr(TmTimeline) timeline = fixture_play(text);
    assert_owned_string(fixture_findings(timeline), "");
    g_autofree char *written = tm_scenario_write(tm_timeline_scenario(timeline));
    fixture_assert_contains(written, "first=\"yes\"");
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, tm_timeline_main_line(timeline)->end);
    g_auto(TmActionList) draws = {0};
    for (tm_game_legal_answers(game, &draws); draws.actions[0].verb != &tm_verb_draw;
         tm_game_legal_answers(game, &draws))
        tm_game_apply(game, &draws.actions[0]);
    for (guint i = 0; i < draws.count; i++)
        g_assert_cmpstr(tm_ruleset_tile(tm_game_rules(game), draws.actions[i].value)->set->id, ==, id);
}

static void test_set_drawn_first(void)
{
    assert_dealt("<use tileset='wells' first='yes'/>", "", "wells");
    assert_dealt("<use tileset='wells' first='yes'/>", ROAD, "wells");
    assert_dealt("<use tileset='wells' first='yes'/><use tileset='river'/>", "", "river");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scenario/timeline/steps", test_steps);
    g_test_add_func("/scenario/timeline/variations", test_variations);
    g_test_add_func("/scenario/timeline/illegal-stops-one-line", test_illegal_stops_one_line);
    g_test_add_func("/scenario/timeline/findings", test_findings);
    g_test_add_func("/scenario/timeline/refused-changes-nothing", test_refused_changes_nothing);
    g_test_add_func("/scenario/timeline/chosen-tile", test_chosen_tile);
    g_test_add_func("/scenario/timeline/undo-plays-nothing-again", test_undo_plays_nothing_again);
    g_test_add_func("/scenario/timeline/discard", test_discard);
    g_test_add_func("/scenario/timeline/last-abbey", test_last_abbey);
    g_test_add_func("/scenario/timeline/vague-figure", test_vague_figure);
    g_test_add_func("/scenario/timeline/unfinished", test_unfinished);
    g_test_add_func("/scenario/timeline/remarks", test_remarks);
    g_test_add_func("/scenario/timeline/set-drawn-first", test_set_drawn_first);
    return g_test_run();
}
