/* The side panel's pages, and the ways to start a scenario. */
#include "app/position/builder.h"
#include "app/position/starts.h"

#define assert_written(builder, words) g_assert_nonnull(strstr(tm_test_builder_text(&(builder)), words))
#define assert_unwritten(builder, words) g_assert_null(strstr(tm_test_builder_text(&(builder)), words))

static void click_field(const TmTestBuilder *builder, const char *group, const char *key)
{
    tm_test_click(tm_test_builder_field(builder, group, key));
}

static void test_setup(void)
{
    TmTestBuilder builder = tm_test_builder_new(1024, 600);
    tm_test_builder_fill(&builder, "scenario", "scenario-title", "<b> & co");
    g_assert_cmpstr(builder.bench->scenario->title, ==, "<b> & co");
    tm_test_builder_use_set(&builder, "abbey-mayor");
    click_field(&builder, "sets", "abbey-mayor.mayor");
    assert_written(builder, "rules=\"abbey barn wagon\"");
    g_assert_null(tm_test_lookup(builder.window, "red:mayor"));
    click_field(&builder, "options", "farmers");
    assert_written(builder, "<option name=\"farmers\" value=\"no\"/>");
    tm_test_builder_fill(&builder, "options", "barn-rates", "5");
    assert_written(builder, "<option name=\"barn-rates\" value=\"5 1 4\"/>");
    click_field(&builder, "options", "farmers");
    assert_unwritten(builder, "farmers");
    tm_test_key("<Control>z");
    g_assert_false(gtk_switch_get_active(GTK_SWITCH(tm_test_builder_field(&builder, "options", "farmers"))));
    click_field(&builder, "sets", "abbey-mayor");
    click_field(&builder, "sets", "base");
    g_assert_nonnull(strstr(tm_test_text(builder.window, "verdict"), "Cannot be played yet"));
    tm_test_builder_use_set(&builder, "base");
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(builder.window)), <=, 1024);
    tm_test_builder_free(&builder);
}

static void test_boxes(void)
{
    TmTestBuilder builder = tm_test_builder_new(1024, 600);
    tm_test_builder_use_set(&builder, "markets");
    tm_test_builder_fill(&builder, "options", "market-prize", "5");
    click_field(&builder, "sets", "choose-sets");
    GtkWindow *dialog = tm_test_wait_for_dialog(builder.window);
    gtk_widget_activate_action(tm_test_find(dialog, "boxes"), "sets.box", "s", "basic-2");
    assert_written(builder, "\"abbot\"");
    assert_unwritten(builder, "market");
    assert_unwritten(builder, "wagon");

    tm_test_type("mayor");
    g_assert_null(tm_test_lookup(dialog, "tower"));
    g_assert_null(tm_test_lookup_text(dialog, "Basic box"));
    tm_test_key("Return");
    assert_written(builder, "<option name=\"wagon\" value=\"adjacent\"/>");
    g_assert_cmpstr(tm_test_text(dialog, "chosen-sets"), ==,
                    "Chosen: Base game · The Abbot · The River · Abbey & Mayor");
    gtk_widget_activate_action(tm_test_find(dialog, "boxes"), "sets.box", "s", "big-box-3");
    assert_unwritten(builder, "adjacent");
    tm_test_type("zzz");
    g_assert_nonnull(tm_test_lookup_text(dialog, "Nothing matches"));
    tm_test_click(tm_test_find(dialog, "done"));
    g_assert_cmpstr(tm_test_text(builder.window, "verdict"), ==, "Ready to play");
    tm_test_builder_free(&builder);
}

static void test_own_set(void)
{
    g_autofree char *set =
        tm_test_scratch_file("own.xml", "<tileset format='1' id='own' name='My Own'><option id='toll' "
                                        "name='Bridge toll' value='2' min='0' max='9'/>"
                                        "<tile id='X' count='2'><road sides='N S'/></tile></tileset>");
    TmTestBuilder builder = tm_test_builder_new_idle(1280, 800);
    tm_test_builder_open(&builder, "uses-own.xml",
                         "<scenario format='1'><use tileset='base'/><player color='red'/></scenario>");
    tm_start_add_set(builder.bench, set);
    tm_test_settle();
    assert_written(builder, "own.xml");
    assert_unwritten(builder, set);
    tm_test_builder_put_tile(&builder, "own/X", "1,0", 1);
    g_assert_nonnull(tm_test_lookup_text(builder.window, "Bridge toll"));
    tm_test_builder_fill(&builder, "options", "toll", "5");
    assert_written(builder, "toll");
    g_assert_cmpstr(tm_test_text(builder.window, "verdict"), ==, "Ready to play");

    g_autofree char *broken = tm_test_scratch_file("broken.xml", "<tileset");
    tm_start_add_set(builder.bench, broken);
    tm_test_settle();
    assert_unwritten(builder, "broken");
    g_assert_nonnull(tm_test_lookup_text(builder.window, "broken.xml:1"));
    tm_test_builder_free(&builder);
}

static void test_players(void)
{
    TmTestBuilder builder = tm_test_builder_new(1280, 800);
    tm_test_builder_use_set(&builder, "abbey-mayor");
    tm_test_builder_use_set(&builder, "porxada");
    tm_test_builder_show_page(&builder, "Players");
    tm_test_builder_fill(&builder, "player-2", "name", "Ben");
    tm_test_builder_fill(&builder, "player-2", "score", "12");
    tm_test_builder_fill(&builder, "player-2", "abbeys", "0");
    tm_test_builder_fill(&builder, "player-2", "lost-follower", "2");
    click_field(&builder, "player-2", "porxada-token");
    tm_test_choose(tm_test_builder_field(&builder, "table", "turn"), "Ben");
    tm_test_choose(tm_test_builder_field(&builder, "table", "porxada"), "Bonus");
    click_field(&builder, "player-2", "earlier");

    const TmGame *game = builder.bench->game;
    g_assert_cmpstr(tm_scenario_seat(builder.bench->scenario, 0)->name, ==, "Ben");
    g_assert_cmpint(tm_game_score(game, 0), ==, 12);
    g_assert_cmpuint(tm_game_supply(game, 0, TM_FOLLOWER), ==, 5);
    g_assert_cmpuint(tm_game_active_player(game), ==, 0);
    assert_written(builder, "abbeys=\"0\"");
    assert_written(builder, "porxada-token=\"yes\"");
    assert_written(builder, "porxada=\"bonus\"");
    click_field(&builder, "player-2", "remove");
    assert_unwritten(builder, "\"red\"");
    tm_test_builder_free(&builder);
}

static void test_pile(void)
{
    TmTestBuilder builder = tm_test_builder_new(1280, 800);
    tm_test_builder_show_page(&builder, "Pile");
    g_assert_nonnull(strstr(tm_test_text(builder.window, "pile_summary"), "71 tiles"));
    tm_test_click(tm_test_find(builder.window, "add_tiles"));
    TM_TEST_WAIT_UNTIL(tm_test_lookup(builder.window, "stock"));
    tm_test_type("v\ne\nb\n");
    tm_test_key("Escape");
    assert_written(builder, "<pile order=\"fixed\">base/V base/E base/B</pile>");
    tm_test_click(tm_test_find(tm_test_find(builder.window, "pile_shelf"), "base/B"));
    tm_test_key("<Alt>Left");
    tm_test_key("<Alt>Left");
    assert_written(builder, ">base/B base/V base/E<");
    tm_test_click(tm_test_find(builder.window, "pile.remove"));
    tm_test_choose(tm_test_find(builder.window, "pile_kind"), "random order");
    g_assert_cmpint(builder.bench->scenario->pile.kind, ==, TM_PILE_RANDOM);
    assert_written(builder, ">base/V base/E<");
    gtk_widget_activate_action(tm_test_find(builder.window, "pile_page"), "pile.add-unused", NULL);
    g_assert_cmpuint(builder.bench->scenario->pile.tiles->len, ==, 71);
    tm_test_choose(tm_test_find(builder.window, "pile_kind"), "Every unused");
    assert_unwritten(builder, "<pile");
    tm_test_builder_free(&builder);
}

static void test_tile_in_hand(void)
{
    TmTestBuilder builder = tm_test_builder_new(1280, 800);
    tm_test_builder_open(
        &builder, "hand.xml",
        "<scenario format='1'><use tileset='base'/><player color='red'/><player color='blue'/>"
        "<play><turn tile='base/U' unfinished='yes'/></play></scenario>");
    tm_test_builder_show_page(&builder, "Pile");
    g_assert_nonnull(strstr(tm_test_text(builder.window, "pile_summary"), "base/U is in hand"));
    tm_test_click(tm_test_find(builder.window, "add_tiles"));
    TM_TEST_WAIT_UNTIL(tm_test_lookup(builder.window, "stock"));
    tm_test_type("v\n");
    tm_test_key("Escape");
    assert_written(builder, ">base/U base/V<");
    assert_unwritten(builder, "<turn");
    tm_test_builder_free(&builder);
}

static char *start_random(const TmTestBuilder *builder, const char *size, const char *seed)
{
    tm_test_click(tm_test_find(builder->window, "position.random"));
    GtkWindow *dialog = tm_test_wait_for_dialog(builder->window);
    tm_test_type(size);
    tm_test_click_at(tm_test_find(dialog, "seed"), 12, 12, GDK_BUTTON_PRIMARY);
    tm_test_key("<Control>a");
    tm_test_type(seed);
    g_object_ref(dialog);
    tm_test_key("Return");
    TM_TEST_WAIT_UNTIL(!gtk_widget_get_mapped(GTK_WIDGET(dialog)));
    g_object_unref(dialog);
    tm_test_take_keyboard(builder->window);
    return tm_test_describe_board(builder->bench->scenario);
}

static void test_random_game(void)
{
    TmTestBuilder builder = tm_test_builder_new_idle(1280, 800);
    g_autofree char *first = start_random(&builder, "30", "7");
    g_assert_cmpuint(builder.bench->scenario->position.tiles->len, ==, 30);
    g_assert_cmpstr(tm_test_text(builder.window, "verdict"), ==, "Ready to play");
    g_autofree char *other = start_random(&builder, "30", "8");
    g_autofree char *again = start_random(&builder, "30", "7");
    g_assert_cmpstr(first, !=, other);
    g_assert_cmpstr(first, ==, again);
    tm_test_builder_free(&builder);
}

static void test_builtin_and_step(void)
{
    TmTestBuilder builder = tm_test_builder_new_idle(1280, 800);
    tm_test_window_open(builder.window, "farmers");
    tm_test_key("<Alt>2");
    g_autofree char *original = g_strdup(tm_test_builder_text(&builder));
    tm_test_key("<Control>a");
    tm_test_key("Delete");
    g_assert_cmpstr(tm_test_builder_text(&builder), ==, original);
    tm_test_click(tm_test_lookup_text(tm_test_find(builder.window, "bar"), "Edit a Copy"));
    g_assert_true(tm_workbench_is_editable(builder.bench));
    g_assert_cmpstr(tm_test_builder_text(&builder), ==, original);

    tm_test_key("<Alt>3");
    tm_test_key("End");
    g_autoptr(TmPosition) shown = tm_game_position(tm_scenario_model_get_game(builder.bench->model));
    gtk_widget_activate_action(GTK_WIDGET(builder.window), "position.from-step", NULL);
    tm_test_settle();
    g_assert_nonnull(tm_test_builder_board(&builder));
    g_assert_cmpuint(builder.bench->scenario->position.tiles->len, ==, shown->tiles->len);
    g_assert_cmpint(tm_game_score(builder.bench->game, 0), ==, shown->scores[0]);
    assert_unwritten(builder, "<turn");
    tm_test_builder_free(&builder);
}

static void test_xml(void)
{
    TmTestBuilder builder = tm_test_builder_new_idle(1280, 800);
    tm_test_builder_open(&builder, "typed.xml",
                         "<scenario format='1'><use tileset='base'/><player color='red'/><position>\n"
                         "<tile at='0,0' type='base/D'/>\n</position></scenario>");
    tm_test_builder_show_page(&builder, "XML");
    tm_test_click(tm_test_find(builder.window, "xml_pane"));
    tm_test_key("<Control>End");
    tm_test_key("Home");
    tm_test_type("<tile at='1,0' type='base/U'");
    tm_test_key("Escape");
    g_assert_nonnull(strstr(tm_test_text(builder.window, "verdict"), "Cannot be played yet"));
    g_autofree char *broken = g_strdup(tm_test_builder_text(&builder));
    tm_test_builder_click(&builder, "0,0", GDK_BUTTON_SECONDARY);
    g_assert_cmpstr(tm_test_builder_text(&builder), ==, broken);

    gtk_widget_child_focus(tm_test_find(builder.window, "xml_pane"), GTK_DIR_TAB_FORWARD);
    tm_test_type("/>");
    g_assert_cmpstr(tm_test_text(builder.window, "subject"), ==, "Tile base/U at 1,0");
    tm_test_key("<Control>s");
    TM_TEST_WAIT_UNTIL(!tm_document_is_modified(tm_workbench_document(builder.bench)));
    tm_test_builder_free(&builder);
}

static void test_closing_asks_once(void)
{
    TmTestBuilder builder = tm_test_builder_new(1280, 800);
    tm_test_builder_click(&builder, "0,0", GDK_BUTTON_SECONDARY);
    g_object_add_weak_pointer(G_OBJECT(builder.window), (gpointer *)&builder.window);
    tm_test_key("<Control>w");
    tm_test_click(tm_test_lookup_text(tm_test_wait_for_dialog(builder.window), "Discard"));
    TM_TEST_WAIT_UNTIL(builder.window == NULL);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/position/panels/setup", test_setup);
    g_test_add_func("/position/panels/boxes", test_boxes);
    g_test_add_func("/position/panels/own-set", test_own_set);
    g_test_add_func("/position/panels/players", test_players);
    g_test_add_func("/position/panels/pile", test_pile);
    g_test_add_func("/position/panels/tile-in-hand", test_tile_in_hand);
    g_test_add_func("/position/panels/random-game", test_random_game);
    g_test_add_func("/position/panels/builtin-and-step", test_builtin_and_step);
    g_test_add_func("/position/panels/xml", test_xml);
    g_test_add_func("/position/panels/closing", test_closing_asks_once);
    return tm_test_app_run();
}
