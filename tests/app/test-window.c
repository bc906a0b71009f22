/* Opening files, good and bad, and the rest of what the window does. */
#include "app/lab.h"
#include "app/shell/window.h"
#include "support/paths.h"

#define HEAD "<scenario format='1' title='Test'>\n<use tileset='base'/><player color='red'/>\n"
#define TURN "<turn tile='base/B'><place at='0,1'/></turn>\n"

static void test_missing_file(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    g_autofree char *path = tm_test_scratch_path("<b>& gone/barn");
    tm_test_window_open(lab.window, path);
    GtkWindow *dialog = tm_test_wait_for_dialog(lab.window);
    g_assert_nonnull(tm_test_lookup_text(dialog, path));
    tm_test_key("Return");
    g_assert_null(tm_scenario_model_get_document(lab.model));
    tm_test_window_free(lab.window);
}

static void test_unreadable_files(void)
{
    static const char *const texts[] = {"", "Dear diary", "<html/>",
                                        "{\"a\": ", (HEAD "<play>\n<turn tile=></play></scenario>")};
    TmTestLab lab = tm_test_lab_new(1024, 600);
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *name = g_strdup_printf("unreadable-%u.xml", i);
        tm_test_lab_open_text(&lab, "good.xml", HEAD "</scenario>");
        tm_test_lab_open_text(&lab, name, texts[i]);
        const TmProblem *problem = tm_problems_get(tm_scenario_model_get_problems(lab.model), 0);
        g_assert_nonnull(tm_test_lookup(lab.window, "unreadable"));
        g_assert_nonnull(tm_test_lookup_text(lab.window, problem->message));
        tm_test_key("Right");
    }
    g_assert_nonnull(tm_test_lookup_text(lab.window, "Line 4"));
    tm_test_window_free(lab.window);
}

static void test_flawed_scenarios(void)
{
    static const char *const texts[] = {
        "<scenario format='1'/>",
        "<scenario format='1'><use file='nowhere.xml'/><player color='red'/></scenario>",
        HEAD "<position><tile at='0,0' type='base/C'/><tile at='1,0' type='base/B'/></position></scenario>",
        HEAD "<play><turn tile='base/none'><place at='0,1'/></turn></play></scenario>",
        HEAD "<play><turn tile='base/C'><place at='0,1'/></turn></play></scenario>",
    };
    TmTestLab lab = tm_test_lab_new(1024, 600);
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *name = g_strdup_printf("flawed-%u.xml", i);
        tm_test_lab_open_text(&lab, name, texts[i]);
        g_assert_nonnull(tm_test_lookup(lab.window, "problems"));
        tm_test_click(tm_test_find(lab.window, "failed"));
        tm_test_key("End");
    }
    g_assert_cmpint(tm_test_lab_step(&lab)->kind, ==, TM_STEP_ILLEGAL);
    tm_test_window_free(lab.window);
}

static void test_failed_check(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_lab_open_text(&lab, "check.xml",
                          HEAD "<play>" TURN
                               "<expect player='red' score='9' followers='7'/></play></scenario>");
    g_assert_cmpstr(tm_test_text(lab.window, "failed_label"), ==, "1 check of 2 fails");
    tm_test_click(tm_test_find(lab.window, "failed"));
    g_assert_nonnull(tm_test_lookup_text(tm_test_find(lab.window, "findings"), "Line 4"));
    tm_test_key("Home");
    tm_test_click(tm_test_lookup_text(tm_test_find(lab.window, "problems"), "Line 4"));
    g_assert_null(tm_test_lab_step(&lab)->next);
    tm_test_window_free(lab.window);
}

static void rewrite(const TmTestLab *lab, const char *text)
{
    TmDocument *document = tm_scenario_model_get_document(lab->model);
    g_assert_true(g_file_set_contents(tm_document_get_path(document), text, -1, NULL));
    TM_TEST_WAIT_UNTIL(g_str_equal(tm_document_get_text(document), text));
    tm_test_settle();
}

static void test_follows_its_file(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "live.xml", HEAD "<play>" TURN "</play></scenario>");
    tm_test_key("Right");
    rewrite(&lab, HEAD "<play>");
    g_assert_nonnull(tm_test_lookup(lab.window, "problems"));
    g_assert_cmpuint(tm_test_lab_step(&lab)->index, ==, 1);

    rewrite(&lab, HEAD "<play>" TURN "<turn tile='base/B'><place at='0,2'/></turn></play></scenario>");
    g_assert_null(tm_test_lookup(lab.window, "problems"));
    g_assert_cmpuint(tm_test_lab_step(&lab)->index, ==, 1);
    tm_test_key("End");
    g_assert_cmpuint(tm_board_view_get_scene(tm_test_lab_board(&lab))->tiles->len, ==, 3);
    tm_test_window_free(lab.window);
}

static void test_follows_its_tile_set(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    g_autofree char *path = tm_test_scratch_file(
        "own.xml", "<tileset format='1' id='own' name='Own'><tile id='A'><monastery/></tile></tileset>");
    tm_test_lab_open_text(
        &lab, "uses.xml",
        HEAD "<use file='own.xml'/><play><turn tile='own/A'><place at='0,1'/></turn></play></scenario>");
    g_assert_true(tm_timeline_is_ok(tm_test_lab_timeline(&lab)));
    tm_test_key("End");

    g_autoptr(TmDocument) set = tm_document_open(path, NULL);
    tm_document_edit(
        set, "<tileset format='1' id='own' name='Own'><tile id='A'><city sides='N E S W'/></tile></tileset>");
    TM_TEST_WAIT_UNTIL(tm_test_lookup(lab.window, "failed"));
    tm_document_undo(set);
    TM_TEST_WAIT_UNTIL(!tm_test_lookup(lab.window, "failed"));
    tm_test_window_free(lab.window);
}

static void test_unsaved_work(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "unsaved.xml", HEAD "</scenario>");
    g_autoptr(TmDocument) document = g_object_ref(tm_scenario_model_get_document(lab.model));
    g_assert_nonnull(tm_test_lookup(lab.window, "win.save"));
    tm_document_edit(document, HEAD "<play>" TURN "</play></scenario>");
    tm_test_key("<Control>z");
    g_assert_null(tm_test_lookup(lab.window, "unsaved_mark"));
    tm_test_key("<Control><Shift>z");
    g_assert_nonnull(tm_test_lookup(lab.window, "unsaved_mark"));

    tm_test_key("<Control>w");
    tm_test_wait_for_dialog(lab.window);
    tm_test_key("Escape");
    tm_test_lab_open_text(&lab, "other.xml", HEAD "</scenario>");
    tm_test_wait_for_dialog(lab.window);
    tm_test_key("Escape");
    g_assert_true(tm_scenario_model_get_document(lab.model) == document);

    tm_test_take_keyboard(lab.window);
    tm_test_key("<Control>s");
    g_autofree char *saved = tm_file_read_text(tm_document_get_path(document), NULL);
    g_assert_nonnull(strstr(saved, TURN));
    g_assert_null(tm_test_lookup(lab.window, "unsaved_mark"));
    g_object_add_weak_pointer(G_OBJECT(lab.window), (gpointer *)&lab.window);
    tm_test_key("<Control>w");
    TM_TEST_WAIT_UNTIL(lab.window == NULL);
}

static void test_recent_files(void)
{
    TmTestLab lab = tm_test_lab_new(1400, 880);
    tm_test_lab_open_text(&lab, "a_<b>&.xml", HEAD "</scenario>");
    tm_test_lab_open_text(&lab, "a-later-game-with-a-rather-long-name.xml", HEAD "</scenario>");
    tm_test_key("<Alt>Home");
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(tm_test_find(lab.window, "gallery"), "a_<b>&.xml"));
    g_signal_emit_by_name(gtk_recent_manager_get_default(), "changed");
    tm_test_settle();
    GtkWidget *name = tm_test_lookup_text(tm_test_find(lab.window, "recent"), "rather-long");
    g_assert_false(pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(name))));
    /* The buttons stay while the desktop's list names the same files. */
    g_autoptr(GtkWidget) button = g_object_ref(tm_test_lookup_text(lab.window, "a_<b>&.xml"));
    g_signal_emit_by_name(gtk_recent_manager_get_default(), "changed");
    g_assert_true(gtk_widget_get_mapped(button));
    tm_test_click(button);
    g_assert_cmpstr(tm_test_text(lab.window, "subtitle"), ==, "a_<b>&.xml");
    tm_test_window_free(lab.window);
}

static void test_several_files(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    g_autofree char *barn = tm_test_source_path("scenarios/barn.xml");
    g_autoptr(GFile) first = g_file_new_for_path(barn);
    g_autoptr(GFile) second = g_file_new_for_commandline_arg("wagon");
    tm_window_open_files(TM_WINDOW(lab.window), (GFile *[]){first, second}, 2);
    tm_test_settle();
    GList *windows = gtk_application_get_windows(gtk_window_get_application(lab.window));
    g_assert_cmpuint(g_list_length(windows), ==, 2);
    GtkWindow *other = windows->data == lab.window ? windows->next->data : windows->data;
    g_assert_cmpstr(tm_test_text(lab.window, "subtitle"), ==, "barn.xml");
    g_assert_cmpstr(tm_test_text(other, "subtitle"), ==, "wagon.xml");
    tm_test_window_free(other);
    tm_test_window_free(lab.window);
}

static void test_drop(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    g_autofree char *path = tm_test_scratch_file("dropped.xml", HEAD "</scenario>");
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_autoptr(GBytes) list = g_bytes_new(uri, strlen(uri));
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes("text/uri-list", list);
    GtkDragSource *source = gtk_drag_source_new();
    gtk_drag_source_set_content(source, content);
    GtkWidget *handle = tm_test_lookup_text(lab.window, "See the rules");
    gtk_widget_add_controller(handle, GTK_EVENT_CONTROLLER(source));

    tm_test_drag(handle, 10, 10, 400, 300);
    TM_TEST_WAIT_UNTIL(tm_test_lab_step(&lab));
    g_assert_cmpstr(tm_test_text(lab.window, "subtitle"), ==, "dropped.xml");
    tm_test_window_free(lab.window);
}

static void test_dialogs_and_style(void)
{
    static const char *const actions[] = {"app.about", "win.show-help-overlay"};
    TmTestLab lab = tm_test_lab_new(1024, 600);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_assert_true(gtk_widget_activate_action(GTK_WIDGET(lab.window), actions[i], NULL));
        g_assert_nonnull(
            tm_test_lookup_text(tm_test_wait_for_dialog(lab.window), i == 0 ? "unofficial" : "Next step"));
        tm_test_key("Escape");
    }
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "app.style", "s", "dark");
    g_assert_true(adw_style_manager_get_dark(adw_style_manager_get_default()));
    gtk_widget_activate_action(GTK_WIDGET(lab.window), "app.style", "s", "system");
    g_assert_false(adw_style_manager_get_dark(adw_style_manager_get_default()));
    tm_test_window_free(lab.window);
}

/* A submenu that came back under the same name would make GTK warn, which ends the test. */
static void test_menu_follows_the_view(void)
{
    static const char *const views[] = {"tiles", "lab", "tiles", "lab"};
    TmTestLab lab = tm_test_lab_new(1024, 600);
    for (guint i = 0; i < G_N_ELEMENTS(views); i++)
        g_assert_true(gtk_widget_activate_action(GTK_WIDGET(lab.window), "win.view", "s", views[i]));
    tm_test_key("F10");
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(lab.window, "Puzzles"));
    g_assert_null(tm_test_lookup_text(lab.window, "Print Tiles"));
    tm_test_key("Escape");
    tm_test_window_free(lab.window);
}

/* A menu that outlived its window would keep the keyboard, and its tooltip's timer would find no surface. */
static void test_closing_under_a_menu(void)
{
    GtkWindow *other = tm_test_window_new(800, 600);
    GtkWindow *window = tm_test_window_new(800, 600);
    tm_test_key("F10");
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(window, "Puzzles"));
    GtkWidget *item = tm_test_lookup_text(window, "Puzzles");
    GtkNative *menu = gtk_widget_get_native(item);
    g_object_add_weak_pointer(G_OBJECT(menu), (gpointer *)&menu);
    tm_test_point_at(item, 3, 3);
    tm_test_window_free(window);
    g_assert_null(menu);
    tm_test_take_keyboard(other);
    tm_test_assert_answers(GTK_WIDGET(other));
    tm_test_window_free(other);
}

/* A set with three large pictures, and a game that uses it. Gives the game's path. */
static char *write_painted_game(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GdkPixbuf) noise = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 400, 400);
    for (gsize i = 0; i < gdk_pixbuf_get_byte_length(noise); i++)
        gdk_pixbuf_get_pixels(noise)[i] = (guchar)g_rand_int(random);
    g_autoptr(GString) set = g_string_new("<tileset id='painted' name='Painted' start='T0'>");
    for (guint i = 0; i < 3; i++) {
        g_autofree char *name = g_strdup_printf("T%u.png", i);
        g_autofree char *path = tm_test_scratch_path(name);
        g_assert_true(gdk_pixbuf_save(noise, path, "png", NULL, NULL));
        g_string_append_printf(set, "<tile id='T%u' picture='%s'><monastery/></tile>", i, name);
    }
    g_free(tm_test_scratch_file("painted.xml", g_string_append(set, "</tileset>")->str));
    return tm_test_scratch_file(
        "painted-game.xml", "<scenario format='1'><use file='painted.xml'/><player color='red'/></scenario>");
}

static void test_slow_opening(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    g_autofree char *path = write_painted_game();
    g_autoptr(GFile) file = g_file_new_for_path(path);
    tm_window_open_files(TM_WINDOW(lab.window), &file, 1);
    adw_message_dialog_response(ADW_MESSAGE_DIALOG(tm_test_lookup_job()), "close");
    g_assert_null(tm_test_lookup_job());
    tm_test_settle();
    g_assert_null(tm_scenario_model_get_document(lab.model));

    tm_test_window_open(lab.window, path);
    g_assert_true(tm_timeline_is_ok(tm_test_lab_timeline(&lab)));
    g_assert_cmpuint(tm_problems_count(tm_scenario_model_get_problems(lab.model), TM_SEVERITY_WARNING), ==,
                     0);

    /* The window may close meanwhile. */
    tm_window_open_files(TM_WINDOW(lab.window), &file, 1);
    g_assert_nonnull(tm_test_lookup_job());
    tm_test_window_free(lab.window);
    g_assert_null(tm_test_lookup_job());
}

static void test_long_step_list(void)
{
    g_autoptr(GString) text = g_string_new(HEAD "<play>");
    for (guint i = 1; i <= 120; i++)
        g_string_append_printf(text, "<turn tile='base/B'><place at='0,%u'/></turn>\n", i);
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "long.xml", g_string_append(text, "</play></scenario>")->str);
    GtkWidget *list = gtk_widget_get_ancestor(tm_test_find(lab.window, "turn_heading"), GTK_TYPE_LIST_VIEW);
    g_assert_null(tm_test_lookup_text(list, "0,100"));
    gtk_widget_activate_action(list, "list.scroll-to-item", "u", 100);
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(list, "0,100"));
    tm_test_window_free(lab.window);
}

/* As when the fairy's point calls for a choice, which is written before the <turn>. */
static void test_turn_that_begins_before_its_draw(void)
{
    TmTestLab lab = tm_test_lab_new(1024, 600);
    tm_test_lab_open_text(&lab, "early.xml", HEAD "<play>" TURN "</play></scenario>");
    TmTimeline *timeline = tm_test_lab_timeline(&lab);
    const TmStep *draw = tm_timeline_step(timeline, 1);
    TmStep early = {.turn = draw->turn, .node = tm_timeline_scenario(timeline)->play, .next = draw};
    g_assert_cmpstr(tm_step_turn_tile(timeline, &early)->name, ==, "base/B");
    g_assert_null(tm_step_turn_tile(timeline, draw->previous));
    tm_test_window_free(lab.window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/window/recent-files", test_recent_files);
    g_test_add_func("/window/missing-file", test_missing_file);
    g_test_add_func("/window/unreadable-files", test_unreadable_files);
    g_test_add_func("/window/flawed-scenarios", test_flawed_scenarios);
    g_test_add_func("/window/failed-check", test_failed_check);
    g_test_add_func("/window/follows-its-file", test_follows_its_file);
    g_test_add_func("/window/follows-its-tile-set", test_follows_its_tile_set);
    g_test_add_func("/window/unsaved-work", test_unsaved_work);
    g_test_add_func("/window/several-files", test_several_files);
    g_test_add_func("/window/dialogs-and-style", test_dialogs_and_style);
    g_test_add_func("/window/menu-follows-the-view", test_menu_follows_the_view);
    g_test_add_func("/window/closing-under-a-menu", test_closing_under_a_menu);
    g_test_add_func("/window/slow-opening", test_slow_opening);
    g_test_add_func("/window/long-step-list", test_long_step_list);
    g_test_add_func("/window/turn-that-begins-before-its-draw", test_turn_that_begins_before_its_draw);
    g_test_add_func("/window/drop", test_drop);
    return tm_test_app_run();
}
