/* Playing against the computer, analysis and review, with real pointer and key events. */
#include "app/play/player.h"
#include "app/tiles/driver.h"
#include "scenario/decision.h"
#include "support/paths.h"

static void click(gpointer root, const char *name)
{
    tm_test_click(tm_test_find(root, name));
}

static const char *text_of(const TmTestLab *lab)
{
    return tm_document_get_text(tm_scenario_model_get_document(lab->model));
}

static guint count_in_text(const TmTestLab *lab, const char *word)
{
    g_auto(GStrv) parts = g_strsplit(text_of(lab), word, -1);
    return g_strv_length(parts) - 1;
}

static guint count_marks(const TmTestLab *lab, TmMarkKind kind)
{
    const GArray *marks = tm_board_view_get_scene(tm_test_lab_board(lab))->marks;
    guint count = 0;
    for (guint i = 0; i < marks->len; i++)
        count += g_array_index(marks, TmMark, i).kind == kind;
    return count;
}

static void follow_hint(const TmTestLab *lab)
{
    click(lab->window, "hint_button");
    tm_test_park_pointer();
    tm_test_wait_for_text(lab->window, "after each move");
    g_assert_cmpuint(count_marks(lab, TM_MARK_GHOST_TILE), ==, 1);
    g_assert_cmpuint(count_marks(lab, TM_MARK_GHOST_FIGURE), ==, 1);
    tm_test_click(tm_test_lookup_text(tm_test_find(lab->window, "advice"), "1"));
    tm_test_park_pointer();
}

static void test_new_game(void)
{
    TmTestLab lab = tm_test_lab_new(1200, 720);
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.new-game", NULL);
    GtkWindow *dialog = tm_test_wait_for_dialog(lab.window);
    tm_drive_take_picture(dialog, "game-new");
    click(dialog, "start_button");
    tm_test_take_keyboard(lab.window);
    tm_test_wait_for_text(tm_test_find(lab.window, "opponent"), "Red to move");
    g_assert_nonnull(strstr(text_of(&lab), "<player color=\"blue\" computer=\"casual\"/>"));

    tm_test_choose_tile(&lab, "base/E");
    follow_hint(&lab);
    TM_TEST_WAIT_UNTIL(count_in_text(&lab, "<place") == 2);
    tm_test_wait_for_text(tm_test_find(lab.window, "opponent"), "Red to move");
    g_assert_true(tm_timeline_is_ok(tm_test_lab_timeline(&lab)));

    /* After an Undo it waits. */
    tm_test_key("<Control>z");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(lab.window, "go_button"));
    tm_test_settle();
    g_assert_cmpuint(count_in_text(&lab, "<place"), ==, 1);
    click(lab.window, "go_button");
    TM_TEST_WAIT_UNTIL(count_in_text(&lab, "<place") == 2);
    tm_test_settle();

    click(lab.window, "take_back_button");
    tm_test_wait_for_text(tm_test_find(lab.window, "opponent"), "Red to move");
    g_assert_cmpuint(count_in_text(&lab, "<place"), ==, 0);
    g_autoptr(TmGame) game = tm_test_lab_game(&lab);
    g_assert_cmpstr(tm_game_tile_in_hand(game)->name, ==, "base/E");
    tm_test_lab_close(&lab);
}

static void test_computers_finish(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "bots.xml",
                          "<scenario format='1'><use tileset='base'/><use tileset='abbey-mayor'/>"
                          "<player color='red' computer='strong'/><player color='blue' computer='beginner'/>"
                          "<pile order='random'>base/E base/U base/B</pile></scenario>");
    tm_test_wait_for_text(lab.window, "The game is over.");
    g_assert_cmpuint(count_in_text(&lab, "<place"), ==, 3);
    g_assert_true(tm_timeline_is_ok(tm_test_lab_timeline(&lab)));
    tm_test_lab_close(&lab);
}

/* Red could complete the city with a knight in it. */
static const char game[] =
    "<scenario format='1'><use tileset='base'/><player color='red' name='&lt;Ana&gt;'/><player color='blue'/>"
    "<play><turn tile='base/E'><place at='0,1' rotate='180'/></turn>"
    "<turn tile='base/B'><place at='1,1'/><deploy on='monastery'/></turn></play></scenario>";

static void go_to_tile_in_hand(const TmTestLab *lab, guint turn)
{
    const TmStep *step = tm_test_lab_step(lab);
    while (step->turn < turn || !tm_game_tile_in_hand(tm_timeline_game(tm_test_lab_timeline(lab), step)))
        step = step->next;
    tm_scenario_model_go_to(lab->model, step);
}

static void test_analysis(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "game.xml", game);
    click(lab.window, "analysis_switch");
    tm_test_wait_for_text(lab.window, "<Ana>’s lead at the end:");
    go_to_tile_in_hand(&lab, 1);
    tm_test_wait_for_text(lab.window, "Scores 4 at once");
    g_assert_cmpuint(count_marks(&lab, TM_MARK_GHOST_TILE), >=, 1);
    tm_test_click(tm_test_lookup_text(tm_test_find(lab.window, "advice"), "1"));
    g_assert_cmpuint(count_in_text(&lab, "<variation"), ==, 1);
    tm_test_key("e");
    g_assert_null(tm_test_lookup_text(lab.window, "lead at the end"));
    tm_test_lab_close(&lab);
}

static void start_review(const TmTestLab *lab)
{
    tm_test_click(tm_test_lookup_text(tm_test_find(lab->window, "tabs"), "Review"));
    click(lab->window, "review_button");
}

static void test_review(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "game.xml", game);
    start_review(&lab);
    tm_test_wait_for_text(lab.window, "Points lost in all");
    g_assert_nonnull(strstr(text_of(&lab), "<variation name="));
    g_assert_true(tm_timeline_is_ok(tm_test_lab_timeline(&lab)));
    tm_test_click(tm_test_lookup_text(tm_test_find(lab.window, "mistakes"), "Turn 1, <Ana>"));
    g_assert_cmpuint(tm_test_lab_step(&lab)->turn, ==, 1);

    tm_test_key("v");
    g_assert_nonnull(tm_test_lab_step(&lab)->line->parent);
    g_assert_cmpuint(tm_test_lab_step(&lab)->turn, ==, 1);
    g_assert_nonnull(tm_test_lab_step(&lab)->remarks);

    click(lab.window, "to-puzzle");
    GtkWindow *apart = gtk_application_get_windows(gtk_window_get_application(lab.window))->data;
    g_assert_true(apart != lab.window);
    tm_test_take_keyboard(apart);
    tm_test_wait_for_text(apart, "played: Places a tile at 0,1, turned 180°, with no figure.");
    TM_TEST_WAIT_UNTIL(gtk_widget_get_sensitive(tm_test_find(apart, "answer_button")));
    click(apart, "answer_button");
    tm_test_wait_for_text(apart, "<Ana> scores 4 points for the city.");
    g_assert_null(tm_test_lookup_text(apart, "at once"));
    tm_test_window_free(apart);
    g_assert_nonnull(tm_test_lookup_text(lab.window, "Points lost in all"));
    tm_test_lab_close(&lab);
}

static void test_rival_points(void)
{
    TmTestLab lab = tm_test_lab_new(1200, 720);
    tm_test_lab_open_text(
        &lab, "gift.xml",
        "<scenario format='1'><use tileset='base'/><player color='red'/><player color='blue'/><play>"
        "<turn tile='base/E'><place at='0,1' rotate='180'/><deploy on='city:S'/></turn>"
        "<variation name='Better'><turn tile='base/E'><place at='0,-1' rotate='180'/></turn></variation>"
        "<turn tile='base/E'><place at='0,2'/></turn><turn tile='base/U' "
        "unfinished='yes'/></play></scenario>");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(lab.window, "rival_points"));
    g_assert_cmpstr(tm_test_text(lab.window, "rival_points"), ==, "+4");
    tm_test_key("End");
    g_assert_cmpuint(tm_test_lab_step(&lab)->turn, ==, 3);
    g_assert_null(tm_test_lookup(lab.window, "branch_button"));
    tm_test_lab_close(&lab);
}

/* The manual's pictures show a whole game, whose review is otherwise cancelled. */
static void test_whole_game(void)
{
    TmTestLab lab = tm_test_lab_new(1200, 720);
    g_autofree char *path = tm_test_source_path("tests/fuzz/cases/bga/link.txt");
    g_autofree char *link = NULL;
    g_assert_true(g_file_get_contents(path, &link, NULL, NULL));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(lab.window)), link);
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "win.paste-position", NULL);
    tm_test_wait_for_text(lab.window, "Ana B");
    if (g_getenv("TM_PICTURES")) {
        go_to_tile_in_hand(&lab, 23);
        click(lab.window, "analysis_switch");
        tm_test_wait_for_text(lab.window, "after each move");
        tm_drive_take_picture(lab.window, "game-analysis");
        click(lab.window, "analysis_switch");
    }
    start_review(&lab);
    if (g_getenv("TM_PICTURES")) {
        while (tm_test_lookup(lab.window, "stop_button"))
            g_main_context_iteration(NULL, TRUE);
        g_assert_cmpuint(tm_test_lab_step(&lab)->turn, ==, 23);
        tm_drive_take_picture(lab.window, "game-review");
    } else {
        click(lab.window, "stop_button");
        g_assert_nonnull(tm_test_lookup(lab.window, "review_button"));
        g_assert_null(strstr(text_of(&lab), "variation"));
    }
    tm_test_lab_close(&lab);
}

#define TRIED(tiles) "<tileset id='own' name='Own'>" tiles "</tileset>"

static void assert_trial_pile(const TmTestLab *lab, guint size, const char *top)
{
    tm_test_key("<Alt>3");
    g_autoptr(TmGame) trial = tm_test_lab_game(lab);
    g_assert_true(tm_timeline_is_ok(tm_test_lab_timeline(lab)));
    g_assert_cmpuint(tm_game_pile_size(trial), ==, size);
    g_autoptr(GPtrArray) choices = tm_choices_new(trial);
    const TmDecisionChoice *draw = choices->pdata[0];
    g_assert_cmpstr(tm_ruleset_tile(tm_game_rules(trial), draw->pattern.value)->name, ==, top);
}

static void test_trial_follows_the_set(void)
{
    TmTestLab lab = tm_test_lab_new(1200, 720);
    g_autofree char *path = tm_test_scratch_file("own.xml", TRIED("<tile id='A'><monastery/></tile>"));
    tm_test_window_open(lab.window, path);
    TmDocument *set = tm_drive_document(lab.window);
    click(lab.window, "tiles.try-with");
    GtkWindow *dialog = tm_test_wait_for_dialog(lab.window);
    g_assert_cmpstr(tm_test_text(dialog, "chosen-sets"), ==, "Chosen: Own · Base game");
    click(dialog, "start_button");
    tm_test_take_keyboard(lab.window);
    tm_test_wait_for_text(lab.window, "Red to move");
    assert_trial_pile(&lab, 72, "own/A");
    tm_test_key("<Alt>1");
    tm_drive_fill(lab.window, "count", "5");
    assert_trial_pile(&lab, 76, "own/A");
    tm_test_key("<Alt>1");
    tm_document_edit(set, TRIED("<tile id='B' count='2'><monastery/></tile>"));
    assert_trial_pile(&lab, 73, "own/B");
    g_assert_true(tm_document_save(set, path, NULL));
    tm_test_lab_close(&lab);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/gaming/new-game", test_new_game);
    g_test_add_func("/gaming/computers-finish", test_computers_finish);
    g_test_add_func("/gaming/analysis", test_analysis);
    g_test_add_func("/gaming/review", test_review);
    g_test_add_func("/gaming/whole-game", test_whole_game);
    g_test_add_func("/gaming/trial-follows-the-set", test_trial_follows_the_set);
    g_test_add_func("/gaming/rival-points", test_rival_points);
    return tm_test_app_run();
}
