/* Every command line that the manual shows works, page by page on the files of tests/cli/files, and prints
 * what the page says. */
#include "cli/program.h"
#include "support/paths.h"

/* A line of a listing, with the output below it if it has a prompt; or a command with arguments in prose. */
#define PROGRAM "(?:tilemoot-cli|\\./run cli) "
#define COMMAND                                                                  \
    "^(?|\\$ " PROGRAM "(.*)\\n((?:[^$`].*\\n)*)|(?:\\w+=\\w+ )?" PROGRAM "(.*)" \
    ")|`" PROGRAM "([a-z-]+ [^`]+)`"

static guint n_commands;

static void test_page(TmSession *session, gconstpointer path)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_autoptr(GRegex) regex = g_regex_new(COMMAND, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *arguments = g_match_info_expand_references(match, "\\1\\3", NULL);
        g_autofree char *output = g_match_info_expand_references(match, "\\2", NULL);
        /* A slow machine must not fail by running out of time. */
        gboolean is_timed = g_str_has_prefix(arguments, "find-puzzles ");
        g_autofree char *untimed = g_strconcat(arguments, is_timed ? " --time-limit 0" : "", NULL);
        tm_session_run(session, 0, untimed);
        if (*output)
            g_assert_cmpstr(session->out, ==, output);
        n_commands++;
    }
}

static void test_pages_had_commands(void)
{
    g_assert_cmpuint(n_commands, >=, 30);
}

static void add_page(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *test = g_strconcat("/manual/", name, NULL);
    g_test_add(test, TmSession, path, tm_session_start, test_page, tm_session_end);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *readme = tm_test_source_path("README.md");
    g_autofree char *docs = tm_test_source_path("docs");
    g_auto(GStrv) pages = tm_test_list_files(docs, ".md");
    g_autofree char *reference = tm_test_source_path("docs/reference");
    g_auto(GStrv) reference_pages = tm_test_list_files(reference, ".md");
    add_page(readme);
    for (GStrv page = reference_pages; *page; page++)
        add_page(*page);
    for (GStrv page = pages; *page; page++)
        add_page(*page);
    g_test_add_func("/manual/pages-had-commands", test_pages_had_commands);
    return g_test_run();
}
