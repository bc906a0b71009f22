/* The manual's tutorial, with real pointer and key events: build a set, save it, and play a scenario with it.
 */
#include "app/tiles/driver.h"

static const char scenario[] = "<scenario title='Road to the gate'>\n"
                               "  <use file='wells.xml'/>\n"
                               "  <player color='red'/>\n"
                               "  <player color='blue'/>\n"
                               "  <play>\n"
                               "    <turn tile='wells/C'>\n"
                               "      <place at='0,1' rotate='180'/>\n"
                               "      <deploy on='road:N'/>\n"
                               "    </turn>\n"
                               "    <expect player='red' score='2'/>\n"
                               "  </play>\n"
                               "</scenario>\n";

static void new_tile(GtkWindow *window)
{
    tm_test_click(tm_test_find(window, "tiles.add"));
}

static void make_city_gate(GtkWindow *window)
{
    tm_drive_choose_edge(window, TM_SIDE_N, "City");
    tm_drive_drag(window, TM_SIDE_N, tm_side_middle(TM_SIDE_W));
    tm_drive_add_symbol(window, "part_symbols", "pennant");
    tm_drive_drag(window, TM_SIDE_S, tm_drive_find_part(window, "city:N"));
    tm_drive_fill(window, "count", "3");
    tm_drive_assert_tile(window, "<city sides='N W' symbols='pennant'/><road sides='S' to='city:N'/>");
    g_assert_cmpuint(tm_set_model_get_selected(tm_drive_model(window))->count, ==, 3);
}

static void make_bridge(GtkWindow *window)
{
    new_tile(window);
    tm_drive_choose_edge(window, TM_SIDE_W, "River");
    tm_drive_drag(window, TM_SIDE_W, tm_side_middle(TM_SIDE_E));
    tm_drive_drag(window, TM_SIDE_N, tm_side_middle(TM_SIDE_S));
    tm_drive_assert_tile(window, "<river sides='E W'/><road sides='N S' touches='river:E'/>");
}

static void make_monastery(GtkWindow *window)
{
    new_tile(window);
    tm_test_click(tm_test_find(window, "monastery"));
    tm_drive_drag(window, TM_SIDE_S, tm_drive_find_part(window, "monastery"));
    const TmTile *tile = tm_set_model_get_selected(tm_drive_model(window));
    g_assert_cmpuint(tile->segments[tm_tile_segment_at_side(tile, 0, TM_SIDE_S)].to, ==,
                     tm_tile_segments_shaped(tile, TM_SHAPE_BUILDING));
}

static void make_two_cities(GtkWindow *window)
{
    new_tile(window);
    tm_drive_choose_edge(window, TM_SIDE_E, "City");
    tm_drive_choose_edge(window, TM_SIDE_W, "City");
    tm_drive_click_tile(window, tm_drive_find_part(window, "field:N"));
    tm_drive_assert_tile(window, "<city sides='E'/><city sides='W'/>");
}

static void make_plague_source(GtkWindow *window)
{
    new_tile(window);
    tm_drive_drag(window, TM_SIDE_W, tm_side_middle(TM_SIDE_S));
    tm_drive_add_symbol(window, "tile_symbols", "plague source");
    g_assert_true(tm_tile_has_symbol(tm_set_model_get_selected(tm_drive_model(window)), "plague-source"));
}

static void describe_set(GtkWindow *window)
{
    tm_test_click(tm_test_find(window, "tiles.details"));
    tm_drive_fill(window, "set_name", "Seven Wells");
    tm_drive_fill(window, "set_id", "wells");
    tm_drive_pick(window, "start", "A");
    gtk_widget_grab_focus(tm_test_find(tm_test_find(window, "built-in"), "plague"));
    tm_test_key("space");
}

/* The file dialog has a test of its own. */
static void save_as(GtkWindow *window, const char *path)
{
    g_assert_true(tm_document_save(tm_drive_document(window), path, NULL));
    gtk_widget_grab_focus(tm_test_find(window, "author"));
    tm_test_settle();
    tm_drive_fill(window, "author", "Ana");
    tm_test_key("<Control>s");
    g_assert_false(tm_document_is_modified(tm_drive_document(window)));

    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmTileSet) set = tm_tile_set_read_file(path, problems);
    g_autofree char *report = tm_problems_format(problems);
    g_assert_cmpstr(report, ==, "");
    g_assert_cmpstr(set->name, ==, "Seven Wells");
    g_assert_cmpstr(set->author, ==, "Ana");
    g_assert_cmpstr(set->start->name, ==, "wells/A");
    g_assert_cmpstrv(set->rules, ((const char *[]){"plague", NULL}));
    g_assert_cmpuint(set->tiles->len, ==, 5);
}

static void play_scenario(GtkWindow *window)
{
    g_autofree char *path = tm_test_scratch_file("gate.xml", scenario);
    tm_test_window_open(window, path);
    for (int i = 0; i < 8 && !tm_test_lookup_text(tm_test_find(window, "card"), "2 points"); i++)
        tm_test_key("Right");
    g_assert_nonnull(tm_test_lookup_text(tm_test_find(window, "card"), "2 points"));
}

/* Without being saved, an edit that takes away the gate's road breaks the scenario, and undoing mends it. */
static void break_scenario(GtkWindow *window)
{
    tm_test_key("<Alt>1");
    tm_test_click(tm_test_find(tm_test_find(window, "grid"), "picture"));
    tm_drive_choose_edge(window, TM_SIDE_S, "Field");
    tm_test_key("<Alt>3");
    tm_test_key("End");
    g_assert_nonnull(tm_test_lookup_text(window, "edges do not match"));
    tm_test_key("<Alt>1");
    tm_test_key("<Control>z");
    tm_test_key("<Alt>3");
    g_assert_null(tm_test_lookup_text(window, "edges do not match"));
}

static void test_tutorial(void)
{
    GtkWindow *window = tm_test_window_new(1280, 800);
    g_autofree char *path = tm_test_scratch_path("wells.xml");
    tm_test_key("<Alt>1");
    tm_drive_take_picture(window, "tiles-start");
    tm_drive_click_text(window, "New Tile Set");
    make_city_gate(window);
    tm_drive_take_picture(window, "tiles-gate");
    make_bridge(window);
    make_monastery(window);
    make_two_cities(window);
    tm_drive_take_picture(window, "tiles-fields");
    make_plague_source(window);
    describe_set(window);
    tm_drive_take_picture(window, "tiles-details");
    save_as(window, path);
    play_scenario(window);
    break_scenario(window);
    tm_drive_close(window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/tiles/tutorial", test_tutorial);
    return tm_test_app_run();
}
