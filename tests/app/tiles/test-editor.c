/* The Tiles view, with real pointer and key events. */
#include "app/document/dialogs.h"
#include "app/shell/window.h"
#include "app/tiles/driver.h"
#include "formats/tileset/builtin.h"

#include <string.h>

static const char sample[] = "<tileset id='s' name='Inns &amp; Wells'>\n"
                             "  <!-- kept -->\n"
                             "  <tile id='A'>\n"
                             "    <city sides='N'/>\n"
                             "    <road sides='E W'/>\n"
                             "  </tile>\n"
                             "  <tile id='B' count='2'>\n"
                             "    <monastery/>\n"
                             "  </tile>\n"
                             "  <tile id='C'/>\n"
                             "</tileset>\n";

static GtkWindow *open_text(const char *text)
{
    g_autofree char *path = tm_test_scratch_file("set.xml", text);
    GtkWindow *window = tm_test_window_new(1024, 600);
    tm_test_window_open(window, path);
    return window;
}

static void assert_order(GtkWindow *window, const char *ids, const char *selected)
{
    TmSetModel *model = tm_drive_model(window);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < tm_set_model_count(model); i++)
        g_string_append(found, tm_set_model_get_tile(model, i)->id);
    g_assert_cmpstr(found->str, ==, ids);
    g_assert_cmpstr(tm_set_model_get_selected(model)->id, ==, selected);
}

static void go_to_line(GtkWindow *window, int line)
{
    if (!tm_test_lookup(window, "xml_pane"))
        tm_test_key("F9");
    tm_test_click(tm_test_find(window, "xml_pane"));
    tm_test_key("<Control>Home");
    for (int i = 1; i < line; i++)
        tm_test_key("Down");
    tm_test_key("End");
}

static void test_keyboard(void)
{
    GtkWindow *window = open_text(sample);
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 1024);
    g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(window)), <=, 600);
    tm_test_key("Right <Control>d");
    assert_order(window, "ABB2C", "B2");
    tm_test_key("<Alt>Up <Alt>Up");
    assert_order(window, "B2ABC", "B2");
    tm_test_key("Delete");
    assert_order(window, "ABC", "A");
    tm_test_key("<Control>r <Control>m");
    tm_drive_assert_tile(window, "<city sides='W'/><road sides='N S'/>");
    tm_test_key("<Control>t n c n e");
    tm_drive_assert_tile(window, "<city sides='N E'/>");

    while (tm_document_can_undo(tm_drive_document(window)))
        tm_test_key("<Control>z");
    g_assert_cmpstr(tm_drive_text(window), ==, sample);
    g_assert_false(tm_document_is_modified(tm_drive_document(window)));
    tm_drive_close(window);
}

static void test_strokes_and_forms(void)
{
    GtkWindow *window = open_text(sample);
    tm_drive_drag(window, TM_SIDE_E, tm_side_middle(TM_SIDE_W));
    tm_drive_pick(window, "ends", "Gate of city:N");
    g_assert_nonnull(strstr(tm_drive_text(window), "<road sides='E' to='city:N'/>"));
    tm_test_key("<Control>z <Control>z");

    tm_drive_drag(window, TM_SIDE_S, (TmPoint){.5, .1});
    tm_drive_assert_tile(
        window, "<city sides='N'/><road sides='E W'/><road sides='S' to='city:N' touches='road:E'/>");
    tm_test_key("<Control>z");
    tm_drive_drag(window, TM_SIDE_S, tm_side_middle(TM_SIDE_N));
    g_assert_nonnull(strstr(tm_drive_text(window), "<city sides='N S'/>"));
    tm_test_key("<Control>z");

    tm_drive_drag(window, TM_SIDE_S, tm_drive_find_part(window, "road:E"));
    const TmTile *tile = tm_set_model_get_selected(tm_drive_model(window));
    g_assert_cmpint(__builtin_popcount(tile->segments[tm_tile_segment_at_side(tile, 0, TM_SIDE_S)].links), ==,
                    2);
    tm_test_key("<Control>z");
    g_assert_cmpstr(tm_drive_text(window), ==, sample);

    tm_drive_click_tile(window, tm_drive_find_part(window, "field:S"));
    tm_drive_pick(window, "borders", "city:N");
    g_assert_true(tm_set_model_get_selected(tm_drive_model(window))->lists_fields);
    tm_drive_fill(window, "tile_id", "B");
    g_assert_true(gtk_widget_has_css_class(tm_test_find(window, "tile_id"), "error"));
    tm_test_type("2");
    assert_order(window, "B2BC", "B2");
    tm_drive_close(window);
}

static void test_typing(void)
{
    GtkWindow *window = open_text(sample);
    TmSetModel *model = tm_drive_model(window);
    go_to_line(window, 9);
    assert_order(window, "ABC", "B");
    g_assert_cmpuint(tm_set_model_get_segment(model), ==, 0);

    tm_test_type("<ro");
    g_assert_true(tm_set_model_is_broken(model));
    assert_order(window, "ABC", "B");
    g_assert_false(gtk_widget_is_sensitive(tm_test_find(window, "edge-N")));
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(tm_test_find(window, "xml_pane"), "road"));
    tm_test_key("Down");
    g_assert_nonnull(tm_test_lookup_text(window, "One piece of road"));
    tm_test_key("Return");
    tm_test_type(" sides='S' to='monastry'/>");
    tm_test_key("Escape");
    g_assert_false(tm_set_model_is_broken(model));
    tm_drive_take_picture(window, "tiles-problem");
    tm_test_click(tm_test_find(window, "fix"));
    tm_drive_assert_tile(window, "<monastery/><road sides='S' to='monastery'/>");
    g_assert_cmpuint(tm_problems_length(tm_set_model_get_problems(model)), ==, 0);
    tm_drive_close(window);
}

static void test_several_tiles(void)
{
    GtkWindow *window = open_text(sample);
    TmSetModel *model = tm_drive_model(window);
    tm_test_set_modifiers(GDK_CONTROL_MASK, TRUE);
    tm_test_click(tm_test_lookup_text(tm_test_find(window, "grid"), "C"));
    tm_test_set_modifiers(GDK_CONTROL_MASK, FALSE);
    g_assert_true(g_str_has_prefix(tm_test_text(window, "chosen_totals"), "2 kinds"));
    tm_drive_fill(window, "each_count", "7");
    tm_test_click(tm_test_find(window, "set_counts"));
    g_assert_cmpstr(tm_test_text(window, "chosen_totals"), ==, "2 kinds · 14 tiles");
    g_assert_cmpuint(tm_set_model_get_tile(model, 1)->count, !=, 7);

    tm_test_click(tm_test_find(window, "tiles.duplicate"));
    assert_order(window, "ABCA2C2", "A2");
    tm_test_click(tm_test_find(window, "tiles.delete"));
    assert_order(window, "ABC", "C");
    tm_test_click(tm_test_lookup_text(tm_test_find(window, "grid"), "A"));
    tm_test_key("<Control>a <Control>x");
    g_assert_cmpuint(tm_set_model_count(model), ==, 0);
    tm_test_key("<Control>v");
    TM_TEST_WAIT_UNTIL(tm_set_model_count(model) == 3);
    assert_order(window, "ABC", "A");
    tm_drive_close(window);
}

static gboolean is_within(GtkWindow *window, const char *name)
{
    graphene_rect_t box;
    return gtk_widget_compute_bounds(tm_test_find(window, name), GTK_WIDGET(window), &box) &&
           box.origin.y + box.size.height <= (float)gtk_widget_get_height(GTK_WIDGET(window));
}

static void test_laptop_screen(void)
{
    g_autofree char *path = tm_test_scratch_file("laptop.xml", sample);
    GtkWindow *window = tm_test_window_new(1366, 700);
    tm_test_window_open(window, path);
    g_assert_null(tm_test_lookup(window, "xml_pane"));
    tm_drive_click_tile(window, tm_drive_find_part(window, "road:E"));
    g_assert_true(is_within(window, "own_fields") && is_within(window, "part_form"));

    g_assert_false(gtk_check_button_get_active(GTK_CHECK_BUTTON(tm_test_find(window, "corners"))));
    TmSetModel *model = tm_drive_model(window);
    tm_set_model_apply(model, tm_edit_set_attribute(tm_set_model_get_xml(model), "rules", "barn"));
    g_assert_true(gtk_check_button_get_active(GTK_CHECK_BUTTON(tm_test_find(window, "corners"))));

    tm_test_click(tm_test_find(tm_test_find(window, "part_symbols"), "add_symbol"));
    TM_TEST_WAIT_UNTIL(tm_test_lookup(window, "inn"));
    g_assert_null(tm_test_lookup(window, "pennant"));
    tm_test_key("Escape");
    tm_drive_close(window);
}

static void test_problem_leads_to_tile(void)
{
    GtkWindow *window = open_text(
        "<tileset id='s' name='S'>\n<tile id='A'/>\n<tile id='B' count='x'><monastery/></tile>\n</tileset>");
    tm_drive_click_text(tm_test_find(window, "problem_list"), "Line 3");
    assert_order(window, "AB", "B");
    tm_drive_close(window);
}

static void test_broken_from_the_start(void)
{
    GtkWindow *window = open_text("<tileset id='s' name='S'><tile id='A'/></tileset");
    g_assert_nonnull(tm_test_lookup_text(window, "The XML Has a Mistake"));
    tm_test_key("<Control>t <Control>r <Control>i n <Control>i");
    go_to_line(window, 2);
    tm_test_type(">");
    assert_order(window, "A", "A");
    tm_test_click(tm_test_find(window, "picture"));
    tm_test_key("Delete");
    g_assert_nonnull(tm_test_lookup_text(window, "No Tiles Yet"));
    tm_drive_close(window);
}

static void test_builtin_filter_and_paste(void)
{
    GtkWindow *window = tm_test_window_new(1024, 600);
    tm_test_key("<Alt>1");
    tm_drive_click_text(window, tm_builtin_tile_set("base")->name);
    tm_test_key("<Control>r Delete <Control>f");
    g_assert_cmpstr(tm_drive_text(window), ==, tm_builtin_tile_set_text("base"));
    tm_test_type("CCCC");
    g_assert_cmpuint(g_list_model_get_n_items(
                         G_LIST_MODEL(gtk_grid_view_get_model(GTK_GRID_VIEW(tm_test_find(window, "grid"))))),
                     ==, 1);
    tm_test_click(tm_test_find(window, "picture"));
    tm_test_key("<Control>c");

    tm_drive_click_text(window, "Edit a Copy");
    g_assert_cmpstr(tm_set_model_get_set(tm_drive_model(window))->id, ==, "copy-of-base-game");
    g_assert_true(tm_set_model_can_edit(tm_drive_model(window)));
    tm_test_key("<Control>n <Control>v");
    TM_TEST_WAIT_UNTIL(tm_set_model_count(tm_drive_model(window)) == 2);
    tm_drive_assert_tile(window, "<city sides='N E S W' symbols='pennant'/>");
    tm_drive_close(window);
}

static void test_reorder_by_dragging(void)
{
    GtkWindow *window = open_text(sample);
    tm_test_drag(tm_test_find(window, "picture"), 40, 40, 40, 160);
    TM_TEST_WAIT_UNTIL(tm_document_is_modified(tm_drive_document(window)));
    assert_order(window, "BCA", "A");
    tm_drive_close(window);
}

static void answer(GtkWindow *window, const char *button)
{
    tm_drive_click_text(tm_test_wait_for_dialog(window), button);
    tm_test_take_keyboard(window);
}

static void test_questions(void)
{
    GtkWindow *window = open_text(sample);
    tm_test_key("Delete <Control>n");
    answer(window, "Cancel");
    assert_order(window, "BC", "B");

    g_free(tm_test_scratch_file("set.xml", "<tileset id='t' name='T'><tile id='Z'/></tileset>"));
    TM_TEST_WAIT_UNTIL(tm_test_lookup(window, "reload_button"));
    tm_test_key("<Control>s");
    answer(window, "Cancel");
    tm_test_click(tm_test_find(window, "reload_button"));
    assert_order(window, "Z", "Z");

    tm_test_key("<Control>t");
    tm_test_window_free(window);
    window = tm_test_window_new(1024, 600);
    tm_window_offer_drafts(TM_WINDOW(window));
    tm_test_wait_for_dialog(window);
    tm_test_key("Return");
    g_assert_cmpuint(tm_set_model_count(tm_drive_model(window)), ==, 2);
    tm_drive_close(window);
}

static graphene_rect_t locate_tile(GtkWindow *window)
{
    graphene_rect_t box;
    tm_test_settle();
    g_assert_true(gtk_widget_compute_bounds(gtk_widget_get_first_child(tm_test_find(window, "canvas")),
                                            GTK_WIDGET(window), &box));
    return box;
}

static void test_problems_leave_the_tile_still(void)
{
    g_autoptr(GString) faulty = g_string_new(sample);
    g_string_replace(faulty, "<tile id='C'/>",
                     "<tile id='C' count='x' symbols='inn'><road sides='S' to='monastry'/></tile>", 1);
    GtkWindow *window = open_text(sample);
    for (guint with_xml = 0; with_xml < 2; with_xml++) {
        graphene_rect_t before = locate_tile(window);
        tm_document_edit(tm_drive_document(window), faulty->str);
        tm_test_wait_for_text(window, "Line 10");
        graphene_rect_t after = locate_tile(window);
        g_assert_true(graphene_rect_equal(&before, &after));
        tm_document_edit(tm_drive_document(window), sample);
        tm_test_key("F9");
    }
    tm_drive_close(window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/tiles/keyboard", test_keyboard);
    g_test_add_func("/tiles/strokes-and-forms", test_strokes_and_forms);
    g_test_add_func("/tiles/typing", test_typing);
    g_test_add_func("/tiles/problem-leads-to-tile", test_problem_leads_to_tile);
    g_test_add_func("/tiles/broken-from-the-start", test_broken_from_the_start);
    g_test_add_func("/tiles/builtin-filter-and-paste", test_builtin_filter_and_paste);
    g_test_add_func("/tiles/reorder-by-dragging", test_reorder_by_dragging);
    g_test_add_func("/tiles/questions", test_questions);
    g_test_add_func("/tiles/several-tiles", test_several_tiles);
    g_test_add_func("/tiles/laptop-screen", test_laptop_screen);
    g_test_add_func("/tiles/problems-leave-the-tile-still", test_problems_leave_the_tile_still);
    return tm_test_app_run();
}
