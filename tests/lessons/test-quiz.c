/* Quizzes: their answers, the verdicts, and reading and editing them. */
#include "engine/survey.h"
#include "explain/move.h"
#include "explain/quiz-question.h"
#include "explain/quiz.h"
#include "explain/step.h"
#include "formats/scenario/edit.h"
#include "formats/scenario/write.h"
#include "scenario/quiz-private.h"
#include "words/nouns.h"
#include "words/prompts.h"

#include <glib/gstdio.h>

#define SETUP                                                                                       \
    "<scenario format='1'><use tileset='base'/><use tileset='abbey-mayor'/><use tileset='plague'/>" \
    "<player color='red' name='A%sa'/><player color='blue'/>\n"
/* Blue's thief and red's knight, each beside an outbreak. */
#define PLAGUE                                                                                               \
    "<position><tile at='0,0' type='base/D'/><tile at='1,0' type='plague/E'/><tile at='2,0' type='base/D'/>" \
    "<outbreak at='1,0' number='1'/><figure at='0,0 road:E' type='follower' player='blue'/>"                 \
    "<figure at='2,0 city:N' type='follower' player='red'/></position>"
#define TURN(tile, actions) "<play><turn tile='base/" tile "'>" actions "</turn></play>"
#define AT_THE_GATE(quiz) \
    PLAGUE TURN("E", "<place at='2,-1' rotate='180'/>" quiz "<score/><spread to='0,0'/>")

typedef struct {
    char *text;
    TmTimeline *timeline;
    TmQuiz *quiz; /* The first, or NULL */
} Lesson;

static void lesson_clear(Lesson *lesson)
{
    g_clear_pointer(&lesson->quiz, tm_quiz_free);
    tm_timeline_free(lesson->timeline);
    g_free(lesson->text);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lesson, lesson_clear)

/* Takes over the text. */
static Lesson open_text(char *text)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, "t.xml", NULL, problems);
    g_autofree char *report = tm_problems_format(problems);
    g_assert_cmpstr(report, ==, "");
    Lesson lesson = {text, tm_timeline_new(scenario), NULL};
    g_assert_true(tm_timeline_is_ok(lesson.timeline));
    for (const TmStep *step = tm_timeline_step(lesson.timeline, 0); step && !lesson.quiz; step = step->next)
        lesson.quiz = step->kind == TM_STEP_QUIZ ? tm_quiz_new(lesson.timeline, step) : NULL;
    return lesson;
}

static Lesson open_body(const char *body)
{
    return open_text(g_strconcat(SETUP, body, "</scenario>", NULL));
}

static int find_choice(const TmQuiz *quiz, TmSpot spot)
{
    for (guint i = 0; i < quiz->choices->len; i++) {
        const GArray *spots = tm_quiz_choice(quiz, i)->spots;
        for (guint j = 0; j < spots->len; j++)
            if (tm_spot_lies_in(spot, g_array_index(spots, TmSpot, j)))
                return (int)i;
    }
    return -1;
}

static guint choice_at(const TmQuiz *quiz, int x, int y)
{
    int index = find_choice(quiz, tm_spot_of_segment((TmCell){x, y}, 0));
    g_assert_cmpint(index, >=, 0);
    return (guint)index;
}

static void assert_reply(TmQuizReply *given, gboolean right, const char *words)
{
    g_autoptr(TmQuizReply) reply = given;
    g_assert_cmpint(reply->right, ==, right);
    if (!strstr(reply->text, words))
        g_test_fail_printf("“%s” is not in “%s”", words, reply->text);
}

static void test_places(void)
{
    g_auto(Lesson) lesson = open_body(AT_THE_GATE("<quiz ask='places' action='spread'/>"));
    const TmQuiz *quiz = lesson.quiz;
    g_autofree char *prompt = tm_quiz_prompt(quiz);
    g_assert_cmpstr(prompt, ==, "Where may A%sa put the flea?");
    guint picked[] = {choice_at(quiz, 0, 0), choice_at(quiz, 0, 0), choice_at(quiz, 2, 0),
                      choice_at(quiz, 2, -1)};
    assert_reply(tm_quiz_judge_places(quiz, picked, 2), FALSE, "still 1 place");
    assert_reply(tm_quiz_judge_places(quiz, picked, 3), TRUE, "There are 2 places: 0,0; 2,0.");
    g_autoptr(TmQuizReply) wrong = tm_quiz_judge_places(quiz, picked, 4);
    g_assert_false(wrong->right);
    g_assert_cmpstr(wrong->rule, ==, "plague.not-adjacent");
    g_assert_cmpuint(wrong->scene->marks->len, >, 0);
}

/* Its first cell alone looks the same from every side. */
static void test_turns_of_a_long_tile(void)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "long.xml", NULL);
    g_assert_true(g_file_set_contents(
        path, "<tileset id='long'><tile id='A'/><tile id='B' part-of='A'/></tileset>", -1, NULL));
    g_auto(Lesson) lesson = open_text(g_markup_printf_escaped(
        "<scenario format='1'><use tileset='base'/><use file='%s'/><player color='red'/><player "
        "color='blue'/>"
        "<play><turn tile='long/A'><quiz ask='move' action='place'/><place at='0,1'/></turn>"
        "</play></scenario>",
        path));
    g_assert_cmpuint(lesson.quiz->n_right, >, 1);
    for (guint i = 0; i < lesson.quiz->choices->len; i++)
        g_assert_true(tm_quiz_plainest_choice(lesson.quiz, tm_quiz_choice(lesson.quiz, i)) ==
                      tm_quiz_choice(lesson.quiz, i));
    g_remove(path);
    g_rmdir(folder);
}

static void test_move_with_a_goal(void)
{
    g_auto(Lesson) lesson =
        open_body(AT_THE_GATE("<quiz ask='move' action='spread'><expect player='red' score='4'/></quiz>"));
    const TmQuiz *quiz = lesson.quiz;
    g_assert_cmpuint(quiz->n_right, ==, 1);
    assert_reply(tm_quiz_judge_move(quiz, &tm_quiz_choice(quiz, choice_at(quiz, 0, 0))->action), TRUE, "0,0");
    assert_reply(tm_quiz_judge_move(quiz, &tm_quiz_choice(quiz, choice_at(quiz, 2, 0))->action), FALSE,
                 "leaves A%sa with a score of 0, not 4");
    TmAction score = tm_action_new(&tm_verb_score);
    g_autoptr(TmQuizReply) other = tm_quiz_judge_move(quiz, &score);
    g_assert_false(other->right);
}

static void test_numbers(void)
{
    static const struct {
        const char *body;
        int answer;
    } cases[] = {
        {AT_THE_GATE("<quiz ask='gain'/>"), 4},
        {AT_THE_GATE("<quiz ask='gain' player='blue'/>"), 0},
        {AT_THE_GATE("<quiz ask='choices' action='spread'/>"), 2},
        {AT_THE_GATE("<quiz ask='choices' action='deploy' figure='mayor'/>"), 0},
        {PLAGUE "<play><quiz ask='score' player='blue'/><note>Then:</note><end/></play>", 2},
        {TURN("U", "<quiz ask='choices' action='place'/><place at='1,0'/>"), 3},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Lesson) lesson = open_body(cases[i].body);
        g_assert_cmpint(lesson.quiz->number, ==, cases[i].answer);
        assert_reply(tm_quiz_judge_number(lesson.quiz, cases[i].answer), TRUE, "");
        assert_reply(tm_quiz_judge_number(lesson.quiz, cases[i].answer + 1), FALSE, "less than");
        assert_reply(tm_quiz_judge_number(lesson.quiz, G_MININT), FALSE, "more than");
    }
}

static void test_answer_follows_the_position(void)
{
    g_autoptr(GString) body = g_string_new(AT_THE_GATE("<quiz ask='gain'/>"));
    g_string_replace(body, "city:N' type='follower'", "city:N' type='mayor'", 1);
    g_auto(Lesson) lesson = open_body(body->str);
    g_assert_cmpint(lesson.quiz->number, ==, 0);
}

static void test_no_answer_is_reported(void)
{
    static const char *const bodies[] = {
        AT_THE_GATE("<quiz ask='move' action='spread'><expect player='blue' score='9'/></quiz>"),
        AT_THE_GATE("<quiz ask='places' action='place'/>"),
        AT_THE_GATE("<quiz ask='places' action='flee' from='9,9 road:N'/>"),
        "<play><quiz ask='gain'/></play>",
        "<play><end/><quiz ask='move' action='wagon'/></play>",
    };
    for (guint i = 0; i < G_N_ELEMENTS(bodies); i++) {
        g_auto(Lesson) lesson = open_body(bodies[i]);
        g_autoptr(TmProblems) problems = tm_problems_new();
        tm_timeline_report_quizzes(lesson.timeline, problems);
        g_assert_cmpuint(tm_problems_count(problems, TM_SEVERITY_WARNING), ==, 1);
        g_assert_cmpint(tm_problems_get(problems, 0)->line, ==, 2);
        assert_reply(tm_quiz_solution(lesson.quiz), FALSE, "no right answer");
    }
}

/* Whatever is asked and wherever, each choice has a title, and a verdict that agrees with it. */
static void test_any_question_anywhere(void)
{
    static const char *const verbs[] = {"place",   "deploy", "spread",  "flee",    "wagon",
                                        "isolate", "score",  "discard", "porxada", "end-turn"};
    static const char *const parts[] = {("<use tileset='europe'/>" PLAGUE "<play>"),
                                        "<turn tile='base/E'>",
                                        "<place at='2,-1' rotate='180'/>",
                                        "<score/>",
                                        "<spread to='0,0'/></turn>",
                                        "<end/>"};
    for (guint n = 0; n < G_N_ELEMENTS(verbs) * G_N_ELEMENTS(parts); n++) {
        g_autoptr(GString) body = g_string_new(NULL);
        for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
            g_string_append(body, parts[i]);
            if (i == n % G_N_ELEMENTS(parts))
                g_string_append_printf(body, "<quiz ask='move' action='%s'/>",
                                       verbs[n / G_N_ELEMENTS(parts)]);
        }
        g_auto(Lesson) lesson = open_body(g_string_append(body, "</play>")->str);
        for (guint i = 0; i < lesson.quiz->choices->len; i++) {
            const TmQuizChoice *choice = tm_quiz_choice(lesson.quiz, i);
            g_autofree char *title = tm_quiz_choice_title(lesson.quiz, i);
            g_assert_cmpstr(title, !=, "");
            assert_reply(tm_quiz_judge_move(lesson.quiz, &choice->action), choice->right, ".");
        }
        assert_reply(tm_quiz_solution(lesson.quiz), lesson.quiz->n_right > 0, ".");
    }
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {"<quiz/>", "ask"},
        {"<quiz ask='plaecs'/>", "places"},
        {"<quiz ask='move'/>", "action"},
        {"<quiz ask='places' action='discard'/>", "goes to no place"},
        {"<quiz ask='move' action='deploy' figure='dragoon'/>", "dragoon"},
        {"<quiz ask='move' action='flee' from='there'/>", "there"},
        {"<quiz ask='gain' player='green'/>", "green"},
        {"<quiz ask='gain'><expect turn='red'/></quiz>", "can hold checks"},
        {"<quiz ask='move' action='spread'><place at='1,0'/></quiz>", "place"},
        {"<quiz ask='move' action='place'><place at='1,0'/><place at='1,0'/></quiz>", "only one move"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat(SETUP "<play>", cases[i][0], "</play></scenario>", NULL);
        g_autoptr(TmProblems) problems = tm_problems_new();
        g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, "t.xml", NULL, problems);
        g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
        g_assert_true(tm_problems_has_errors(problems));
        g_assert_nonnull(strstr(tm_problems_get(problems, 0)->message, cases[i][1]));
        g_assert_cmpuint(tm_timeline_n_steps(timeline), ==, 1);
    }
}

static Lesson set_quiz(const Lesson *lesson, const TmStep *step, TmWrittenQuiz quiz, const TmAction *example)
{
    g_autoptr(TmScenarioEdit) edit = tm_scenario_edit_new(lesson->text, "t.xml", NULL);
    TmNode *node = tm_study_set_quiz(tm_scenario_edit_draft(edit), lesson->timeline, step, &quiz);
    if (example)
        tm_study_set_quiz_goal(tm_scenario_edit_draft(edit), node, lesson->quiz, example);
    return open_text(tm_scenario_edit_apply(edit));
}

static void test_authoring(void)
{
    char prompt[] = "<a> & \"b\"";
    TmWrittenQuiz written = {TM_ASK_MOVE, tm_scenario_find_verb(NULL, "spread"), TM_NO_COLOR,
                             .prompt = prompt};
    g_auto(Lesson) plain = open_body(AT_THE_GATE("<note>Placed.</note><!-- kept -->"));
    g_auto(Lesson) added = set_quiz(&plain, tm_timeline_step(plain.timeline, 2), written, NULL);
    g_assert_cmpuint(added.quiz->step->index, ==, 3);
    g_assert_nonnull(added.quiz->step->previous->remarks);
    g_assert_cmpstr(added.quiz->written->prompt, ==, written.prompt);
    g_assert_cmpuint(added.quiz->n_right, ==, 2);

    const TmAction *example = &tm_quiz_choice(added.quiz, choice_at(added.quiz, 0, 0))->action;
    g_auto(Lesson) aimed = set_quiz(&added, added.quiz->step, written, example);
    g_auto(Lesson) rewritten = open_text(tm_scenario_write(tm_timeline_scenario(aimed.timeline)));
    g_assert_cmpuint(rewritten.quiz->n_right, ==, 1);
    g_assert_true(tm_quiz_choice(rewritten.quiz, choice_at(rewritten.quiz, 0, 0))->right);

    written.ask = TM_ASK_GAIN;
    g_auto(Lesson) changed = set_quiz(&aimed, aimed.quiz->step, written, NULL);
    g_assert_cmpint(changed.quiz->number, ==, 4);
    g_assert_nonnull(strstr(changed.text, "<!-- kept -->"));
}

/* Going north, the dragon must eat Blue's knight. Going east, it comes to a dead end. */
#define DRAGON(tiles, quiz)                                                                                  \
    "<use tileset='princess-dragon'/><position><tile at='0,0' type='base/D'/><tile at='1,0' type='base/D'/>" \
    "<tile at='0,-1' type='base/N' rotate='180'/><tile at='0,1' type='princess-dragon/S'/>"                  \
    "<tile at='1,1' type='base/A'/>" tiles "<figure at='0,-1 city:E' type='follower' player='blue'/>"        \
    "<figure at='1,0 city:N' type='follower' player='red'/><dragon at='0,1'/><fairy at='1,0 city:N'/>"       \
    "</position><play><turn tile='princess-dragon/G'><place at='1,-1' rotate='270'/>"                        \
    "<quiz ask='move' action='dragon'>" quiz "</quiz><dragon to='0,0'/><dragon to='0,-1'/>"                  \
    "<dragon to='1,-1'/><quiz ask='gain'/></turn></play>"
#define MONASTERY "<tile at='2,1' type='base/B'/>"

static TmQuizReply *judge_at(const Lesson *lesson, int x, int y)
{
    return tm_quiz_judge_choice(lesson->quiz, choice_at(lesson->quiz, x, y));
}

static void test_like_a_move(void)
{
    static const char *const bodies[] = {
        DRAGON("", ""), DRAGON(MONASTERY, ""),
        DRAGON(MONASTERY "<tile at='3,1' type='base/B'/><tile at='2,2' type='base/B'/>", "")};
    for (guint i = 0; i < G_N_ELEMENTS(bodies); i++) {
        g_auto(Lesson) plain = open_body(bodies[i]);
        g_auto(Lesson) like = set_quiz(&plain, plain.quiz->step, *plain.quiz->written,
                                       &tm_quiz_choice(plain.quiz, choice_at(plain.quiz, 0, 0))->action);
        g_assert_cmpuint(like.quiz->n_right, ==, 1);
        assert_reply(judge_at(&like, 0, 0), TRUE, "Blue’s knight is on the dragon’s tile");
        assert_reply(judge_at(&like, 0, 0), TRUE, "The dragon on the tile at 1,-1 has set it walking.");
        assert_reply(judge_at(&like, 1, 1), FALSE, "leaves Blue with a score of 8, not 0");
    }
    g_auto(Lesson) other_way =
        open_body(DRAGON("<tile at='-1,1' type='base/B'/>" MONASTERY, "<dragon to='1,1'/>"));
    /* Nobody is eaten either way, but the dragon ends elsewhere. */
    g_assert_cmpuint(other_way.quiz->n_right, ==, 1);
    assert_reply(judge_at(&other_way, -1, 1), FALSE, "It stops early, as -1,1 is a dead end.");
    g_auto(Lesson) illegal = open_body(DRAGON("", "<dragon to='1,0'/>"));
    g_assert_false(tm_quiz_has_answer(illegal.quiz));
}

static void test_like_a_token(void)
{
    g_auto(Lesson) mage = open_body(
        "<use tileset='mage-witch'/><position><tile at='0,0' type='base/D'/><tile at='1,0' type='base/D'/>"
        "</position><play><turn tile='mage-witch/C'><place at='0,-1'/><quiz ask='move' action='mage'>"
        "<mage to='0,0 road:E'/></quiz><mage to='0,0 road:E'/></turn></play>");
    guint n_cities = 0;
    for (guint i = 0; i < mage.quiz->choices->len; i++) {
        const TmQuizChoice *choice = tm_quiz_choice(mage.quiz, i);
        gboolean is_road = tm_game_same_feature(mage.quiz->game, choice->action.target.spot,
                                                tm_quiz_example_choice(mage.quiz)->action.target.spot);
        g_assert_cmpint(tm_quiz_accepts(mage.quiz, &choice->action) && choice->legal, ==, is_road);
        n_cities += choice->legal && !is_road;
    }
    g_assert_cmpuint(n_cities, >=, 2);

    /* Each place for the tile gives the flea other cells to choose from, which does not set them apart. */
    g_auto(Lesson) tile =
        open_body(PLAGUE TURN("U", "<quiz ask='move' action='place'><place at='1,1' "
                                   "rotate='90'/></quiz><place at='1,1' rotate='90'/><spread to='0,0'/>"));
    g_assert_cmpuint(tile.quiz->n_right, >=, 6);
}

/* Red's builder is on the road, and Blue's knight in a city with grain. */
#define BUILDER(tile, quiz)                                                                            \
    "<use tileset='traders-builders'/><position><tile at='0,0' type='base/D'/><tile at='1,0' "         \
    "type='base/U'/>"                                                                                  \
    "<tile at='0,-1' type='traders-builders/E' rotate='180'/>"                                         \
    "<figure at='0,-1 city:E' type='follower' player='blue'/><figure at='0,0 road:E' type='follower' " \
    "player='red'/>"                                                                                   \
    "<figure at='1,0 road:E' type='builder' player='red'/></position>"                                 \
    "<play><turn tile='base/" tile "'><quiz ask='move' action='place'>" quiz "</quiz>"

static void test_like_a_second_tile(void)
{
    g_auto(Lesson) like = open_body(BUILDER(
        "U", "<place at='2,0'/>") "<place at='2,0'/></turn>"
                                  "<turn tile='base/E'><place at='1,-1' rotate='270'/></turn></play>");
    g_assert_cmpuint(like.quiz->n_right, ==, 4);
    g_assert_false(tm_quiz_takes_any_move(like.quiz));
    g_autofree char *prompt = tm_quiz_prompt(like.quiz);
    g_autofree char *hint = tm_quiz_hint(like.quiz);
    g_assert_cmpstr(prompt, ==, "Place the tile for A%sa. Find the best move.");
    g_assert_cmpstr(hint, ==, "Work out what each move wins, and what it gives away.");
    g_assert_true(tm_quiz_played_choice(like.quiz) == tm_quiz_example_choice(like.quiz));
    assert_reply(judge_at(&like, 1, 1), FALSE, "does not do what is asked");
    assert_reply(tm_quiz_solution(like.quiz), TRUE, "Any of these moves is right: -1,0; 2,0.");
    g_autofree char *first = tm_step_heading(like.timeline, like.quiz->step);
    g_autofree char *second = tm_step_heading(like.timeline, tm_timeline_main_line(like.timeline)->last);
    g_assert_cmpstr(first, ==, "Turn 1 · A%sa");
    g_assert_cmpstr(second, ==, "Turn 2 · A%sa, second tile");

    g_auto(Lesson) any = open_body(BUILDER("V", "") "<place at='2,0'/></turn></play>");
    g_assert_true(tm_quiz_takes_any_move(any.quiz));
    assert_reply(tm_quiz_solution(any.quiz), TRUE, "2,0 (turned 0° or 90°)");
}

static void test_questions_name_the_piece(void)
{
    g_auto(Lesson) lesson = open_body(DRAGON("", ""));
    static const char *const prompts[][2] = {
        {"dragon", "Where may A%sa move the dragon?"},
        {"mage", "A%sa moves the mage. Which places may A%sa choose?"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(prompts); i++) {
        TmNode node = {
            .kind = TM_NODE_QUIZ,
            .quiz = {TM_ASK_PLACES, tm_scenario_find_verb(NULL, prompts[i][0]), .player = TM_NO_COLOR}};
        g_autofree char *words =
            tm_question_words(&node, tm_timeline_scenario(lesson.timeline), lesson.quiz->game);
        g_assert_cmpstr(words, ==, prompts[i][1]);
    }
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(lesson.timeline));
    g_autoptr(TmGame) game = tm_game_copy(lesson.quiz->game);
    const TmAction *step = &tm_quiz_choice(lesson.quiz, choice_at(lesson.quiz, 0, 0))->action;
    tm_game_apply(game, step);
    g_autofree char *bar = tm_prompt_for_action(game, &cast, step, tm_game_decider(game), TM_PROMPT_TARGET);
    g_assert_cmpstr(bar, ==, "Blue moves the dragon: step 2 of 6");
}

static void test_checks_before_forced_steps(void)
{
    g_auto(Lesson) lesson = open_body(DRAGON("", "<expect player='red' score='1'/>"));
    assert_reply(judge_at(&lesson, 0, 0), TRUE, "0,0");
    assert_reply(judge_at(&lesson, 1, 1), FALSE, "leaves Blue with a score of 8, not 0");
}

static void test_dragon_words(void)
{
    g_auto(Lesson) lesson = open_body(DRAGON("", ""));
    g_autofree char *title = tm_noun_tile(tm_game_placed_tile(lesson.quiz->game).tile);
    g_assert_cmpstr(title, ==, "City (dragon)");
    const TmStep *step = lesson.quiz->step->next;
    while (step->kind != TM_STEP_QUIZ)
        step = step->next;
    g_autoptr(TmQuiz) points = tm_quiz_new(lesson.timeline, step);
    assert_reply(tm_quiz_judge_number(points, 0), FALSE, "The fairy’s bonus: When her follower’s");
}

static void test_authoring_after_implied_scoring(void)
{
    g_auto(Lesson) scored = open_body("<position><tile at='0,0' type='base/A'/></position>" TURN(
        "A",
        "<place at='0,1' rotate='180'/><deploy figure='wagon' on='road:N'/><wagon to='0,0 monastery'/>"));
    const TmStep *scoring = tm_timeline_step(scored.timeline, 4);
    g_assert_cmpstr(scoring->event->rule, ==, "score.road");
    TmWrittenQuiz written = {TM_ASK_CHOICES, tm_scenario_find_verb(NULL, "wagon"), .player = TM_NO_COLOR};
    g_auto(Lesson) added = set_quiz(&scored, scoring, written, NULL);
    g_assert_cmpuint(added.quiz->step->index, ==, 5);
    g_assert_cmpint(added.quiz->number, ==, 2);
}

/* Red's farmer has one completed city, and Blue's thief a road of one tile. */
#define FARM                                                                                            \
    "<position><tile at='0,0' type='base/D'/><figure at='0,0 field:ENE' type='follower' player='red'/>" \
    "<figure at='0,0 road:E' type='follower' player='blue'/></position><pile>base/E</pile>"
#define LAST_TURN(inside, between, after)                                                             \
    FARM "<play><turn tile='base/E'><place at='0,-1' rotate='180'/><score/>" inside "</turn>" between \
         "<end/>" after "</play>"

static void test_final_scoring(void)
{
    static const char *const bodies[] = {
        LAST_TURN("<quiz ask='gain' player='red'/>", "", ""),
        LAST_TURN("", "<quiz ask='gain' player='red'/>", ""),
        LAST_TURN("", "", "<quiz ask='gain' player='red'/>"),
        FARM "<play><quiz ask='final-gain' player='red'/><turn tile='base/E'><place at='0,-1' "
             "rotate='180'/></turn><end/></play>",
        LAST_TURN("", "<quiz ask='final-score' player='red'/>", ""),
    };
    for (guint i = 0; i < G_N_ELEMENTS(bodies); i++) {
        g_auto(Lesson) lesson = open_body(bodies[i]);
        g_assert_cmpint(lesson.quiz->number, ==, 3);
        assert_reply(tm_quiz_solution(lesson.quiz), TRUE, "field");
    }
    g_auto(Lesson) plain = open_body(LAST_TURN("", "", ""));
    g_autoptr(TmScenarioEdit) edit = tm_scenario_edit_new(plain.text, NULL, NULL);
    tm_study_set_quiz(tm_scenario_edit_draft(edit), plain.timeline,
                      tm_timeline_main_line(plain.timeline)->last,
                      &(TmWrittenQuiz){.ask = TM_ASK_GAIN, .player = 0});
    g_auto(Lesson) asked = open_text(tm_scenario_edit_apply(edit));
    g_assert_cmpint(asked.quiz->number, ==, 3);
    g_assert_cmpint(tm_game_score(asked.quiz->game, 0), ==, 0);
}

static void test_options(void)
{
    g_auto(Lesson) holder = open_body(FARM "<play><quiz ask='holder' at='0,0 road:W'><answer is='red' "
                                           "reply='Red lies in the field.'/></quiz></play>");
    g_assert_cmpuint(holder.quiz->choices->len, ==, 4);
    assert_reply(tm_quiz_judge_choice(holder.quiz, 0), FALSE, "Red lies in the field.");
    assert_reply(tm_quiz_judge_choice(holder.quiz, 1), TRUE, "Blue holds it.");
    assert_reply(tm_quiz_judge_choice(holder.quiz, 3), FALSE, "not it");
    g_auto(Lesson) nobody = open_body(FARM "<play><quiz ask='holder' at='0,0 city:N'/></play>");
    assert_reply(tm_quiz_judge_choice(nobody.quiz, 3), TRUE, "Nobody");

    g_auto(Lesson) listed =
        open_body(FARM "<play><quiz ask='multiple-choice' prompt='Why?'><answer is='No &lt;b&gt;' "
                       "reply='Look again.'/><answer is='Yes' right='yes'/></quiz></play>");
    assert_reply(tm_quiz_judge_choice(listed.quiz, 0), FALSE, "Look again.");
    assert_reply(tm_quiz_solution(listed.quiz), TRUE, "Yes");
    g_auto(Lesson) again = open_text(tm_scenario_write(tm_timeline_scenario(listed.timeline)));
    g_assert_cmpstr(tm_quiz_choice(again.quiz, 0)->option, ==, "No <b>");
    g_assert_true(tm_quiz_choice(again.quiz, 1)->right);
}

static void test_reply_states_every_rule(void)
{
    g_auto(Lesson) lesson = open_text(g_strdup(
        "<scenario format='1'><use tileset='base'/><use tileset='inns-cathedrals'/><player color='red'/>"
        "<position><tile at='0,0' type='base/W'/><tile at='1,0' type='inns-cathedrals/O'/>"
        "<figure at='0,0 road:E' type='follower' player='red'/></position><play><turn tile='base/W'>"
        "<place at='2,0'/><quiz ask='gain' player='red'/></turn></play></scenario>"));
    assert_reply(tm_quiz_judge_number(lesson.quiz, 3), FALSE, "with an inn on it pays double");
    assert_reply(tm_quiz_judge_number(lesson.quiz, 6), TRUE, "With an inn, the road pays double");
}

static void test_own_replies(void)
{
    g_auto(Lesson) number = open_body(
        LAST_TURN("", "<quiz ask='gain' player='red'><answer is='4' reply='That is the barn.'/></quiz>", ""));
    assert_reply(tm_quiz_judge_number(number.quiz, 4), FALSE, "That is the barn. It is less than 4.");
    g_autoptr(TmQuizReply) other = tm_quiz_judge_number(number.quiz, 5);
    g_assert_null(strstr(other->text, "barn."));
    g_auto(Lesson) places = open_body(
        AT_THE_GATE("<quiz ask='places' action='spread'><answer is='2,-1' reply='Too far.'/></quiz>"));
    assert_reply(tm_quiz_judge_places(places.quiz, (guint[]){choice_at(places.quiz, 2, -1)}, 1), FALSE,
                 "Too far.");
}

/* In the solution's picture. */
static guint count_marks_at(const Lesson *lesson, TmMarkKind kind, int x, int y)
{
    g_autoptr(TmQuizReply) solution = tm_quiz_solution(lesson->quiz);
    guint count = 0;
    for (guint i = 0; i < solution->scene->marks->len; i++) {
        const TmMark *mark = &g_array_index(solution->scene->marks, TmMark, i);
        count +=
            mark->kind == kind && tm_cell_equal(g_array_index(mark->spots, TmSpot, 0).cell, (TmCell){x, y});
    }
    return count;
}

#define KNIGHT "<position><tile at='0,0' type='base/D'/><figure at='0,0 city:N' player='red'/></position>"

static void test_solution_shows_the_move(void)
{
    g_auto(Lesson) scores =
        open_body(KNIGHT TURN("E", "<quiz ask='move' action='place'><place at='0,-1' "
                                   "rotate='180'/></quiz><place at='0,1' rotate='180'/>"));
    g_assert_cmpuint(count_marks_at(&scores, TM_MARK_FOCUS, 0, -1), ==, 1);
    g_assert_cmpuint(count_marks_at(&scores, TM_MARK_OPTION, 0, 1), ==, 0);

    g_auto(Lesson) returns = open_body(TURN(
        "E", "<place at='0,-1' rotate='180'/><quiz ask='move' action='deploy'><deploy on='city:S'/></quiz>"));
    g_assert_cmpuint(count_marks_at(&returns, TM_MARK_RING, 0, -1), ==, 1);

    /* Of several right moves it shows the one that is played, and marks where the others go. */
    for (int x = -1; x <= 1; x += 2) {
        g_auto(Lesson) any = open_text(g_strdup_printf(
            "%s" TURN("U", "<quiz ask='move' action='place'/><place at='%d,0'/>") "</scenario>", SETUP, x));
        g_assert_cmpuint(count_marks_at(&any, TM_MARK_FOCUS, x, 0), ==, 1);
        g_assert_cmpuint(count_marks_at(&any, TM_MARK_OPTION, x, 0), ==, 0);
        g_assert_cmpuint(count_marks_at(&any, TM_MARK_OPTION, -x, 0), ==, 1);
    }
}

static void test_solution_shows_the_points(void)
{
    g_auto(Lesson) none = open_body(KNIGHT TURN("U", "<quiz ask='gain'/><place at='1,0'/>"));
    g_autoptr(TmQuizReply) solution = tm_quiz_solution(none.quiz);
    g_assert_cmpuint(solution->scene->tiles->len, ==, 2);
    g_assert_cmpuint(count_marks_at(&none, TM_MARK_FOCUS, 1, 0), ==, 1);

    g_auto(Lesson) two =
        open_body(KNIGHT "<play><turn tile='base/B'><place at='0,1'/><deploy on='monastery'/>"
                         "</turn><quiz ask='final-gain' player='red'/><end/></play>");
    g_assert_cmpuint(count_marks_at(&two, TM_MARK_SUM, 0, 0), ==, 1);
    g_assert_cmpuint(count_marks_at(&two, TM_MARK_SUM, 0, 1), ==, 1);
}

static void test_choices_alone_are_told(void)
{
    g_auto(Lesson) lesson = open_body(TURN("E", "<place at='0,-1' rotate='180'/><deploy on='city:S'/>"));
    g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof(TmAction));
    const TmMove *move = tm_timeline_main_line(lesson.timeline)->end;
    for (; move->previous; move = move->previous)
        g_array_prepend_vals(actions, &move->action, 1);
    g_autoptr(TmGame) game = tm_timeline_resume(lesson.timeline, move);
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(lesson.timeline));
    g_autofree char *told = tm_explain_choices(game, &cast, actions);
    g_assert_cmpstr(told, ==, "0,-1, turned 180° · Deploys a knight (City)");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/quiz/places", test_places);
    g_test_add_func("/quiz/move", test_move_with_a_goal);
    g_test_add_func("/quiz/numbers", test_numbers);
    g_test_add_func("/quiz/follows-position", test_answer_follows_the_position);
    g_test_add_func("/quiz/no-answer", test_no_answer_is_reported);
    g_test_add_func("/quiz/anywhere", test_any_question_anywhere);
    g_test_add_func("/quiz/mistakes", test_mistakes);
    g_test_add_func("/quiz/authoring", test_authoring);
    g_test_add_func("/quiz/turns-of-a-long-tile", test_turns_of_a_long_tile);
    g_test_add_func("/quiz/like-a-move", test_like_a_move);
    g_test_add_func("/quiz/like-a-token", test_like_a_token);
    g_test_add_func("/quiz/like-a-second-tile", test_like_a_second_tile);
    g_test_add_func("/quiz/questions-name-the-piece", test_questions_name_the_piece);
    g_test_add_func("/quiz/checks-before-forced-steps", test_checks_before_forced_steps);
    g_test_add_func("/quiz/dragon-words", test_dragon_words);
    g_test_add_func("/quiz/authoring-implied", test_authoring_after_implied_scoring);
    g_test_add_func("/quiz/final-scoring", test_final_scoring);
    g_test_add_func("/quiz/options", test_options);
    g_test_add_func("/quiz/own-replies", test_own_replies);
    g_test_add_func("/quiz/reply-states-every-rule", test_reply_states_every_rule);
    g_test_add_func("/quiz/solution-shows-the-move", test_solution_shows_the_move);
    g_test_add_func("/quiz/solution-shows-the-points", test_solution_shows_the_points);
    g_test_add_func("/quiz/choices-alone-are-told", test_choices_alone_are_told);
    return g_test_run();
}
