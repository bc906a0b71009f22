/* The forms for declared rules, with real pointer and key events. The first test follows the manual. */
#include "app/shell/window.h"
#include "app/tiles/driver.h"
#include "app/tiles/picture-button.h"
#include "art/tile/tile-art.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/rule-templates.h"

#include <glib/gstdio.h>

/* Three roads with two wells each: a plain one for Red, one with an inn for Blue, and one with an inn that
 * Green never completes. */
static const char three_roads[] =
    "<scenario title='Three roads'>\n"
    "  <use tileset='base'/><use tileset='inns-cathedrals'/><use file='my-wells.xml'/>\n"
    "  <player color='red'/><player color='blue'/><player color='green'/>\n"
    "  <position turn='red'>\n"
    "    <tile at='0,2' type='my-wells/B' rotate='270'/><tile at='1,2' type='my-wells/A'/>\n"
    "    <tile at='0,1' type='my-wells/B' rotate='270'/><tile at='1,1' type='my-wells/A'/>\n"
    "    <tile at='-1,0' type='my-wells/A'/><tile at='0,0' type='my-wells/A'/>\n"
    "    <tile at='1,0' type='inns-cathedrals/O'/>\n"
    "    <figure at='1,2 road:E' type='follower' player='red'/>\n"
    "    <figure at='1,1 road:E' type='follower' player='blue'/>\n"
    "    <figure at='0,0 road:E' type='follower' player='green'/>\n"
    "  </position>\n"
    "  <play>\n"
    "    <turn tile='base/W'><place at='2,2'/></turn>\n"
    "    <turn tile='inns-cathedrals/N'><place at='2,1' rotate='180'/></turn>\n"
    "    <end/>\n"
    "  </play>\n"
    "</scenario>\n";

static GtkWindow *start(int width, int height)
{
    GtkWindow *window = tm_test_window_new(width, height);
    tm_test_key("<Alt>1");
    tm_drive_click_text(window, "New Tile Set");
    return window;
}

static void click(gpointer root, const char *name)
{
    tm_test_click(tm_test_find(root, name));
}

/* Scrolls to a control of a row by giving it the keyboard. */
static GtkWidget *reach(GtkWindow *window, const char *row, const char *name)
{
    GtkWidget *control = tm_test_find(tm_test_find(window, row), name);
    if (!gtk_widget_grab_focus(control))
        gtk_widget_child_focus(control, GTK_DIR_TAB_FORWARD);
    tm_test_settle();
    return control;
}

static void fill(GtkWindow *window, const char *row, const char *text)
{
    tm_test_click_at(reach(window, row, "control"), 8, 8, GDK_BUTTON_PRIMARY);
    tm_test_key("<Control>a");
    tm_test_type(text);
}

static void pick(GtkWindow *window, const char *row, const char *name, const char *choice)
{
    GtkWidget *control = reach(window, row, name);
    tm_drive_approach_and_click(control);
    tm_drive_choose(control, choice);
}

static void assert_has(GtkWindow *window, const char *xml)
{
    g_autofree char *text = g_strdelimit(g_strdup(tm_drive_text(window)), "\"", '\'');
    if (!strstr(text, xml))
        g_error("%s\nis not in\n%s", xml, text);
}

static void assert_sound(GtkWindow *window)
{
    g_autofree char *report = tm_problems_format(tm_set_model_get_problems(tm_drive_model(window)));
    g_assert_cmpstr(report, ==, "");
}

static TmTimeline *get_timeline(GtkWindow *window)
{
    return tm_workspace_get_timeline(tm_window_get_workspace(TM_WINDOW(window)));
}

static void declare_wells(GtkWindow *window)
{
    click(window, "tiles.rules");
    tm_drive_pick(window, "add_rule", "Symbol");
    tm_test_type("Well");
    click(tm_test_find(window, "symbol-icon"), "control");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(window, "well"));
    click(window, "well");
    tm_drive_take_picture(window, "rules-symbol");
    click(window, "all_rules");
    tm_drive_take_picture(window, "rules-list");
    tm_drive_click_text(window, "1 more for each Well on a road");
    tm_test_type("Wells");
    tm_test_key("Return");
    assert_has(window, "<symbol id='well' icon='well' name='Well'/>");
    /* Typing over the old name moves that attribute in some versions of GTK. */
    const TmXmlElement *value = tm_xml_child(tm_set_model_get_xml(tm_drive_model(window))->root, "value", 0);
    g_assert_cmpstr(tm_xml_get(value, "id"), ==, "wells");
    g_assert_cmpstr(tm_xml_get(value, "name"), ==, "Wells");
    assert_has(window, " on='road' add='count(well)'");
    g_assert_nonnull(strstr(tm_test_text(window, "rule_words"), "road"));
    tm_drive_take_picture(window, "rules-value");
}

static void draw_wells(GtkWindow *window)
{
    click(tm_test_find(window, "grid"), "picture");
    tm_drive_drag(window, TM_SIDE_W, tm_side_middle(TM_SIDE_E));
    tm_drive_add_symbol(window, "part_symbols", "Well");
    tm_drive_fill(window, "count", "4");
    click(window, "tiles.add");
    tm_drive_choose_edge(window, TM_SIDE_S, "Road");
    tm_drive_add_symbol(window, "part_symbols", "Well");
    tm_drive_fill(window, "count", "2");
    tm_drive_take_picture(window, "rules-tile");
}

static void test_wells(void)
{
    GtkWindow *window = start(1280, 800);
    g_autofree char *path = tm_test_scratch_path("my-wells.xml");
    g_autofree char *scenario = tm_test_scratch_file("roads.xml", three_roads);
    click(window, "tiles.details");
    tm_drive_fill(window, "set_name", "Wells");
    tm_drive_fill(window, "set_id", "my-wells");
    declare_wells(window);
    draw_wells(window);
    assert_sound(window);
    g_assert_true(tm_document_save(tm_drive_document(window), path, NULL));

    tm_test_window_open(window, scenario);
    g_assert_true(tm_timeline_is_ok(get_timeline(window)));
    g_assert_cmpint(tm_timeline_final_score(get_timeline(window), 0), ==, 5);
    g_assert_cmpint(tm_timeline_final_score(get_timeline(window), 1), ==, 10);
    g_assert_cmpint(tm_timeline_final_score(get_timeline(window), 2), ==, 0);

    tm_test_key("<Alt>1");
    click(window, "tiles.try");
    g_assert_nonnull(tm_test_lookup_text(window, "Trying Wells"));
    g_assert_true(tm_timeline_is_playable(get_timeline(window)));
    tm_drive_close(window);
}

static void test_formula(void)
{
    GtkWindow *window = start(1024, 600);
    tm_test_key("<Control>l");
    tm_drive_pick(window, "add_rule", "Value");
    fill(window, "value-add", "tyles");
    g_assert_nonnull(strstr(tm_test_text(tm_test_find(window, "value-add"), "problem"), "“tiles”"));
    tm_drive_take_picture(window, "rules-mistake");
    fill(window, "value-add", "2");
    pick(window, "value-add", "insert", "open edges");
    pick(window, "value-change", "control", "Multiply by");
    pick(window, "value-on", "control", "City");
    assert_has(window, "<value id='value1' on='city road' times='2 + open'/>");
    assert_sound(window);
    tm_test_key("<Control>z");
    g_assert_null(tm_test_lookup_text(tm_test_find(window, "value-on"), "City"));

    tm_test_key("<Control>l");
    tm_drive_pick(window, "add_rule", "Value");
    click(window, "rule.earlier");
    g_assert_cmpstr(tm_xml_get(tm_set_model_get_xml(tm_drive_model(window))->root->first_child, "id"), ==,
                    "value2");
    g_assert_cmpstr(tm_test_text(window, "rule_title"), ==, "value2");
    click(window, "rule.delete");
    g_assert_null(strstr(tm_drive_text(window), "value2"));
    g_assert_nonnull(tm_test_lookup(window, "declarations"));
    tm_drive_close(window);
}

static void test_terrain(void)
{
    GtkWindow *window = start(1024, 600);
    tm_test_key("<Control>l");
    tm_drive_pick(window, "add_rule", "Terrain");
    tm_test_type("Old Wood");
    tm_test_key("Tab");
    pick(window, "terrain-pattern", "control", "Water");
    pick(window, "terrain-claim", "control", "Nobody");
    assert_has(window, "id='old-wood' shape='area' pattern='water'");
    assert_has(window, "claim='none'");
    click(tm_test_find(window, "grid"), "picture");
    tm_drive_choose_edge(window, TM_SIDE_N, "Old Wood");
    tm_drive_assert_tile(window, "<old-wood sides='N'/>");
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 1024);
    tm_drive_pick(window, "filter_choices", "Old Wood");
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(tm_test_find(window, "search"))), ==, "old-wood");

    /* On its way, this id is that of a built-in terrain. */
    click(window, "tiles.rules");
    tm_drive_click_text(tm_test_find(window, "declarations"), "Old Wood");
    fill(window, "terrain-id", "roadside");
    tm_test_key("Escape");
    tm_drive_assert_tile(window, "<roadside sides='N'/>");
    tm_drive_close(window);
}

static void test_trigger(void)
{
    GtkWindow *window = start(1280, 800);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_FORCE_DARK);
    tm_test_key("<Control>l");
    tm_drive_pick(window, "add_rule", "Trigger");
    tm_test_type("The toll");
    tm_test_key("Return");
    pick(window, "trigger-when", "control", "A tile is placed");
    g_assert_null(tm_test_lookup(window, "trigger-on"));
    tm_test_click(reach(window, "form-points", "rule.delete"));
    pick(window, "form-trigger", "add_effect", "Offer a choice");
    fill(window, "branch-name", "Take the fee");
    fill(window, "points-amount", "2");
    pick(window, "form-branch", "add_effect", "Give tokens");
    tm_test_click(reach(window, "form-give", "rule.earlier"));
    assert_has(window,
               "<branch name='Take the fee'>\n        <give token='token1'/>\n        <points amount='2'/>");
    g_assert_cmpuint(tm_problems_count(tm_set_model_get_problems(tm_drive_model(window)), TM_SEVERITY_ERROR),
                     ==, 0);
    tm_drive_take_picture(window, "rules-trigger");
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
    tm_drive_close(window);
}

static guint64 get_look(GtkWindow *window)
{
    return tm_tile_art_key(tm_set_model_get_selected(tm_drive_model(window)));
}

static void take_picture_file(GtkWindow *window, const char *name, const char *text)
{
    g_autofree char *file = tm_test_scratch_file(name, text);
    tm_picture_button_take(TM_PICTURE_BUTTON(tm_test_find(window, "tile_picture")), file);
    tm_test_settle();
}

static void test_picture(void)
{
    GtkWindow *window = start(1280, 800);
    g_autofree char *folder = tm_test_scratch_path("set");
    g_autofree char *path = g_build_filename(folder, "set.xml", NULL);
    g_assert_cmpint(g_mkdir(folder, 0700), ==, 0);
    tm_drive_drag(window, TM_SIDE_W, tm_side_middle(TM_SIDE_E));
    g_assert_true(tm_document_save(tm_drive_document(window), path, NULL));
    guint64 drawn = get_look(window);

    take_picture_file(
        window, "art.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><path d='M0 0h9v9z'/></svg>");
    assert_has(window, "picture='art.svg'");
    take_picture_file(window, "art.svg",
                      "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>"
                      "<path d='M0 0h9v9H0z' fill='#eee'/><path d='M0 4h9v1H0z' fill='#a86'/></svg>");
    assert_has(window, "picture='art-2.svg'");
    assert_sound(window);
    g_assert_cmpuint(get_look(window), !=, drawn);

    TM_EDIT_TILE(tm_drive_model(window), tm_edit_set_tile_picture, "gone.png");
    tm_test_settle();
    g_assert_nonnull(strstr(tm_test_text(window, "picture_warning"), "is missing"));
    g_assert_cmpuint(get_look(window), ==, drawn);
    tm_test_click(reach(window, "tile_picture", "remove_picture"));
    g_assert_null(strstr(tm_drive_text(window), "picture="));
    take_picture_file(window, "damaged.svg", "<svg <");
    g_assert_null(strstr(tm_drive_text(window), "picture="));
    g_assert_nonnull(tm_test_lookup_text(window, "“damaged.svg” is not a picture"));
    tm_drive_close(window);
}

/* Showing a rule must not change it. */
static void show_every_rule(GtkWindow *window)
{
    TmSetModel *model = tm_drive_model(window);
    g_autofree char *before = g_strdup(tm_drive_text(window));
    for (TmRulePath path = {.depth = 1}; tm_set_model_find_rule(model, path); path.indexes[0]++) {
        tm_set_model_select_rule(model, path);
        g_assert_nonnull(tm_set_model_get_rule(model));
        g_assert_false(gtk_widget_has_css_class(tm_test_find(window, "rule_words"), "error"));
    }
    g_assert_cmpstr(tm_drive_text(window), ==, before);
}

static void test_every_rule(void)
{
    GtkWindow *window = start(1024, 600);
    TmSetModel *model = tm_drive_model(window);
    g_autofree char *blank = g_strdup(tm_drive_text(window));
    tm_test_key("<Control>l");
    for (guint i = 0; i < tm_rule_template_count(); i++) {
        TmRulePath path;
        tm_document_edit(tm_drive_document(window), blank);
        tm_set_model_apply(model, tm_edit_add_rule_template(tm_set_model_get_xml(model), i, NULL, &path));
        g_assert_nonnull(tm_xml_get(tm_set_model_find_rule(model, path), "name"));
        assert_sound(window);
        show_every_rule(window);
    }
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++) {
        tm_document_edit(tm_drive_document(window), tm_builtin_tile_set_text(*id));
        show_every_rule(window);
    }
    tm_drive_close(window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/tiles/rules/wells", test_wells);
    g_test_add_func("/tiles/rules/formula", test_formula);
    g_test_add_func("/tiles/rules/terrain", test_terrain);
    g_test_add_func("/tiles/rules/trigger", test_trigger);
    g_test_add_func("/tiles/rules/picture", test_picture);
    g_test_add_func("/tiles/rules/every-rule", test_every_rule);
    return tm_test_app_run();
}
