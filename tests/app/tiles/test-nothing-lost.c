/* Work that is half typed, renamed or changed on disk, with real pointer and key events. */
#include "app/document/registry.h"
#include "app/lab.h"
#include "app/tiles/driver.h"

#define SET "<tileset id='my' name='My'>\n  <tile id='A'><city sides='N'/></tile>\n</tileset>\n"
#define GAME(set, tile)                                                                               \
    "<scenario><use tileset='base'/><use file='" set "'/><player color='red'/><player color='blue'/>" \
    "<play><turn tile='" tile "'><place at='0,-1' rotate='180'/></turn></play></scenario>"
#define COURSE(title, more)                                                                     \
    "<course title='" title                                                                     \
    "'>\n  <!-- Week 1 -->\n  <note>One.\n\n  Two.</note>\n  <lesson scenario='wagon'/>\n" more \
    "  <!-- later -->\n</course>\n"

static void assert_file(const char *path, const char *expected)
{
    g_autofree char *text = tm_file_read_text(path, NULL);
    g_assert_cmpstr(text, ==, expected);
}

static void answer(GtkWindow *parent, const char *question, const char *button)
{
    GtkWindow *dialog = tm_test_wait_for_dialog(parent);
    g_assert_nonnull(tm_test_lookup_text(dialog, question));
    tm_test_click(tm_test_lookup_text(dialog, button));
}

static void test_rename_and_save(void)
{
    g_autofree char *set = tm_test_scratch_file("set.xml", SET);
    g_autofree char *game = tm_test_scratch_file("game.xml", GAME("set.xml", "my/A"));
    GtkWindow *window = tm_test_window_new(1280, 800);
    tm_test_window_open(window, set);
    tm_drive_fill(window, "tile_id", "gate");
    tm_test_key("<Control>s");
    answer(window, "game.xml", "Update Them");
    assert_file(game, GAME("set.xml", "my/gate"));

    /* An id is taken only when it is whole. */
    tm_test_take_keyboard(window);
    tm_document_edit(tm_drive_document(window), "<tileset id='my'><token id='coin'/></tileset>");
    tm_test_key("<Control>l");
    tm_drive_click_text(window, "coin");
    gtk_widget_grab_focus(tm_test_find(tm_test_find(window, "rule_form"), "id"));
    tm_test_type("gold");
    tm_test_key("<Control>s");
    assert_file(set, "<tileset id='my'><token id='gold'/></tileset>");
    tm_drive_close(window);
}

static void test_rename_with_open_scenario(void)
{
    g_autofree char *set = tm_test_scratch_file("set.xml", SET);
    g_autofree char *game = tm_test_scratch_file("game.xml", GAME("set.xml", "my/A"));
    GtkWindow *window = tm_test_window_new(1280, 800);
    tm_test_window_open(window, game);
    TmDocument *scenario = tm_registry_find(game);
    tm_document_edit(scenario, GAME("set.xml", "my/A") "<!-- Unsaved -->");
    tm_test_window_open(window, set);
    tm_drive_fill(window, "tile_id", "Inn");
    g_assert_cmpstr(tm_document_get_text(scenario), ==, GAME("set.xml", "my/Inn") "<!-- Unsaved -->");
    tm_test_key("<Control>z");
    g_assert_cmpstr(tm_drive_text(window), ==, SET);
    g_assert_cmpstr(tm_document_get_text(scenario), ==, GAME("set.xml", "my/A") "<!-- Unsaved -->");

    tm_drive_fill(window, "tile_id", "Inn");
    tm_test_key("<Control>s");
    answer(window, "game.xml", "Update Them");
    assert_file(game, GAME("set.xml", "my/Inn"));
    g_assert_true(tm_document_is_modified(scenario));
    tm_document_undo(scenario);
    g_assert_cmpstr(tm_document_get_text(scenario), ==, GAME("set.xml", "my/Inn"));
    g_assert_false(tm_document_can_undo(scenario) || tm_document_is_modified(scenario));

    g_autofree char *copy = tm_test_scratch_path("copy.xml");
    g_autofree char *swapped = tm_registry_swap_set(scenario, set, copy);
    g_assert_cmpstr(swapped, ==, GAME("copy.xml", "my/Inn"));
    tm_drive_close(window);
}

static void test_typed_symbol(void)
{
    GtkWindow *window = tm_test_window_new(1280, 800);
    tm_test_key("<Control>n");
    tm_drive_choose_edge(window, TM_SIDE_N, "Road");
    for (const char *const *typed = TM_NAMES("in", "Old Mill"); *typed; typed++) {
        tm_test_click(tm_test_find(tm_test_find(window, "part_symbols"), "add_symbol"));
        TM_TEST_WAIT_UNTIL(tm_test_lookup(window, "symbol_name"));
        GtkGrid *gallery = GTK_GRID(tm_test_find(tm_test_find(window, "part_symbols"), "gallery"));
        g_assert_cmpstr(gtk_widget_get_name(gtk_grid_get_child_at(gallery, 0, 0)), ==, "inn");
        g_assert_null(tm_test_lookup(gallery, "school-road"));
        tm_test_type(*typed);
        tm_test_key("Return");
        TM_TEST_WAIT_UNTIL(!tm_test_lookup(window, "symbol_name"));
    }
    tm_drive_assert_tile(window, "<road sides='N' symbols='inn old-mill'/>");
    g_assert_nonnull(strstr(tm_drive_text(window), "<symbol id=\"old-mill\" name=\"Old Mill\"/>"));
    tm_drive_close(window);
}

static void test_field_symbol(void)
{
    static const char text[] = "<tileset id='my'><symbol id='orchard'/><tile id='A' edges='FFFF'>"
                               "<field sides='N E S W' symbols='orchard'/></tile></tileset>";
    g_autofree char *set = tm_test_scratch_file("orchards.xml", text);
    GtkWindow *window = tm_test_window_new(1280, 800);
    tm_test_window_open(window, set);
    tm_test_click(tm_test_find(window, "own_fields"));
    answer(window, "orchard", "Cancel");
    g_assert_cmpstr(tm_drive_text(window), ==, text);
    g_assert_true(gtk_switch_get_active(GTK_SWITCH(tm_test_find(window, "own_fields"))));
    tm_test_click(tm_test_find(window, "own_fields"));
    answer(window, "orchard", "Move Them");
    const TmTile *tile = tm_set_model_get_selected(tm_drive_model(window));
    g_assert_false(tile->lists_fields);
    g_assert_cmpuint(tm_symbols_count(&tile->symbols, g_intern_string("orchard")), ==, 1);
    tm_drive_close(window);
}

static void test_id_follows_name(void)
{
    GtkWindow *window = tm_test_window_new(1280, 800);
    tm_test_key("<Control>n");
    tm_test_key("<Control>i");
    TmSetModel *model = tm_drive_model(window);
    tm_drive_fill(window, "set_name", "Old Wells");
    g_assert_cmpstr(tm_set_model_get_set(model)->id, ==, "old-wells");
    g_assert_nonnull(tm_test_lookup_text(window, "old-wells.xml"));
    tm_drive_fill(window, "set_name", "Base");
    g_assert_cmpstr(tm_set_model_get_set(model)->id, ==, "my-base");
    tm_drive_fill(window, "set_id", "ow");
    tm_drive_fill(window, "set_name", "New");
    g_assert_cmpstr(tm_set_model_get_set(model)->id, ==, "ow");
    tm_drive_close(window);
}

static void test_first_save_keeps_the_step(void)
{
    g_autofree char *set = tm_test_scratch_file("first.xml", SET);
    g_autofree char *path = tm_test_scratch_path("trial.xml");
    g_autofree char *text = g_strdup_printf(GAME("%s", "my/A"), set);
    g_autoptr(TmDocument) document = tm_document_new(TM_FILE_SCENARIO, "trial.xml", text);
    TmTestLab lab = tm_test_lab_new(1280, 800);
    tm_view_request_open(TM_VIEW(gtk_widget_get_ancestor(tm_test_find(lab.window, "gallery"), TM_TYPE_VIEW)),
                         document);
    tm_test_key("End");
    guint step = tm_test_lab_step(&lab)->index;
    g_assert_cmpuint(step, >, 1);
    g_assert_true(tm_document_save(document, path, NULL));
    tm_test_settle();
    assert_file(path, GAME("first.xml", "my/A"));
    g_assert_cmpuint(tm_test_lab_step(&lab)->index, ==, step);
    tm_test_window_free(lab.window);
}

static GtkWindow *edit_course(GtkWindow *window, const char *title)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "lab.edit-course", NULL);
    GtkWindow *dialog = tm_test_wait_for_dialog(window);
    tm_test_key("<Control>a");
    tm_test_type(title);
    return dialog;
}

static void test_course(void)
{
    g_autofree char *path = tm_test_scratch_file("course.xml", COURSE("Club", ""));
    GtkWindow *window = tm_test_window_new(1280, 800);
    tm_test_window_open(window, path);
    g_free(tm_test_scratch_file("course.xml", COURSE("Club", "  <lesson scenario='mayor'/>\n")));
    tm_test_click(tm_test_find(edit_course(window, "Ours"), "save_button"));
    assert_file(path, COURSE("Ours", "  <lesson scenario='mayor'/>\n"));

    GtkWindow *dialog = edit_course(window, "Mine");
    g_free(tm_test_scratch_file("course.xml", COURSE("Theirs", "")));
    tm_test_click(tm_test_find(dialog, "save_button"));
    answer(dialog, "Another program", "Cancel");
    tm_test_take_keyboard(dialog);
    tm_test_key("Escape");
    answer(dialog, "Save Changes?", "Discard");
    assert_file(path, COURSE("Theirs", ""));
    tm_test_window_free(window);
}

static void test_one_line(void)
{
    g_autoptr(GString) text = g_string_new("<tileset id='m'><!-- Mine -->");
    for (guint i = 0; i < 40; i++)
        g_string_append_printf(text, "<tile id='t%u'><city sides='N'/></tile>", i);
    g_autofree char *path = tm_test_scratch_file("line.xml", g_string_append(text, "</tileset>")->str);
    GtkWindow *window = tm_test_window_new(1280, 800);
    tm_test_window_open(window, path);
    tm_test_key("F9 <Control>r");
    g_assert_null(strchr(tm_drive_text(window), '\n'));
    tm_test_click(tm_test_find(window, "spread_button"));
    g_assert_true(g_str_has_prefix(
        tm_drive_text(window),
        "<tileset id='m'><!-- Mine -->\n  <tile id='t0'>\n    <city sides='E'/>\n  </tile>\n"));
    g_assert_null(tm_test_lookup(window, "spread_button"));
    tm_test_key("<Control>z");
    g_assert_nonnull(tm_test_lookup(window, "spread_button"));
    tm_drive_close(window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/nothing-lost/rename-and-save", test_rename_and_save);
    g_test_add_func("/nothing-lost/rename-with-open-scenario", test_rename_with_open_scenario);
    g_test_add_func("/nothing-lost/typed-symbol", test_typed_symbol);
    g_test_add_func("/nothing-lost/field-symbol", test_field_symbol);
    g_test_add_func("/nothing-lost/id-follows-name", test_id_follows_name);
    g_test_add_func("/nothing-lost/first-save-keeps-the-step", test_first_save_keeps_the_step);
    g_test_add_func("/nothing-lost/course", test_course);
    g_test_add_func("/nothing-lost/one-line", test_one_line);
    return tm_test_app_run();
}
