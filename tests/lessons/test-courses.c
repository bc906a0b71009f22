/* Course files, and the courses that are shipped. */

#include "explain/quiz.h"
#include "formats/course/builtin.h"
#include "formats/open.h"
#include "formats/scenario/builtin.h"
#include "formats/tileset/builtin.h"
#include "support/paths.h"
#include "words/reference.h"
#include "words/rule-words.h"

/* The reference lists these with the base game, but they are about writing a scenario, not about playing. */
static const char *const rules_for_authors[] = {
    "rule.off",   "rule.limit",  "tile.limit",      "spot.missing",       "figure.missing",  "pile.absent",
    "pile.order", "manual.step", "position.copies", "position.completed", "position.supply", "position.token",
    "tile.take",  "chance.tile", "chance.roll",     "chance.card",        "score.track",     NULL};

/* The rules of a set, whether they are in code or declared. */
static GPtrArray *list_rules(const char *set)
{
    GPtrArray *ids = g_ptr_array_new();
    for (guint i = 0; i < tm_reference_n_expansions(); i++) {
        const TmExpansion *expansion = tm_reference_expansion(i);
        for (const TmRuleEntry *rule = expansion->rules; g_str_equal(expansion->id, set) && rule->id; rule++)
            g_ptr_array_add(ids, (gpointer)rule->id);
    }
    g_autoptr(GArray) declared = tm_tile_set_describe_rules(tm_builtin_tile_set(set));
    for (guint i = 0; i < declared->len; i++)
        g_ptr_array_add(ids, (gpointer)g_array_index(declared, TmRuleWords, i).id);
    return ids;
}

static void test_every_rule_is_taught(gconstpointer course)
{
    g_autoptr(GPtrArray) rules = list_rules((const char *)course + strlen("course-"));
    g_assert_cmpuint(rules->len, >, 0);
    g_autoptr(GString) untaught = g_string_new(NULL);
    for (guint i = 0; i < rules->len; i++) {
        const char *rule = rules->pdata[i];
        const TmLessonStep *place = tm_builtin_lesson_for_rule(rule);
        if (!place && !g_strv_contains(rules_for_authors, rule))
            g_string_append_printf(untaught, "%s ", rule);
        if (!place)
            continue;
        g_autoptr(TmScenario) scenario = tm_builtin_scenario(place->scenario, NULL);
        g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
        g_assert_cmpuint(place->step, <, tm_timeline_n_steps(timeline));
        g_test_message("%s: %s, step %u", rule, place->scenario, place->step);
    }
    g_assert_cmpstr(untaught->str, ==, "");
}

static void check_question(TmTimeline *timeline, const TmStep *step)
{
    g_autoptr(TmQuiz) quiz = tm_quiz_new(timeline, step);
    g_assert_true(tm_quiz_has_answer(quiz));
    g_assert_nonnull(quiz->written->prompt);
    g_assert_nonnull(quiz->written->hint);
    g_assert_true(tm_quiz_asks_number(quiz) || quiz->n_right < quiz->choices->len);
    for (guint i = 0; i < quiz->choices->len; i++) {
        g_autoptr(TmQuizReply) reply = tm_quiz_judge_move(quiz, &tm_quiz_choice(quiz, i)->action);
        g_assert_cmpint(reply->right, ==, tm_quiz_choice(quiz, i)->right);
        g_assert_cmpstr(reply->text, !=, "");
    }
}

/* After the last question comes no more than the turn that answers it. */
static void test_lessons_end_in_a_question(gconstpointer id)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmOpened) opened = tm_open(id, problems);
    g_assert_cmpuint(tm_problems_length(problems), ==, 0);
    for (guint i = 0; i < opened->course->lessons->len; i++) {
        g_autoptr(TmTimeline) timeline = tm_timeline_new(tm_course_lesson(opened->course, i)->scenario);
        const TmStep *question = NULL;
        for (const TmStep *step = tm_timeline_step(timeline, 0); step; step = step->next)
            if (step->kind == TM_STEP_QUIZ)
                check_question(timeline, question = step);
        g_assert_true(tm_timeline_is_ok(timeline));
        g_assert_cmpuint(tm_timeline_n_findings(timeline), ==, 0);
        g_assert_nonnull(question);
        g_assert_cmpuint(question->turn + 1, >=, tm_timeline_main_line(timeline)->last->turn);
    }
}

/* The rule sheet of Abbey & Mayor: what each example pays, or refuses. */
static void test_rule_sheet_examples(void)
{
    static const struct {
        const char *lesson, *rule;
        int points;
        const char *refusal;
    } examples[] = {
        {"abbey", "score.road", 3, "abbey.hole"},
        {"barn", "barn.placed", 6, "barn.corner"},
        {"barn", "barn.joined", 2, "barn.no-farmer"},
        {"mayor", "score.city", 18, "mayor.city-only"},
        {"wagon", "score.road", 4, "wagon.occupied"},
        {"wagon-road", "score.road", 2, "wagon.completed"},
        {"wagon-city", "score.city", 14, "wagon.completed"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_autoptr(TmScenario) scenario = tm_builtin_scenario(examples[i].lesson, NULL);
        g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
        int points = 0;
        gboolean refused = FALSE;
        for (const TmStep *step = tm_timeline_step(timeline, 0); step; step = step->next) {
            refused |= tm_verdict_find(&step->verdict, examples[i].refusal) != NULL;
            gboolean pays = step->event && g_str_equal(step->event->rule, examples[i].rule);
            for (guint award = 0; pays && award < step->event->awards->len; award++)
                points += g_array_index(step->event->awards, TmAward, award).points;
        }
        g_assert_cmpint(points, ==, examples[i].points);
        g_assert_true(refused);
    }
}

static void test_file(void)
{
    const char *folder = tm_test_folder();
    g_autofree char *lesson = g_build_filename(folder, "é & one.xml", NULL);
    g_autofree char *path = g_build_filename(folder, "course.xml", NULL);
    g_autofree char *text = tm_builtin_scenario_text("barn");
    g_assert_true(g_file_set_contents(lesson, text, -1, NULL));
    g_autoptr(TmCourse) course = tm_course_read_text(
        "<course title='&lt;A&gt;'><note>One\n two</note><note>Three</note><lesson file='é &amp; one.xml'/>"
        "<lesson scenario='Mayor'/></course>",
        path, NULL);
    g_assert_cmpstr(course->title, ==, "<A>");
    g_assert_cmpstr(course->note, ==, "One two\n\nThree");
    g_assert_cmpstr(tm_course_lesson(course, 0)->scenario->title, ==, "The barn pays three times");
    g_assert_cmpstr(tm_lesson_name(tm_course_lesson(course, 1)), ==, "mayor");
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {"<course/>", "no lessons"},
        {"<course><lesson/></course>", "needs either"},
        {"<course><lesson scenario='maoyr'/></course>", "mayor"},
        {"<course><lesson file='absent.xml'/></course>", "cannot be opened"},
        {"<course format='2'/>", "format"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TmProblems) problems = tm_problems_new();
        g_autoptr(TmCourse) course = tm_course_read_text(cases[i][0], "c.xml", problems);
        g_assert_true(tm_problems_has_errors(problems));
        g_assert_nonnull(strstr(tm_problems_get(problems, 0)->message, cases[i][1]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *id = tm_builtin_course_ids(); *id; id++) {
        g_autofree char *rules = g_strconcat("/courses/rules/", *id, NULL);
        g_autofree char *lessons = g_strconcat("/courses/lessons/", *id, NULL);
        if (tm_builtin_tile_set(*id + strlen("course-")))
            g_test_add_data_func(rules, *id, test_every_rule_is_taught);
        g_test_add_data_func(lessons, *id, test_lessons_end_in_a_question);
    }
    g_test_add_func("/courses/rule-sheet", test_rule_sheet_examples);
    g_test_add_func("/courses/file", test_file);
    g_test_add_func("/courses/mistakes", test_mistakes);
    return g_test_run();
}
