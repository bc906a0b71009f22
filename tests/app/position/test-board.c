/* Building on the board, by pointer and by keyboard. */
#include "app/position/builder.h"
#include "app/position/hand.h"

#define WHEEL_UP 4
#define WHEEL_DOWN 5

#define assert_board(builder, expected)                                                 \
    G_STMT_START                                                                        \
    {                                                                                   \
        g_autofree char *described = tm_test_describe_board((builder).bench->scenario); \
        g_assert_cmpstr(described, ==, expected);                                       \
    }                                                                                   \
    G_STMT_END

#define assert_says(builder, label, words) \
    g_assert_nonnull(strstr(tm_test_text((builder).window, label), words))

static TmTestBuilder open_position(const char *elements)
{
    TmTestBuilder builder = tm_test_builder_new_idle(1280, 800);
    g_autofree char *text =
        g_strconcat("<scenario format='1'>\n<!-- mine -->\n<use tileset='base'/><use tileset='abbey-mayor'/>"
                    "<use tileset='plague'/>\n<player color='red'/><player color='blue'/>\n<position>\n",
                    elements, "\n</position>\n</scenario>\n", NULL);
    tm_test_builder_open(&builder, "board.xml", text);
    return builder;
}

static void tap(guint button)
{
    tm_test_set_button(button, TRUE);
    tm_test_set_button(button, FALSE);
}

static void test_ghost(void)
{
    TmTestBuilder builder = tm_test_builder_new(1280, 800);
    const TmHand *hand = &builder.bench->hand;
    tm_test_builder_take_tile(&builder, "base/E");
    tm_test_builder_point(&builder, "0,-1");
    g_assert_cmpuint(hand->rotation, ==, 2);
    tap(WHEEL_DOWN);
    g_assert_cmpuint(hand->rotation, ==, 3);
    assert_says(builder, "hint", "would clash");
    tap(WHEEL_UP);
    g_assert_cmpuint(hand->rotation, ==, 2);
    tm_test_key("r r <Shift>r");
    g_assert_cmpuint(hand->rotation, ==, 3);
    tm_test_builder_point(&builder, "1,0");
    assert_says(builder, "hint", "in no rotation");
    g_assert_false(tm_document_is_modified(tm_workbench_document(builder.bench)));

    tm_test_set_modifiers(GDK_SHIFT_MASK, TRUE);
    tm_test_builder_click(&builder, "0,-1", GDK_BUTTON_PRIMARY);
    tm_test_set_modifiers(GDK_SHIFT_MASK, FALSE);
    tm_test_builder_click(&builder, "0,1", GDK_BUTTON_PRIMARY);
    assert_board(builder, "0,-1 base/E 180; 0,0 base/D 0; 0,1 base/E 270");
    g_assert_false(tm_hand_is_full(builder.bench));
    g_assert_nonnull(tm_test_lookup_text(tm_test_find(builder.window, "base/E"), "×3"));
    tm_test_builder_free(&builder);
}

static void start_drag(GtkWidget *widget)
{
    tm_test_point_at(widget, 15, 15);
    tm_test_set_button(GDK_BUTTON_PRIMARY, TRUE);
    tm_test_point_at(widget, 35, 20);
}

static void test_drag_from_palette(void)
{
    TmTestBuilder builder = tm_test_builder_new(1280, 800);
    start_drag(tm_test_find(builder.window, "base/B"));
    tm_test_builder_point(&builder, "0,1");
    tap(GDK_BUTTON_SECONDARY);
    tap(WHEEL_DOWN);
    tm_test_key("r");
    tm_test_set_button(GDK_BUTTON_PRIMARY, FALSE);
    start_drag(tm_test_find(builder.window, "blue:follower"));
    tm_test_builder_point(&builder, "0,1 monastery");
    tm_test_set_button(GDK_BUTTON_PRIMARY, FALSE);
    assert_board(builder, "0,0 base/D 0; 0,1 base/B 270; 0,1 monastery blue follower");

    start_drag(tm_test_find(builder.window, "base/A"));
    tm_test_point_at(tm_test_find(builder.window, "side_panel"), 5, 300);
    tm_test_set_button(GDK_BUTTON_PRIMARY, FALSE);
    g_assert_false(tm_hand_is_full(builder.bench));
    g_assert_cmpuint(builder.bench->scenario->position.tiles->len, ==, 2);

    tm_test_builder_show_page(&builder, "Pile");
    start_drag(tm_test_find(builder.window, "base/A"));
    tm_test_point_at(tm_test_find(builder.window, "pile_shelf"), 50, 50);
    tm_test_set_button(GDK_BUTTON_PRIMARY, FALSE);
    g_assert_nonnull(strstr(tm_test_builder_text(&builder), "<pile order=\"fixed\">base/A</pile>"));
    tm_test_builder_free(&builder);
}

static void test_empty_cell_narrows_palette(void)
{
    TmTestBuilder builder = tm_test_builder_new(1280, 800);
    tm_test_builder_click(&builder, "1,0", GDK_BUTTON_PRIMARY);
    g_assert_null(tm_test_lookup(builder.window, "base/B"));
    tm_test_click(tm_test_find(builder.window, "base/A"));
    assert_board(builder, "0,0 base/D 0; 1,0 base/A 90");
    g_assert_nonnull(tm_test_lookup(builder.window, "base/B"));
    tm_test_key("<Control>f");
    tm_test_type("monastery");
    g_assert_nonnull(tm_test_lookup(builder.window, "base/B"));
    g_assert_null(tm_test_lookup(builder.window, "base/C"));
    tm_test_builder_free(&builder);
}

static void test_palette_scrolls_to_its_last_tile(void)
{
    TmTestBuilder builder = tm_test_builder_new_idle(1280, 800);
    tm_test_builder_open(&builder, "many.xml",
                         "<scenario format='1'><use tileset='base'/><use tileset='traders-builders'/>"
                         "<use tileset='inns-cathedrals'/><player color='red'/></scenario>");
    GtkWidget *scroller = tm_test_find(tm_test_find(builder.window, "palette"), "palette_scroller");
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    for (guint i = 0; i < 6; i++) {
        gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
        tm_test_settle();
    }
    graphene_rect_t last;
    g_assert_true(gtk_widget_compute_bounds(tm_test_find(scroller, "inns-cathedrals/Q"), scroller, &last));
    g_assert_cmpfloat_with_epsilon(last.origin.y + last.size.height, gtk_widget_get_height(scroller), 30);

    tm_test_key("<Control>f");
    tm_test_type("cathedrals");
    g_assert_nonnull(tm_test_lookup(builder.window, "inns-cathedrals/A"));
    g_assert_null(tm_test_lookup(builder.window, "base/A"));
    tm_test_builder_free(&builder);
}

static void test_tiles_carry_figures(void)
{
    TmTestBuilder builder =
        open_position("<tile at='0,0' type='base/E'/><figure at='0,0 city:N' player='red'/>");
    g_autofree char *original = g_strdup(tm_test_builder_text(&builder));
    tm_test_builder_drag(&builder, "0,0 field:S", "1,1");
    assert_board(builder, "1,1 base/E 0; 1,1 city:N red follower");
    tm_test_builder_click(&builder, "1,1 field:S", GDK_BUTTON_SECONDARY);
    assert_board(builder, "1,1 base/E 90; 1,1 city:E red follower");
    tm_test_builder_put_tile(&builder, "base/D", "1,1", 1);
    assert_board(builder, "1,1 base/D 90; 1,1 city:E red follower");
    tm_test_builder_drag(&builder, "1,1 city:E", "1,1 road:N");
    assert_board(builder, "1,1 base/D 90; 1,1 road:N red follower");
    tm_test_builder_click(&builder, "1,1 city:E", GDK_BUTTON_PRIMARY);
    tm_test_key("Delete");
    assert_board(builder, "");
    g_assert_nonnull(strstr(tm_test_builder_text(&builder), "<!-- mine -->"));
    tm_test_key("<Control>z <Control>z <Control>z <Control>z <Control>z");
    g_assert_cmpstr(tm_test_builder_text(&builder), ==, original);
    tm_test_key("<Control><Shift>z");
    assert_board(builder, "1,1 base/E 0; 1,1 city:N red follower");
    tm_test_builder_free(&builder);
}

static void test_regions(void)
{
    TmTestBuilder builder =
        open_position("<tile at='0,0' type='base/B'/><tile at='1,0' type='base/E'/>"
                      "<figure at='1,0 city:N' player='red'/><tile at='0,1' type='base/B'/>");
    tm_test_set_modifiers(GDK_SHIFT_MASK, TRUE);
    tm_test_builder_drag(&builder, "-1,-1", "1,0");
    tm_test_set_modifiers(GDK_SHIFT_MASK, FALSE);
    assert_says(builder, "subject", "2 tiles selected");
    tm_test_builder_drag(&builder, "0,0", "1,0");
    assert_board(builder, "0,1 base/B 0; 1,0 base/B 0; 2,0 base/E 0; 2,0 city:N red follower");
    tm_test_key("r Return");
    assert_board(builder, "0,1 base/B 0; 1,0 base/B 90; 1,1 base/E 90; 1,1 city:E red follower");

    tm_test_key("<Control>c <Control>v");
    TM_TEST_WAIT_UNTIL(tm_hand_is_full(builder.bench));
    tm_test_builder_click(&builder, "-1,0", GDK_BUTTON_PRIMARY);
    assert_board(builder,
                 "-1,0 base/B 90; -1,1 base/E 90; -1,1 city:E red follower; 0,1 base/B 0; 1,0 base/B 90; "
                 "1,1 base/E 90; 1,1 city:E red follower");
    tm_test_set_modifiers(GDK_CONTROL_MASK, TRUE);
    tm_test_builder_click(&builder, "0,1", GDK_BUTTON_PRIMARY);
    tm_test_set_modifiers(GDK_CONTROL_MASK, FALSE);
    tm_test_key("<Control>x");
    assert_board(builder, "1,0 base/B 90; 1,1 base/E 90; 1,1 city:E red follower");
    tm_test_builder_free(&builder);
}

static void test_barns_and_tokens(void)
{
    TmTestBuilder builder = open_position("<tile at='0,0' type='base/B'/><tile at='1,0' type='base/B'/>"
                                          "<tile at='0,1' type='base/B'/><tile at='1,1' type='base/B'/>");
    tm_test_builder_put_piece(&builder, "blue:barn", "0,0 corner:SE");
    tm_test_builder_put_piece(&builder, "outbreak-eradicated", "0,1");
    tm_test_builder_put_piece(&builder, "outbreak", "1,0");
    tm_test_builder_put_piece(&builder, "flea", "1,1");
    assert_board(builder,
                 "0,0 base/B 0; 0,0 corner:SE blue barn; 0,1 base/B 0; 0,1 outbreak 1 spent; 1,0 base/B 0; "
                 "1,0 outbreak 2; 1,1 base/B 0; 1,1 flea");
    tm_test_key("Return Left Up Return");
    tm_test_builder_click(&builder, "0,0 corner:SE", GDK_BUTTON_SECONDARY);
    tm_test_builder_put_piece(&builder, "flea", "2,0");
    g_assert_nonnull(tm_test_lookup_text(builder.window, "go on tiles"));
    assert_board(builder, "0,0 base/B 0; 0,0 flea; 0,1 base/B 0; 0,1 outbreak 1 spent; 1,0 base/B 0; "
                          "1,0 outbreak 2; 1,1 base/B 0");
    tm_test_builder_free(&builder);
}

static guint count_marks(const TmTestBuilder *builder, TmMarkKind kind)
{
    const GArray *marks = tm_board_view_get_scene(tm_test_builder_board(builder))->marks;
    guint count = 0;
    for (guint i = 0; i < marks->len; i++)
        count += g_array_index(marks, TmMark, i).kind == kind;
    return count;
}

static void test_problems_never_block(void)
{
    TmTestBuilder builder = open_position("<tile at='0,0' type='base/D'/>");
    tm_test_builder_put_tile(&builder, "base/B", "1,0", 0);
    tm_test_builder_put_piece(&builder, "red:mayor", "0,0 road:E");
    assert_board(builder, "0,0 base/D 0; 0,0 road:E red mayor; 1,0 base/B 0");
    assert_says(builder, "verdict", "Cannot be played yet");
    g_assert_null(tm_test_lookup(builder.window, "position.play"));
    g_assert_cmpuint(count_marks(&builder, TM_MARK_CLASHING_EDGE), ==, 1);
    g_assert_nonnull(tm_test_lookup_text(tm_test_find(builder.window, "problem_list"), "2 errors"));

    tm_test_click(tm_test_lookup_text(tm_test_find(builder.window, "problem_list"), "does not fit"));
    assert_says(builder, "subject", "base/B at 1,0");
    tm_test_key("Delete Left p Delete");
    g_assert_cmpstr(tm_test_text(builder.window, "verdict"), ==, "Ready to play");
    g_assert_cmpuint(count_marks(&builder, TM_MARK_CLASHING_EDGE), ==, 0);
    tm_test_click(tm_test_find(builder.window, "position.play"));
    g_assert_nonnull(tm_test_lookup(builder.window, "board"));
    tm_test_builder_free(&builder);
}

static void test_keyboard_alone(void)
{
    TmTestBuilder builder = tm_test_builder_new_idle(1024, 600);
    tm_test_key("<Control><Alt>n Up Return e Return");
    assert_board(builder, "0,-1 base/E 180; 0,0 base/D 0");
    tm_test_key("<Control>f u Return Down Right Return");
    assert_board(builder, "0,-1 base/E 180; 0,0 base/D 0; 1,0 base/U 0");
    tm_test_key("<Control>g Tab Return Left");
    assert_says(builder, "subject", "Follower (Blue) · Road at 0,0");
    tm_test_key("r Return <Shift>Right Return Down Return");
    assert_board(builder, "0,-1 base/E 180; 0,1 base/D 0; 0,1 field:ENE blue follower; 1,1 base/U 0");
    tm_test_key("Right Right Right Right Right Right");
    graphene_rect_t cursor =
        tm_board_view_get_cell_bounds(tm_test_builder_board(&builder), builder.bench->cursor);
    g_assert_cmpfloat(cursor.origin.x + cursor.size.width, <=,
                      gtk_widget_get_width(GTK_WIDGET(tm_test_builder_board(&builder))));
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(builder.window)), <=, 1024);
    g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(builder.window)), <=, 600);
    tm_test_builder_free(&builder);
}

static void test_expansion_pieces(void)
{
    TmTestBuilder builder = tm_test_builder_new_idle(1280, 800);
    tm_test_builder_open(
        &builder, "pieces.xml",
        "<scenario format='1'><use tileset='base'/><use tileset='mage-witch'/>"
        "<use tileset='tower'/><player color='red'/><player color='blue'/><position>"
        "<tile at='0,0' type='base/D'/><tile at='0,1' type='tower/K'/></position></scenario>");
    tm_test_click(tm_test_reveal(tm_test_find(builder.window, "mage")));
    tm_test_builder_point(&builder, "0,0 city:N");
    tm_test_builder_click(&builder, "0,0 road:E", GDK_BUTTON_PRIMARY);
    assert_says(builder, "hint", "to move it");
    tm_test_builder_put_piece(&builder, "tower", "0,1 tower");
    tm_test_builder_put_piece(&builder, "blue:follower", "0,1 tower");
    tm_test_builder_show_page(&builder, "Players");
    tm_test_builder_fill(&builder, "player-1", "prisoners blue:follower", "2");
    static const char *const parts[] = {"0,0 road:E", "0,1 tower", "blue:follower blue:follower"};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        g_assert_nonnull(strstr(tm_test_builder_text(&builder), parts[i]));
    tm_test_choose(tm_test_builder_field(&builder, "player-2", "color"), "Green");
    g_assert_nonnull(strstr(tm_test_builder_text(&builder), "green:follower green:follower"));
    tm_test_builder_free(&builder);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/position/board/ghost", test_ghost);
    g_test_add_func("/position/board/drag-from-palette", test_drag_from_palette);
    g_test_add_func("/position/board/palette-scrolls", test_palette_scrolls_to_its_last_tile);
    g_test_add_func("/position/board/empty-cell", test_empty_cell_narrows_palette);
    g_test_add_func("/position/board/tiles-carry-figures", test_tiles_carry_figures);
    g_test_add_func("/position/board/regions", test_regions);
    g_test_add_func("/position/board/barns-and-tokens", test_barns_and_tokens);
    g_test_add_func("/position/board/problems", test_problems_never_block);
    g_test_add_func("/position/board/keyboard", test_keyboard_alone);
    g_test_add_func("/position/expansion-pieces", test_expansion_pieces);
    return tm_test_app_run();
}
