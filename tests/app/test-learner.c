/* What the Lab shows of a game: its turns, its tiles, and one thing at a time on the board. */
#include "app/lab.h"
#include "explain/ledger.h"
#include "explain/step.h"

#define SETUP \
    "<scenario format='1'><use tileset='base'/><player color='red' score='2'/><player color='blue'/>"
/* The junction in the middle ends two roads, and Red has a thief on each. */
#define TWO_ROADS                                                                                          \
    SETUP "<position><tile at='0,0' type='base/A' rotate='270'/><tile at='0,1' type='base/B'/><tile "      \
          "at='1,1' type='base/B'/>"                                                                       \
          "<tile at='2,1' type='base/B'/><tile at='2,0' type='base/A' rotate='90'/>"                       \
          "<figure at='0,0 road:E' type='follower' player='red'/><figure at='2,0 road:W' type='follower' " \
          "player='red'/></position>"
#define JUNCTION "<turn tile='base/W'><place at='1,0' rotate='180'/></turn>"

static const TmScene *scene_of(const TmTestLab *lab)
{
    return tm_board_view_get_scene(tm_test_lab_board(lab));
}

static gboolean shows_mark(const TmTestLab *lab, TmMarkKind kind)
{
    for (guint i = 0; i < scene_of(lab)->marks->len; i++)
        if (g_array_index(scene_of(lab)->marks, TmMark, i).kind == kind)
            return TRUE;
    return FALSE;
}

static void test_turns_and_words(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_lab_open_text(&lab, "roads.xml",
                          TWO_ROADS "<play>" JUNCTION
                                    "<turn tile='base/U'><place at='0,2'/></turn><end/></play></scenario>");
    TmTimeline *timeline = tm_test_lab_timeline(&lab);
    g_assert_true(tm_timeline_is_ok(timeline));
    g_assert_cmpuint(tm_test_lab_count_rows(&lab), ==, 4);
    tm_test_key("Right");
    g_assert_cmpuint(tm_test_lab_count_rows(&lab), ==, 4 + 3);
    g_assert_nonnull(tm_test_lookup_text(lab.window, "draws the tile “3 × Road”"));
    g_assert_null(tm_test_lookup_text(lab.window, "tile.draw"));
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.details", NULL);
    g_assert_nonnull(tm_test_lookup_text(lab.window, "draws the tile base/W"));
    g_assert_nonnull(tm_test_lookup_text(lab.window, "tile.draw"));

    g_autoptr(TmExplanation) first = tm_explain_step(timeline, tm_timeline_step(timeline, 3));
    g_autoptr(TmExplanation) second = tm_explain_step(timeline, tm_timeline_step(timeline, 4));
    g_assert_cmpstr(first->line, !=, second->line);
    g_assert_cmpstr(tm_text_plain(first->text), !=, tm_text_plain(second->text));
    g_autoptr(GArray) ledger = tm_ledger_new(timeline, tm_timeline_main_line(timeline)->last);
    g_assert_cmpuint(ledger->len, ==, 2);
    g_assert_cmpint(g_array_index(ledger, TmLedgerRow, 0).points[0], ==, 2);
    g_assert_cmpstr(g_array_index(ledger, TmLedgerRow, 1).title, ==, "Road");
    g_assert_cmpint(g_array_index(ledger, TmLedgerRow, 1).points[0], ==, 4);

    GtkWidget *coming = gtk_widget_get_next_sibling(
        gtk_widget_get_first_child(tm_test_find(tm_test_find(lab.window, "table_panel"), "tiles")));
    g_assert_cmpint(gtk_image_get_storage_type(GTK_IMAGE(coming)), !=, GTK_IMAGE_EMPTY);
    tm_test_click(tm_test_find(lab.window, "hide_button"));
    g_assert_cmpint(gtk_image_get_storage_type(GTK_IMAGE(coming)), ==, GTK_IMAGE_EMPTY);
    g_assert_nonnull(tm_test_lookup_text(tm_test_find(lab.window, "left"), "9"));
    tm_test_click(tm_test_find(lab.window, "all_button"));
    g_assert_cmpuint(tm_test_lab_count_rows(&lab), ==, tm_timeline_n_steps(timeline));
    tm_test_window_free(lab.window);
}

static void test_before_and_after(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.open-example", "s", "plague-merge");
    tm_test_key("m m");
    const TmStep *step = tm_test_lab_step(&lab);
    while (!step->event || !g_str_equal(step->event->rule, "plague.merge"))
        step = step->next;
    tm_scenario_model_go_to(lab.model, step->previous);
    g_assert_null(tm_test_lookup(lab.window, "before_button"));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
    tm_scenario_model_go_to(lab.model, step);
    g_assert_true(shows_mark(&lab, TM_MARK_FORMER_REGION) && !shows_mark(&lab, TM_MARK_REGION));
    TM_TEST_WAIT_UNTIL(shows_mark(&lab, TM_MARK_REGION) && !shows_mark(&lab, TM_MARK_FORMER_REGION));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    tm_test_click(tm_test_find(lab.window, "before_button"));
    g_assert_true(shows_mark(&lab, TM_MARK_FORMER_REGION));
    tm_test_window_free(lab.window);
}

/* Each scoring gets its moment before the next tile's cells take over. */
static void test_scorings_in_passing(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "passing.xml",
                          TWO_ROADS "<play>" JUNCTION
                                    "<turn tile='base/U' unfinished='yes'/></play></scenario>");
    tm_test_key("Right m");
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
    tm_scenario_model_go_to(lab.model, tm_timeline_main_line(tm_test_lab_timeline(&lab))->last);
    g_assert_true(shows_mark(&lab, TM_MARK_SCORED));
    g_autofree char *first = g_strdup(tm_test_text(lab.window, "detail"));
    TM_TEST_WAIT_UNTIL(!g_str_equal(first, tm_test_text(lab.window, "detail")));
    g_assert_true(shows_mark(&lab, TM_MARK_SCORED));
    TM_TEST_WAIT_UNTIL(scene_of(&lab)->marks->len == 0);
    g_assert_nonnull(tm_test_lookup_text(lab.window, "Click a marked cell"));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    tm_test_window_free(lab.window);
}

static void test_palette_keeps_place(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "sets.xml",
                          SETUP "<use tileset='plague'/><use tileset='abbey-mayor'/></scenario>");
    tm_test_key("<Alt>2");
    GtkWidget *scroller = tm_test_find(lab.window, "palette_scroller");
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    g_assert_nonnull(tm_test_lookup_text(scroller, "The Plague"));
    gtk_adjustment_set_value(scroll, 500);
    GtkEditable *search = GTK_EDITABLE(tm_test_find(lab.window, "tile_search"));
    gtk_editable_set_text(search, "plague/A");
    TM_TEST_WAIT_UNTIL(!tm_test_lookup_text(scroller, "The base game"));
    tm_test_settle();
    gtk_editable_set_text(search, "");
    tm_test_wait_for_text(scroller, "The base game");
    g_assert_cmpfloat(gtk_adjustment_get_value(scroll), ==, 500);
    gtk_editable_set_text(search, "plague/A");
    tm_test_lab_open_text(&lab, "other.xml", SETUP "<use tileset='inns-cathedrals'/></scenario>");
    tm_test_key("<Alt>2");
    g_assert_cmpstr(gtk_editable_get_text(search), ==, "");
    gtk_editable_set_text(search, "cathedral");
    TM_TEST_WAIT_UNTIL(!tm_test_lookup_text(scroller, "The base game"));
    tm_test_wait_for_text(lab.window, "1 kind");
    g_assert_null(tm_test_lookup_text(lab.window, " kinds"));
    tm_test_window_free(lab.window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/learner/turns-and-words", test_turns_and_words);
    g_test_add_func("/learner/before-and-after", test_before_and_after);
    g_test_add_func("/learner/scorings-in-passing", test_scorings_in_passing);
    g_test_add_func("/learner/palette-keeps-place", test_palette_keeps_place);
    return tm_test_app_run();
}
