/* Playing in the Lab, with real pointer and key events. */
#include "app/play/player.h"
#include "art/board/stage.h"
#include "scenario/decision.h"
#include "support/paths.h"

#define PLAYERS "<player color='red' name='&lt;Ana&gt;'/><player color='blue'/>"
#define BASE(rest) "<scenario format='1'><use tileset='base'/>" PLAYERS rest "</scenario>"
#define CITY "<turn tile='base/E'><place at='0,-1' rotate='180'/><deploy on='city:S'/></turn>"
#define ROAD "<turn tile='base/U'><place at='1,0'/><deploy on='road:E'/></turn>"

static TmTestLab open_lab_of_size(const char *text, int width, int height)
{
    static int count;
    g_autofree char *name = g_strdup_printf("play-%d.xml", ++count);
    TmTestLab lab = tm_test_lab_new(width, height);
    g_object_set(lab.model, "details", TRUE, NULL);
    tm_test_lab_open_text(&lab, name, text);
    return lab;
}

static TmTestLab open_lab(const char *text)
{
    return open_lab_of_size(text, 1024, 600);
}

static gboolean has_text(const TmTestLab *lab, const char *part)
{
    return strstr(tm_document_get_text(tm_test_lab_document(lab)), part) != NULL;
}

static void assert_text(const TmTestLab *lab, const char *part)
{
    if (!has_text(lab, part))
        g_error("“%s” is not in:\n%s", part, tm_document_get_text(tm_test_lab_document(lab)));
}

static void click_cell(const TmTestLab *lab, int x, int y)
{
    tm_test_click_spot(lab, tm_spot_of_cell((TmCell){(gint16)x, (gint16)y}));
}

static void answer_dialog(const TmTestLab *lab, const char *text, const char *button)
{
    GtkWindow *dialog = tm_test_wait_for_dialog(lab->window);
    tm_test_type(text);
    tm_test_click(tm_test_lookup_text(dialog, button));
    tm_test_take_keyboard(lab->window);
}

static int score_of(const TmTestLab *lab, TmPlayer player)
{
    return tm_timeline_final_score(tm_test_lab_timeline(lab), player);
}

static void test_keyboard(void)
{
    TmTestLab lab = open_lab(BASE("<pile order='fixed'>base/E base/U</pile>"));
    g_assert_cmpstr(tm_test_text(lab.window, "prompt"), ==, "<Ana> is next");
    tm_test_key("Return period Return period");
    g_assert_nonnull(strstr(tm_test_text(lab.window, "detail"), "<Ana> scores 4"));
    g_assert_cmpint(score_of(&lab, 0), ==, 0);
    tm_test_key("Return");
    g_assert_cmpint(score_of(&lab, 0), ==, 4);
    g_assert_cmpstr(tm_test_text(lab.window, "prompt"), ==, "Blue is next");
    tm_test_key("<Control>z");
    g_assert_cmpint(score_of(&lab, 0), ==, 0);
    tm_test_key("2 1 period Return Return");
    g_assert_cmpstr(tm_test_text(lab.window, "prompt"), ==, "The final scoring comes next");
    g_assert_null(tm_test_lookup(lab.window, "tile_button"));
    tm_test_key("Return");
    g_assert_cmpstr(tm_test_text(lab.window, "prompt"), ==, "The game is over");
    tm_test_lab_close(&lab);
}

static void test_undo_returns_to_the_cut(void)
{
    TmTestLab lab = open_lab(BASE("<play>" CITY ROAD "</play>"));
    tm_scenario_model_go_to(lab.model, tm_timeline_step(tm_test_lab_timeline(&lab), 2));
    tm_test_key("Delete");
    g_assert_false(has_text(&lab, "base/U"));
    tm_test_key("<Control>z");
    assert_text(&lab, "base/U");
    g_assert_cmpuint(tm_test_lab_step(&lab)->index, ==, 2);
    tm_test_lab_close(&lab);
}

static void test_fixed_pile_follows_the_turns(void)
{
    TmTestLab lab = open_lab_of_size(
        BASE("<pile order='fixed'>base/E base/U base/B</pile><play>" CITY "</play>"), 1280, 720);
    GtkWidget *panel = tm_test_find(lab.window, "table_panel");
    guint n_shown = 0;
    for (GtkWidget *slot = gtk_widget_get_first_child(tm_test_find(panel, "tiles")); slot;
         slot = gtk_widget_get_next_sibling(slot))
        n_shown += gtk_image_get_storage_type(GTK_IMAGE(slot)) != GTK_IMAGE_EMPTY;
    g_assert_cmpuint(tm_test_lab_step(&lab)->index, ==, 0);
    g_assert_cmpuint(n_shown, ==, 3);
    g_assert_null(tm_test_lookup_text(panel, "Tiles Left"));
    tm_test_lab_close(&lab);
}

static void test_keys_keep_their_aim(void)
{
    TmTestLab lab = open_lab(BASE("<pile order='fixed'>base/E</pile>"));
    tm_test_key("Return");
    graphene_point_t start = tm_board_view_locate(tm_test_lab_board(&lab), tm_spot_of_cell((TmCell){0, 0}));
    tm_test_point_at(GTK_WIDGET(tm_test_lab_board(&lab)), start.x + 20, start.y + 20);
    TM_TEST_WAIT_UNTIL(tm_board_view_get_hover(tm_test_lab_board(&lab)));
    /* The board slides under the pointer, which stays where it is. */
    tm_test_key("period <Shift>Right <Shift>Down Return");
    assert_text(&lab, "<place at=\"0,-1\"");
    click_cell(&lab, 0, -1);
    assert_text(&lab, "<deploy");
    tm_test_lab_close(&lab);
}

static void test_why_not(void)
{
    TmTestLab lab = open_lab(BASE("<pile order='fixed'>base/B</pile>"));
    tm_test_key("Return");
    click_cell(&lab, 1, 0);
    g_assert_cmpstr(tm_test_text(lab.window, "rule_id"), ==, "tile.edge-mismatch");
    g_assert_false(has_text(&lab, "<place"));
    tm_test_click(tm_test_find(lab.window, "keep_button"));
    assert_text(&lab, "tile.edge-mismatch");
    g_assert_cmpint(tm_test_lab_step(&lab)->kind, ==, TM_STEP_REFUSED);
    click_cell(&lab, 0, 1);
    click_cell(&lab, 0, 1);
    assert_text(&lab, "monastery");
    tm_test_key("k");
    assert_text(&lab, "<expect");
    g_assert_true(tm_timeline_is_ok(tm_test_lab_timeline(&lab)));
    tm_test_lab_close(&lab);
}

static void test_variations(void)
{
    TmTestLab lab = open_lab(BASE("<play>" CITY ROAD "</play>"));
    tm_test_key("Right Right m");
    tm_test_click(tm_test_find(lab.window, "choice-pass"));
    g_assert_cmpuint(tm_test_lab_step(&lab)->line->depth, ==, 1);
    for (int cell = 1; cell >= -1; cell -= 2) {
        tm_test_choose_tile(&lab, "base/U");
        click_cell(&lab, cell, 0);
        tm_test_key("BackSpace BackSpace");
    }
    tm_test_key("v End");
    g_assert_cmpuint(tm_test_lab_step(&lab)->line->depth, ==, 2);
    tm_test_pick_from_menu(lab.window, "step_menu_button", "Delete the Variation");
    g_assert_cmpuint(tm_test_lab_step(&lab)->line->depth, ==, 1);
    tm_test_key("F2");
    answer_dialog(&lab, "No knight", "Done");
    assert_text(&lab, "No knight");
    tm_test_pick_from_menu(lab.window, "step_menu_button", "Promote");
    g_assert_cmpuint(tm_test_lab_step(&lab)->line->depth, ==, 0);
    g_assert_cmpint(score_of(&lab, 0), ==, 0);
    tm_test_key("End Delete");
    g_assert_cmpstr(tm_test_text(lab.window, "prompt"), ==, "Blue places the tile");
    tm_test_lab_close(&lab);
}

static void test_remarks_copy_a_built_in(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.open-example", "s", "first-turns");
    tm_test_key("Right Right a");
    click_cell(&lab, 0, 0);
    tm_test_key("<Control>Up Return");
    g_assert_false(tm_document_is_read_only(tm_test_lab_document(&lab)));
    g_assert_cmpuint(tm_test_lab_step(&lab)->index, ==, 2);
    assert_text(&lab, "<mark kind=\"arrow\" from=\"0,0");
    tm_test_key("l");
    answer_dialog(&lab, "Why here", "Done");
    click_cell(&lab, 0, 0);
    assert_text(&lab, "text=\"Why here\"");
    tm_test_key("o Escape n");
    tm_test_type(" A <b> note");
    tm_test_key("Escape");
    assert_text(&lab, "A &lt;b");
    tm_test_pick_from_menu(lab.window, "step_menu_button", "Clear the Marks");
    g_assert_false(has_text(&lab, "Why here"));
    g_assert_true(tm_timeline_is_ok(tm_test_lab_timeline(&lab)));
    tm_test_lab_close(&lab);
}

static void test_saved_game_is_copied(void)
{
    g_autofree char *path = tm_test_source_path("tests/cli/files/town.jcz");
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_window_open(lab.window, path);
    tm_test_key("m");
    tm_test_choose_tile(&lab, "base/C");
    g_assert_null(tm_document_get_path(tm_test_lab_document(&lab)));
    g_assert_cmpstr(tm_document_get_name(tm_test_lab_document(&lab)), ==, "town.xml");
    assert_text(&lab, "<turn");
    tm_test_lab_close(&lab);
}

static void test_manual_steps(void)
{
    TmTestLab lab = open_lab(BASE("<play>" ROAD "</play>"));
    tm_test_key("End h");
    answer_dialog(&lab, "The toll", "Add Step");
    g_assert_cmpint(score_of(&lab, 1), ==, 1);
    g_assert_cmpstr(tm_test_text(lab.window, "step_title"), ==, "The toll");
    g_assert_nonnull(tm_test_lookup(lab.window, "unchecked_badge"));

    tm_test_key("h");
    GtkWindow *dialog = tm_test_wait_for_dialog(lab.window);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(tm_test_find(dialog, "change")), 4);
    answer_dialog(&lab, "", "Add Step");
    click_cell(&lab, 1, 0);
    assert_text(&lab, "<manual-move from=\"1,0 road:E red follower\" to=\"supply\"/>");
    tm_test_lab_close(&lab);
}

static void test_manual_step_takes_the_token(void)
{
    TmTestLab lab = open_lab(BASE("<use tileset='princess-dragon'/><position><tile at='0,0' type='base/B'/>"
                                  "<tile at='1,0' type='base/B'/><figure at='1,0 monastery' player='red'/>"
                                  "<fairy at='1,0 monastery'/></position>"));
    tm_test_key("h");
    GtkWindow *dialog = tm_test_wait_for_dialog(lab.window);
    int height = gtk_widget_get_height(GTK_WIDGET(dialog));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(tm_test_find(dialog, "change")), 7);
    tm_test_settle();
    g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(dialog)), ==, height);
    answer_dialog(&lab, "", "Add Step");
    click_cell(&lab, 1, 0);
    assert_text(&lab, "<manual-token token=\"fairy\" from=\"1,0 monastery\"");
    tm_test_lab_close(&lab);
}

static void test_close_up_for_deploying(void)
{
    g_autoptr(GString) tiles = g_string_new(NULL);
    for (int y = 0; y < 16; y++)
        g_string_append_printf(tiles, "<tile at='0,%d' type='base/B'/>", y);
    g_autofree char *text =
        g_strdup_printf(BASE("<position>%s</position><pile order='fixed'>base/E base/E</pile>"), tiles->str);
    TmTestLab lab = open_lab(text);
    TmBoardView *board = tm_test_lab_board(&lab);
    tm_test_key("Return");
    g_assert_cmpfloat(tm_board_view_get_tile_size(board), <, 50);
    graphene_point_t before = tm_board_view_locate(board, tm_spot_of_cell((TmCell){1, 7}));
    click_cell(&lab, 1, 7);
    g_assert_cmpfloat(tm_board_view_get_tile_size(board), >=, 100);
    graphene_point_t after = tm_board_view_locate(board, tm_spot_of_cell((TmCell){1, 7}));
    g_assert_true(graphene_point_near(&before, &after, 20));
    tm_test_key("period Return");
    assert_text(&lab, "<deploy");
    g_assert_cmpfloat(tm_board_view_get_tile_size(board), <, 50);
    tm_test_lab_close(&lab);
}

static void test_broken_line(void)
{
    TmTestLab lab =
        open_lab(BASE("<position><tile at='0,0' type='base/B'/></position><play>" CITY ROAD "</play>"));
    tm_test_key("End");
    g_assert_cmpstr(tm_test_text(lab.window, "rule_id"), ==, "tile.edge-mismatch");
    g_assert_nonnull(tm_test_lookup_text(lab.window, "1 later turn is kept"));
    tm_test_key("m period Return");
    g_assert_cmpuint(tm_test_lab_step(&lab)->line->depth, ==, 1);
    assert_text(&lab, ROAD);
    tm_test_lab_close(&lab);
}

static void test_score_now_and_copy(void)
{
    TmTestLab lab = open_lab(BASE("<play>" CITY ROAD "</play>"));
    tm_test_key("End s");
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(lab.window, "0 + 2 = 2"));
    g_assert_nonnull(tm_test_lookup_text(lab.window, "4 + 0 = 4"));
    g_assert_nonnull(tm_test_lookup_text(lab.window, "Blue scores 2"));
    tm_test_key("Escape <Control><Shift>c");
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(lab.window));
    g_assert_true(gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), GDK_TYPE_TEXTURE));
    g_assert_false(tm_document_is_modified(tm_test_lab_document(&lab)));
    tm_test_lab_close(&lab);
}

static guint64 last_key(const TmTestLab *lab)
{
    return tm_timeline_main_line(tm_test_lab_timeline(lab))->end->key;
}

/* Any button is as likely as any other. The keys come in one burst, so that a move costs one frame. */
static void move_at_random(const TmTestLab *lab, const TmGame *game, GRand *random)
{
    g_autoptr(GPtrArray) choices = tm_choices_new(game);
    for (guint i = choices->len; i-- > 0;)
        if (((const TmDecisionChoice *)choices->pdata[i])->aside)
            g_ptr_array_remove_index(choices, i);
    int index = g_rand_int_range(random, 0, (int)choices->len);
    const TmDecisionChoice *choice = choices->pdata[index];
    static const char *const walks[] = {".\n", "..\n", "...\n", ",\n", ",,\n", ",,,\n"};
    const char *walk =
        tm_choice_has_places(choice) ? walks[g_rand_int_range(random, 0, G_N_ELEMENTS(walks))] : "";
    g_autofree char *keys = g_strdup_printf("%d%s", index + 1, walk);
    guint64 before = last_key(lab);
    tm_test_type(keys);
    if (choice->source && choice->target && last_key(lab) == before)
        tm_test_type(walk);
    g_assert_cmpuint(last_key(lab), !=, before);
}

/* Only -m thorough plays all the tiles. The short pile is in order: no seed repeats the window's draws, as
 * GTK and each listing of choices take from the same generator. */
static void test_whole_game(void)
{
    static const char few[] = "<option name='plague-delay' value='0'/>"
                              "<pile order='fixed'>base/B base/D base/E base/L base/U base/V abbey-mayor/A "
                              "abbey-mayor/B plague/A plague/B porxada/A europe/A</pile>";
    g_autofree char *text = g_strconcat(
        "<scenario format='1'><use tileset='base'/><use tileset='abbey-mayor'/><use tileset='plague'/>"
        "<use tileset='porxada'/><use tileset='europe'/>" PLAYERS,
        g_test_thorough() ? "" : few, "</scenario>", NULL);
    TmTestLab lab = open_lab_of_size(text, 640, 480);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    tm_test_pick_from_menu(lab.window, "step_menu_button", "Draw Tiles Automatically");
    tm_test_key("Escape");
    for (;;) {
        g_autoptr(TmGame) game = tm_test_lab_game(&lab);
        if (tm_game_is_over(game))
            break;
        move_at_random(&lab, game, random);
    }
    g_autoptr(TmGame) end = tm_test_lab_game(&lab);
    g_assert_cmpuint(tm_game_pile_size(end), ==, 0);
    guint64 key = last_key(&lab);
    tm_test_key("<Control>s");
    g_autofree char *path = g_strdup(tm_document_get_path(tm_test_lab_document(&lab)));
    tm_test_window_free(lab.window);

    lab = tm_test_lab_new(640, 480);
    tm_test_window_open(lab.window, path);
    g_assert_cmpuint(tm_problems_length(tm_scenario_model_get_problems(lab.model)), ==, 0);
    while (tm_test_lab_step(&lab)->next)
        tm_test_key("Page_Down");
    g_assert_cmpuint(tm_test_lab_step(&lab)->turn, >, g_test_thorough() ? 80 : 10);
    g_assert_cmpuint(last_key(&lab), ==, key);
    for (TmPlayer player = 0; player < 2; player++)
        g_assert_cmpint(tm_game_score(tm_scenario_model_get_game(lab.model), player), ==,
                        tm_game_score(end, player));
    tm_test_window_free(lab.window);
}

/* A step's game is caught in the middle of an action, where it has no choices to list. */
static void test_marks_on_every_step(void)
{
    TmTestLab lab = open_lab(BASE("<play>" CITY "</play>"));
    guint n_steps = tm_timeline_n_steps(tm_test_lab_timeline(&lab));
    for (guint i = 0; i < n_steps; i++) {
        tm_test_key("o <Control>Up Return");
        g_assert_cmpuint(tm_test_lab_step(&lab)->index, ==, i);
        g_assert_nonnull(tm_test_lab_step(&lab)->remarks);
        tm_test_key("s Escape Right");
    }
    tm_test_lab_close(&lab);
}

static void assert_to_play(const TmTestLab *lab, TmPlayer expected)
{
    GtkWidget *card = gtk_widget_get_first_child(tm_test_find(lab->window, "players"));
    for (TmPlayer player = 0; player < 2; player++, card = gtk_widget_get_next_sibling(card))
        g_assert_cmpint(gtk_widget_has_css_class(card, "to-play"), ==, player == expected);
}

static void test_decider_is_to_play(void)
{
    TmTestLab lab = open_lab_of_size(
        BASE("<use tileset='princess-dragon'/><position><tile at='0,0' type='base/B'/><tile at='1,0' "
             "type='base/B'/><tile at='2,0' type='base/B'/><tile at='3,0' type='base/B'/><dragon at='0,0'/>"
             "</position><play><turn tile='princess-dragon/G' unfinished='yes'><place at='0,-1'/>"
             "<dragon to='1,0'/></turn></play>"),
        1400, 880);
    tm_test_key("End");
    assert_to_play(&lab, 1);
    if (!tm_test_lookup(lab.window, "picker"))
        tm_test_key("m");
    click_cell(&lab, 2, 0);
    assert_text(&lab, "<dragon to=\"2,0\"");
    assert_to_play(&lab, 0);
    tm_test_key("BackSpace");
    assert_to_play(&lab, 1);
    tm_test_lab_close(&lab);
}

/* The middle of the first token, or of the first figure, on the widget. */
static graphene_point_t locate_piece(const TmTestLab *lab, gboolean token)
{
    TmBoardView *board = tm_test_lab_board(lab);
    const TmScene *scene = tm_board_view_get_scene(board);
    g_autoptr(TmStage) stage = tm_stage_new(scene, FALSE);
    TmPoint at =
        tm_box_center(g_array_index(stage->pieces, TmPlacedPiece, token ? 0 : scene->tokens->len).box);
    graphene_rect_t cell = tm_board_view_get_cell_bounds(board, (TmCell){0, 0});
    return GRAPHENE_POINT_INIT(cell.origin.x + at.x * cell.size.width,
                               cell.origin.y + at.y * cell.size.height);
}

static void ring_piece(const TmTestLab *lab, gboolean token)
{
    tm_test_key("o");
    TM_TEST_WAIT_UNTIL(!tm_board_view_is_moving(tm_test_lab_board(lab)));
    graphene_point_t point = locate_piece(lab, token);
    tm_test_click_at(GTK_WIDGET(tm_test_lab_board(lab)), point.x, point.y, GDK_BUTTON_PRIMARY);
}

static void assert_ringed(const TmTestLab *lab, guint ring, guint piece)
{
    g_autoptr(TmStage) stage = tm_stage_new(tm_board_view_get_scene(tm_test_lab_board(lab)), TRUE);
    const GArray *items = stage->marks[TM_STAGE_OWN_MARKS].highlights->items;
    g_assert_cmpuint(items->len, ==, ring + 1);
    g_assert_cmpfloat(
        tm_point_distance(tm_box_center(g_array_index(items, TmHighlight, ring).subject),
                          tm_box_center(g_array_index(stage->pieces, TmPlacedPiece, piece).box)),
        <, 1e-6);
}

/* The fairy and her follower share a spot. */
static void test_ring_goes_round_the_piece(void)
{
    TmTestLab lab =
        open_lab(BASE("<use tileset='princess-dragon'/><position><tile at='0,0' type='base/U'/>"
                      "<figure at='0,0 road:E' player='red'/><fairy at='0,0 road:E'/></position>"));
    ring_piece(&lab, TRUE);
    assert_text(&lab, "token=\"fairy\"");
    assert_ringed(&lab, 0, 0);
    ring_piece(&lab, FALSE);
    assert_ringed(&lab, 1, 1);
    ring_piece(&lab, TRUE);
    g_assert_false(has_text(&lab, "token="));
    assert_ringed(&lab, 0, 1);
    tm_test_lab_close(&lab);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/playing/keyboard", test_keyboard);
    g_test_add_func("/playing/undo-returns-to-the-cut", test_undo_returns_to_the_cut);
    g_test_add_func("/playing/fixed-pile-follows-the-turns", test_fixed_pile_follows_the_turns);
    g_test_add_func("/playing/keys-keep-their-aim", test_keys_keep_their_aim);
    g_test_add_func("/playing/why-not", test_why_not);
    g_test_add_func("/playing/variations", test_variations);
    g_test_add_func("/playing/remarks-copy-a-built-in", test_remarks_copy_a_built_in);
    g_test_add_func("/playing/marks-on-every-step", test_marks_on_every_step);
    g_test_add_func("/playing/saved-game-is-copied", test_saved_game_is_copied);
    g_test_add_func("/playing/manual-step-takes-the-token", test_manual_step_takes_the_token);
    g_test_add_func("/playing/close-up-for-deploying", test_close_up_for_deploying);
    g_test_add_func("/playing/manual-steps", test_manual_steps);
    g_test_add_func("/playing/broken-line", test_broken_line);
    g_test_add_func("/playing/score-now-and-copy", test_score_now_and_copy);
    g_test_add_func("/playing/whole-game", test_whole_game);
    g_test_add_func("/playing/decider-is-to-play", test_decider_is_to_play);
    g_test_add_func("/playing/ring-goes-round-the-piece", test_ring_goes_round_the_piece);
    return tm_test_app_run();
}
