/* Stepping through scenarios by pointer and keyboard. */
#include "app/lab.h"
#include "app/stage/stepping.h"
#include "explain/step.h"
#include "formats/scenario/builtin.h"
#include "support/paths.h"
#include "words/hover.h"

/* Red closes a city of two tiles; Blue then extends the road, or in the variation builds a monastery. */
static const char small_game[] =
    "<scenario format='1' title='&lt;b>Cats &amp; dogs'>"
    "<note>Look at 0,0 &lt;i>now</note>"
    "<use tileset='base'/><player color='red' name='&lt;Ana &amp;'/><player color='blue'/>"
    "<play>"
    "<turn tile='base/E'><place at='0,-1' rotate='180'/><deploy on='city:S'/></turn>"
    "<expect player='red' score='4'/>"
    "<turn tile='base/U'><place at='1,0'/><deploy on='road:E'/></turn>"
    "<variation name='A &lt;monk>'><turn tile='base/B'><place at='0,1'/></turn></variation>"
    "</play></scenario>";

static TmTestLab open_small_game(int width, int height)
{
    TmTestLab lab = tm_test_lab_new(width, height);
    tm_test_lab_open_text(&lab, "small.xml", small_game);
    g_assert_true(tm_timeline_is_ok(tm_test_lab_timeline(&lab)));
    return lab;
}

static void press(const TmTestLab *lab, const char *key, const TmStep *expected)
{
    tm_test_key(key);
    g_assert_cmpuint(tm_test_lab_step(lab)->index, ==, expected->index);
}

static void click(const TmTestLab *lab, const char *name, const TmStep *expected)
{
    tm_test_click(tm_test_find(lab->window, name));
    g_assert_cmpuint(tm_test_lab_step(lab)->index, ==, expected->index);
}

static void assert_explained(const TmTestLab *lab)
{
    g_autoptr(TmExplanation) explanation = tm_explain_step(tm_test_lab_timeline(lab), tm_test_lab_step(lab));
    g_assert_cmpstr(tm_test_text(lab->window, "step_title"), ==, explanation->title);
    g_assert_true((tm_test_lookup(lab->window, "rule_button") != NULL) == (explanation->rule != NULL));
}

/* Asks for the hint, and then for the solution. */
static void give_up(const TmTestLab *lab)
{
    g_signal_emit_by_name(tm_test_find(lab->window, "help_button"), "clicked");
    g_signal_emit_by_name(tm_test_find(lab->window, "help_button"), "clicked");
    g_assert_cmpstr(tm_test_text(lab->window, "verdict"), ==, "Solution");
}

static void show_shelf(const TmTestLab *lab, const char *name)
{
    gtk_stack_set_visible_child_name(GTK_STACK(tm_test_find(lab->window, "shelves")), name);
    tm_test_settle();
}

/* Without the keyboard, and without waiting for a frame: the shipped scenarios have too many steps to draw
 * each. */
static void go(const TmTestLab *lab, const char *action, const TmStep *expected)
{
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(tm_test_lab_board(lab)), action, NULL));
    g_assert_cmpuint(tm_test_lab_step(lab)->index, ==, expected->index);
}

static void visit(const TmTestLab *lab, const TmStep *step)
{
    guint above = step->index - 1;
    gboolean follows = step == tm_test_lab_step(lab)->next;
    while (!follows && tm_step_is_withheld(lab->model, tm_timeline_step(tm_test_lab_timeline(lab), above)))
        above--;
    if (!follows)
        tm_scenario_model_go_to(lab->model, tm_timeline_step(tm_test_lab_timeline(lab), above));
    go(lab, follows ? "lab.next" : "lab.below", step);
    if (step->kind == TM_STEP_QUIZ)
        give_up(lab);
    else
        assert_explained(lab);
}

/* The variations that a question withholds come in a later round. */
static void walk_to_the_end(const TmTestLab *lab)
{
    TmTimeline *timeline = tm_test_lab_timeline(lab);
    guint n_steps = tm_timeline_n_steps(timeline);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_assert_cmpuint(n_steps, >, 1);
    for (guint round = 0; g_hash_table_size(seen) < n_steps - 1; round++) {
        g_assert_cmpuint(round, <, 2);
        for (guint i = 1; i < n_steps; i++) {
            const TmStep *step = tm_timeline_step(timeline, i);
            if (!tm_step_is_withheld(lab->model, step) && g_hash_table_add(seen, (gpointer)step))
                visit(lab, step);
        }
    }
    press(lab, "Left", tm_test_lab_step(lab)->previous);
}

static void test_shipped_scenarios(void)
{
    TmTestLab lab = tm_test_lab_new(900, 600);
    g_auto(GStrv) ids = tm_builtin_scenario_ids();
    g_assert_cmpuint(g_strv_length(ids), >=, 12);
    for (char **id = ids; *id; id++) {
        if (g_str_has_prefix(*id, "compare/"))
            continue; /* They open side by side: see teach/test-teaching.c */
        show_shelf(&lab, g_str_has_prefix(*id, "workshop/") ? "workshop" : "scenarios");
        GtkWidget *card = tm_test_find(lab.window, *id);
        gtk_widget_grab_focus(card);
        tm_test_key("Return");
        TM_TEST_WAIT_UNTIL(!gtk_widget_get_mapped(card));
        g_assert_true(g_str_has_prefix(tm_test_text(lab.window, "subtitle"), *id));
        g_assert_null(tm_test_lookup(lab.window, "problems"));
        walk_to_the_end(&lab);
        tm_test_key("<Alt>Home");
    }
    tm_test_window_free(lab.window);
}

static void test_gallery(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    show_shelf(&lab, "scenarios");
    GtkWidget *card = tm_test_find(lab.window, "lab.open-example");
    TM_TEST_WAIT_UNTIL(gtk_picture_get_paintable(GTK_PICTURE(tm_test_find(card, "thumbnail"))));
    tm_test_click(card);
    const TmStep *second = tm_test_lab_step(&lab)->next;
    press(&lab, "Right", second);

    click(&lab, "win.home", second);
    press(&lab, "Right", second);
    tm_test_key("Escape");
    press(&lab, "Right", second->next);
    tm_test_window_free(lab.window);
}

static void test_gallery_search(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_click(tm_test_find(lab.window, "set-search"));
    tm_test_type("barn");
    g_assert_nonnull(tm_test_lookup(lab.window, "barn-corner"));
    g_assert_null(tm_test_lookup(lab.window, "first-turns"));
    tm_test_key("<Control>a");
    tm_test_type("black tower");
    g_assert_nonnull(tm_test_lookup(lab.window, "workshop/black-tower"));
    g_assert_nonnull(tm_test_lookup_text(lab.window, "Fan expansions"));
    g_assert_null(tm_test_lookup_text(lab.window, "Examples to copy"));
    tm_test_window_free(lab.window);
}

static void test_keys_and_buttons(void)
{
    TmTestLab lab = open_small_game(1400, 880);
    const TmLine *line = tm_timeline_main_line(tm_test_lab_timeline(&lab));
    const TmStep *first_turn = line->first->next;
    const TmStep *second_turn = tm_step_next_turn(first_turn);
    press(&lab, "Left", line->first);
    press(&lab, "Page_Down", first_turn);
    press(&lab, "Page_Down", second_turn);
    press(&lab, "End", line->last);
    press(&lab, "Right", line->last);
    press(&lab, "Page_Up", second_turn);
    press(&lab, "Home", line->first);

    click(&lab, "lab.next", first_turn);
    click(&lab, "lab.next-turn", second_turn);
    click(&lab, "lab.previous", second_turn->previous);
    click(&lab, "lab.previous-turn", first_turn);
    click(&lab, "lab.last", line->last);
    g_assert_cmpstr(tm_test_text(lab.window, "score"), ==, "4");
    click(&lab, "lab.first", line->first);
    g_assert_cmpstr(tm_test_text(lab.window, "score"), ==, "0");
    tm_test_window_free(lab.window);
}

static void test_keys_wherever_the_focus_is(void)
{
    TmTestLab lab = open_small_game(1400, 880);
    const TmStep *first = tm_test_lab_step(&lab);
    for (int i = 0; i < 20; i++) {
        tm_test_key("Tab");
        press(&lab, "Right", first->next);
        press(&lab, "Left", first);
    }
    tm_test_window_free(lab.window);
}

static void test_variation(void)
{
    TmTestLab lab = open_small_game(1400, 880);
    const TmStep *first = tm_scenario_model_find_variation(lab.model);
    press(&lab, "v", first);
    press(&lab, "End", first->line->last);
    g_assert_false(tm_scenario_model_has_reached(lab.model, first->previous->next));
    g_assert_true(tm_scenario_model_has_reached(lab.model, first->previous));
    press(&lab, "Escape", first->previous);
    g_assert_nonnull(strstr(tm_test_text(lab.window, "branch_label"), "A <monk>"));
    click(&lab, "branch_button", first);
    click(&lab, "leave_button", first->previous);
    press(&lab, "Right", first->previous->next);
    tm_test_window_free(lab.window);
}

static void test_list_and_slider(void)
{
    TmTestLab lab = open_small_game(1400, 880);
    const TmLine *line = tm_timeline_main_line(tm_test_lab_timeline(&lab));
    click(&lab, "variation_heading", tm_scenario_model_find_variation(lab.model));
    click(&lab, "turn_heading", line->first->next);

    GtkWidget *slider = tm_test_find(lab.window, "slider");
    double width = gtk_widget_get_width(slider), middle = gtk_widget_get_height(slider) / 2.0;
    tm_test_drag(slider, width / 2, middle, width, middle);
    g_assert_true(tm_test_lab_step(&lab) == line->last);
    tm_test_window_free(lab.window);
}

static void test_play(void)
{
    TmTestLab lab = open_small_game(1400, 880);
    GtkToggleButton *button = GTK_TOGGLE_BUTTON(tm_test_find(lab.window, "lab.play"));
    tm_test_key("space");
    g_assert_true(gtk_toggle_button_get_active(button));
    TM_TEST_WAIT_UNTIL(tm_test_lab_step(&lab)->index >= 2);
    tm_test_key("End");
    g_assert_false(gtk_toggle_button_get_active(button));

    tm_test_key("Left");
    press(&lab, "p", tm_test_lab_step(&lab)->next);
    g_assert_false(gtk_toggle_button_get_active(button));
    tm_test_window_free(lab.window);
}

#define WITH_PILE(tiles)                                                                    \
    "<scenario format='1'><use tileset='base'/><player color='red'/><player color='blue'/>" \
    "<position><tile at='0,0' type='base/D'/><pile>" tiles "</pile></position></scenario>"

static void test_tiles_left_follow_the_pile(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_lab_open_text(&lab, "pile.xml", WITH_PILE("base/V"));
    GtkWidget *left = tm_test_find(lab.window, "left");
    tm_test_wait_for_text(left, "1");
    tm_document_edit(tm_test_lab_document(&lab), WITH_PILE("base/V base/E base/E"));
    tm_test_wait_for_text(left, "2");
    g_assert_nonnull(tm_test_lookup_text(left, "1"));
    tm_test_lab_close(&lab);
}

static void point_at_spot(const TmTestLab *lab, const char *name)
{
    TmSpotName written;
    TmSpot spot;
    g_assert_true(tm_spot_name_parse(name, &written, NULL));
    g_assert_true(tm_game_find_spot(tm_scenario_model_get_game(lab->model), &written, &spot));
    graphene_point_t point = tm_board_view_locate(tm_test_lab_board(lab), spot);
    tm_test_point_at(GTK_WIDGET(tm_test_lab_board(lab)), point.x, point.y);
}

static void test_hover(void)
{
    TmTestLab lab = open_small_game(1400, 880);
    tm_test_key("End");
    point_at_spot(&lab, "0,0 road:E");
    g_assert_nonnull(strstr(tm_test_text(lab.window, "hover_title"), "road"));
    g_assert_nonnull(strstr(tm_test_text(lab.window, "hover_text"), "Blue"));
    point_at_spot(&lab, "0,0 city:N");
    g_assert_nonnull(strstr(tm_test_text(lab.window, "hover_title"), "city"));
    tm_test_key("Left");
    g_assert_null(tm_test_lookup(lab.window, "hover_card"));
    tm_test_key("Home");
    g_assert_null(tm_test_lookup(lab.window, "hover_card"));
    tm_test_window_free(lab.window);
}

static void note_cell(GString *log, const TmCell *cell)
{
    g_autofree char *name = cell ? tm_cell_format(*cell) : NULL;
    g_string_append_printf(log, "[%s]", name ? name : "");
}

static void test_cell_in_sentence(void)
{
    TmTestLab lab = open_small_game(1400, 880);
    g_autoptr(GString) log = g_string_new(NULL);
    g_signal_connect_swapped(tm_test_find(lab.window, "card"), "cell-hovered", G_CALLBACK(note_cell), log);
    GtkWidget *label = tm_test_lookup_text(lab.window, "Look at 0,0");
    int index = (int)(strstr(gtk_label_get_text(GTK_LABEL(label)), "Look at 0,0") -
                      gtk_label_get_text(GTK_LABEL(label)));
    PangoRectangle comma;
    pango_layout_index_to_pos(gtk_label_get_layout(GTK_LABEL(label)), index + (int)strlen("Look at 0"),
                              &comma);
    pango_extents_to_pixels(&comma, NULL);
    tm_test_point_at(label, comma.x, comma.y + comma.height / 2.0);
    tm_test_point_at(label, 2, comma.y + comma.height / 2.0);
    g_assert_cmpstr(log->str, ==, "[0,0][]");
    tm_test_window_free(lab.window);
}

static void test_rule_and_plain_text(void)
{
    TmTestLab lab = open_small_game(1400, 880);
    g_assert_cmpstr(tm_test_text(lab.window, "title"), ==, "<b>Cats & dogs");
    g_assert_cmpstr(tm_test_text(lab.window, "name"), ==, "<Ana &");
    g_assert_nonnull(tm_test_lookup_text(lab.window, "<i>now"));
    g_assert_null(tm_test_lookup(lab.window, "passed_label"));
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.details", NULL);
    g_assert_cmpstr(tm_test_text(lab.window, "passed_label"), ==, "1 check passes");

    while (!tm_test_lookup(lab.window, "gain"))
        press(&lab, "Right", tm_test_lab_step(&lab)->next);
    g_assert_cmpstr(tm_test_text(lab.window, "gain"), ==, "+4");
    g_assert_nonnull(tm_test_lookup_text(tm_test_find(lab.window, "shares"), "= 4"));
    tm_test_key("r");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(lab.window, "rule_text"));
    g_assert_nonnull(strstr(tm_test_text(lab.window, "rule_text"), "pennant"));
    press(&lab, "Escape", tm_test_lab_step(&lab));
    g_assert_null(tm_test_lookup(lab.window, "rule_text"));
    press(&lab, "Right", tm_test_lab_step(&lab)->next);
    tm_test_window_free(lab.window);
}

static TmTestLab open_barn_payout(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    g_autofree char *path = tm_test_source_path("scenarios/barn.xml");
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    tm_test_lab_open_text(&lab, "barn.xml", text);
    while (!tm_test_lookup(lab.window, "gain"))
        press(&lab, "Right", tm_test_lab_step(&lab)->next);
    return lab;
}

static void test_rule_gives_numbers_in_force(void)
{
    TmTestLab lab = open_barn_payout();
    tm_test_key("r");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(lab.window, "rule_text"));
    g_assert_nonnull(tm_test_lookup_text(lab.window, "“Barn rates”: 3, 1, 4"));
    tm_test_key("Escape");
    tm_test_window_free(lab.window);
}

static void test_hover_repeats_no_badge(void)
{
    TmTestLab lab = open_barn_payout();
    const TmGame *game = tm_scenario_model_get_game(lab.model);
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(tm_test_lab_timeline(&lab)));
    TmSpotName name;
    TmSpot spot;
    g_assert_true(tm_spot_name_parse("2,0 field:S", &name, NULL) && tm_game_find_spot(game, &name, &spot));
    g_autoptr(TmHover) hover = tm_hover_new(game, &cast, spot);
    /* The field, two counted cities and an incomplete one. */
    g_assert_cmpuint(hover->overlay->marks->len, ==, 4);
    tm_scene_drop_repeats(hover->overlay, tm_board_view_get_scene(tm_test_lab_board(&lab)));
    g_assert_cmpuint(hover->overlay->marks->len, ==, 1);
    g_assert_cmpint(g_array_index(hover->overlay->marks, TmMark, 0).kind, ==, TM_MARK_OUTLINE);
    tm_test_window_free(lab.window);
}

static void test_zoom(void)
{
    TmTestLab lab = open_small_game(1400, 880);
    TmBoardView *board = tm_test_lab_board(&lab);
    double fitted = tm_board_view_get_tile_size(board);
    tm_test_click(tm_test_find(lab.window, "lab.zoom-out"));
    double smaller = tm_board_view_get_tile_size(board);
    g_assert_cmpfloat(smaller, <, fitted);
    tm_test_key("minus");
    g_assert_cmpfloat(tm_board_view_get_tile_size(board), <, smaller);
    tm_test_key("0");
    g_assert_cmpfloat(tm_board_view_get_tile_size(board), ==, fitted);
    tm_test_window_free(lab.window);
}

static void test_small_screen(void)
{
    TmTestLab lab = open_small_game(1024, 600);
    g_assert_cmpint(gtk_widget_get_allocated_width(GTK_WIDGET(lab.window)), <=, 1024);
    g_assert_cmpint(gtk_widget_get_allocated_height(GTK_WIDGET(lab.window)), <=, 600);
    g_assert_cmpint(adw_view_switcher_get_policy(ADW_VIEW_SWITCHER(tm_test_find(lab.window, "switcher"))), ==,
                    ADW_VIEW_SWITCHER_POLICY_NARROW);
    g_assert_null(tm_test_lookup(lab.window, "table_panel"));
    g_assert_nonnull(tm_test_lookup(lab.window, "step_panel"));
    tm_test_key("End");
    g_assert_nonnull(tm_test_lookup_text(tm_test_find(lab.window, "scores"), "4"));
    tm_test_click(tm_test_find(lab.window, "players_button"));
    g_assert_nonnull(tm_test_lookup(lab.window, "table_panel"));
    tm_test_key("F9");
    g_assert_null(tm_test_lookup(lab.window, "table_panel"));
    tm_test_window_free(lab.window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/lab/gallery", test_gallery);
    g_test_add_func("/lab/gallery-search", test_gallery_search);
    g_test_add_func("/lab/keys-and-buttons", test_keys_and_buttons);
    g_test_add_func("/lab/keys-wherever-the-focus-is", test_keys_wherever_the_focus_is);
    g_test_add_func("/lab/variation", test_variation);
    g_test_add_func("/lab/list-and-slider", test_list_and_slider);
    g_test_add_func("/lab/play", test_play);
    g_test_add_func("/lab/tiles-left-follow-the-pile", test_tiles_left_follow_the_pile);
    g_test_add_func("/lab/hover", test_hover);
    g_test_add_func("/lab/cell-in-sentence", test_cell_in_sentence);
    g_test_add_func("/lab/rule-and-plain-text", test_rule_and_plain_text);
    g_test_add_func("/lab/rule-gives-numbers-in-force", test_rule_gives_numbers_in_force);
    g_test_add_func("/lab/hover-repeats-no-badge", test_hover_repeats_no_badge);
    g_test_add_func("/lab/zoom", test_zoom);
    g_test_add_func("/lab/small-screen", test_small_screen);
    g_test_add_func("/lab/shipped-scenarios", test_shipped_scenarios);
    return tm_test_app_run();
}
