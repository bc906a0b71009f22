/* A club teacher's evening, made with the pointer and the keys alone, and then taken as a learner. */
#include "app/play/player.h"
#include "app/position/builder.h"
#include "app/tiles/driver.h"
#include "explain/quiz.h"
#include "formats/scenario/read.h"
#include "support/scenarios.h"

static void click(const TmTestLab *lab, const char *name)
{
    GtkWidget *widget = tm_test_find(lab->window, name);
    tm_test_click(gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW) ? tm_test_reveal(widget)
                                                                            : widget);
}

static TmSpot spot_named(const TmTestLab *lab, const char *name)
{
    TmSpot spots[2];
    g_assert_cmpuint(tm_drawing_spots(&(TmDrawing){.kind = TM_DRAWING_RING, .at = (char *)name},
                                      tm_scenario_model_get_game(lab->model), spots),
                     ==, 1);
    return spots[0];
}

static void click_spot(const TmTestLab *lab, const char *name)
{
    tm_test_click_spot(lab, spot_named(lab, name));
}

static void drag(const TmTestLab *lab, const char *from, const char *to, guint button)
{
    TmBoardView *board = tm_test_lab_board(lab);
    graphene_point_t start = tm_board_view_locate(board, spot_named(lab, from));
    graphene_point_t end = tm_board_view_locate(board, spot_named(lab, to));
    tm_test_point_at(GTK_WIDGET(board), start.x, start.y);
    tm_test_set_button(button, TRUE);
    tm_test_point_at(GTK_WIDGET(board), (start.x + end.x) / 2, (start.y + end.y) / 2);
    tm_test_point_at(GTK_WIDGET(board), end.x, end.y);
    tm_test_set_button(button, FALSE);
}

static const char *text_of(const TmTestLab *lab)
{
    return tm_document_get_text(tm_scenario_model_get_document(lab->model));
}

static void assert_text(const TmTestLab *lab, const char *part)
{
    if (!strstr(text_of(lab), part))
        g_error("“%s” is not in:\n%s", part, text_of(lab));
}

static guint count_marks(const TmTestLab *lab)
{
    return tm_board_view_get_scene(tm_test_lab_board(lab))->marks->len;
}

static void play_main_line(const TmTestLab *lab)
{
    TmBoardView *board = tm_test_lab_board(lab);
    graphene_rect_t cell = tm_board_view_get_cell_bounds(board, (TmCell){0, 0});
    g_assert_cmpfloat(cell.size.width, >=, 95);
    tm_test_key("Return");
    click_spot(lab, "2,0");
    click(lab, "choice-pass");
    click(lab, "choice-score");
    /* The barn's scoring is the step shown, and the wagon's decision has cleared it. */
    g_assert_cmpstr(tm_test_lab_step(lab)->event->rule, ==, "barn.joined");
    g_assert_cmpuint(count_marks(lab), ==, 0);
    click_spot(lab, "2,0 field:N");
    tm_drive_take_picture(lab->window, "club-refusal");
    drag(lab, "0,0 road:E", "2,0 monastery", GDK_BUTTON_PRIMARY);
    assert_text(lab, "to=\"2,0 monastery\"");
    tm_test_key("<Control>z <Control>y");
    click_spot(lab, "0,1");
    graphene_rect_t after = tm_board_view_get_cell_bounds(board, (TmCell){0, 0});
    g_assert_true(graphene_rect_equal(&cell, &after));
}

/* Passes whatever is left to decide. */
static void end_game(const TmTestLab *lab)
{
    for (guint presses = 0; !tm_game_is_over(tm_scenario_model_get_game(lab->model)); presses++) {
        if (presses > 3)
            g_error("The game does not end:\n%s", text_of(lab));
        if (tm_test_lookup(lab->window, "choice-end"))
            click(lab, "choice-end");
        else
            tm_test_key("Return");
    }
}

static void choose(const TmTestLab *lab, const char *row, guint index)
{
    adw_combo_row_set_selected(ADW_COMBO_ROW(tm_test_find(lab->window, row)), index);
    tm_test_settle();
}

static void ask_about_final_scoring(const TmTestLab *lab)
{
    tm_test_key("q");
    click(lab, "add_answer");
    tm_test_key("4 Tab Tab");
    tm_test_type("The barn pays for each city.");
    tm_drive_take_picture(lab->window, "club-question");
    click(lab, "apply_button");
    assert_text(lab, "<quiz ask=\"final-gain\" player=\"blue\">");
    assert_text(lab, "<answer is=\"4\" reply=\"The barn pays for each city.\"/>");
}

static void play_variation(const TmTestLab *lab)
{
    tm_test_key("Home Right m");
    click_spot(lab, "2,2");
    click_spot(lab, "2,2 monastery");
    tm_test_key("q");
    choose(lab, "ask", TM_ASK_HOLDER);
    click_spot(lab, "0,-1 field:N");
    click(lab, "apply_button");
    assert_text(lab, "<quiz ask=\"holder\" at=\"0,-1 field:");
    tm_test_key("m");
    click_spot(lab, "0,1");
    end_game(lab);
    tm_test_key("F2");
    tm_test_wait_for_dialog(lab->window);
    tm_test_type("Keep the fields apart\n");
    TM_TEST_WAIT_UNTIL(strstr(text_of(lab), "<variation name=\"Keep the fields apart\">"));
    tm_test_take_keyboard(lab->window);
    tm_test_key("m");
}

static void annotate(const TmTestLab *lab)
{
    tm_test_key("Home n");
    tm_test_type("Who gets the farm?");
    tm_test_key("<Control>s");
    assert_text(lab, "<note>Who gets the farm?</note>");
    tm_test_click(tm_test_find(tm_test_find(lab->window, "swatches"), "green"));
    drag(lab, "0,-1 field:N", "1,0 field:N", GDK_BUTTON_SECONDARY);
    drag(lab, "-1,1", "0,1 monastery", GDK_BUTTON_SECONDARY);
    g_assert_cmpuint(count_marks(lab), ==, 2);
    assert_text(lab, "from=\"-1,1\" token=\"outbreak\" to=\"0,1 monastery\" color=\"green\"");
    drag(lab, "0,1 monastery", "1,0 field:N", GDK_BUTTON_PRIMARY);
    g_assert_cmpuint(count_marks(lab), ==, 2);
    assert_text(lab, "from=\"-1,1\" token=\"outbreak\" to=\"1,0 field:N\" color=\"green\"");
    tm_drive_take_picture(lab->window, "club-note");
    /* The press saves the note that is being typed. */
    tm_test_click(tm_test_find(lab->window, "note_field"));
    tm_test_type(" Why?");
    click(lab, "lab.remove-mark");
    assert_text(lab, " Why?");
    g_assert_cmpuint(count_marks(lab), ==, 1);
    assert_text(lab, "from=\"-1,1\"");
    click(lab, "done_button");
}

static void take_as_learner(const TmTestLab *lab)
{
    gtk_widget_activate_action(GTK_WIDGET(lab->window), "lab.preview", NULL);
    g_object_notify(G_OBJECT(tm_scenario_model_get_document(lab->model)), "path");
    g_assert_null(tm_test_lookup(lab->window, "tally_button"));
    tm_test_key("Home End");
    g_assert_cmpint(tm_test_lab_step(lab)->node->quiz.ask, ==, TM_ASK_FINAL_GAIN);
    tm_test_type("4\n");
    g_assert_nonnull(tm_test_lookup_text(lab->window, "The barn pays for each city."));
    tm_test_key("<Control>a");
    tm_test_type("12\n");
    g_assert_cmpstr(tm_test_text(lab->window, "verdict"), ==, "Right!");
    tm_test_key("End");
    g_assert_cmpstr(tm_test_text(lab->window, "step_title"), ==, "The game is over: Blue wins");
    g_assert_nonnull(tm_test_lookup_text(tm_test_find(lab->window, "ledger"), "Monastery"));
    tm_drive_take_picture(lab->window, "club-end");

    tm_test_key("Home v End");
    g_assert_cmpint(tm_test_lab_step(lab)->node->quiz.ask, ==, TM_ASK_HOLDER);
    tm_test_click(tm_test_lookup_text(tm_test_find(lab->window, "offers"), "It is shared"));
    tm_drive_take_picture(lab->window, "club-holder");
    click(lab, "check_button");
    g_assert_cmpstr(tm_test_text(lab->window, "verdict"), ==, "Right!");
}

static void test_club(void)
{
    g_autoptr(TmScenario) wanted = tm_test_example("club");
    g_autofree char *path = tm_test_scratch_path("club.xml");
    TmTestBuilder builder = tm_test_builder_new(1366, 800);
    TmTestLab lab = {builder.window, builder.bench->model};
    tm_test_builder_rebuild(&builder, wanted);
    tm_test_builder_put_piece(&builder, "outbreak", "-1,1");
    tm_test_builder_put_piece(&builder, "flea", "-1,0");
    tm_drive_take_picture(lab.window, "club-position");
    g_autoptr(TmScenarioEdit) edit = tm_workbench_begin(builder.bench);
    tm_scenario_edit_draft(edit)->pile.kind = TM_PILE_FIXED;
    g_ptr_array_add(tm_scenario_edit_draft(edit)->pile.tiles, (gpointer)g_intern_string("base/A"));
    tm_workbench_commit(builder.bench, edit);
    g_assert_true(tm_document_save(tm_workbench_document(builder.bench), path, NULL));
    click(&lab, "position.play");
    play_main_line(&lab);
    end_game(&lab);
    ask_about_final_scoring(&lab);
    play_variation(&lab);
    annotate(&lab);
    take_as_learner(&lab);

    tm_test_key("<Control>s");
    g_autoptr(TmScenario) saved = tm_test_read_scenario(path, NULL);
    g_autoptr(TmTimeline) made = tm_timeline_new(saved);
    g_autoptr(TmTimeline) original = tm_timeline_new(wanted);
    g_assert_true(tm_timeline_is_ok(made));
    for (TmPlayer player = 0; player < 2; player++) {
        g_assert_cmpint(tm_timeline_final_score(made, player), ==, tm_timeline_final_score(original, player));
        int score = tm_game_score(tm_timeline_game(made, tm_timeline_step(made, 0)->branches->last), player);
        g_assert_cmpint(
            score, ==,
            tm_game_score(tm_timeline_game(original, tm_timeline_step(original, 0)->branches->last), player));
    }
    tm_test_builder_free(&builder);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/club/evening", test_club);
    return tm_test_app_run();
}
