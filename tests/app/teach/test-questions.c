/* Each right answer of each shipped question, given by clicks on the board in the window. */
#include "app/lab.h"
#include "explain/quiz.h"
#include "formats/scenario/builtin.h"

/* The click goes where the place is drawn, and must reach the board. It skips the X server, for speed. */
static void click_spot(const TmTestLab *lab, TmSpot spot)
{
    TmBoardView *board = tm_test_lab_board(lab);
    graphene_point_t point = tm_board_view_locate(board, spot), in_window;
    if (spot.corner != TM_NO_PART) {
        graphene_point_t middle = tm_board_view_locate(board, tm_spot_of_cell(spot.cell));
        graphene_point_interpolate(&point, &middle, 0.1, &point);
    }
    g_assert_true(gtk_widget_compute_point(GTK_WIDGET(board), GTK_WIDGET(lab->window), &point, &in_window));
    g_assert_true(gtk_widget_pick(GTK_WIDGET(lab->window), in_window.x, in_window.y, GTK_PICK_DEFAULT) ==
                  GTK_WIDGET(board));
    TmBoardHit hit = tm_board_view_pick(board, point.x, point.y);
    g_signal_emit_by_name(board, "clicked", &hit, GDK_BUTTON_PRIMARY);
}

static void press(GtkWidget *widget)
{
    g_signal_emit_by_name(gtk_widget_get_ancestor(widget, GTK_TYPE_BUTTON), "clicked");
}

static void check_right(const TmTestLab *lab)
{
    press(tm_test_find(lab->window, "check_button"));
    g_assert_cmpstr(tm_test_text(lab->window, "verdict"), ==, "Right!");
    press(tm_test_find(lab->window, "again_button"));
    tm_test_settle();
}

/* The piece, and then its place. Only a tile's rotations and the types of figure take turns there. */
static void give_move(const TmTestLab *lab, const TmQuiz *quiz, guint index)
{
    const TmQuizChoice *choice = tm_quiz_choice(quiz, index);
    g_autofree char *title = tm_quiz_choice_title(quiz, index);
    g_test_message("  %s", title);
    if (choice->spots->len == 0) {
        press(tm_test_lookup_text(tm_test_find(lab->window, "offers"), title));
        return;
    }
    gboolean moves_piece =
        !tm_spot_is_nowhere(choice->action.source.spot) && tm_verb_has_places(choice->action.verb);
    if (moves_piece)
        click_spot(lab, choice->action.source.spot);
    guint tries = 0;
    do {
        g_assert_cmpuint(tries++, <, moves_piece ? 1 : 8);
        click_spot(lab, g_array_index(choice->spots, TmSpot, 0));
    } while (!g_str_equal(tm_test_text(lab->window, "guide"), title));
}

static void give_right_answers(const TmTestLab *lab, const TmQuiz *quiz)
{
    g_autofree char *number = g_strdup_printf("%d", quiz->number);
    gboolean one_by_one = quiz->written->ask == TM_ASK_MOVE || tm_quiz_is_listed(quiz);
    if (tm_quiz_asks_number(quiz))
        gtk_editable_set_text(GTK_EDITABLE(tm_test_find(lab->window, "number")), number);
    for (guint i = 0; !tm_quiz_asks_number(quiz) && i < quiz->choices->len; i++) {
        const TmQuizChoice *choice = tm_quiz_choice(quiz, i);
        if (choice->right && one_by_one) {
            give_move(lab, quiz, i);
            check_right(lab);
        } else if (choice->right) {
            click_spot(lab, g_array_index(choice->spots, TmSpot, choice->spots->len - 1));
        }
    }
    if (!one_by_one)
        check_right(lab);
}

static void test_shipped(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    g_auto(GStrv) ids = tm_builtin_scenario_ids();
    guint n_questions = 0;
    for (char **id = ids; *id; id++) {
        g_autofree char *text = tm_builtin_scenario_text(*id);
        if (!strstr(text, "<quiz"))
            continue;
        gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.open-example", "s", *id);
        TmTimeline *timeline = tm_test_lab_timeline(&lab);
        for (guint i = 0; i < tm_timeline_n_steps(timeline); i++) {
            const TmStep *step = tm_timeline_step(timeline, i);
            if (step->kind != TM_STEP_QUIZ)
                continue;
            g_test_message("%s, line %d", *id, step->node->line);
            tm_scenario_model_go_to(lab.model, step);
            tm_test_settle();
            g_assert_true(tm_test_lab_step(&lab) == step);
            g_autoptr(TmQuiz) quiz = tm_quiz_new(timeline, step);
            give_right_answers(&lab, quiz);
            n_questions++;
        }
    }
    g_assert_cmpuint(n_questions, >, 30);
    tm_test_window_free(lab.window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/questions/shipped", test_shipped);
    return tm_test_app_run();
}
