/* The board widget in a window, with real pointer and key events. */
#include "app/board/board-view.h"
#include "app/harness.h"
#include "art-board/scenes.h"

#include <math.h>

#define WHEEL_UP 4
#define WHEEL_DOWN 5

typedef struct {
    GtkWindow *window;
    GtkWidget *widget;
    TmBoardView *view;
    guint n_clicks;
    guint button;
    TmBoardHit clicked;
} Fixture;

static void on_clicked(TmBoardView *view, const TmBoardHit *hit, guint button, Fixture *fixture)
{
    fixture->n_clicks++;
    fixture->clicked = *hit;
    fixture->button = button;
}

static void come_to_rest(const Fixture *fixture)
{
    tm_test_settle();
    TM_TEST_WAIT_UNTIL(!tm_board_view_is_moving(fixture->view));
    tm_test_settle();
}

static void show(const Fixture *fixture, TmScene *scene, TmBoardChange change)
{
    tm_board_view_set_scene(fixture->view, scene, change);
    come_to_rest(fixture);
}

static void set_up(Fixture *fixture, gconstpointer unused)
{
    fixture->window = GTK_WINDOW(gtk_window_new());
    fixture->widget = g_object_new(TM_TYPE_BOARD_VIEW, NULL);
    fixture->view = TM_BOARD_VIEW(fixture->widget);
    g_signal_connect(fixture->view, "clicked", G_CALLBACK(on_clicked), fixture);
    tm_board_view_set_scene(fixture->view, tm_test_scene_new_with_mark(TM_MARK_SCORED), TM_BOARD_FIT);
    gtk_window_set_child(fixture->window, fixture->widget);
    gtk_window_set_default_size(fixture->window, 600, 440);
    gtk_window_present(fixture->window);
    tm_test_take_keyboard(fixture->window);
    come_to_rest(fixture);
}

static void tear_down(Fixture *fixture, gconstpointer unused)
{
    g_object_add_weak_pointer(G_OBJECT(fixture->widget), (gpointer *)&fixture->widget);
    tm_test_window_free(fixture->window);
    TM_TEST_WAIT_UNTIL(fixture->widget == NULL);
}

static graphene_rect_t cell_bounds(const Fixture *fixture, int x, int y)
{
    return tm_board_view_get_cell_bounds(fixture->view, (TmCell){x, y});
}

static gboolean shows(const Fixture *fixture, int x, int y)
{
    graphene_rect_t all = GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(fixture->widget),
                                             gtk_widget_get_height(fixture->widget));
    graphene_rect_t cell = cell_bounds(fixture, x, y);
    return graphene_rect_contains_rect(&all, &cell);
}

static GBytes *capture(const Fixture *fixture)
{
    come_to_rest(fixture);
    int width = gtk_widget_get_width(fixture->widget);
    int height = gtk_widget_get_height(fixture->widget);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    GTK_WIDGET_GET_CLASS(fixture->widget)->snapshot(fixture->widget, snapshot);
    GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);
    gsk_render_node_draw(node, cr);
    cairo_destroy(cr);
    gsk_render_node_unref(node);
    return g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), (gsize)width * height * 4,
                                      (GDestroyNotify)cairo_surface_destroy, surface);
}

/* Antialiasing differs a little with the clip, so faint differences are passed over. */
static guint count_differences(GBytes *a, GBytes *b)
{
    const guint8 *first = g_bytes_get_data(a, NULL);
    const guint8 *second = g_bytes_get_data(b, NULL);
    guint count = 0;
    for (gsize i = 0; i < g_bytes_get_size(a); i++)
        count += ABS(first[i] - second[i]) > 64;
    return count;
}

static void test_hover_and_click(Fixture *fixture, gconstpointer unused)
{
    TmSpot city = tm_test_spot(tm_board_view_get_scene(fixture->view), "2,1 city:S");
    graphene_point_t point = tm_board_view_locate(fixture->view, city);
    graphene_rect_t cell = cell_bounds(fixture, 1, 1);
    tm_test_point_at(fixture->widget, point.x, point.y);
    g_assert_true(tm_spot_equal(tm_board_view_get_hover(fixture->view)->spot, city));
    g_assert_cmpint(tm_board_view_get_hover(fixture->view)->side, ==, TM_SIDE_S);

    tm_test_click_at(fixture->widget, cell.origin.x + cell.size.width - 8, cell.origin.y + 8,
                     GDK_BUTTON_SECONDARY);
    g_assert_cmpuint(fixture->n_clicks, ==, 1);
    g_assert_cmpuint(fixture->button, ==, GDK_BUTTON_SECONDARY);
    g_assert_true(tm_cell_equal(fixture->clicked.spot.cell, (TmCell){1, 1}));
    g_assert_cmpint(fixture->clicked.corner, ==, TM_CORNER_NE);
}

static void test_drag_pans(Fixture *fixture, gconstpointer unused)
{
    graphene_rect_t before = cell_bounds(fixture, 0, 0);
    tm_test_drag(fixture->widget, 300, 200, 220, 250);
    g_assert_cmpfloat(cell_bounds(fixture, 0, 0).origin.x, ==, before.origin.x - 80);
    g_assert_cmpfloat(cell_bounds(fixture, 0, 0).origin.y, ==, before.origin.y + 50);
    g_assert_cmpuint(fixture->n_clicks, ==, 0);

    tm_board_view_pan_by(fixture->view, 1e6, 0);
    g_assert_cmpfloat(cell_bounds(fixture, 0, 0).origin.x, <, gtk_widget_get_width(fixture->widget));
}

static void test_wheel_zooms_about_the_pointer(Fixture *fixture, gconstpointer unused)
{
    graphene_rect_t before = cell_bounds(fixture, 4, 1);
    tm_test_click_at(fixture->widget, before.origin.x, before.origin.y, WHEEL_UP);
    graphene_rect_t after = cell_bounds(fixture, 4, 1);
    g_assert_cmpfloat(after.size.width, >, before.size.width);
    g_assert_cmpfloat(graphene_point_distance(&before.origin, &after.origin, NULL, NULL), <, 1.5);
    tm_test_click_at(fixture->widget, before.origin.x, before.origin.y, WHEEL_DOWN);
    g_assert_cmpfloat(tm_board_view_get_tile_size(fixture->view), ==, before.size.width);
}

static void test_keys(Fixture *fixture, gconstpointer unused)
{
    graphene_rect_t fitted = cell_bounds(fixture, 0, 0);
    tm_test_key("Right");
    g_assert_cmpfloat(cell_bounds(fixture, 0, 0).origin.x, ==, fitted.origin.x);
    gtk_widget_grab_focus(fixture->widget);
    tm_test_key("<Shift>Right");
    g_assert_cmpfloat(cell_bounds(fixture, 0, 0).origin.x, <, fitted.origin.x);
    tm_test_key("minus");
    g_assert_cmpfloat(tm_board_view_get_tile_size(fixture->view), <, fitted.size.width);
    tm_test_key("0");
    graphene_rect_t refitted = cell_bounds(fixture, 0, 0);
    g_assert_true(graphene_rect_equal(&fitted, &refitted));
}

static TmScene *new_square_with_focus(int side, const char *cell)
{
    TmScene *scene = tm_test_scene_new_square(side);
    tm_test_add_mark(scene, TM_MARK_FOCUS, cell, NULL);
    return scene;
}

static void test_follows_the_action(Fixture *fixture, gconstpointer unused)
{
    show(fixture, new_square_with_focus(12, "11,11"), TM_BOARD_FOLLOW);
    g_assert_true(shows(fixture, 0, 0) && shows(fixture, 11, 11));

    tm_board_view_set_tile_size(fixture->view, 90);
    show(fixture, new_square_with_focus(12, "0,11"), TM_BOARD_STAY);
    g_assert_false(shows(fixture, 0, 11));
    show(fixture, new_square_with_focus(12, "0,11"), TM_BOARD_FOLLOW);
    g_assert_true(shows(fixture, 0, 11));
    g_assert_cmpfloat(tm_board_view_get_tile_size(fixture->view), ==, 90);

    float left = cell_bounds(fixture, 0, 0).origin.x;
    show(fixture, new_square_with_focus(12, "1,11"), TM_BOARD_FOLLOW);
    g_assert_cmpfloat(cell_bounds(fixture, 0, 0).origin.x, ==, left);
}

static void test_patches_match_a_whole_frame(Fixture *fixture, gconstpointer unused)
{
    tm_test_point_at(fixture->widget, 2, 2);
    for (int i = 0; i < 4; i++) {
        tm_board_view_pan_by(fixture->view, i < 2 ? 97 : -83, i % 2 ? 71 : -64);
        tm_test_settle();
    }
    show(fixture, tm_test_scene_new_with_mark(TM_MARK_SCORED), TM_BOARD_STAY);
    g_autoptr(GBytes) whole = capture(fixture);
    tm_board_view_pan_by(fixture->view, 260, 150);
    tm_test_settle();
    tm_board_view_pan_by(fixture->view, -260, -150);
    g_autoptr(GBytes) panned = capture(fixture);
    g_assert_cmpuint(count_differences(whole, panned), <, 10);

    tm_board_view_set_overlay(fixture->view, tm_test_scene_new_busy());
    g_autoptr(GBytes) overlaid = capture(fixture);
    g_assert_cmpuint(count_differences(whole, overlaid), >, 1000);
    tm_board_view_set_overlay(fixture->view, NULL);
    g_autoptr(GBytes) restored = capture(fixture);
    g_assert_cmpuint(count_differences(whole, restored), <, 10);
}

static void test_lit_cell_and_dark_style(Fixture *fixture, gconstpointer unused)
{
    g_autoptr(GBytes) plain = capture(fixture);
    tm_board_view_set_lit_cell(fixture->view, &(TmCell){1, 1});
    g_autoptr(GBytes) lit = capture(fixture);
    g_assert_cmpuint(count_differences(plain, lit), >, 500);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_FORCE_DARK);
    g_autoptr(GBytes) dark = capture(fixture);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
    g_assert_cmpuint(count_differences(lit, dark), >, 100000);
}

static void test_animation(Fixture *fixture, gconstpointer unused)
{
    tm_board_view_set_scene(fixture->view, tm_test_scene_new_busy(), TM_BOARD_ANIMATE);
    g_assert_false(tm_board_view_is_moving(fixture->view));
    g_autoptr(GBytes) still = capture(fixture);

    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
    tm_board_view_set_scene(fixture->view, tm_test_scene_new_busy(), TM_BOARD_ANIMATE);
    g_assert_true(tm_board_view_is_moving(fixture->view));
    g_autoptr(GBytes) arrived = capture(fixture);
    g_assert_cmpuint(count_differences(still, arrived), <, 10);

    /* It may be emptied in the middle of a motion. */
    tm_board_view_set_scene(fixture->view, tm_test_scene_new_busy(), TM_BOARD_ANIMATE);
    show(fixture, NULL, TM_BOARD_ANIMATE);
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    add("/board-view/hover-and-click", test_hover_and_click);
    add("/board-view/drag", test_drag_pans);
    add("/board-view/wheel", test_wheel_zooms_about_the_pointer);
    add("/board-view/keys", test_keys);
    add("/board-view/follow", test_follows_the_action);
    add("/board-view/patches", test_patches_match_a_whole_frame);
    add("/board-view/lit-and-dark", test_lit_cell_and_dark_style);
    add("/board-view/animation", test_animation);
    return tm_test_app_run();
}
