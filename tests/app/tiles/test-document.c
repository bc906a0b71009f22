/* Documents need no display: saving, drafts, changes on disk and the registry. */
#include "app/document/registry.h"
#include "app/document/suggest.h"
#include "support/paths.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define SET "<tileset id=\"a\" name=\"A\">\n  <tile id=\"A\"/>\n</tileset>\n"
#define OTHER_SET "<tileset id=\"b\" name=\"B\">\n  <tile id=\"B\"/>\n</tileset>\n"
#define USING "<scenario>\n  <!-- Mine -->\n  <use file=\"%s\"/>\n</scenario>\n"

#define WAIT_UNTIL(condition) \
    while (!(condition))      \
    g_main_context_iteration(NULL, TRUE)

static const char *program;

static char *write_file(const char *name, const char *bytes, gssize length)
{

    char *path = g_build_filename(g_get_user_state_dir(), name, NULL);
    g_assert_true(g_file_set_contents(path, bytes, length, NULL));
    return path;
}

static void assert_file_holds(const char *path, const char *bytes, gsize length)
{
    g_autoptr(GBytes) found = tm_file_read_bytes(path, NULL);
    g_assert_cmpmem(g_bytes_get_data(found, NULL), g_bytes_get_size(found), bytes, length);
}

static guint count_abandoned(void)
{
    g_autoptr(GPtrArray) drafts = tm_draft_claim_abandoned();
    return drafts->len;
}

static TmDocument *restore_only_draft(void)
{
    g_autoptr(GPtrArray) drafts = tm_draft_claim_abandoned();
    g_assert_cmpuint(drafts->len, ==, 1);
    return tm_document_restore(drafts->pdata[0]);
}

static void type_at_end(TmDocument *document, const char *text)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(tm_document_get_buffer(document));
    GtkTextIter end;
    gtk_text_buffer_get_end_iter(buffer, &end);
    gtk_text_buffer_insert_interactive(buffer, &end, text, -1, TRUE);
}

static void test_unedited_bytes_survive(void)
{
#define BYTES(literal)               \
    {                                \
        literal, sizeof(literal) - 1 \
    }
    const struct {
        const char *bytes;
        gsize length;
    } files[] = {
        BYTES("\xEF\xBB\xBF<tileset name=\"\xC3\xA9\">\r\n</tileset>\r\n"),
        BYTES("<?xml version='1.0' encoding='latin1'?><tileset name='caf\xE9'>\r\n\n\r</tileset>"),
        BYTES("\xFF\xFE<\0t\0/\0>\0\r\0\n\0"),
    };
    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = write_file("set.xml", files[i].bytes, (gssize)files[i].length);
        g_autoptr(TmDocument) document = tm_document_open(path, NULL);
        tm_document_edit(document, SET);
        g_assert_true(tm_document_is_modified(document));
        tm_document_undo(document);
        g_assert_false(tm_document_is_modified(document));
        g_assert_true(tm_document_save(document, NULL, NULL));
        assert_file_holds(path, files[i].bytes, files[i].length);
    }
}

static void test_typing_keeps_line_ends(void)
{
    g_autofree char *path = write_file("set.xml", "<a>\r\n</a>\r\n", -1);
    g_autoptr(TmDocument) document = tm_document_open(path, NULL);
    type_at_end(document, "<!-- x -->\n");
    g_assert_true(tm_document_save(document, NULL, NULL));
    const char *expected = "<a>\r\n</a>\r\n<!-- x -->\r\n";
    assert_file_holds(path, expected, strlen(expected));
}

static void test_each_edit_is_one_step(void)
{
    const char *pieces[] = {"a", "b", " ", "\n", "\r\n", "\r", "é", "🏰"};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(GPtrArray) history = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(TmDocument) document = tm_document_new(TM_FILE_TILE_SET, "set.xml", "<a/>");
    while (history->len < 600) {
        const char *text = tm_document_get_text(document);
        int length = (int)g_utf8_strlen(text, -1);
        int start = g_rand_int_range(random, 0, length);
        int end = start + g_rand_int_range(random, 0, 2);
        TmSplice splice = {(gsize)(g_utf8_offset_to_pointer(text, start) - text),
                           (gsize)(g_utf8_offset_to_pointer(text, end) - text),
                           (char *)pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]};
        g_autofree char *next = tm_splice_apply(&splice, text);
        if (!g_str_equal(next, text))
            g_ptr_array_add(history, g_strdup(text));
        tm_document_edit(document, next);
        g_assert_cmpstr(tm_document_get_text(document), ==, next);
    }
    for (guint i = history->len; i-- > 0;) {
        tm_document_undo(document);
        g_assert_cmpstr(tm_document_get_text(document), ==, history->pdata[i]);
    }
    g_assert_false(tm_document_can_undo(document));
}

static void test_read_only(void)
{
    g_autoptr(TmDocument) document = tm_document_new_read_only(TM_FILE_TILE_SET, "base.xml", SET);
    tm_document_edit(document, OTHER_SET);
    g_assert_cmpstr(tm_document_get_text(document), ==, SET);
}

static void test_failed_save(void)
{
    g_autofree char *path = write_file("set.xml", SET, -1);
    g_autofree char *impossible = g_build_filename(path, "inside-a-file.xml", NULL);
    g_autoptr(TmDocument) document = tm_document_open(path, NULL);
    g_autoptr(GError) error = NULL;
    tm_document_edit(document, OTHER_SET);
    g_assert_false(tm_document_save(document, impossible, &error));
    g_assert_nonnull(error);
    g_assert_true(tm_document_is_modified(document));
    g_assert_cmpstr(tm_document_get_path(document), ==, path);
    assert_file_holds(path, SET, strlen(SET));
}

static void assert_saved_use(TmDocument *document, const char *name, const char *used)
{
    g_autofree char *path = g_build_filename(g_get_user_state_dir(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *expected = g_markup_printf_escaped(USING, used);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    g_assert_true(tm_document_save(document, path, NULL));
    assert_file_holds(path, expected, strlen(expected));
    g_assert_cmpstr(tm_document_get_text(document), ==, expected);
    g_assert_false(tm_document_is_modified(document));
}

static void test_scenario_keeps_its_set(void)
{
    g_autofree char *set = g_build_filename(g_get_user_state_dir(), "bells", "set.xml", NULL);
    g_autofree char *text = g_markup_printf_escaped(USING, set);
    g_autoptr(TmDocument) document = tm_document_new(TM_FILE_SCENARIO, "trial.xml", text);
    assert_saved_use(document, "far/trial.xml", set);
    assert_saved_use(document, "bells/trial.xml", "set.xml");
    assert_saved_use(document, "bells/games/trial.xml", "../set.xml");
    assert_saved_use(document, "far/trial.xml", "../bells/set.xml");
}

static void test_new_set_is_named_after_its_id(void)
{
    g_autoptr(TmDocument) document = tm_document_new(TM_FILE_TILE_SET, "my-tiles.xml", SET);
    g_autofree char *name = tm_suggest_file_name(document);
    g_assert_cmpstr(name, ==, "a.xml");
}

static void test_new_file_is_named_after_its_title(void)
{
    static const char *const cases[][2] = {
        {"<scenario title='Zoë’s inn: a/b &amp; c?'/>", "zoës-inn-a-b-c.xml"},
        {"<course title='Con'/>", "_con.xml"},
        {"<scenario title='?'/>", "inn.xml"},
        {"<scenario", "inn.xml"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TmDocument) document =
            tm_document_new(tm_file_kind(cases[i][0]), "expansions/inn.xml", cases[i][0]);
        g_autofree char *name = tm_suggest_file_name(document);
        g_assert_cmpstr(name, ==, cases[i][1]);
    }
}

static void test_unedited_follows_disk(void)
{
    g_autofree char *path = write_file("set.xml", SET, -1);
    g_autoptr(TmDocument) document = tm_document_open(path, NULL);
    g_free(write_file("set.xml", OTHER_SET, -1));
    WAIT_UNTIL(g_str_equal(tm_document_get_text(document), OTHER_SET));
    g_assert_false(tm_document_is_modified(document));

    g_remove(path);
    WAIT_UNTIL(tm_document_is_modified(document));
    g_free(write_file("set.xml", SET, -1));
    WAIT_UNTIL(!tm_document_is_modified(document));
    g_assert_cmpstr(tm_document_get_text(document), ==, SET);
}

static void test_edited_conflicts_with_disk(void)
{
    g_autofree char *path = write_file("set.xml", SET, -1);
    g_autoptr(TmDocument) document = tm_document_open(path, NULL);
    type_at_end(document, "mine");
    g_free(write_file("set.xml", OTHER_SET, -1));
    WAIT_UNTIL(tm_document_has_conflict(document));
    g_assert_cmpstr(tm_document_get_text(document), ==, SET "mine");

    g_assert_true(tm_document_reload(document, NULL));
    g_assert_cmpstr(tm_document_get_text(document), ==, OTHER_SET);
    g_assert_false(tm_document_is_modified(document));
    tm_document_undo(document);
    g_assert_cmpstr(tm_document_get_text(document), ==, SET "mine");

    g_free(write_file("set.xml", SET, -1));
    tm_document_check_file(document);
    g_assert_true(tm_document_has_conflict(document));
    tm_document_keep_changes(document);
    tm_document_check_file(document);
    g_assert_false(tm_document_has_conflict(document));
    g_assert_true(tm_document_is_modified(document));
}

static void test_pictures_follow_the_set(void)
{
    g_autofree char *art = g_build_filename(g_get_user_state_dir(), "old", "art", NULL);
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "new", NULL);
    g_assert_cmpint(g_mkdir_with_parents(art, 0700), ==, 0);
    g_assert_cmpint(g_mkdir(folder, 0700), ==, 0);
    g_free(write_file("old/art/a.svg", "<svg/>", -1));
    g_free(write_file("old/b.svg", "<svg/>", -1));
    g_autofree char *taken = write_file("new/b.svg", "other", -1);
    g_autofree char *path =
        write_file("old/set.xml",
                   "<tileset id='a' name='A & B'><tile id='A' picture='art/a.svg'/>"
                   "<tile id='B' picture='b.svg'/><tile id='C' picture='gone.svg'/></tileset>",
                   -1);
    g_autoptr(TmDocument) document = tm_document_open(path, NULL);
    g_autofree char *new_path = g_build_filename(folder, "set.xml", NULL);
    g_assert_true(tm_document_save(document, new_path, NULL));

    g_autofree char *copy = g_build_filename(folder, "art", "a.svg", NULL);
    assert_file_holds(copy, "<svg/>", strlen("<svg/>"));
    assert_file_holds(taken, "other", strlen("other"));
    g_autofree char *numbered = g_build_filename(folder, "b-2.svg", NULL);
    assert_file_holds(numbered, "<svg/>", strlen("<svg/>"));
    g_assert_cmpstr(tm_document_get_text(document), ==,
                    "<tileset id='a' name='A & B'><tile id='A' picture='art/a.svg'/>"
                    "<tile id='B' picture='b-2.svg'/><tile id='C' picture='gone.svg'/></tileset>");
}

static char *make_folder_for(const char *name)
{
    char *path = g_build_filename(g_get_user_state_dir(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    return path;
}

static void assert_set_is_in_reach(TmDocument *document)
{
    const char *used = strstr(tm_document_get_path(document), "far") ? "'../a&amp;b.xml'" : "'a&amp;b.xml'";
    g_assert_true(!strstr(tm_document_get_text(document), "<use") ||
                  strstr(tm_document_get_text(document), used));
}

static void test_history_keeps_references(void)
{
    static const char *const texts[] = {"<scenario title='&'><use file='a&amp;b.xml'/></scenario>",
                                        "<scenario/>", "<scenario><use file='a&amp;b.xml'/></scenario>",
                                        "<scenario><use file='a&amp;b.xml'/><play/></scenario>"};
    g_autofree char *path = write_file("game.xml", texts[0], -1);
    g_autofree char *far = make_folder_for("far/game.xml");
    g_autoptr(TmDocument) document = tm_document_open(path, NULL);
    for (guint i = 1; i < G_N_ELEMENTS(texts); i++)
        tm_document_edit(document, texts[i]);
    tm_document_undo(document);
    g_signal_connect(document, "changed", G_CALLBACK(assert_set_is_in_reach), NULL);
    g_signal_connect(document, "notify", G_CALLBACK(assert_set_is_in_reach), NULL);
    g_signal_connect(document, "notify", G_CALLBACK(tm_document_is_modified), NULL); /* As the window does */
    g_assert_true(tm_document_save(document, far, NULL));
    g_assert_false(tm_document_is_modified(document));

    tm_document_redo(document);
    g_assert_cmpstr(tm_document_get_text(document), ==,
                    "<scenario><use file='../a&amp;b.xml'/><play/></scenario>");
    for (guint i = 1; i < G_N_ELEMENTS(texts); i++)
        tm_document_undo(document);
    g_assert_cmpstr(tm_document_get_text(document), ==,
                    "<scenario title='&'><use file='../a&amp;b.xml'/></scenario>");
    g_assert_false(tm_document_can_undo(document));

    g_autofree char *set = write_file("a&b.xml", SET, -1);
    g_assert_false(tm_document_save(document, set, NULL));
    assert_file_holds(set, SET, strlen(SET));
    tm_document_discard_draft(document);
}

#define NAMED_SET(set, a, b) "<tileset id='" set "'><tile id='" a "'/><tile id='" b "' aka='x'/></tileset>"
#define GAME(a, b, x)                                                                     \
    "<scenario><use file='set.xml'/><pile>" a ", base/A\n<!-- Last -->" b " " x "</pile>" \
    "<play><turn tile='" a "'/></play></scenario>"

static void test_scenarios_follow_renames(void)
{
    g_autofree char *set_path = write_file("set.xml", NAMED_SET("my", "A", "AB"), -1);
    g_autofree char *open_path = write_file("open.xml", GAME("my/a", "my/AB", "my/x"), -1);
    g_autofree char *closed_path = write_file("closed.xml", GAME("my/A", "my/AB", "my/x"), -1);
    g_autoptr(TmDocument) set = tm_document_open(set_path, NULL);
    g_autoptr(TmDocument) game = tm_document_open(open_path, NULL);
    static const char *const steps[][2] = {
        {NAMED_SET("my", "", "AB"), GAME("my/a", "my/AB", "my/x")},
        {NAMED_SET("my", "AB", "AB"), GAME("my/a", "my/AB", "my/x")},
        {NAMED_SET("my", "R&amp;D", "AB"), GAME("my/R&amp;D", "my/AB", "my/x")},
        {NAMED_SET("my", "R&amp;D", "A"), GAME("my/R&amp;D", "my/A", "my/x")},
        {NAMED_SET("our", "R&amp;D", "A"), GAME("our/R&amp;D", "our/A", "our/x")},
        {NAMED_SET("my", "C", "A"), GAME("my/C", "my/A", "my/x")},
        {"<tileset id='my'><tile id='A' aka='x'/><tile id='C'/></tileset>", GAME("my/C", "my/A", "my/x")},
        {NAMED_SET("my", "C", "A"), GAME("my/C", "my/A", "my/x")},
        {NAMED_SET("my", "D", "A"), GAME("my/D", "my/A", "my/x")},
    };
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        tm_document_edit(set, steps[i][0]);
        g_assert_cmpstr(tm_document_get_text(game), ==, steps[i][1]);
    }
    tm_document_undo(set);
    const char *expected = GAME("my/C", "my/A", "my/x");
    g_assert_cmpstr(tm_document_get_text(game), ==, expected);

    g_assert_true(tm_document_save(set, NULL, NULL));
    g_autoptr(TmRenaming) renaming = tm_document_take_renaming(set);
    g_auto(GStrv) stale = tm_renaming_list_stale(renaming, set_path);
    g_assert_cmpstrv(stale, ((const char *[]){open_path, closed_path, NULL}));
    g_assert_true(tm_renaming_mend(renaming, closed_path, NULL));
    assert_file_holds(closed_path, expected, strlen(expected));

    /* A rename that never reaches the scenario's set is taken back. */
    tm_document_edit(set, NAMED_SET("my", "E", "A"));
    g_autofree char *other = make_folder_for("other.xml");
    g_assert_true(tm_document_save(set, other, NULL));
    g_assert_cmpstr(tm_document_get_text(game), ==, expected);
    tm_document_discard_draft(game);
}

static void test_link_follows_its_target(void)
{
    g_free(make_folder_for("elsewhere/set.xml"));
    g_autofree char *target = write_file("elsewhere/set.xml", SET, -1);
    g_autofree char *link = make_folder_for("link.xml");
    g_assert_no_errno(symlink(target, link));
    g_autoptr(TmDocument) document = tm_document_open(link, NULL);
    g_free(write_file("elsewhere/set.xml", OTHER_SET, -1));
    WAIT_UNTIL(g_str_equal(tm_document_get_text(document), OTHER_SET));
}

static void note_change(gboolean *changed, const char *path)
{
    *changed |= g_str_has_suffix(path, "used.xml");
}

static void test_used_set_is_watched(void)
{
    gboolean changed = FALSE;
    g_autofree char *path = write_file("used.xml", SET, -1);
    g_free(tm_registry_read_text(path, NULL));
    gulong handler =
        g_signal_connect_swapped(tm_registry_get(), "changed", G_CALLBACK(note_change), &changed);
    g_free(write_file("used.xml", OTHER_SET, -1));
    WAIT_UNTIL(changed);
    g_signal_handler_disconnect(tm_registry_get(), handler);
}

static void count_call(guint *calls)
{
    (*calls)++;
}

static void test_registry(void)
{
    g_autofree char *path = write_file("set.xml", SET, -1);
    g_autofree char *detour = g_build_filename(g_get_user_state_dir(), ".", "set.xml", NULL);
    TmDocument *document = tm_document_open(path, NULL);
    guint calls = 0;
    gulong handler = g_signal_connect_swapped(tm_registry_get(), "changed", G_CALLBACK(count_call), &calls);
    g_assert_true(tm_registry_find(detour) == document);

    tm_document_edit(document, OTHER_SET);
    g_autofree char *unsaved = tm_registry_read_text(detour, NULL);
    g_assert_cmpstr(unsaved, ==, OTHER_SET);
    g_assert_cmpuint(calls, ==, 1);

    tm_document_discard_draft(document);
    g_assert_finalize_object(document);
    g_autofree char *saved = tm_registry_read_text(path, NULL);
    g_assert_cmpstr(saved, ==, SET);
    g_assert_cmpuint(calls, ==, 2);
    g_assert_cmpuint(count_abandoned(), ==, 0);
    g_signal_handler_disconnect(tm_registry_get(), handler);
}

static void test_draft_of_changed_file(void)
{
    g_autofree char *path = write_file("set.xml", SET, -1);
    TmDocument *document = tm_document_open(path, NULL);
    type_at_end(document, "mine");
    g_object_unref(document);
    g_free(write_file("set.xml", OTHER_SET, -1));

    g_autoptr(TmDocument) restored = restore_only_draft();
    g_assert_cmpstr(tm_document_get_text(restored), ==, SET "mine");
    g_assert_true(tm_document_has_conflict(restored));
}

static void test_draft_without_file(void)
{
    TmDocument *document = tm_document_new(TM_FILE_SCENARIO, "new.xml", "");
    type_at_end(document, "<scen");
    g_object_unref(document);

    g_autoptr(TmDocument) restored = restore_only_draft();
    g_assert_cmpstr(tm_document_get_text(restored), ==, "<scen");
    g_assert_cmpint(tm_document_get_kind(restored), ==, TM_FILE_SCENARIO);
    g_assert_true(tm_document_is_modified(restored));
}

static gboolean type_a_letter(gpointer document)
{
    type_at_end(document, "x");
    return G_SOURCE_CONTINUE;
}

/* The other process: it types without a pause until it is killed. */
static int keep_typing(const char *path)
{
    g_autoptr(TmDocument) document = tm_document_open(path, NULL);
    g_timeout_add(20, type_a_letter, document);
    WAIT_UNTIL(strlen(tm_document_get_text(document)) > 3000);
    return 1;
}

static gboolean has_draft_file(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "tilemoot", "drafts", NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; dir && (name = g_dir_read_name(dir));)
        if (g_str_has_suffix(name, ".draft"))
            return TRUE;
    return FALSE;
}

static void test_killed_while_editing(void)
{
    g_autofree char *path = write_file("set.xml", SET, -1);
    g_autoptr(GSubprocess) editor =
        g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, program, "--keep-typing", path, NULL);
    while (!has_draft_file()) {
        g_assert_nonnull(g_subprocess_get_identifier(editor));
        g_usleep(20 * G_TIME_SPAN_MILLISECOND);
    }
    g_assert_cmpuint(count_abandoned(), ==, 0);
    g_subprocess_force_exit(editor);
    g_assert_true(g_subprocess_wait(editor, NULL, NULL));
    assert_file_holds(path, SET, strlen(SET));

    TmDocument *restored = restore_only_draft();
    g_assert_true(g_str_has_prefix(tm_document_get_text(restored), SET "x"));
    g_assert_cmpstr(tm_document_get_path(restored), ==, path);
    g_assert_false(tm_document_has_conflict(restored));
    g_assert_true(has_draft_file());
    g_assert_true(tm_document_save(restored, NULL, NULL));
    g_assert_finalize_object(restored);
    g_assert_false(has_draft_file());
}

static void run_and_tidy(gconstpointer test)
{
    ((GTestFunc)test)();
    tm_test_remove_tree(g_get_user_state_dir());
    g_assert_cmpint(g_mkdir(g_get_user_state_dir(), 0700), ==, 0);
}

static void add_test(const char *name, GTestFunc test)
{
    g_test_add_data_func(name, (gconstpointer)test, run_and_tidy);
}

int main(int argc, char **argv)
{
    if (argc == 3 && g_str_equal(argv[1], "--keep-typing"))
        return keep_typing(argv[2]);
    program = argv[0];
    g_setenv("GIO_USE_VFS", "local", TRUE);
    g_autofree char *folder = g_dir_make_tmp("tilemoot-test-XXXXXX", NULL);
    g_setenv("XDG_STATE_HOME", folder, TRUE);
    g_test_init(&argc, &argv, NULL);
    add_test("/document/unedited-bytes-survive", test_unedited_bytes_survive);
    add_test("/document/typing-keeps-line-ends", test_typing_keeps_line_ends);
    add_test("/document/each-edit-is-one-step", test_each_edit_is_one_step);
    add_test("/document/pictures-follow-the-set", test_pictures_follow_the_set);
    add_test("/document/history-keeps-references", test_history_keeps_references);
    add_test("/document/scenarios-follow-renames", test_scenarios_follow_renames);
    add_test("/document/link-follows-its-target", test_link_follows_its_target);
    add_test("/document/used-set-is-watched", test_used_set_is_watched);
    add_test("/document/read-only", test_read_only);
    add_test("/document/failed-save", test_failed_save);
    add_test("/document/scenario-keeps-its-set", test_scenario_keeps_its_set);
    add_test("/document/new-set-is-named-after-its-id", test_new_set_is_named_after_its_id);
    g_test_add_func("/document/new-file-is-named-after-its-title", test_new_file_is_named_after_its_title);
    add_test("/document/unedited-follows-disk", test_unedited_follows_disk);
    add_test("/document/edited-conflicts-with-disk", test_edited_conflicts_with_disk);
    add_test("/document/registry", test_registry);
    add_test("/document/draft-of-changed-file", test_draft_of_changed_file);
    add_test("/document/draft-without-file", test_draft_without_file);
    add_test("/document/killed-while-editing", test_killed_while_editing);
    int status = g_test_run();
    g_rmdir(folder);
    return status;
}
