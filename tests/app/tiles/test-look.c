/* Arranging a tile's picture, and cropping one's own, with real pointer and key events. */
#include "app/tiles/driver.h"
#include "app/tiles/sheet-view.h"
#include "art/tile/handles.h"
#include "art/tile/tile-art.h"

#define SVG(color)                                                                                     \
    "<svg xmlns='http://www.w3.org/2000/svg' width='200' height='100'><rect width='200' height='100' " \
    "fill='" color "'/></svg>"

static GtkWindow *open_tile(const char *name, const char *tile)
{
    g_autofree char *text = g_strconcat("<tileset id='x'>\n", tile, "\n</tileset>\n", NULL);
    g_autofree char *path = tm_test_scratch_file(name, text);
    GtkWindow *window = tm_test_window_new(1280, 800);
    tm_test_window_open(window, path);
    return window;
}

static const TmTile *get_tile(GtkWindow *window)
{
    return tm_set_model_get_selected(tm_drive_model(window));
}

static TmHandle find_handle(GtkWindow *window, TmPinKind kind)
{
    g_autoptr(GArray) handles = tm_tile_list_handles(get_tile(window));
    guint index = 0;
    while (g_array_index(handles, TmHandle, index).pin.kind != kind)
        g_assert_cmpuint(++index, <, handles->len);
    return g_array_index(handles, TmHandle, index);
}

static TmPoint find_place(GtkWindow *window, TmPinKind kind)
{
    TmHandle handle = find_handle(window, kind);
    return tm_handle_point(&handle);
}

static void assert_near(TmPoint a, TmPoint b)
{
    g_assert_cmpfloat(tm_point_distance(a, b), <, .015);
}

static void test_pointer(void)
{
    GtkWindow *window = open_tile(
        "pointer.xml", "<tile id='A'><city sides='N W' symbols='pennant'/><road sides='E S'/></tile>");
    tm_drive_click_tile(window, (TmPoint){.75, .03});
    g_assert_cmpuint(tm_set_model_get_segment(tm_drive_model(window)), ==, 0);

    TmPoint target = {.17, .55};
    tm_drive_drag_within(window, find_place(window, TM_PIN_SYMBOL), target);
    assert_near(find_place(window, TM_PIN_SYMBOL), target);
    TmPoint knob = tm_point_move(target, (TmPoint){1, find_place(window, TM_PIN_SYMBOL).y > .55 ? -1 : 1},
                                 find_handle(window, TM_PIN_SYMBOL).radius / G_SQRT2);
    tm_drive_drag_within(window, knob, tm_point_mix(target, knob, 1.5));
    g_assert_cmpfloat_with_epsilon(find_handle(window, TM_PIN_SYMBOL).pin.size, 1.5, .12);
    tm_drive_take_picture(window, "tiles-arrange");

    g_autoptr(TmTileArt) art = tm_tile_art_get(get_tile(window), 0);
    g_autoptr(GArray) road = g_array_new(FALSE, FALSE, sizeof(TmPoint));
    tm_tile_art_route(art, 1, TM_SIDE_E, TM_SIDE_S, road);
    TmPoint grabbed = g_array_index(road, TmPoint, road->len / 3);
    TmPoint bend = find_place(window, TM_PIN_BEND);
    TmPoint symbol = find_place(window, TM_PIN_SYMBOL);
    tm_drive_drag_within(window, grabbed, tm_point_move(grabbed, (TmPoint){1, 1}, .07));
    assert_near(find_place(window, TM_PIN_BEND), tm_point_move(bend, (TmPoint){1, 1}, .07));
    assert_near(find_place(window, TM_PIN_SYMBOL), symbol);

    tm_test_key("<Control>z");
    g_assert_null(strstr(tm_drive_text(window), "bends="));
    tm_test_click(tm_test_find(window, "tiles.roll"));
    g_assert_cmpuint(get_tile(window)->look.scenery, ==, 1);
    gtk_widget_activate_action(tm_test_find(window, "canvas"), "tiles.unarrange", NULL);
    g_assert_null(strstr(tm_drive_text(window), "symbols-at="));
    tm_drive_close(window);
}

static void test_keyboard(void)
{
    GtkWindow *window = open_tile("keys.xml", "<tile id='A'><monastery/></tile>");
    gtk_widget_grab_focus(tm_test_find(window, "canvas"));
    tm_test_key("space space space <Shift>Right <Shift>Right <Shift>Up minus minus");
    g_assert_nonnull(strstr(tm_drive_text(window), "monastery 54,48 80%"));
    tm_test_key("BackSpace");
    g_assert_null(strstr(tm_drive_text(window), "buildings"));
    tm_drive_close(window);
}

static void test_crop_and_repaint(void)
{
    g_autofree char *picture = tm_test_scratch_file("wide.svg", SVG("red"));
    GtkWindow *window = open_tile("crop.xml", "<tile id='A' picture='wide.svg'><monastery/></tile>");
    g_assert_cmpuint(tm_problems_length(tm_set_model_get_problems(tm_drive_model(window))), ==, 1);
    tm_test_click(tm_test_find(window, "crop_picture"));
    GtkWindow *dialog = tm_test_wait_for_dialog(window);
    GtkWidget *view = tm_test_find(dialog, "sheet_view");
    TmPoint from = tm_sheet_view_locate(TM_SHEET_VIEW(view), (TmPoint){150, 100});
    TmPoint to = tm_sheet_view_locate(TM_SHEET_VIEW(view), (TmPoint){110, 60});
    tm_test_drag(view, from.x, from.y, to.x, to.y);
    tm_test_click(tm_test_find(dialog, "turn"));
    tm_test_click(tm_test_find(dialog, "symbols_on_top"));
    tm_test_click(tm_test_find(dialog, "accept"));
    const TmTileLook *look = &get_tile(window)->look;
    assert_near((TmPoint){look->framing.left, look->framing.top}, (TmPoint){.25, 0});
    assert_near((TmPoint){look->framing.width, look->framing.height}, (TmPoint){.3, .6});
    g_assert_cmpfloat(look->framing.turn, ==, 90);
    g_assert_true(look->symbols_on_top);
    g_assert_cmpuint(tm_problems_length(tm_set_model_get_problems(tm_drive_model(window))), ==, 0);

    g_assert_true(g_file_set_contents(picture, "<svg", -1, NULL));
    TM_TEST_WAIT_UNTIL(tm_test_lookup(window, "picture_warning"));
    g_assert_true(g_file_set_contents(picture, SVG("blue"), -1, NULL));
    TM_TEST_WAIT_UNTIL(!tm_test_lookup(window, "picture_warning"));
    tm_drive_close(window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/look/pointer", test_pointer);
    g_test_add_func("/look/keyboard", test_keyboard);
    g_test_add_func("/look/crop-and-repaint", test_crop_and_repaint);
    return tm_test_app_run();
}
