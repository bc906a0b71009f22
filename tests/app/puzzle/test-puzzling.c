/* Solving, analysing, making and finding puzzles in the Lab, with real pointer and key events. */
#include "app/play/player.h"
#include "app/puzzle/analysis.h"
#include "app/puzzle/record.h"
#include "app/puzzle/solving-page.h"
#include "app/shell/window.h"
#include "app/tiles/driver.h"
#include "formats/puzzles.h"
#include "player/solver/puzzle.h"
#include "support/paths.h"

#define ONE_TILE_LEFT                                                                                 \
    "<scenario format='1' title='One tile left'><use tileset='base'/>"                                \
    "<player color='red' name='&lt;Ana&gt;'/><player color='blue' score='3'/><player color='green'/>" \
    "<position turn='red'><tile at='0,0' type='base/D'/></position><pile "                            \
    "order='fixed'>base/E</pile></scenario>"

static void click(gpointer root, const char *name)
{
    tm_test_click(tm_test_find(root, name));
}

static void show_tab(const TmTestLab *lab, const char *title)
{
    tm_test_click(tm_test_lookup_text(tm_test_find(lab->window, "tabs"), title));
}

static const TmPuzzle *puzzle_of(const TmTestLab *lab)
{
    return &tm_timeline_scenario(tm_test_lab_timeline(lab))->puzzle;
}

static TmTestLab open_builtin(const char *id)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.open-example", "s", id);
    tm_test_settle();
    return lab;
}

/* Makes the move of this rank, once the picker asks for one. */
static void make_move(const TmTestLab *attempt, guint rank)
{
    TM_TEST_WAIT_UNTIL(tm_test_lookup(attempt->window, "picker"));
    tm_test_settle();
    g_autoptr(TmGame) game = tm_test_lab_game(attempt);
    TmSolvePlan plan = tm_puzzle_plan(tm_timeline_scenario(tm_test_lab_timeline(attempt)));
    g_autoptr(TmSolution) solution = tm_solve(game, &plan);
    g_autoptr(GArray) move = tm_solution_move(solution, &solution->choices[0].moves[rank]);
    for (guint i = 0; i < move->len; i++) {
        const TmAction *action = &g_array_index(move, TmAction, i);
        if (action->verb != &tm_verb_score && action->verb != &tm_verb_end_turn)
            tm_test_make(attempt, action);
    }
}

static void test_solving(void)
{
    TmTestLab lab = open_builtin("puzzles/spoil-the-ending");
    TmTestLab attempt = {lab.window,
                         tm_solving_page_get_model(TM_SOLVING_PAGE(tm_test_find(lab.window, "solving")))};
    tm_test_wait_for_text(lab.window, "Red to play and win.");
    g_assert_null(tm_test_lookup_text(lab.window, "two things at once"));
    click(lab.window, "hint_button");
    tm_test_wait_for_text(lab.window, "two things at once");
    tm_drive_take_picture(lab.window, "puzzle-solving");

    make_move(&attempt, 1);
    tm_test_wait_for_text(lab.window, "Not the best move");
    g_assert_nonnull(tm_test_lookup(lab.window, "hint_button"));
    TmTimeline *refutation = tm_test_lab_timeline(&attempt);
    g_assert_true(tm_game_is_over(tm_scenario_model_get_game(attempt.model)));
    g_assert_cmpint(tm_timeline_final_score(refutation, 0), <=, tm_timeline_final_score(refutation, 1));
    tm_test_key("Home");
    g_assert_cmpuint(tm_test_lab_step(&attempt)->index, ==, 0);

    click(lab.window, "retry_button");
    make_move(&attempt, 0);
    tm_test_wait_for_text(lab.window, "Solved!");
    TmTimeline *solution = tm_test_lab_timeline(&attempt);
    g_assert_cmpint(tm_timeline_final_score(solution, 0), >, tm_timeline_final_score(solution, 1));
    g_assert_cmpuint(tm_timeline_n_steps(tm_test_lab_timeline(&lab)), ==, 1);

    tm_test_wait_for_text(lab.window, "The idea: Places");
    g_assert_cmpint(tm_puzzle_record("puzzles/spoil-the-ending"), ==, TM_PUZZLE_FAILED);
    tm_test_key("Return");
    g_assert_cmpstr(tm_document_get_name(tm_test_lab_document(&lab)), !=, "puzzles/spoil-the-ending.xml");
    g_assert_nonnull(tm_test_lookup(lab.window, "solving"));
    tm_test_lab_close(&lab);
}

static void test_shelf(void)
{
    TmTestLab lab = open_builtin("puzzles/get-there-first");
    TmTestLab attempt = {lab.window,
                         tm_solving_page_get_model(TM_SOLVING_PAGE(tm_test_find(lab.window, "solving")))};
    make_move(&attempt, 0);
    tm_test_wait_for_text(lab.window, "Solved!");
    tm_puzzle_set_record("puzzles/two-stops", TM_PUZZLE_FAILED);
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.gallery", NULL);
    tm_test_settle();
    gtk_stack_set_visible_child_name(GTK_STACK(tm_test_find(lab.window, "shelves")), "puzzles");
    tm_test_wait_for_text(lab.window, "Solved: 1 of");
    g_assert_nonnull(tm_test_lookup_text(tm_test_find(lab.window, "puzzles/get-there-first"), "✓ Easy"));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(tm_test_find(lab.window, "puzzle-record")),
                               1 + TM_PUZZLE_FAILED);
    tm_test_settle();
    g_assert_null(tm_test_lookup(lab.window, "puzzles/get-there-first"));
    g_assert_nonnull(tm_test_lookup(lab.window, "puzzles/two-stops"));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(tm_test_find(lab.window, "puzzle-level")), TM_DIFFICULTY_HARD);
    tm_test_settle();
    g_assert_null(tm_test_lookup(lab.window, "puzzles/two-stops"));
    tm_test_lab_close(&lab);
}

static void test_panel(void)
{
    TmTestLab lab = open_builtin("puzzles/the-city-can-wait");
    tm_test_wait_for_text(lab.window, "to play");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(lab.window, "picker"));
    tm_test_key("plus");
    double tile_size = tm_board_view_get_tile_size(tm_test_lab_board(&lab));
    click(lab.window, "study_button");
    g_assert_cmpfloat(tm_board_view_get_tile_size(tm_test_lab_board(&lab)), ==, tile_size);
    click(lab.window, "solve_button");
    tm_test_wait_for_text(lab.window, "moves, only one is best");
    g_assert_null(tm_test_lookup_text(lab.window, "play together"));

    TmBoardView *board = tm_test_lab_board(&lab);
    guint n_tiles = tm_board_view_get_scene(board)->tiles->len;
    GtkWidget *best = tm_test_lookup_text(tm_test_find(lab.window, "moves"), "Places");
    tm_test_point_at(best, 5, 5);
    g_assert_cmpuint(tm_board_view_get_scene(board)->tiles->len, ==, n_tiles + 1);
    tm_drive_take_picture(lab.window, "puzzle-solver");
    tm_test_point_at(GTK_WIDGET(board), 5, 100);
    g_assert_cmpuint(tm_board_view_get_scene(board)->tiles->len, ==, n_tiles);

    tm_test_click(best);
    TM_TEST_WAIT_UNTIL(g_regex_match_simple("<variation name=\"-?\\d,-?\\d[^\"%]* · Deploys [^\"%]*\">",
                                            tm_document_get_text(tm_test_lab_document(&lab)), 0, 0));
    g_assert_true(tm_timeline_is_ok(tm_test_lab_timeline(&lab)));
    g_assert_nonnull(strstr(tm_document_get_text(tm_test_lab_document(&lab)), "<end/>"));
    g_assert_nonnull(tm_test_lookup_text(lab.window, "now under Steps"));
    g_assert_nonnull(tm_test_lookup_text(tm_test_find(lab.window, "moves"), "Places"));
    /* The list belongs to the step where it was made. */
    tm_test_key("Right");
    g_assert_null(tm_test_lookup_text(lab.window, "Proved."));
    g_assert_null(tm_test_lookup_text(tm_test_find(lab.window, "moves"), "Places"));
    tm_test_key("Home");
    g_assert_nonnull(tm_test_lookup_text(lab.window, "Proved."));
    show_tab(&lab, "Steps");
    tm_document_undo(tm_test_lab_document(&lab));
    g_assert_cmpuint(tm_timeline_n_steps(tm_test_lab_timeline(&lab)), ==, 1);
    tm_test_lab_close(&lab);
}

/* Opening the menu takes the pointer off the row, which ends its preview. */
static void test_menu_during_preview(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "preview.xml", ONE_TILE_LEFT);
    show_tab(&lab, "Solver");
    click(lab.window, "solve_button");
    tm_test_wait_for_text(lab.window, "Proved.");
    tm_test_point_at(tm_test_lookup_text(tm_test_find(lab.window, "moves"), "Places"), 5, 5);
    tm_test_key("c");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(lab.window, "base/E"));
    tm_test_key("Escape");
    tm_test_assert_answers(GTK_WIDGET(lab.window));
    g_assert_null(tm_test_lookup(lab.window, "base/E"));
    tm_test_lab_close(&lab);
}

static void test_cancel(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(
        &lab, "long.xml",
        "<scenario format='1'><use tileset='base'/><player color='red'/><player color='blue'/></scenario>");
    show_tab(&lab, "Solver");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(tm_test_find(lab.window, "time_limit")), 4);
    click(lab.window, "solve_button");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(lab.window, "progress"));
    click(lab.window, "stop_button");
    tm_test_wait_for_text(lab.window, "An estimate");
    g_assert_nonnull(tm_test_lookup(lab.window, "choices"));
    tm_test_lab_close(&lab);
}

static void test_marking(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "one.xml", ONE_TILE_LEFT);
    show_tab(&lab, "Solver");
    click(lab.window, "solve_button");
    tm_test_wait_for_text(lab.window, "<Ana>’s final lead: +1");
    g_assert_nonnull(tm_test_lookup_text(lab.window, "play together against <Ana>"));

    click(lab.window, "mark_button");
    GtkWindow *dialog = tm_test_wait_for_dialog(lab.window);
    tm_test_type("Win & go");
    click(dialog, "value");
    tm_test_type("7");
    tm_test_wait_for_text(dialog, "states the value 7, but best play gives 1");
    tm_test_type("x");
    g_assert_false(gtk_widget_get_sensitive(tm_test_find(dialog, "save_button")));
    click(dialog, "take_button");
    tm_test_wait_for_text(dialog, "only one first move achieves it");
    click(dialog, "save_button");
    tm_test_take_keyboard(lab.window);
    g_assert_true(puzzle_of(&lab)->given);
    g_assert_cmpfloat(puzzle_of(&lab)->value, ==, 1);
    g_assert_cmpstr(puzzle_of(&lab)->prompt, ==, "Win & go");

    click(lab.window, "try_button");
    tm_test_wait_for_text(lab.window, "Win & go");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(lab.window, "picker"));
    click(lab.window, "answer_button");
    tm_test_wait_for_text(lab.window, "best play for both sides");
    tm_test_lab_close(&lab);
}

static const TmAnalysis *find_proof(const TmTestLab *lab, TmGoal goal)
{
    TmTimeline *timeline = tm_test_lab_timeline(lab);
    TmAnalysis *wanted = tm_analysis_new(timeline, tm_timeline_step(timeline, 0)->move, goal, 0);
    const TmAnalysis *proof = tm_analysis_find_proof(wanted, lab->model);
    tm_analysis_release(wanted);
    return proof;
}

static void test_marking_proves_once(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "once.xml", ONE_TILE_LEFT);
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.mark-puzzle", NULL);
    GtkWindow *dialog = tm_test_wait_for_dialog(lab.window);
    click(dialog, "value");
    tm_test_type("7");
    tm_test_wait_for_text(dialog, "states the value 7, but best play gives 1");
    TmAnalysis *proof = g_rc_box_acquire((gpointer)find_proof(&lab, TM_GOAL_LEAD));
    click(dialog, "save_button");
    tm_test_take_keyboard(lab.window);
    tm_test_wait_for_text(lab.window, "states the value 7, but best play gives 1");
    g_assert_true(find_proof(&lab, TM_GOAL_LEAD) == proof);
    g_assert_null(find_proof(&lab, TM_GOAL_POINTS));

    g_autoptr(GString) text = g_string_new(tm_document_get_text(tm_test_lab_document(&lab)));
    g_string_replace(text, "score='3'", "score='2'", 1);
    tm_document_edit(tm_test_lab_document(&lab), text->str);
    tm_test_wait_for_text(lab.window, "states the value 7, but best play gives 2");
    tm_analysis_release(proof);
    tm_test_lab_close(&lab);
}

static void test_puzzle_for_the_lead(void)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "tests", "app", "puzzle", "wine.xml", NULL), &text, NULL, NULL));
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_lab_open_text(&lab, "wine.xml", text);
    tm_test_wait_for_text(lab.window, "states the value 1, but best play gives 4");
    click(lab.window, "study_button");
    click(lab.window, "solve_button");
    tm_test_wait_for_text(lab.window, "Proved.");

    click(lab.window, "mark_button");
    GtkWindow *dialog = tm_test_wait_for_dialog(lab.window);
    g_assert_cmpstr(gtk_entry_get_placeholder_text(GTK_ENTRY(tm_test_find(dialog, "prompt"))), ==,
                    "Red to play for the best final lead.");
    tm_test_wait_for_text(dialog, "But 3 moves win.");
    click(dialog, "take_button");
    click(dialog, "save_button");
    tm_test_take_keyboard(lab.window);
    TM_TEST_WAIT_UNTIL(!tm_test_lookup(lab.window, "problems"));
    tm_test_settle();

    /* Closing Red’s own city scores at once, though it would not lead if the game ended there. */
    tm_test_click(tm_test_lookup_text(tm_test_find(lab.window, "moves"), "Places"));
    TM_TEST_WAIT_UNTIL(strstr(tm_document_get_text(tm_test_lab_document(&lab)), "<variation name=\"-3,-1"));
    g_assert_nonnull(strstr(tm_document_get_text(tm_test_lab_document(&lab)), "<place at=\"-3,-1\""));
    tm_test_lab_close(&lab);
}

static graphene_point_t locate_corner(const TmTestLab *lab)
{
    TM_TEST_WAIT_UNTIL(tm_test_lookup(lab->window, "picker"));
    tm_test_settle();
    return tm_board_view_locate(tm_test_lab_board(lab), tm_spot_of_cell((TmCell){-2, -3}));
}

static void test_wall(void)
{
    g_autofree char *path = tm_test_source_path("tests/solver/wall.xml");
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_lab_open_text(&lab, "wall.xml", text);
    TmTestLab attempt = {lab.window,
                         tm_solving_page_get_model(TM_SOLVING_PAGE(tm_test_find(lab.window, "solving")))};
    graphene_point_t before = locate_corner(&lab);
    tm_test_key("<Control><Alt>c");
    tm_test_wait_for_text(lab.window, "The position is copied");
    tm_test_key("<Shift>h");
    tm_test_wait_for_text(lab.window, "An abbey needs four walls");

    make_move(&attempt, 1);
    tm_test_wait_for_text(lab.window, "Not the best move");
    click(lab.window, "retry_button");
    graphene_point_t after = locate_corner(&lab);
    g_assert_true(graphene_point_near(&before, &after, 1));
    make_move(&attempt, 0);
    tm_test_wait_for_text(lab.window, "this is the last chance");

    click(lab.window, "study_button");
    guint n_coming = 0;
    for (GtkWidget *slot =
             gtk_widget_get_first_child(tm_test_find(tm_test_find(lab.window, "table_panel"), "tiles"));
         slot; slot = gtk_widget_get_next_sibling(slot))
        n_coming += gtk_image_get_storage_type(GTK_IMAGE(slot)) != GTK_IMAGE_EMPTY;
    g_assert_cmpuint(n_coming, ==, 2);
    click(lab.window, "solve_button");
    tm_test_wait_for_text(lab.window, "Proved.");
    tm_test_settle();
    tm_test_click(tm_test_lookup_text(tm_test_find(lab.window, "moves"), "Builds a barn"));
    TM_TEST_WAIT_UNTIL(strstr(tm_document_get_text(tm_test_lab_document(&lab)),
                              "0,-2, turned 270° · Deploys a farmer (Field) — fails"));

    tm_document_undo(tm_test_lab_document(&lab));
    tm_test_lab_open_text(&lab, "other.xml", ONE_TILE_LEFT);
    g_assert_null(tm_test_lookup(lab.window, "solve_button"));
    g_assert_nonnull(tm_test_lookup(lab.window, "analysis_switch"));
    tm_test_lab_close(&lab);
}

static void test_keeping_a_follower(void)
{
    g_autofree char *shipped = tm_builtin_puzzle_text("puzzles/save-your-monk");
    g_autofree char *plain =
        g_strdup_printf("%.*s</scenario>", (int)(strstr(shipped, "<puzzle") - shipped), shipped);
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "monk.xml", plain);
    show_tab(&lab, "Solver");
    click(lab.window, "mark_button");
    GtkWindow *dialog = tm_test_wait_for_dialog(lab.window);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(tm_test_find(dialog, "goal")), TM_GOAL_REACH);
    tm_test_wait_for_text(dialog, "needs a follower to keep");
    g_assert_false(gtk_widget_get_sensitive(tm_test_find(dialog, "save_button")));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(tm_test_find(dialog, "keep")), 1);
    tm_test_wait_for_text(dialog, "Red’s monk (3,0)");
    tm_test_wait_for_text(dialog, "only one first move achieves it");
    click(dialog, "save_button");
    tm_test_take_keyboard(lab.window);
    g_assert_cmpint(puzzle_of(&lab)->goal, ==, TM_GOAL_REACH);
    g_assert_nonnull(strstr(tm_document_get_text(tm_test_lab_document(&lab)),
                            "<expect at=\"3,0\" figures=\"red:follower\"/>"));
    g_assert_nonnull(tm_test_lookup_text(tm_test_find(lab.window, "goal"), "Reach the checks"));
    click(lab.window, "mark_button");
    dialog = tm_test_wait_for_dialog(lab.window);
    g_assert_cmpuint(gtk_drop_down_get_selected(GTK_DROP_DOWN(tm_test_find(dialog, "keep"))), ==, 1);
    gtk_window_close(dialog);

    g_autofree char *path = tm_test_scratch_path("kept.xml");
    g_assert_true(tm_document_save(tm_test_lab_document(&lab), path, NULL));
    g_assert_cmpstr(tm_test_text(lab.window, "subtitle"), ==, "kept.xml");
    tm_test_lab_close(&lab);
}

static void test_odds(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "odds.xml", ONE_TILE_LEFT);
    show_tab(&lab, "Odds");
    TmBoardView *board = tm_test_lab_board(&lab);
    graphene_point_t above = tm_board_view_locate(board, tm_spot_of_cell((TmCell){0, -1}));
    tm_test_point_at(GTK_WIDGET(board), above.x, above.y);
    tm_test_wait_for_text(lab.window, "1 tile fits, of 1");
    g_assert_nonnull(tm_test_lookup_text(lab.window, "<Ana>: 100% in time"));
    g_assert_nonnull(tm_test_lookup_text(lab.window, "Blue: 0% in time"));
    guint n_marks = tm_board_view_get_scene(board)->marks->len;
    click(lab.window, "hopeless");
    tm_test_wait_for_text(lab.window, "nothing can fill: 2. Features that can never be completed: 1.");
    g_assert_cmpuint(tm_board_view_get_scene(board)->marks->len, ==, n_marks + 3);
    tm_test_lab_close(&lab);
}

static AdwMessageDialog *find_question(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (GList *window = windows; window; window = window->next)
        if (ADW_IS_MESSAGE_DIALOG(window->data) && gtk_widget_get_mapped(window->data))
            return window->data;
    return NULL;
}

static void answer_question(const char *response)
{
    TM_TEST_WAIT_UNTIL(find_question());
    g_autoptr(AdwMessageDialog) question = g_object_ref(find_question());
    adw_message_dialog_response(question, response);
    gtk_window_destroy(GTK_WINDOW(question));
    tm_test_settle();
}

static void test_finding(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    g_autoptr(TmDocument) unsaved = tm_document_new(TM_FILE_SCENARIO, "unsaved.xml", ONE_TILE_LEFT);
    tm_view_request_open(tm_window_get_view(TM_WINDOW(lab.window), "lab"), unsaved);
    tm_document_edit(unsaved, ONE_TILE_LEFT "\n");
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.find-puzzles", NULL);
    GtkWindow *dialog = tm_test_wait_for_dialog(lab.window);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(tm_test_find(dialog, "count")), 1);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(tm_test_find(dialog, "difficulty")), TM_DIFFICULTY_EASY);
    tm_test_key("Return");
    tm_test_wait_for_text(dialog, "Click a puzzle");
    tm_test_key("Return");
    answer_question("cancel");
    g_assert_true(tm_test_lab_document(&lab) == unsaved);
    click(dialog, "found");
    answer_question("discard");
    TM_TEST_WAIT_UNTIL(tm_test_lab_document(&lab) != unsaved);
    g_assert_false(gtk_widget_get_visible(GTK_WIDGET(dialog)));
    g_assert_cmpint(puzzle_of(&lab)->difficulty, ==, TM_DIFFICULTY_EASY);
    g_assert_true(tm_timeline_is_playable(tm_test_lab_timeline(&lab)));
    tm_test_lab_close(&lab);
}

static void test_own_set_is_named(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    g_free(tm_test_scratch_file("ponds.xml", "<tileset id='ponds' name='Ponds'><tile id='A'/></tileset>"));
    tm_test_lab_open_text(
        &lab, "pond-game.xml",
        "<scenario><use tileset='base'/><use file='ponds.xml'/><player color='red'/></scenario>");
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.find-puzzles", NULL);
    GtkWindow *dialog = tm_test_wait_for_dialog(lab.window);
    g_assert_cmpstr(tm_test_text(dialog, "chosen-sets"), ==, "Chosen: Ponds · Base game");
    gtk_widget_activate_action(tm_test_find(dialog, "boxes"), "sets.box", "s", "basic-2");
    g_assert_true(g_str_has_prefix(tm_test_text(dialog, "chosen-sets"), "Chosen: Ponds · Base game · "));
    tm_test_click(tm_test_lookup_text(tm_test_find(dialog, "sets"), "Ponds"));
    g_assert_true(g_str_has_prefix(tm_test_text(dialog, "chosen-sets"), "Chosen: Base game"));
    gtk_window_close(dialog);
    tm_test_take_keyboard(lab.window);

    tm_test_key("<Alt>2");
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "position.choose-sets", NULL);
    dialog = tm_test_wait_for_dialog(lab.window);
    g_assert_cmpstr(tm_test_text(dialog, "chosen-sets"), ==, "Chosen: Ponds · Base game");
    gtk_window_destroy(dialog);
    tm_test_lab_close(&lab);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/puzzling/solving", test_solving);
    g_test_add_func("/puzzling/shelf", test_shelf);
    g_test_add_func("/puzzling/panel", test_panel);
    g_test_add_func("/puzzling/cancel", test_cancel);
    g_test_add_func("/puzzling/marking", test_marking);
    g_test_add_func("/puzzling/keeping-a-follower", test_keeping_a_follower);
    g_test_add_func("/puzzling/for-the-lead", test_puzzle_for_the_lead);
    g_test_add_func("/puzzling/odds", test_odds);
    g_test_add_func("/puzzling/finding", test_finding);
    g_test_add_func("/puzzling/menu-during-preview", test_menu_during_preview);
    g_test_add_func("/puzzling/marking-proves-once", test_marking_proves_once);
    g_test_add_func("/puzzling/own-set-is-named", test_own_set_is_named);
    g_test_add_func("/puzzling/wall", test_wall);
    return tm_test_app_run();
}
