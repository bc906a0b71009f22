#include "cli/program.h"

#include "support/paths.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

char *tm_session_read(const TmSession *session, const char *name)
{
    g_autofree char *path = g_build_filename(session->folder, name, NULL);
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    return text;
}

void tm_session_write(const TmSession *session, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(session->folder, name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

void tm_session_vary(const TmSession *session, const char *name, const char *copy, const char *before,
                     const char *after)
{
    g_autofree char *original = tm_session_read(session, name);
    g_autoptr(GString) text = g_string_new(original);
    g_assert_cmpuint(g_string_replace(text, before, after, 0), >, 0);
    tm_session_write(session, copy, text->str);
}

void tm_session_start(TmSession *session, gconstpointer data)
{
    session->folder = g_dir_make_tmp("tilemoot-cli-XXXXXX", NULL);
    g_assert_nonnull(session->folder);
    g_autofree char *folder = tm_test_source_path("tests/cli/files");
    g_auto(GStrv) files = tm_test_list_files(folder, "");
    for (GStrv file = files; *file; file++) {
        g_autofree char *name = g_path_get_basename(*file);
        g_autofree char *text = NULL;
        g_assert_true(g_file_get_contents(*file, &text, NULL, NULL));
        tm_session_write(session, name, text);
    }
}

void tm_session_end(TmSession *session, gconstpointer data)
{
    tm_test_remove_tree(session->folder);
    g_assert_false(g_file_test(session->folder, G_FILE_TEST_EXISTS));
    g_free(session->folder);
    g_clear_pointer(&session->out, g_free);
    g_clear_pointer(&session->err, g_free);
}

void tm_session_run(TmSession *session, int status, const char *arguments)
{
    g_autofree char *path = g_test_build_filename(G_TEST_BUILT, "tilemoot-cli", NULL);
    g_autofree char *program = g_shell_quote(path);
    g_autofree char *line = g_strjoin(" ", program, arguments, NULL);
    g_auto(GStrv) words = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &words, NULL));

    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_set_cwd(launcher, session->folder);
    g_subprocess_launcher_setenv(launcher, "LC_ALL", session->locale ? session->locale : "C", TRUE);
    if (session->locale)
        g_subprocess_launcher_setenv(launcher, "LOCPATH", session->folder, TRUE);
    g_subprocess_launcher_unsetenv(launcher, "DISPLAY");
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process =
        g_subprocess_launcher_spawnv(launcher, (const char *const *)words, &error);
    g_assert_no_error(error);

    g_clear_pointer(&session->out, g_free);
    g_clear_pointer(&session->err, g_free);
    g_subprocess_communicate_utf8(process, NULL, NULL, &session->out, &session->err, &error);
    g_assert_no_error(error);
    /* A sanitizer's own exit status may be the one expected. */
    if (!g_subprocess_get_if_exited(process) || g_subprocess_get_exit_status(process) != status ||
        strstr(session->err, "Sanitizer") || strstr(session->err, "runtime error"))
        g_error("“%s” did not end cleanly with status %d:\n%s%s", arguments, status, session->out,
                session->err);
}

JsonObject *tm_session_json(const TmSession *session, guint line)
{
    g_auto(GStrv) lines = g_strsplit(session->out, "\n", -1);
    g_assert_cmpuint(line + 1, <, g_strv_length(lines));
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) root = json_from_string(lines[line], &error);
    g_assert_no_error(error);
    return json_node_dup_object(root);
}

void tm_assert_like(const char *text, const char *pattern)
{
    if (!g_pattern_match_simple(pattern, text))
        g_error("Wanted:\n%s\nbut got:\n%s", pattern, text);
}

void tm_session_add(const char *path, void (*test)(TmSession *session, gconstpointer data))
{
    g_test_add(path, TmSession, NULL, tm_session_start, test, tm_session_end);
}
