/* solve, find-puzzles, and check on a puzzle, through the real program. */
#include "cli/program.h"

static const char puzzle[] =
    "<scenario format='1'><use tileset='base'/><player color='red' name='Ana'/><player color='blue'/>\n"
    "<pile order='fixed'>base/E</pile><puzzle value='4'/></scenario>";

static void test_solve(TmSession *session, gconstpointer data)
{
    tm_session_write(session, "p.xml", puzzle);
    tm_session_run(session, 0, "solve p.xml");
    tm_assert_like(
        session->out,
        "Ana’s final lead with best play: +4\nThis is proved.*unique*turned 180°*<turn tile=\"base/E\">*");
    tm_session_run(session, 0, "solve p.xml --json --threads 1 --best-only");
    g_autoptr(JsonObject) json = tm_session_json(session, 0);
    JsonArray *best = json_object_get_array_member(json, "best");
    g_assert_cmpfloat(json_object_get_double_member(json, "value"), ==, 4);
    g_assert_true(json_object_get_boolean_member(json, "exact"));
    g_assert_cmpuint(json_array_get_length(best), ==, 1);
    tm_assert_like(json_object_get_string_member(json_array_get_object_element(best, 0), "xml"),
                   "*<place at=\"0,-1\" rotate=\"180\"/>*<deploy on=\"city:S\"/>*");

    tm_session_run(session, 0, "solve p.xml --goal win");
    tm_assert_like(session->out, "*ahead: 100%*");
    tm_session_vary(session, "p.xml", "long.xml", "<pile order='fixed'>base/E</pile>", "");
    tm_session_run(session, 0, "solve long.xml --time-limit 0.05 --moves 1");
    tm_assert_like(session->out, "*This is an estimate*");
    tm_session_run(session, 0, "solve puzzles/two-against-one --best-only");
    tm_assert_like(session->out, "*play together against Green*");
}

static void test_bad_usage(TmSession *session, gconstpointer data)
{
    tm_session_write(session, "p.xml", puzzle);
    const char *const lines[] = {"solve p.xml --goal glory",
                                 "solve p.xml --goal reach",
                                 "solve p.xml --time-limit soon",
                                 "solve p.xml --time-limit=-1",
                                 "solve base",
                                 "solve absent.xml",
                                 "find-puzzles",
                                 "find-puzzles -o out --theme barn",
                                 "find-puzzles -o out --difficulty none",
                                 "find-puzzles -o p.xml"};
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        tm_session_run(session, 2, lines[i]);
        g_assert_cmpstr(session->err, !=, "");
    }
}

static void test_check(TmSession *session, gconstpointer data)
{
    tm_session_write(session, "p.xml", puzzle);
    tm_session_vary(session, "p.xml", "wrong.xml", "value='4'", "value='3'");
    tm_session_run(session, 0, "check p.xml wrong.xml");
    g_assert_cmpstr(session->err, ==,
                    "wrong.xml:2: warning: The puzzle states the value 3, but best play gives 4.\n");
}

static void test_find(TmSession *session, gconstpointer data)
{
    tm_session_run(
        session, 0,
        "find-puzzles -o . --use base wells.xml --difficulty easy --board 8 --count 1 --time-limit 0");
    tm_session_run(session, 0,
                   "find-puzzles -o . --difficulty easy --board 8 --count 1 --time-limit 0 --json");
    tm_session_run(session, 0, "check puzzle-1.xml puzzle-2.xml");
    g_assert_cmpstr(session->out, ==, "puzzle-1.xml: OK\npuzzle-2.xml: OK\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/commands/solve", TmSession, NULL, tm_session_start, test_solve, tm_session_end);
    g_test_add("/commands/bad-usage", TmSession, NULL, tm_session_start, test_bad_usage, tm_session_end);
    g_test_add("/commands/check", TmSession, NULL, tm_session_start, test_check, tm_session_end);
    g_test_add("/commands/find", TmSession, NULL, tm_session_start, test_find, tm_session_end);
    return g_test_run();
}
