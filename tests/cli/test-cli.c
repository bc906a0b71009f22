/* The command line, as a user or a script sees it. */
#include "cli/program.h"

static void assert_member(JsonObject *object, const char *name, const char *pattern)
{
    g_autofree char *text = json_to_string(json_object_get_member(object, name), FALSE);
    tm_assert_like(text, pattern);
}

static void test_help(TmSession *session, gconstpointer data)
{
    tm_session_run(session, 0, "--help");
    tm_assert_like(session->out, "*check*run*convert*simulate*--version*");
    g_assert_null(strchr(session->out, '?'));
    tm_session_run(session, 0, "simulate --help");
    tm_assert_like(session->out, "*tilemoot-cli simulate*--games*--json*");
    tm_session_run(session, 0, "--version");
    g_assert_cmpstr(session->out, ==, "tilemoot-cli " TM_VERSION "\n");
}

static void test_bad_usage(TmSession *session, gconstpointer data)
{
    static const char *const cases[][2] = {
        {"", "*Name a command*"},
        {"simulat", "*“simulat”*Did you mean*simulate*"},
        {"run --loud town.xml", "*--loud*"},
        {"run", "*Name a file*"},
        {"convert town.jcz", "*-o OUT*"},
        {"convert town.jcz town.xml -o out.xml", "*only one file*"},
        {"convert town.jcz -o town.jcz", "*writes XML*"},
        {"simulate --games 0", "*--games takes*"},
        {"simulate --games 1e3", "*--games takes*"},
        {"simulate --seed -1", "*--seed takes*"},
        {"simulate --players 7", "*from 1 to 6*"},
        {"simulate --bot clever", "*“clever”*random*"},
        {"simulate --option wagon", "*NAME=VALUE*"},
        {"simulate --option wagn=adjacent", "*Did you mean*wagon*"},
        {"simulate --option wagon=flying", "*connected, adjacent*"},
        {"simulate --option barn-rates=3", "*takes 3 numbers*"},
        {"simulate --use wells.xml", "*start tile*"},
        {"simulate --use base base", "*already in use*"},
        {"simulate --use base nothing.xml", "nothing.xml*"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        tm_session_run(session, 2, cases[i][0]);
        g_assert_cmpstr(session->out, ==, "");
        tm_assert_like(session->err, "*: error: *");
        tm_assert_like(session->err, cases[i][1]);
    }
}

static void test_check(TmSession *session, gconstpointer data)
{
    tm_session_run(session, 0, "check base wells.xml town.xml town.jcz");
    g_assert_cmpstr(session->out, ==, "base: OK\nwells.xml: OK\ntown.xml: OK\ntown.jcz: OK\n");
    g_assert_cmpstr(session->err, ==, "");

    tm_session_run(session, 0, "--json check base");
    g_autoptr(JsonObject) report = tm_session_json(session, 0);
    assert_member(report, "tiles", "72");
}

static void test_check_reports_every_mistake(TmSession *session, gconstpointer data)
{
    tm_session_vary(session, "town.xml", "bad.xml", "tile=\"wells/A\"", "tile=\"wels/A\"");
    tm_session_write(session, "broken.xml", "\n\n<scenaro>\n<play>\n</scenaro>\n");
    tm_session_write(session, "empty.xml", "");
    tm_session_run(session, 2, "check bad.xml broken.xml empty.xml plaque . town.xml");
    tm_assert_like(session->err, "bad.xml:8: error: *wells/A*\nbad.xml:15: error: *\nbroken.xml:*: error: *\n"
                                 "empty.xml*: error: *empty*\nplaque: error: *plague*\n.: error: *");
    tm_assert_like(session->out, "bad.xml: 2 errors\n*town.xml: OK\n");
}

static void test_odd_names(TmSession *session, gconstpointer data)
{
    tm_session_vary(session, "town.xml", "-stádt 1.txt", "small", "tiny");
    tm_session_run(session, 0, "check --json -- '-stádt 1.txt'");
    g_autoptr(JsonObject) report = tm_session_json(session, 0);
    g_assert_cmpstr(json_object_get_string_member(report, "file"), ==, "-stádt 1.txt");
}

static void test_narration(TmSession *session, gconstpointer data)
{
    tm_session_run(session, 0, "run town.xml");
    tm_assert_like(session->out,
                   "A small town (town.xml)\n*Turn 1 · Zoë \"Z\"\n*[tile.edge-mismatch]\n*"
                   "[score.city]\n*  | Variation*[score.road]\n*Scores\n     4  Zoë \"Z\"\n     0  Blue\n"
                   "\nChecks: 2 passed, 0 failed\nFiles: 1 passed, 0 failed\n");
    tm_assert_like(session->out, "*The gate closes the town.*");
    g_assert_cmpstr(session->err, ==, "");
}

static void test_failures(TmSession *session, gconstpointer data)
{
    tm_session_vary(session, "town.xml", "wrong.xml", "score=\"4\"", "score=\"5\"");
    tm_session_run(session, 1, "run --quiet town.xml wrong.xml");
    g_assert_cmpstr(session->out, ==, "Checks: 3 passed, 1 failed\nFiles: 1 passed, 1 failed\n");
    tm_assert_like(session->err, "wrong.xml:21: error: *");

    tm_session_vary(session, "town.xml", "illegal.xml", "at=\"1,0\"", "at=\"5,0\"");
    tm_session_run(session, 1, "run -q illegal.xml");
    tm_assert_like(session->err, "illegal.xml:16: error: *tile.detached*");

    tm_session_run(session, 2, "run -q illegal.xml base");
    tm_assert_like(session->err, "*base:1: error: This is a tile set*");
}

static void test_run_json(TmSession *session, gconstpointer data)
{
    tm_session_run(session, 2, "run town.xml missing.xml --json");
    g_autoptr(JsonObject) played = tm_session_json(session, 0);
    assert_member(played, "ok", "true");
    assert_member(played, "scores", "[4,0]");
    assert_member(played, "events",
                  "*\"rule\":\"score.city\",\"text\":\"*Zoë*\"depth\":1,\"rule\":\"score.road\"*");
    assert_member(played, "refusals", "*tile.edge-mismatch*");

    g_autoptr(JsonObject) missing = tm_session_json(session, 1);
    assert_member(missing, "ok", "false");
    assert_member(missing, "events", "[]");
    assert_member(missing, "problems", "*\"severity\":\"error\"*");
}

static void test_saved_game(TmSession *session, gconstpointer data)
{
    tm_session_run(session, 0, "run town.jcz");
    tm_assert_like(session->out,
                   "*town.jcz:19: skipped “Phase is TilePhase”*Checks: 2 passed, 0 failed, 1 skipped\n*");
    tm_session_vary(session, "town.jcz", "wrong.jcz", "4 points", "6 points");
    tm_session_run(session, 1, "run -q wrong.jcz");
    tm_assert_like(session->err,
                   "wrong.jcz:17: error: *\nwrong.jcz:18: error: *Ana scored city for 6 points*");
}

static void test_control_characters(TmSession *session, gconstpointer data)
{
    tm_session_vary(session, "town.jcz", "odd.jcz", "Ben", "B\\u001b[2J\\u001fen");
    tm_session_run(session, 0, "run odd.jcz");
    tm_assert_like(session->out, "*B [2J en*");
    tm_session_run(session, 0, "convert odd.jcz -o odd.xml");
    tm_session_run(session, 0, "check odd.xml");
}

static void test_convert_game(TmSession *session, gconstpointer data)
{
    tm_session_run(session, 0, "convert town.jcz -o game.xml");
    tm_session_run(session, 0, "run --json game.xml");
    g_autoptr(JsonObject) report = tm_session_json(session, 0);
    assert_member(report, "scores", "[4,0]");
}

static void test_convert_keeps_the_text(TmSession *session, gconstpointer data)
{
    tm_session_run(session, 0, "convert wells.xml -o copy.xml");
    g_autofree char *original = tm_session_read(session, "wells.xml");
    g_autofree char *copy = tm_session_read(session, "copy.xml");
    g_assert_cmpstr(copy, ==, original);

    tm_session_write(session, "deep/down/town.xml", "");
    tm_session_run(session, 0, "convert town.xml -o deep/down/town.xml");
    g_autofree char *moved = tm_session_read(session, "deep/down/town.xml");
    tm_assert_like(moved, "*<use file=\"../../wells.xml\"/>*");
    tm_session_run(session, 0, "run -q deep/down/town.xml");
}

static void test_failed_convert_loses_nothing(TmSession *session, gconstpointer data)
{
    tm_session_write(session, "kept.xml", "precious");
    tm_session_vary(session, "town.jcz", "lost.jcz", "BA/C\"", "XX/C\"");
    tm_session_run(session, 2, "convert --force lost.jcz -o kept.xml");
    tm_assert_like(session->err, "lost.jcz:9: error: *“XX/C”*");
    g_autofree char *kept = tm_session_read(session, "kept.xml");
    g_assert_cmpstr(kept, ==, "precious");

    tm_session_run(session, 2, "convert base -o nowhere/base.xml");
    tm_assert_like(session->err, "nowhere/base.xml: error: *");
}

static char *signature_of(TmSession *session, const char *arguments)
{
    g_autofree char *line = g_strconcat("simulate --json --games 40 ", arguments, NULL);
    tm_session_run(session, 0, line);
    g_autoptr(JsonObject) report = tm_session_json(session, 0);
    assert_member(report, "games", "40");
    g_assert_cmpfloat(json_object_get_double_member(report, "games_per_second"), >, 0);
    g_assert_cmpfloat(json_object_get_double_member(report, "mean_score"), >, 5);
    return g_strdup(json_object_get_string_member(report, "signature"));
}

static void test_simulate(TmSession *session, gconstpointer data)
{
    static const char *const others[] = {
        "--use base --seed 7",
        "--use base wells.xml --seed 8",
        "--use base wells.xml --seed 7 --players 3",
        "--use base wells.xml --seed 7 --option farmers=no",
    };
    g_autofree char *first = signature_of(session, "--use base wells.xml --seed 7 --threads 1");
    g_autofree char *again =
        signature_of(session, "--use base --bot random --use wells.xml --seed=7 --threads 3");
    g_assert_cmpstr(first, ==, again);
    for (guint i = 0; i < G_N_ELEMENTS(others); i++) {
        g_autofree char *other = signature_of(session, others[i]);
        g_assert_cmpstr(first, !=, other);
    }
    tm_session_run(session, 0, "simulate --games 3");
    tm_assert_like(session->out, "Games: 3\n*Mean score: *.??\nPlayer 1*Player 2*Signature*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    tm_session_add("/cli/help", test_help);
    tm_session_add("/cli/bad-usage", test_bad_usage);
    tm_session_add("/cli/odd-names", test_odd_names);
    tm_session_add("/cli/check/good", test_check);
    tm_session_add("/cli/check/bad", test_check_reports_every_mistake);
    tm_session_add("/cli/run/narration", test_narration);
    tm_session_add("/cli/run/failures", test_failures);
    tm_session_add("/cli/run/json", test_run_json);
    tm_session_add("/cli/run/saved-game", test_saved_game);
    tm_session_add("/cli/run/control-characters", test_control_characters);
    tm_session_add("/cli/convert/game", test_convert_game);
    tm_session_add("/cli/convert/text", test_convert_keeps_the_text);
    tm_session_add("/cli/convert/failure", test_failed_convert_loses_nothing);
    tm_session_add("/cli/simulate", test_simulate);
    return g_test_run();
}
