/* The sentences of steps, the list of problems, and hovering. */
#include "explain/move.h"
#include "formats/scenario/read.h"
#include "lookup.h"
#include "words/hover.h"

typedef struct {
    const char *scenario;
    TmStepKind kind;
    const char *rule;
    const char *line;
    const char *narration;
} Told;

static const Told told[] = {
    {"first-turns", TM_STEP_EVENT, "tile.place", "Places a tile at 2,0", "Ana places the tile at 2,0."},
    {"first-turns", TM_STEP_REFUSED, "tile.edge-mismatch", "Refused: The edges do not match",
     "The tile at 2,0 does not fit: its south edge shows a field, and the tile beside it shows a road."},
    {"mayor", TM_STEP_EVENT, "score.city", "Ana scores 18 points for the city",
     "The city at 1,0 has no open edge left. Ana scores 18 points. Ben has less strength there and gets "
     "nothing. Ben’s 2 knights and Ana’s mayor return to the supply. Ana (Strength 3: a mayor with 3 "
     "pennants): 6 tiles × 2 + 3 pennants × 2 = 18. Ben (Strength 2: 2 knights): nothing."},
    {"barn", TM_STEP_EVENT, "barn.placed", "The barn pays Ana 6 points",
     "A new barn scores its field’s farmers at once. The field borders 2 completed cities. Ana scores 6 "
     "points. Ana’s farmer goes home. Ana (Strength 1: a farmer): 2 cities × 3 = 6."},
    {"plague-outbreak", TM_STEP_EVENT, "plague.infect", "Ben’s monk is removed",
     "A flea clears its tile. Ben’s monk at 2,2 returns to the supply without scoring."},
    {"plague-merge", TM_STEP_EVENT, "plague.merge", "Outbreak 1 is eradicated",
     "The regions have grown together, and a region keeps only its highest outbreak. Outbreak 2 at 4,1 "
     "stays, and outbreak 1 at 1,1 is eradicated."},
    {"europe-penalty", TM_STEP_EVENT, "europe.penalty", "Chloé and Ana lose 5 points",
     "Ben completed a quarantined road, so Chloé and Ana each lose 5 points: one for each of its tiles. A "
     "score may go below zero. Chloé: 5 tiles × −1 = −5. Ana: 5 tiles × −1 = −5. (This rests on a ruling of "
     "ours.)"},
};

static void test_told(gconstpointer data)
{
    const Told *expected = data;
    g_autoptr(TmTimeline) timeline = tm_test_play_shipped(expected->scenario);
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    g_autoptr(TmExplanation) explanation =
        tm_explain_step(timeline, tm_test_find_step(timeline, expected->kind, expected->rule));
    g_autofree char *narration = tm_explanation_narrate(explanation, &cast);
    g_assert_cmpstr(explanation->line, ==, expected->line);
    g_assert_cmpstr(narration, ==, expected->narration);
}

static void test_spans_icon_and_heading(void)
{
    g_autoptr(TmTimeline) timeline = tm_test_play_shipped("plague-outbreak");
    const TmStep *step = tm_test_find_step(timeline, TM_STEP_EVENT, "plague.infect");
    g_autoptr(TmExplanation) explanation = tm_explain_step(timeline, step);
    g_autofree char *heading = tm_step_heading(timeline, step);
    const TmTextSpan *spans = &g_array_index(explanation->text->spans, TmTextSpan, 0);
    g_assert_cmpstr(heading, ==, "Turn 3 · Ana");
    g_assert_cmpstr(explanation->title, ==, "The plague reaches the monastery");
    g_assert_cmpstr(explanation->icon.name, ==, "flea");
    g_assert_cmpuint(explanation->text->spans->len, ==, 2);
    g_assert_cmpint(spans[0].kind, ==, TM_TEXT_EMPHASIS);
    g_assert_cmpint(spans[1].kind, ==, TM_TEXT_CELL);
    g_assert_true(tm_cell_equal(spans[1].cell, (TmCell){2, 2}));
}

static void test_flight_is_animated_along_its_route(void)
{
    g_autoptr(TmTimeline) timeline = tm_test_play_shipped("plague-flight");
    g_autoptr(TmScene) scene =
        tm_scene_new_for_step(timeline, tm_test_find_step(timeline, TM_STEP_EVENT, "plague.flight"));
    g_assert_cmpuint(scene->motions->len, ==, 1);
    const TmMotion *motion = &g_array_index(scene->motions, TmMotion, 0);
    g_assert_cmpuint(motion->route->len, ==, 4);
    g_assert_true(tm_spot_equal(g_array_index(scene->figures, TmSceneFigure, motion->index).spot,
                                g_array_index(motion->route, TmSpot, 3)));
}

/* The body starts on line 2. */
static TmTimeline *play_text(const char *body)
{
    g_autofree char *text = g_strconcat(
        "<scenario format='1'><use tileset='base'/><use tileset='abbey-mayor'/><use tileset='plague'/>"
        "<player color='red' name='&lt;b&gt;{Al}%s'/><player color='blue'/>\n",
        body, "</scenario>", NULL);
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, "t.xml", NULL, NULL);
    return tm_timeline_new(scenario);
}

static void assert_report(const char *body, const char *expected)
{
    g_autoptr(TmTimeline) timeline = play_text(body);
    g_autoptr(TmProblems) problems = tm_problems_new();
    tm_timeline_report(timeline, problems);
    g_autofree char *report = tm_problems_format(problems);
    g_assert_cmpstr(report, ==, expected);
}

static void test_illegal_move_names_its_rule(void)
{
    assert_report(
        "<play><turn tile='base/U'><place at='1,0'/>\n<deploy figure='mayor' on='road:E'/></turn></play>",
        "t.xml:3: error: <b>{Al}%s’s mayor cannot go on the road at 1,0: a mayor stands only in a city. "
        "[mayor.city-only]\n");
}

static void test_warning(void)
{
    assert_report(
        "<play><turn tile='plague/F'><place at='1,0'/></turn></play>",
        "t.xml:2: warning: In a real game no plague source is among the first 17 tiles drawn. Set the "
        "option “plague-delay” to 0 to allow it. [plague.delay]\n");
}

static void test_position_problems_are_told_and_marked(void)
{
    g_autoptr(TmTimeline) timeline = play_text(
        "<position><tile at='0,0' type='base/D'/><tile at='1,0' type='base/B'/><tile at='0,1' type='base/C'/>"
        "<tile at='0,-1' type='base/E' rotate='180'/><tile at='0,0' type='base/U'/><tile at='5,5' "
        "type='plague/F'/>"
        "<tile at='5,6' type='plague/E'/><tile at='7,7' type='plague/A'/><tile at='9,9' type='base/C'/>"
        "<figure at='0,0 city:N' type='follower' player='blue'/><figure at='0,0 road:E' type='mayor' "
        "player='blue'/>"
        "<figure at='0,1 city:N' type='mayor' player='blue'/><figure at='1,0 field:N' type='wagon' "
        "player='red'/>"
        "<figure at='1,0 corner:NE' type='barn' player='red'/><figure at='1,0 field:N' type='follower' "
        "player='red'/>"
        "<flea at='3,3'/><flea at='1,0'/><flea at='1,0'/><flea at='7,7'/><outbreak at='0,1' number='3'/>"
        "<outbreak at='5,5' number='1'/><outbreak at='5,6' number='1'/></position>");
    const TmStep *opening = tm_timeline_step(timeline, 0);
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    g_autoptr(TmExplanation) explanation = tm_explain_step(timeline, opening);
    g_autoptr(TmScene) scene = tm_scene_new_for_step(timeline, opening);
    g_assert_cmpstr(explanation->title, ==, "This position cannot be played");
    g_assert_nonnull(tm_test_find_mark(scene, TM_MARK_CLASHING_EDGE, "Edges differ"));
    g_assert_nonnull(tm_test_find_mark(scene, TM_MARK_REFUSED, "Already complete"));
    g_assert_nonnull(tm_test_find_mark(scene, TM_MARK_REFUSED, "Cities only"));
    g_assert_nonnull(tm_test_find_mark(scene, TM_MARK_REFUSED, "No tile here"));
    for (guint i = 0; i < opening->verdict.breaches->len; i++) {
        g_autoptr(TmExplanation) problem = tm_explain_breach(tm_timeline_game(timeline, opening), &cast,
                                                             opening->verdict.breaches->pdata[i]);

        g_assert_false(problem->generic);
    }
}

static void test_refusal_that_is_allowed(void)
{
    g_autoptr(TmTimeline) timeline = play_text(
        "<play><turn tile='base/U'><refused><place at='1,0'/></refused><place at='1,0'/></turn></play>");
    g_autoptr(TmExplanation) explanation =
        tm_explain_step(timeline, tm_test_find_step(timeline, TM_STEP_REFUSED, NULL));
    g_assert_cmpstr(explanation->title, ==, "This move is allowed");
}

static void test_authors_marks(void)
{
    g_autoptr(TmTimeline) timeline =
        play_text("<mark kind='arrow' from='0,0 city:N' to='2,0' text='Go'/><mark kind='ring' at='0,0'/>"
                  "<mark kind='label' at='0,1' text='Here'/>");
    g_autoptr(TmScene) scene = tm_scene_new_for_step(timeline, tm_timeline_step(timeline, 0));
    g_assert_cmpuint(scene->marks->len, ==, 3);
    g_assert_nonnull(tm_test_find_mark(scene, TM_MARK_ARROW, "Go"));
    g_assert_nonnull(tm_test_find_mark(scene, TM_MARK_RING, NULL));
    g_assert_nonnull(tm_test_find_mark(scene, TM_MARK_LABEL, "Here"));
}

static void assert_hover(const char *scenario, const char *place, const char *expected, TmMarkKind kind)
{
    g_autoptr(TmTimeline) timeline = tm_test_play_shipped(scenario);
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    const TmGame *game = tm_timeline_game(timeline, tm_timeline_step(timeline, 0));
    TmSpotName name;
    TmSpot spot;
    g_assert_true(tm_spot_name_parse(place, &name, NULL) && tm_game_find_spot(game, &name, &spot));
    g_autoptr(TmHover) hover = tm_hover_new(game, &cast, spot);
    g_autofree char *lines = g_strjoinv(" | ", hover->lines);
    g_autofree char *words = g_strconcat(hover->title, " | ", lines, NULL);
    g_assert_cmpstr(words, ==, expected);
    g_assert_nonnull(tm_test_find_mark(hover->overlay, TM_MARK_OUTLINE, NULL));
    g_assert_nonnull(tm_test_find_mark(hover->overlay, kind, NULL));
    g_assert_null(tm_hover_new(game, &cast, tm_spot_of_cell(spot.cell)));
}

static void test_turn_told_briefly(void)
{
    g_autoptr(TmTimeline) timeline = tm_test_play_shipped("first-turns");
    const TmMove *move = tm_timeline_step(timeline, 0)->line->end;
    const TmMove *deployment = NULL;
    for (; move; move = move->previous)
        deployment = move->action.verb == &tm_verb_deploy ? move : deployment;
    g_assert_true(deployment && deployment->previous);
    const TmMove *placement = deployment->previous;
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, placement->previous);
    g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof(TmAction));
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    g_array_append_vals(actions, &placement->action, 1);
    g_autofree char *bare = tm_explain_turn_briefly(game, &cast, actions);
    g_array_append_vals(actions, &deployment->action, 1);
    g_autofree char *manned = tm_explain_turn_briefly(game, &cast, actions);
    g_assert_cmpstr(bare, ==, "3,2 · No Figure");
    g_assert_cmpstr(manned, ==, "3,2 · Deploys a knight (City)");
}

static void test_hover(void)
{
    assert_hover("mayor", "1,1 city:N",
                 "Open city of 5 tiles | Ana holds it | Ana · Strength 3: a mayor with 3 pennants | "
                 "Ben · Strength 2: 2 knights | If the game ended now: 5 tiles + 3 pennants = 8 points | "
                 "If completed: 5 tiles × 2 + 3 pennants × 2 = 16 | 1 open edge",
                 TM_MARK_OPEN_EDGE);
    assert_hover("farmers", "2,2 field:N",
                 "Field of 7 tiles | Ben holds it | Ben · Strength 1: a farmer | If the game ended now: 1 "
                 "city × 3 = 3",
                 TM_MARK_COUNTED);
    assert_hover(
        "barn", "4,1 monastery",
        "Open monastery | Nobody holds it | If the game ended now: 1 tile + 4 neighbours = 5 points | "
        "If completed: 1 tile + 8 neighbours = 9 points | 4 neighbours missing",
        TM_MARK_OPTION);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(told); i++) {
        g_autofree char *path = g_strconcat("/steps/tells/", told[i].rule, NULL);
        g_test_add_data_func(path, &told[i], test_told);
    }
    g_test_add_func("/steps/spans-icon-and-heading", test_spans_icon_and_heading);
    g_test_add_func("/steps/flight-is-animated", test_flight_is_animated_along_its_route);
    g_test_add_func("/steps/refusal-that-is-allowed", test_refusal_that_is_allowed);
    g_test_add_func("/steps/turn-told-briefly", test_turn_told_briefly);
    g_test_add_func("/steps/authors-marks", test_authors_marks);
    g_test_add_func("/problems/illegal-move", test_illegal_move_names_its_rule);
    g_test_add_func("/problems/warning", test_warning);
    g_test_add_func("/problems/position", test_position_problems_are_told_and_marked);
    g_test_add_func("/hover/words-and-marks", test_hover);
    return g_test_run();
}
