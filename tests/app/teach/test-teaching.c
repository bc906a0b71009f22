/* Courses, quizzes, comparisons, presentations and the rule reference, with a real pointer and keyboard. */
#include "app/lab.h"
#include "app/teach/course-dialog.h"
#include "explain/quiz.h"
#include "formats/course/builtin.h"
#include "support/paths.h"

static void click(gpointer root, const char *name)
{
    tm_test_click(tm_test_find(root, name));
}

static void assert_shows(gpointer root, const char *text)
{
    if (!tm_test_lookup_text(root, text))
        g_error("“%s” is not shown", text);
}

static void open_example(const TmTestLab *lab, const char *id)
{
    gtk_widget_activate_action(GTK_WIDGET(lab->window), "lab.open-example", "s", id);
    tm_test_settle();
}

static void press_until_quiz(const TmTestLab *lab)
{
    tm_test_key("End");
    g_assert_cmpint(tm_test_lab_step(lab)->kind, ==, TM_STEP_QUIZ);
}

/* The Plague course */

static void click_choice(const TmTestLab *lab, const TmQuiz *quiz, guint index)
{
    TmBoardView *board = tm_test_lab_board(lab);
    TM_TEST_WAIT_UNTIL(!tm_board_view_is_moving(board));
    graphene_point_t point =
        tm_board_view_locate(board, g_array_index(tm_quiz_choice(quiz, index)->spots, TmSpot, 0));
    tm_test_click_at(GTK_WIDGET(board), point.x, point.y, GDK_BUTTON_PRIMARY);
}

/* The moves in one place take turns. */
static void pick_move(const TmTestLab *lab, const TmQuiz *quiz, guint index)
{
    g_autofree char *title = tm_quiz_choice_title(quiz, index);
    for (guint tries = 0; !g_str_equal(tm_test_text(lab->window, "guide"), title); tries++) {
        g_assert_cmpuint(tries, <, 8);
        click_choice(lab, quiz, index);
    }
}

static guint find_choice(const TmQuiz *quiz, gboolean right)
{
    guint index = 0;
    while (tm_quiz_choice(quiz, index)->right != right)
        index++;
    return index;
}

static void answer_wrongly(const TmTestLab *lab, const TmQuiz *quiz)
{
    if (tm_quiz_asks_number(quiz))
        click(lab->window, "less");
    else
        click_choice(lab, quiz, find_choice(quiz, FALSE));
    click(lab->window, "check_button");
    g_assert_cmpstr(tm_test_text(lab->window, "verdict"), ==, "Not yet");
    g_assert_true(tm_scenario_model_get_barrier(lab->model) == quiz->step);
    const GArray *marks = tm_board_view_get_scene(tm_test_lab_board(lab))->marks;
    g_assert_true(marks->len > 0 || tm_quiz_asks_number(quiz));
    /* The reason for a wrong place must not mark the right ones. */
    for (guint i = 0; quiz->written->ask == TM_ASK_PLACES && i < marks->len; i++) {
        g_assert_cmpint(g_array_index(marks, TmMark, i).kind, !=, TM_MARK_OPTION);
        g_assert_cmpint(g_array_index(marks, TmMark, i).kind, !=, TM_MARK_LEGAL);
    }
}

static void correct_answer(const TmTestLab *lab, const TmQuiz *quiz)
{
    if (tm_quiz_asks_number(quiz)) {
        for (int number = -1; number < quiz->number; number++)
            click(lab->window, "more");
    } else if (quiz->written->ask == TM_ASK_MOVE) {
        pick_move(lab, quiz, find_choice(quiz, TRUE));
    } else {
        for (guint i = 0; i < quiz->choices->len; i++)
            if (tm_quiz_choice(quiz, i)->right || i == find_choice(quiz, FALSE))
                click_choice(lab, quiz, i);
    }
    click(lab->window, "check_button");
    g_assert_cmpstr(tm_test_text(lab->window, "verdict"), ==, "Right!");
}

/* Returns the number of its questions. */
static guint take_lesson(const TmTestLab *lab)
{
    guint n_questions = 0;
    for (const TmStep *step = tm_test_lab_step(lab); step; step = step->next) {
        g_assert_true(tm_test_lab_step(lab) == step);
        if (step->kind == TM_STEP_QUIZ) {
            g_autoptr(TmQuiz) quiz = tm_quiz_new(tm_test_lab_timeline(lab), step);
            answer_wrongly(lab, quiz);
            correct_answer(lab, quiz);
            n_questions++;
        }
        if (step->next)
            click(lab->window, "lab.next");
    }
    return n_questions;
}

static void test_plague_course(void)
{
    g_autoptr(TmCourse) course = tm_builtin_course("course-plague");
    TmTestLab lab = tm_test_lab_new(1400, 880);
    for (guint i = 0; i < course->lessons->len; i++) {
        if (i < 2)
            click(tm_test_find(lab.window, "course-plague"), "start_button");
        g_assert_cmpstr(tm_timeline_scenario(tm_test_lab_timeline(&lab))->title, ==,
                        tm_course_lesson(course, i)->scenario->title);
        g_assert_cmpuint(take_lesson(&lab), >, 0);
        click(lab.window, i == 0 ? "win.home" : "lab.next-lesson");
    }
    tm_test_window_free(lab.window);

    lab = tm_test_lab_new(1400, 880);
    g_autofree char *words =
        g_strdup_printf("%u of %u lessons finished", course->lessons->len, course->lessons->len);
    assert_shows(tm_test_find(lab.window, "course-plague"), words);
    assert_shows(tm_test_find(lab.window, "course-base"), "0 of");
    tm_test_window_free(lab.window);
}

/* Quizzes */

#define ROAD                                                                                       \
    "<scenario format='1' title='A &lt;b&gt; road'><use tileset='base'/><player color='red'/>"     \
    "<player color='blue'/><position><tile at='0,0' type='base/A' rotate='270'/></position><play>" \
    "<turn tile='base/A'><place at='1,0' rotate='90'/>"
#define ROAD_END "<deploy on='road:W'/></turn></play></scenario>"

static void test_reason_hint_solution(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_lab_open_text(&lab, "points.xml", ROAD "<quiz ask='gain' hint='Count &lt;i&gt;.'/>" ROAD_END);
    press_until_quiz(&lab);
    const TmStep *question = tm_test_lab_step(&lab);
    tm_test_key("Right");
    g_assert_true(tm_test_lab_step(&lab) == question);
    g_assert_cmpuint(tm_test_lab_count_rows(&lab), ==, question->index + 1);

    tm_test_type("01");
    tm_test_key("Return");
    g_assert_cmpstr(tm_test_text(lab.window, "verdict"), ==, "Not yet");
    g_assert_null(tm_test_lookup(lab.window, "hint"));
    tm_test_key("Return");
    g_assert_cmpstr(tm_test_text(lab.window, "hint"), ==, "Hint: Count <i>.");
    tm_test_key("Return");
    g_assert_cmpstr(tm_test_text(lab.window, "verdict"), ==, "Solution");
    g_assert_cmpuint(tm_test_lab_count_rows(&lab), ==, tm_timeline_n_steps(tm_test_lab_timeline(&lab)));
    tm_test_key("Return");
    g_assert_true(tm_test_lab_step(&lab) == question->next);
    tm_test_window_free(lab.window);
}

static void test_dragging_the_dragon(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_lab_open_text(
        &lab, "dragon.xml",
        "<scenario format='1'><use tileset='base'/><use tileset='princess-dragon'/><player color='red'/>"
        "<position><tile at='0,0' type='base/B'/><tile at='1,0' type='base/B'/><dragon at='0,0'/></position>"
        "<play><turn tile='princess-dragon/G'><place at='0,-1'/><quiz ask='move' "
        "action='dragon'><dragon to='1,0'/></quiz><dragon to='1,0'/></turn></play></scenario>");
    press_until_quiz(&lab);
    TmBoardView *board = tm_test_lab_board(&lab);
    TM_TEST_WAIT_UNTIL(!tm_board_view_is_moving(board));
    graphene_point_t from = tm_board_view_locate(board, tm_spot_of_cell((TmCell){0, 0}));
    graphene_point_t to = tm_board_view_locate(board, tm_spot_of_cell((TmCell){1, 0}));
    /* It stands north-west of the monastery. */
    double aside = (to.x - from.x) / 4;
    tm_test_drag(GTK_WIDGET(board), from.x - aside, from.y - aside, to.x, to.y);
    g_assert_cmpstr(tm_test_text(lab.window, "guide"), ==, "1,0");
    tm_test_window_free(lab.window);
}

#define FORKED                                                                                  \
    "<scenario format='1' title='Forked'><use tileset='base'/><use tileset='inns-cathedrals'/>" \
    "<player color='red' name='Zoe'/><player color='blue'/>"                                    \
    "<position><tile at='0,0' type='base/A' rotate='270'/></position><play>"                    \
    "<turn tile='base/A'><place at='1,0' rotate='90'/><deploy on='road:W'/></turn>"             \
    "<variation name='A monk'><turn tile='base/A'><place at='1,0' rotate='90'/><deploy "        \
    "on='monastery'/></turn></variation>"                                                       \
    "<turn tile='base/E'><place at='0,1' rotate='180'/><quiz ask='gain'/></turn></play></scenario>"

static void test_variation_waits_for_answer(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_lab_open_text(&lab, "forked.xml", FORKED);
    g_assert_true(tm_timeline_is_ok(tm_test_lab_timeline(&lab)));
    g_assert_null(tm_test_lookup_text(lab.window, "A monk"));
    for (guint i = 0; i < 8; i++) {
        tm_test_key("v Down");
        g_assert_null(tm_test_lab_step(&lab)->line->parent);
    }
    tm_test_type("0\n");
    tm_test_key("Home");
    g_assert_nonnull(tm_test_lookup(lab.window, "branch_button"));
    assert_shows(tm_test_find(lab.window, "list"), "A monk");

    g_assert_null(tm_test_lookup(lab.window, "rule-debugger"));
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.details", NULL);
    tm_test_settle();
    g_assert_nonnull(tm_test_lookup(lab.window, "rule-debugger"));
    tm_test_window_free(lab.window);
}

static void test_places_by_keyboard(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    open_example(&lab, "plague-outbreak");
    press_until_quiz(&lab);
    g_autoptr(TmQuiz) quiz = tm_quiz_new(tm_test_lab_timeline(&lab), tm_test_lab_step(&lab));
    for (guint i = 0; i < quiz->choices->len; i++) {
        tm_test_key("period");
        if (tm_quiz_choice(quiz, i)->right)
            tm_test_key("space");
    }
    tm_test_key("Return");
    g_assert_cmpstr(tm_test_text(lab.window, "verdict"), ==, "Right!");
    g_clear_pointer(&quiz, tm_quiz_free);
    tm_test_window_free(lab.window);
}

static GtkWidget *open_quiz_editor(const TmTestLab *lab)
{
    tm_test_key("q");
    return tm_test_find(lab->window, "quiz-editor");
}

static void choose(GtkWidget *dialog, const char *row, guint index)
{
    adw_combo_row_set_selected(ADW_COMBO_ROW(tm_test_find(dialog, row)), index);
    tm_test_settle();
}

static void test_hidden_player(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_lab_open_text(&lab, "hidden.xml", ROAD ROAD_END);
    tm_test_key("Right Right");
    GtkWidget *dialog = open_quiz_editor(&lab);
    choose(dialog, "ask", TM_ASK_GAIN);
    choose(dialog, "player", 2);
    choose(dialog, "ask", TM_ASK_MOVE);
    assert_shows(dialog, "Deploy a figure for Red.");
    assert_shows(dialog, "Every legal move counts as right.");
    click(dialog, "apply_button");
    g_assert_cmpint(tm_test_lab_step(&lab)->node->quiz.player, ==, TM_NO_COLOR);
    tm_test_lab_close(&lab);
}

static void test_preview_takes_keys(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_lab_open_text(&lab, "preview.xml", ROAD ROAD_END);
    gtk_window_set_focus(lab.window, NULL);
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.preview", NULL);
    g_assert_true(gtk_window_get_focus(lab.window) == GTK_WIDGET(tm_test_lab_board(&lab)));
    tm_test_key("Right");
    g_assert_cmpuint(tm_test_lab_step(&lab)->index, >, 0);
    tm_test_window_free(lab.window);
}

static void test_cells_stay_in_view(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_lab_open_text(
        &lab, "like.xml",
        "<scenario format='1'><use tileset='base'/><player color='red'/><player color='blue'/>"
        "<play><turn tile='base/U'><place at='1,0'/><deploy on='road:W'/></turn>"
        "<turn tile='base/A'><place at='2,0' rotate='90'/></turn><turn tile='base/A'>"
        "<quiz ask='move' action='place'><place at='-1,0' rotate='270'/></quiz>"
        "<place at='-1,0' rotate='270'/></turn></play></scenario>");
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.preview", NULL);
    press_until_quiz(&lab);
    TmBoardView *board = tm_test_lab_board(&lab);
    TM_TEST_WAIT_UNTIL(!tm_board_view_is_moving(board));
    graphene_point_t point = tm_board_view_locate(board, tm_spot_of_cell((TmCell){1, 1}));
    tm_test_click_at(GTK_WIDGET(board), point.x, point.y, GDK_BUTTON_PRIMARY);
    tm_test_click(tm_test_lookup_text(lab.window, "Check"));
    assert_shows(lab.window, "Not yet");
    TM_TEST_WAIT_UNTIL(!tm_board_view_is_moving(board));
    g_assert_cmpfloat(tm_board_view_get_cell_bounds(board, (TmCell){-1, 0}).origin.x, >=, 0);
    tm_test_window_free(lab.window);
}

static void test_authoring(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_lab_open_text(&lab, "authored.xml", ROAD ROAD_END);
    tm_test_key("Right");
    tm_test_key("Right");
    GtkWidget *dialog = open_quiz_editor(&lab);
    choose(dialog, "ask", TM_ASK_FINAL_GAIN);
    assert_shows(dialog, "end it with “Make a Move”");
    choose(dialog, "ask", TM_ASK_MOVE);
    choose(dialog, "goal", 1);
    click(dialog, "prompt");
    tm_test_type("score\nnow");
    click(dialog, "apply_button");
    const TmNode *node = tm_test_lab_step(&lab)->node;
    g_assert_true(node->kind == TM_NODE_QUIZ && node->quiz.verb == &tm_verb_deploy && node->first_child);
    assert_shows(tm_test_find(lab.window, "quiz"), "score now");

    /* It opens on the move that was chosen, and can be given another. */
    for (guint goal = 1; goal <= 2; goal++) {
        dialog = open_quiz_editor(&lab);
        AdwComboRow *goals = ADW_COMBO_ROW(tm_test_find(dialog, "goal"));
        g_assert_cmpuint(adw_combo_row_get_selected(goals), ==, goal);
        g_assert_true(
            g_str_has_prefix(gtk_string_object_get_string(adw_combo_row_get_selected_item(goals)), "Like: "));
        choose(dialog, "ask", TM_ASK_PLACES);
        choose(dialog, "ask", TM_ASK_MOVE);
        g_assert_cmpuint(adw_combo_row_get_selected(goals), ==, goal);
        choose(dialog, "goal", 2);
        click(dialog, "apply_button");
    }

    dialog = open_quiz_editor(&lab);
    choose(dialog, "ask", TM_ASK_GAIN);
    click(dialog, "apply_button");
    g_assert_cmpint(tm_test_lab_step(&lab)->node->quiz.ask, ==, TM_ASK_GAIN);

    dialog = open_quiz_editor(&lab);
    choose(dialog, "ask", TM_ASK_MULTIPLE_CHOICE);
    click(dialog, "is");
    tm_test_type("The road");
    g_assert_false(gtk_widget_get_sensitive(tm_test_find(dialog, "apply_button")));
    click(dialog, "right");
    tm_test_key("Escape");
    click(open_quiz_editor(&lab), "apply_button");
    tm_test_click(tm_test_lookup_text(tm_test_find(lab.window, "offers"), "The road"));
    click(lab.window, "check_button");
    g_assert_cmpstr(tm_test_text(lab.window, "verdict"), ==, "Right!");

    click(open_quiz_editor(&lab), "remove_button");
    g_assert_null(strstr(tm_document_get_text(tm_scenario_model_get_document(lab.model)), "quiz"));
    tm_test_window_free(lab.window);
}

static TmTestLab ask_about_pig(void)
{
    g_autofree char *path = tm_test_source_path("tests/handouts/pig.xml");
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_window_open(lab.window, path);
    press_until_quiz(&lab);
    return lab;
}

static GtkToggleButton *find_offer(const TmTestLab *lab, const char *title)
{
    GtkWidget *label = tm_test_lookup_text(tm_test_find(lab->window, "offers"), title);
    g_assert_nonnull(label);
    return GTK_TOGGLE_BUTTON(gtk_widget_get_ancestor(label, GTK_TYPE_TOGGLE_BUTTON));
}

static void test_choice_of_figure(void)
{
    TmTestLab lab = ask_about_pig();
    g_autoptr(TmQuiz) quiz = tm_quiz_new(tm_test_lab_timeline(&lab), tm_test_lab_step(&lab));
    click_choice(&lab, quiz, find_choice(quiz, TRUE));
    g_assert_true(gtk_toggle_button_get_active(find_offer(&lab, "Follower → Field")));
    g_assert_false(gtk_toggle_button_get_active(find_offer(&lab, "Pig → Field")));
    click(lab.window, "check_button");
    g_assert_cmpstr(tm_test_text(lab.window, "verdict"), ==, "Not yet");

    tm_test_click(GTK_WIDGET(find_offer(&lab, "Pig → Field")));
    g_assert_null(tm_test_lookup(lab.window, "verdict"));
    g_assert_false(gtk_toggle_button_get_active(find_offer(&lab, "Follower → Field")));
    g_assert_true(gtk_toggle_button_get_active(find_offer(&lab, "Pig → Field")));
    click(lab.window, "check_button");
    g_assert_cmpstr(tm_test_text(lab.window, "verdict"), ==, "Right!");
    tm_test_window_free(lab.window);
}

/* Each of the letters is also a shortcut of the Lab. */
static void test_typing_beside_the_form(void)
{
    TmTestLab lab = ask_about_pig();
    tm_test_key("Left q");
    tm_test_type("how many");
    g_autofree char *typed = NULL;
    GtkWidget *prompt = tm_test_find(tm_test_find(lab.window, "quiz-editor"), "prompt");
    g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(prompt)), "text", &typed, NULL);
    g_assert_cmpstr(typed, ==, "how many");
    tm_test_window_free(lab.window);
}

static void test_lessons_in_main_menu(void)
{
    g_autoptr(TmCourse) course = tm_builtin_course("course-plague");
    g_autofree char *first = g_strconcat("1. ", tm_course_lesson(course, 0)->scenario->title, NULL);
    g_autofree char *second = g_strconcat("2. ", tm_course_lesson(course, 1)->scenario->title, NULL);
    TmTestLab lab = tm_test_lab_new(1400, 880);
    click(tm_test_find(lab.window, "course-plague"), "start_button");
    tm_test_key("Right F10");
    tm_test_click(tm_test_lookup_text(lab.window, "Lessons"));
    tm_test_wait_for_text(lab.window, second);
    gboolean marked = FALSE;
    g_object_get(gtk_widget_get_parent(tm_test_lookup_text(lab.window, first)), "active", &marked, NULL);
    g_assert_true(marked);
    tm_test_click(tm_test_lookup_text(lab.window, second));
    g_assert_cmpstr(tm_timeline_scenario(tm_test_lab_timeline(&lab))->title, ==,
                    tm_course_lesson(course, 1)->scenario->title);

    tm_test_key("F10");
    tm_test_click(tm_test_lookup_text(lab.window, "Puzzles"));
    tm_test_key("Escape Right");
    g_assert_cmpuint(tm_test_lab_step(&lab)->index, >, 0);
    tm_test_window_free(lab.window);
}

static void test_own_course(void)
{
    g_autofree char *plain = tm_test_scratch_file("plain.xml", ROAD ROAD_END);
    g_autofree char *asking = tm_test_scratch_file("asking.xml", ROAD "<quiz ask='gain'/>" ROAD_END);
    g_autofree char *junk = tm_test_scratch_file("junk.xml", "junk");
    g_autofree char *path = tm_test_scratch_path("my [course].xml");
    TmTestLab lab = tm_test_lab_new(1400, 880);
    click(lab.window, "lab.new-course");
    TmCourseDialog *dialog = TM_COURSE_DIALOG(tm_test_wait_for_dialog(lab.window));
    tm_course_dialog_add(dialog, plain);
    tm_course_dialog_add(dialog, asking);
    tm_course_dialog_add(dialog, junk);
    tm_test_settle();
    assert_shows(dialog, "“junk.xml” cannot be added.");
    click(dialog, "go-down-symbolic");
    click(dialog, "builtin_button");
    GtkWindow *chooser = tm_test_wait_for_dialog(GTK_WINDOW(dialog));
    tm_test_type("inn big follower");
    TM_TEST_WAIT_UNTIL(!tm_test_lookup(chooser, "majority"));
    tm_test_settle();
    click(chooser, "expansions/inns-cathedrals");
    tm_test_click(tm_test_lookup_text(chooser, "Add"));
    tm_test_take_keyboard(GTK_WINDOW(dialog));
    assert_shows(dialog, "3. An inn, and a big follower");
    TmDocument *course = tm_course_dialog_get_document(dialog);
    g_assert_false(tm_document_save(course, plain, NULL));
    g_assert_true(tm_document_save(course, path, NULL));
    click(dialog, "save_button");
    tm_test_take_keyboard(lab.window);
    g_assert_cmpstr(tm_document_get_path(tm_scenario_model_get_document(lab.model)), ==, asking);

    /* A lesson whose question is skipped is not finished. */
    press_until_quiz(&lab);
    click(lab.window, "skip_button");
    tm_test_key("End");
    click(lab.window, "lab.next-lesson");
    tm_test_key("End");
    click(lab.window, "lab.next-lesson");
    g_assert_cmpstr(tm_document_get_name(tm_test_lab_document(&lab)), ==, "expansions/inns-cathedrals.xml");
    click(lab.window, "win.home");
    GtkWidget *card = tm_test_find(lab.window, "my [course].xml");
    assert_shows(card, "1 of 3 lessons finished");
    GtkWidget *shipped = tm_test_find(lab.window, tm_builtin_course_ids()[0]);
    g_assert_cmpint(gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(gtk_widget_get_parent(card))), <,
                    gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(gtk_widget_get_parent(shipped))));
    tm_test_window_free(lab.window);
}

/* The other tools */

static void test_lesson_left_at_once(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.open-lesson", "(^ayu)", "course-base", 0);
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "position.new", NULL);
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.gallery", NULL);
    tm_test_settle();
    assert_shows(tm_test_find(lab.window, "course-base"), "0 of");
    tm_test_window_free(lab.window);
}

static void test_comparison(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_click(tm_test_lookup_text(lab.window, "Rulings"));
    click(lab.window, "compare/wagon");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(lab.window, "comparison"));
    assert_shows(tm_test_find(lab.window, "right"), "2016 edition");
    assert_shows(lab.window, "agree so far");
    tm_test_key("d");
    assert_shows(lab.window, "First difference · The legal moves differ");
    tm_test_key("Right");
    assert_shows(lab.window, "Only the right side allows this");

    click(lab.window, "options_button");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(lab.window, "wagon-right"));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(tm_test_find(lab.window, "wagon-right")), 0);
    tm_test_settle();
    assert_shows(lab.window, "never differ");
    gtk_menu_button_popdown(GTK_MENU_BUTTON(tm_test_find(lab.window, "options_button")));
    click(lab.window, "lab.return");
    g_assert_null(tm_test_lookup(lab.window, "comparison"));
    tm_test_window_free(lab.window);
}

static void test_presentation(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    open_example(&lab, "plague-outbreak");
    press_until_quiz(&lab);
    const TmStep *question = tm_test_lab_step(&lab);
    tm_test_key("F5");
    GtkWindow *screen = tm_test_wait_for_dialog(lab.window);
    g_assert_true(g_str_has_prefix(tm_test_text(screen, "caption"), "Question"));
    tm_test_key("Page_Down");
    g_assert_true(g_str_has_prefix(tm_test_text(screen, "caption"), "Answer"));
    tm_test_key("b");
    g_assert_true(gtk_widget_has_css_class(GTK_WIDGET(screen), "blank"));
    tm_test_key("Page_Down");
    g_assert_true(tm_test_lab_step(&lab) == question);
    tm_test_key("Page_Down");
    g_assert_true(tm_test_lab_step(&lab) == question->next);
    g_object_add_weak_pointer(G_OBJECT(screen), (gpointer *)&screen);
    tm_test_key("Escape");
    TM_TEST_WAIT_UNTIL(!screen);
    tm_test_window_free(lab.window);
}

static void test_slides(void)
{
    g_autofree char *lesson = tm_test_scratch_file("slides.xml", FORKED);
    g_autofree char *course = tm_test_scratch_file(
        "talk.xml", "<course format='1'><lesson file='slides.xml'/><lesson scenario='majority'/></course>");
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_window_open(lab.window, course);
    tm_test_key("F5");
    GtkWindow *screen = tm_test_wait_for_dialog(lab.window);
    assert_shows(tm_test_find(screen, "scores"), "Zoe");
    g_assert_null(tm_test_lookup(screen, "drawn"));
    tm_test_key("Right");
    g_assert_nonnull(tm_test_lookup(screen, "drawn"));
    tm_test_key("End Right");
    g_assert_cmpstr(tm_test_text(screen, "caption"), ==, "Answer\nThe answer is 0.");
    tm_test_key("Right");
    g_assert_true(tm_test_lab_step(&lab)->line->parent &&
                  tm_test_lab_step(&lab)->action.verb == &tm_verb_deploy);
    tm_test_key("Left");
    g_assert_true(g_str_has_prefix(tm_test_text(screen, "caption"), "Answer"));
    tm_test_key("Right Right");
    g_assert_null(tm_test_lab_step(&lab)->next);
    tm_test_key("Right");
    g_assert_true(g_str_has_prefix(tm_test_text(screen, "caption"), "The End"));
    tm_test_key("Right");
    g_assert_cmpstr(tm_document_get_name(tm_test_lab_document(&lab)), ==, "majority.xml");
    gtk_window_destroy(tm_test_wait_for_dialog(lab.window));
    tm_test_window_free(lab.window);
}

static void test_reference(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_key("F1");
    GtkWindow *reference = tm_test_wait_for_dialog(lab.window);
    tm_test_type("zzz");
    assert_shows(reference, "No rule matches");
    tm_test_key("<Control>a");
    tm_test_type("festival");
    g_assert_cmpstr(tm_test_text(reference, "rule_id"), ==, "festival.celebrate");
    assert_shows(reference, "A knight goes to the festival");
    tm_test_key("<Control>a");
    tm_test_type("festival zzz");
    g_assert_cmpstr(tm_test_text(reference, "rule_id"), ==, "festival.celebrate");
    tm_test_key("<Control>a");
    tm_test_type("fairy dragon");
    g_assert_cmpstr(tm_test_text(reference, "rule_id"), ==, "dragon.walk");
    tm_test_key("<Control>a");
    tm_test_type("europe penalty");
    g_assert_cmpstr(tm_test_text(reference, "rule_id"), ==, "europe.penalty");
    assert_shows(tm_test_find(reference, "page"), "Our ruling");
    click(reference, "lesson_button");
    g_assert_cmpuint(tm_test_lab_step(&lab)->index, ==, tm_builtin_lesson_for_rule("europe.penalty")->step);
    tm_test_window_free(lab.window);
}

static void test_reference_at_question(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_lab_open_text(&lab, "points.xml", ROAD "<quiz ask='gain'/>" ROAD_END);
    press_until_quiz(&lab);
    const char *rule = tm_test_lab_step(&lab)->next->event->rule;
    tm_test_key("F1");
    GtkWindow *reference = tm_test_wait_for_dialog(lab.window);
    g_assert_cmpstr(tm_test_text(reference, "rule_id"), ==, rule);
    gtk_window_destroy(reference);
    tm_test_window_free(lab.window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/teaching/comparison", test_comparison);
    g_test_add_func("/teaching/presentation", test_presentation);
    g_test_add_func("/teaching/slides", test_slides);
    g_test_add_func("/teaching/variation-waits-for-answer", test_variation_waits_for_answer);
    g_test_add_func("/teaching/reference", test_reference);
    g_test_add_func("/teaching/reference-at-question", test_reference_at_question);
    g_test_add_func("/teaching/reason-hint-solution", test_reason_hint_solution);
    g_test_add_func("/teaching/places-by-keyboard", test_places_by_keyboard);
    g_test_add_func("/teaching/dragging-the-dragon", test_dragging_the_dragon);
    g_test_add_func("/teaching/hidden-player", test_hidden_player);
    g_test_add_func("/teaching/preview-takes-keys", test_preview_takes_keys);
    g_test_add_func("/teaching/cells-stay-in-view", test_cells_stay_in_view);
    g_test_add_func("/teaching/choice-of-figure", test_choice_of_figure);
    g_test_add_func("/teaching/typing-beside-the-form", test_typing_beside_the_form);
    g_test_add_func("/teaching/lessons-in-main-menu", test_lessons_in_main_menu);
    g_test_add_func("/teaching/authoring", test_authoring);
    g_test_add_func("/teaching/plague-course", test_plague_course);
    g_test_add_func("/teaching/own-course", test_own_course);
    g_test_add_func("/teaching/lesson-left-at-once", test_lesson_left_at_once);
    return tm_test_app_run();
}
