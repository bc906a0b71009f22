/* The forms for declared rules, with real pointer and key events. The first test follows the manual. */
#include "app/board/board-view.h"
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

/* Scrolls to a control by giving it the keyboard. `owner` is its line or group, or NULL. */
static GtkWidget *reach(GtkWindow *window, const char *owner, const char *name)
{
    GtkWidget *form = tm_test_find(window, "rule_form");
    GtkWidget *control = tm_test_find(owner ? tm_test_find(form, owner) : form, name);
    if (!gtk_widget_grab_focus(control))
        gtk_widget_child_focus(control, GTK_DIR_TAB_FORWARD);
    tm_test_settle();
    return control;
}

static void fill(GtkWindow *window, const char *name, const char *text)
{
    tm_test_click_at(reach(window, NULL, name), 8, 8, GDK_BUTTON_PRIMARY);
    tm_test_key("<Control>a");
    tm_test_type(text);
}

static GtkWidget *wait_for_choices(GtkWindow *window)
{
    TM_TEST_WAIT_UNTIL(tm_test_lookup(tm_test_find(window, "rule_form"), "GtkPopover"));
    tm_test_settle();
    return tm_test_find(tm_test_find(window, "rule_form"), "GtkPopover");
}

static GtkWidget *open_blank(GtkWindow *window, const char *line, const char *blank)
{
    tm_drive_approach_and_click(reach(window, line, blank));
    return wait_for_choices(window);
}

/* Scrolls to it in the same way. */
static void click_choice(GtkWidget *popover, const char *text)
{
    GtkWidget *label = tm_test_lookup_text(popover, text);
    if (!label)
        g_error("“%s” is not offered", text);
    GtkWidget *button = gtk_widget_get_ancestor(label, GTK_TYPE_LIST_BOX_ROW);
    button = button ? button : gtk_widget_get_ancestor(label, GTK_TYPE_BUTTON);
    gtk_widget_grab_focus(button);
    tm_test_settle();
    tm_test_click(button);
}

static void pick(GtkWindow *window, const char *line, const char *blank, const char *choice)
{
    click_choice(open_blank(window, line, blank), choice);
}

/* Into the entry of the blank that is open. */
static void type_in_blank(GtkWindow *window, const char *entry, const char *text, const char *key)
{
    tm_drive_fill(window, entry, text);
    tm_test_key(key);
}

static void add_rule(GtkWindow *window, const char *kind, const char *name)
{
    if (!tm_test_lookup(window, "add_rule"))
        tm_test_key("<Control>l");
    GtkWidget *button = tm_test_find(window, "add_rule");
    gtk_widget_grab_focus(button);
    tm_test_settle();
    tm_test_click(button);
    TM_TEST_WAIT_UNTIL(tm_test_lookup(button, "search-kinds"));
    tm_test_settle();
    gtk_widget_grab_focus(tm_test_find(button, kind));
    tm_test_settle();
    click(button, kind);
    TM_TEST_WAIT_UNTIL(tm_test_lookup(window, "rule_form"));
    tm_test_type(name);
    if (*name)
        tm_test_key("Return");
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
    add_rule(window, "symbol", "Well");
    click(tm_test_find(window, "rule_form"), "icon");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(window, "well"));
    tm_test_settle();
    tm_test_type("wel");
    TM_TEST_WAIT_UNTIL(!tm_test_lookup(window, "anchor"));
    tm_test_key("Return");
    tm_drive_take_picture(window, "rules-symbol");
    click(window, "all_rules");
    tm_drive_take_picture(window, "rules-list");
    tm_drive_click_text(window, "Bonus on a road");
    tm_test_wait_for_dialog(window);
    tm_test_type("Wells");
    tm_test_key("Return");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(window, "rule_form"));
    tm_test_take_keyboard(window);
    assert_has(window, "<symbol id='well' icon='well' name='Well'/>");
    assert_has(window, "<value id='wells' name='Wells' on='road' add='count(well)'/>");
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

static void test_escape_after_click(void)
{
    GtkWindow *window = start(1024, 600);
    add_rule(window, "symbol", "Millstone");
    click(window, "all_rules");
    tm_drive_click_text(tm_test_find(window, "rule_list"), "Millstone");
    g_assert_nonnull(tm_test_lookup(window, "rule_form"));
    tm_test_key("Escape");
    g_assert_null(tm_test_lookup(window, "rule_form"));
    tm_drive_close(window);
}

static void test_formula(void)
{
    GtkWindow *window = start(1024, 600);
    add_rule(window, "value", "");
    GtkWidget *choices = open_blank(window, "value", "add");
    tm_drive_fill(window, "formula", "tyles");
    g_assert_nonnull(tm_test_lookup_text(choices, "“tiles”"));
    tm_drive_fill(window, "formula", "2");
    click_choice(choices, "open edges");
    click_choice(choices, "How many of a symbol it has");
    click_choice(choices, "pennant");
    tm_test_key("Escape");
    g_assert_nonnull(
        tm_test_lookup_text(reach(window, "value", "add"), "2 for each open edge plus 1 for each pennant"));
    pick(window, "value", "change", "Multiply by");
    pick(window, "value", "on", "a city");
    tm_test_key("Escape");
    assert_has(window, "<value id='value1' on='road city' times='2 * open + count(pennant)'/>");
    tm_test_key("<Control>z");
    g_assert_null(tm_test_lookup_text(reach(window, "value", "on"), "city"));

    add_rule(window, "value", "");
    click(window, "rule.earlier");
    g_assert_cmpstr(tm_xml_get(tm_set_model_get_xml(tm_drive_model(window))->root->first_child, "id"), ==,
                    "value2");
    g_assert_cmpstr(tm_test_text(window, "rule_title"), ==, "Value 2");
    click(window, "rule.delete");
    g_assert_null(strstr(tm_drive_text(window), "value2"));
    g_assert_nonnull(tm_test_lookup(window, "declarations"));
    tm_drive_close(window);
}

static void test_tolls(void)
{
    GtkWindow *window = start(1024, 600);
    add_rule(window, "trigger", "Tolls");
    GtkWidget *choices = open_blank(window, "trigger", "for");
    g_assert_null(tm_test_lookup(choices, "owner"));
    g_assert_null(tm_test_lookup(choices, "opponents"));
    click_choice(choices, "each player with the majority");
    g_assert_nonnull(tm_test_lookup_text(tm_test_find(window, "trigger"), "will"));
    pick(window, "points 0", "more", "For");
    click_choice(wait_for_choices(window), "each of their opponents");
    pick(window, "points 0", "more", "Only if");
    choices = wait_for_choices(window);
    click_choice(choices, "Everyone’s followers");
    gtk_widget_grab_focus(tm_test_find(choices, "or"));
    tm_test_key("Return");
    tm_drive_fill(window, "search-pieces", "majo");
    TM_TEST_WAIT_UNTIL(!tm_test_lookup(choices, "tiles"));
    click_choice(choices, "has the majority");
    tm_test_key("Escape");
    assert_has(window, "<points amount='1' for='opponents' if='followers or majority'/>");
    assert_sound(window);
    tm_drive_close(window);
}

static void add_ready_made(GtkWindow *window, const char *title)
{
    click_choice(GTK_WIDGET(window), title);
    tm_test_wait_for_dialog(window);
    tm_test_key("Return");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(window, "rule_form"));
    tm_test_take_keyboard(window);
}

static void test_tokens(void)
{
    GtkWindow *window = start(1024, 600);
    TmSetModel *model = tm_drive_model(window);
    const TmRuleTemplate *recipe = tm_rule_templates;
    while (!g_str_equal(recipe->title, "Tokens from a city"))
        recipe++;
    tm_set_model_apply(model, tm_edit_add_rule_template(tm_set_model_get_xml(model), recipe,
                                                        TM_NAMES("", "Bell", "Chime"), &(TmRulePath){0}));
    assert_has(window, "<token id='chime' name='Chime' icon='bell'/>");
    tm_test_key("<Control>l");
    add_ready_made(window, "The most tokens");
    assert_has(window, "most(chime)");

    GtkWidget *choices = open_blank(window, "points 0", "amount");
    click(choices, "A loss in place of a gain");
    assert_has(window, "amount='-(10)'");
    click(choices, "A loss in place of a gain");
    assert_has(window, "amount='10'");
    click(choices, "A loss in place of a gain");
    tm_test_key("Return");
    TM_TEST_WAIT_UNTIL(!tm_test_lookup(tm_test_find(window, "rule_form"), "GtkPopover"));
    assert_has(window, "amount='-(10)'");
    tm_drive_close(window);
}

static void test_own_symbol(void)
{
    GtkWindow *window = start(1024, 600);
    tm_document_edit(tm_drive_document(window),
                     "<tileset id='x'><symbol id='hive' name='Hive'/><value id='a' add='count(hive)'/>"
                     "<tile id='A'><field sides='N E S W' symbols='hive'/></tile></tileset>");
    tm_test_key("<Control>l");
    add_ready_made(window, "Bonus in a field");
    assert_has(window, "on='field' add='count(hive)'");
    click_choice(open_blank(window, "value", "add"), "The hives on its tiles");
    assert_has(window, "count(hive) + sum(its-tiles, count(hive))");
    assert_has(window, "<select id='its-tiles' what='tiles' from='feature'/>");
    tm_test_key("Escape");
    assert_sound(window);
    tm_drive_close(window);
}

static void test_fix_keeps_the_rule_open(void)
{
    GtkWindow *window = start(1280, 800);
    TmSetModel *model = tm_drive_model(window);
    tm_document_edit(
        tm_drive_document(window),
        "<tileset id='x'><symbol id='hive' name='Hive'/><value id='a' on='road' add='count(hive)'/>"
        "<tile id='A'><field sides='N E S W' symbols='hive'/></tile></tileset>");
    tm_test_key("<Control>l");
    tm_set_model_select_rule(model, (TmRulePath){1, {1}});
    tm_document_splice(tm_drive_document(window), &tm_problems_get(tm_set_model_get_problems(model), 0)->fix);
    assert_has(window, "add='sum(its-tiles, count(hive))'");
    assert_sound(window);
    g_assert_cmpstr(tm_xml_get(tm_set_model_get_rule(model), "id"), ==, "a");

    /* From another rule, it shows the one that it has changed. */
    tm_test_key("<Control>z");
    tm_set_model_select_rule(model, (TmRulePath){1, {0}});
    tm_document_splice(tm_drive_document(window), &tm_problems_get(tm_set_model_get_problems(model), 0)->fix);
    g_assert_cmpstr(tm_xml_get(tm_set_model_get_rule(model), "id"), ==, "a");

    tm_set_model_select_rule(model, (TmRulePath){0});
    tm_test_settle();
    g_assert_nonnull(tm_test_lookup_text(tm_test_find(window, "declarations"), "The feature’s tiles"));
    g_assert_null(tm_test_lookup_text(tm_test_find(window, "declarations"), "its-tiles"));
    tm_drive_close(window);
}

static void test_new_ban(void)
{
    GtkWindow *window = start(1280, 800);
    add_rule(window, "forbid", "");
    g_assert_cmpstr(tm_test_text(window, "rule_title"), ==, "Ban 1");
    tm_drive_close(window);
}

static void test_terrain(void)
{
    GtkWindow *window = start(1024, 600);
    add_rule(window, "terrain", "Old Wood");
    pick(window, NULL, "pattern", "Water");
    pick(window, NULL, "claim", "nobody");
    tm_test_key("Escape");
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
    fill(window, "id", "roadside");
    tm_test_key("Escape");
    tm_drive_assert_tile(window, "<roadside sides='N'/>");
    tm_drive_close(window);
}

static void test_trigger(void)
{
    GtkWindow *window = start(1280, 800);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_FORCE_DARK);
    add_rule(window, "trigger", "The toll");
    pick(window, "trigger", "when", "When a tile is placed");
    g_assert_null(tm_test_lookup(tm_test_find(window, "trigger"), "on"));
    open_blank(window, "trigger", "symbol");
    type_in_blank(window, "new", "Toll gate", "Return");
    pick(window, "points 0", "more", "Delete");
    pick(window, "trigger add", "add", "Offer a choice");
    open_blank(window, "branch 0.0", "name");
    type_in_blank(window, "words", "Take the fee", "Escape");
    open_blank(window, "points 0.0.0", "amount");
    type_in_blank(window, "formula", "2", "Escape");
    pick(window, "branch 0.0 add", "add", "Give tokens");
    pick(window, "give 0.0.1", "more", "Move Up");
    assert_has(window, "when='placed' name='The toll' symbol='toll-gate'");
    assert_has(window,
               "<branch name='Take the fee'>\n        <give token='token1'/>\n        <points amount='2'/>");
    g_assert_cmpuint(tm_problems_count(tm_set_model_get_problems(tm_drive_model(window)), TM_SEVERITY_ERROR),
                     ==, 0);
    tm_drive_take_picture(window, "rules-trigger");
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
    tm_drive_close(window);
}

/* Gives a new tile the symbol, on the part that the edge makes or else on the tile itself. */
static void add_tile_with(GtkWindow *window, const char *symbol, const char *edge)
{
    click(window, "tiles.add");
    if (edge)
        tm_drive_choose_edge(window, TM_SIDE_N, edge);
    tm_drive_add_symbol(window, edge ? "part_symbols" : "tile_symbols", symbol);
}

/* The scenario's own checks say what the published rule does. */
static void assert_plays(GtkWindow *window, const char *name, const char *position, const char *play)
{
    g_autofree char *set = tm_test_scratch_path(name);
    g_autofree char *text = g_strdup_printf(
        "<scenario><use tileset='base'/><use file='%s'/><player color='red'/><player color='blue'/>"
        "<position turn='red'>%s</position><play>%s</play></scenario>",
        name, position, play);
    g_autofree char *scenario = tm_test_scratch_file("game.xml", text);
    g_assert_true(tm_document_save(tm_drive_document(window), set, NULL));
    tm_test_window_open(window, scenario);
    TmScenarioModel *model = tm_workspace_get_scenario(tm_window_get_workspace(TM_WINDOW(window)));
    g_autofree char *report = tm_problems_format(tm_scenario_model_get_problems(model));
    g_assert_cmpstr(report, ==, "");
    g_assert_cmpuint(tm_timeline_n_checks(get_timeline(window)), >, 0);
    tm_drive_close(window);
}

static void test_festival(void)
{
    GtkWindow *window = start(1280, 800);
    add_rule(window, "action", "Celebrate");
    pick(window, "action", "more", "Symbol");
    wait_for_choices(window);
    type_in_blank(window, "new", "Festival", "Return");
    pick(window, "points 0", "more", "Delete");
    pick(window, "action add", "add", "Send figures home");
    pick(window, "return 0", "whose", "of their own");
    pick(window, "return 0", "from", "anywhere");
    pick(window, "return 0", "figure", "any figure");
    tm_test_key("Escape");
    fill(window, "text", "Take a figure back.");
    assert_has(window, "text='Take a figure back.'");
    tm_drive_take_picture(window, "rules-sentence");
    add_tile_with(window, "Festival", NULL);
    assert_sound(window);
    assert_plays(
        window, "festival.xml",
        "<tile at='0,0' type='base/D'/><figure at='0,0 road:E' type='follower' player='red'/>"
        "<figure at='0,0 city:N' type='follower' player='blue'/>",
        "<turn tile='my-tiles/B'><place at='0,1'/><refused><celebrate figure='0,0 city:N'/></refused>"
        "<celebrate figure='0,0 road:E'/></turn><expect player='red' followers='7'/><expect player='blue' "
        "followers='6'/>");
}

static void test_windmill(void)
{
    GtkWindow *window = start(1280, 800);
    add_rule(window, "figure", "Windmill");
    tm_test_click(reach(window, NULL, "follower"));
    pick(window, NULL, "on", "a field");
    tm_test_key("Escape");
    open_blank(window, NULL, "completed");
    type_in_blank(window, "formula", "9", "Escape");
    pick(window, NULL, "final", "The feature’s tiles");
    tm_test_key("Escape");
    open_blank(window, NULL, "area");
    type_in_blank(window, "new", "Sails", "Return");
    reach(window, "cells", "0,4");
    click(window, "0,2");
    click(window, "0,-2");
    click(window, "2,0");
    gtk_widget_grab_focus(tm_test_find(window, "-2,0"));
    tm_test_key("space");
    assert_has(window, "cells='..#.. ..#.. ##### ..#.. ..#..'");
    g_assert_cmpstr(tm_test_text(window, "selected"), !=, "Selected here: 0");
    tm_drive_take_picture(window, "rules-area");
    click(tm_test_find(window, "grid"), "picture");
    tm_drive_fill(window, "count", "10");
    assert_sound(window);
    g_autoptr(GString) tiles = g_string_new(NULL);
    for (const char *const *cell =
             TM_NAMES("-2,0", "-1,0", "1,0", "2,0", "0,1", "0,2", "0,-1", "1,1", "-1,1", "1,-1");
         *cell; cell++)
        g_string_append_printf(tiles, "<tile at='%s' type='my-tiles/A'/>", *cell);
    assert_plays(window, "windmill.xml", tiles->str,
                 "<turn tile='base/B'><place at='0,0'/><deploy figure='windmill' "
                 "on='field:N'/></turn><expect player='red' score='0'/>"
                 "<turn tile='base/B'><place at='0,-2'/></turn><expect player='red' score='9'/>");
}

static void add_count(GtkWidget *choices, const char *symbol)
{
    click_choice(choices, "How many of a symbol it has");
    click_choice(choices, symbol);
}

static void test_family_feud(void)
{
    GtkWindow *window = start(1280, 800);
    add_rule(window, "symbol", "Lion");
    add_rule(window, "symbol", "Eagle");
    add_rule(window, "select", "Feuding city");
    pick(window, "select", "what", "feature");
    pick(window, "select", "from", "on the new tile");
    pick(window, "select", "more", "For which");
    add_count(wait_for_choices(window), "lion");
    add_count(wait_for_choices(window), "eagle");
    tm_test_key("Escape");
    assert_has(window, "where='count(lion) and count(eagle)'");

    add_rule(window, "forbid", "Feud");
    pick(window, "forbid", "what", "A tile may not be placed");
    pick(window, "forbid", "more", "Only if");
    click_choice(wait_for_choices(window), "How many things a selection holds");
    click_choice(wait_for_choices(window), "Feuding city");
    tm_test_key("Escape");
    fill(window, "reason", "The families would fight.");
    add_tile_with(window, "Lion", "City");
    tm_drive_fill(window, "count", "2");
    add_tile_with(window, "Eagle", "City");
    assert_sound(window);
    assert_plays(window, "feud.xml", "<tile at='0,0' type='my-tiles/B'/>",
                 "<turn tile='my-tiles/C'><refused rule='my-tiles.feud'><place at='0,-1' "
                 "rotate='180'/></refused><place at='1,0'/></turn>"
                 "<turn tile='my-tiles/B'><place at='0,-1' rotate='180'/></turn>");
}

static void test_sample_board(void)
{
    GtkWindow *window = start(1024, 600);
    add_rule(window, "select", "Near");
    pick(window, "select", "what", "tile");
    pick(window, "select", "from", "anywhere");
    g_assert_cmpstr(tm_test_text(window, "selected"), ==, "Selected here: 24");
    pick(window, "select", "from", "on the new tile");
    TmBoardView *board = TM_BOARD_VIEW(tm_test_find(tm_test_find(window, "sample"), "board"));
    click(window, "another_board");
    TmCell cell = g_array_index(tm_board_view_get_scene(board)->tiles, TmLaidTile, 5).cell;
    graphene_point_t point = tm_board_view_locate(board, tm_spot_of_cell(cell));
    tm_test_click_at(GTK_WIDGET(board), point.x, point.y, GDK_BUTTON_PRIMARY);
    g_assert_cmpstr(tm_test_text(window, "selected"), ==, "Selected here: 1");
    const TmMark *mark = &g_array_index(tm_board_view_get_scene(board)->marks, TmMark, 0);
    g_assert_true(tm_cell_equal(g_array_index(mark->spots, TmSpot, 0).cell, cell));
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 1024);
    tm_drive_close(window);
}

static void test_sample_neutral(void)
{
    GtkWindow *window = start(1280, 800);
    add_rule(window, "neutral", "Pedlar");
    add_rule(window, "select", "Stall");
    pick(window, "select", "what", "tile");
    pick(window, "select", "from", "Pedlar");
    g_assert_cmpstr(tm_test_text(window, "selected"), ==, "Selected here: 1");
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
    GtkWidget *remove = tm_test_find(tm_test_find(window, "tile_picture"), "remove_picture");
    gtk_widget_grab_focus(remove);
    tm_test_settle();
    tm_test_click(remove);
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

static gboolean is_sampled(void)
{
    static guint asked;
    return g_test_thorough() || asked++ % 8 == 0;
}

static void test_every_rule(void)
{
    GtkWindow *window = start(1024, 600);
    TmSetModel *model = tm_drive_model(window);
    g_autofree char *blank = g_strdup(tm_drive_text(window));
    tm_test_key("<Control>l");
    for (const TmRuleTemplate *recipe = tm_rule_templates; recipe->title; recipe++) {
        TmRulePath path;
        tm_document_edit(tm_drive_document(window), blank);
        tm_set_model_apply(model, tm_edit_add_rule_template(tm_set_model_get_xml(model), recipe,
                                                            TM_NAMES("", "", ""), &path));
        g_assert_nonnull(tm_xml_get(tm_set_model_find_rule(model, path), "name"));
        assert_sound(window);
        /* The next edit then takes the rule away from under the focus. */
        tm_set_model_select_rule(model, path);
        if (is_sampled())
            show_every_rule(window);
    }
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++) {
        if (!is_sampled())
            continue;
        tm_document_edit(tm_drive_document(window), tm_builtin_tile_set_text(*id));
        show_every_rule(window);
    }
    tm_drive_close(window);
}

static GtkWindow *start_trigger(void)
{
    GtkWindow *window = start(1280, 800);
    click(window, "tiles.rules");
    click(window, "add_rule");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(window, "search-kinds"));
    tm_test_type("trigg");
    g_assert_null(tm_test_lookup(tm_test_find(window, "add_rule"), "symbol"));
    tm_test_key("Return");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(window, "rule_form"));
    return window;
}

static void test_searching(void)
{
    GtkWindow *window = start_trigger();
    GtkWidget *choices = open_blank(window, "trigger", "when");
    g_assert_nonnull(tm_test_lookup_text(choices, "Placing and Deploying"));
    tm_test_type("end game");
    g_assert_null(tm_test_lookup_text(choices, "Placing and Deploying"));
    g_assert_nonnull(tm_test_lookup_text(choices, "The End"));
    tm_test_key("Return");
    assert_has(window, "when='end'");

    choices = open_blank(window, "trigger add", "add");
    tm_test_type("zzz");
    g_assert_nonnull(tm_test_lookup_text(choices, "Nothing"));
    tm_test_key("Return Escape");
    choices = open_blank(window, "trigger add", "add");
    g_assert_nonnull(tm_test_lookup_text(choices, "Points and Turns"));
    tm_test_type("miss");
    tm_test_key("Return");
    assert_has(window, "<skip-turn");
    tm_drive_close(window);
}

static void test_click_beside_a_list(void)
{
    GtkWindow *window = start_trigger();
    GtkWidget *choices = open_blank(window, "points 0", "amount");
    tm_test_type("7");
    click(tm_test_find(window, "trigger"), "when");
    g_assert_false(gtk_widget_get_visible(choices));
    assert_has(window, "amount='7'");
    choices = wait_for_choices(window);
    click(tm_test_find(window, "trigger"), "when");
    g_assert_false(gtk_widget_get_visible(choices));

    open_blank(window, "points 0", "amount");
    tm_test_type("8");
    click(window, "tiles.details");
    g_assert_nonnull(tm_test_lookup(window, "set_name"));
    assert_has(window, "amount='8'");

    click(window, "tiles.rules");
    tm_drive_click_text(tm_test_find(window, "declarations"), "Trigger");
    open_blank(window, "points 0", "amount");
    click(tm_test_find(window, "grid"), "picture");
    g_assert_nonnull(tm_test_lookup(window, "canvas"));
    tm_drive_close(window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/tiles/rules/wells", test_wells);
    g_test_add_func("/tiles/rules/formula", test_formula);
    g_test_add_func("/tiles/rules/escape-after-click", test_escape_after_click);
    g_test_add_func("/tiles/rules/tolls", test_tolls);
    g_test_add_func("/tiles/rules/tokens", test_tokens);
    g_test_add_func("/tiles/rules/own-symbol", test_own_symbol);
    g_test_add_func("/tiles/rules/fix-keeps-the-rule-open", test_fix_keeps_the_rule_open);
    g_test_add_func("/tiles/rules/new-ban", test_new_ban);
    g_test_add_func("/tiles/rules/terrain", test_terrain);
    g_test_add_func("/tiles/rules/trigger", test_trigger);
    g_test_add_func("/tiles/rules/festival", test_festival);
    g_test_add_func("/tiles/rules/windmill", test_windmill);
    g_test_add_func("/tiles/rules/family-feud", test_family_feud);
    g_test_add_func("/tiles/rules/sample-board", test_sample_board);
    g_test_add_func("/tiles/rules/sample-neutral", test_sample_neutral);
    g_test_add_func("/tiles/rules/picture", test_picture);
    g_test_add_func("/tiles/rules/every-rule", test_every_rule);
    g_test_add_func("/rules/searching", test_searching);
    g_test_add_func("/rules/click-beside-a-list", test_click_beside_a_list);
    return tm_test_app_run();
}
