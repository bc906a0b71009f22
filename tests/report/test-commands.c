#include "cli/program.h"

static void test_coverage(TmSession *session, gconstpointer data)
{
    tm_session_run(session, 0, "coverage");
    tm_assert_like(session->out, "*17 of the 24*Missing: CCFR CCRF CFCR CFFR CFRF CRCR CRFF\n");
    tm_session_run(session, 0, "coverage forests --json");
    g_autoptr(JsonObject) report = tm_session_json(session, 0);
    g_assert_cmpint(json_object_get_int_member(report, "possible"), >, 24);
}

static void test_declared_option(TmSession *session, gconstpointer data)
{
    tm_session_write(session, "gift.xml",
                     "<tileset format='1' id='gift' name='Gift'><option id='size' name='Gift size' value='1' "
                     "min='0' max='9'/>"
                     "<trigger id='gift' name='Gift' when='end' for='all'><points "
                     "amount='option(size)'/></trigger></tileset>");
    tm_session_run(
        session, 0,
        "balance --use base gift.xml --vary size=2,7 --bot random --games 30 --csv out.csv --notable games");
    tm_assert_like(session->out, "Before: Gift size: 2\nAfter: Gift size: 7\n*Scores rise*+5.0 ± 0.0*");
    g_autofree char *csv = tm_session_read(session, "out.csv");
    tm_assert_like(csv, "\uFEFFtopic,id,*\"gift.gift\"*spread,*");
    tm_session_run(session, 0, "check games/biggest-swing.xml games/first-gift.gift.xml");

    tm_session_run(session, 0, "balance --use base gift.xml --vary size=1..3 --bot random --games 30");
    tm_assert_like(session->out, "*Gift size  *1  *2  *3*  Gift  *1.0 ± 0.0  *2.0 ± 0.0 *3.0 ± 0.0*");
    tm_session_vary(session, "gift.xml", "new.xml", "value='1'", "value='4'");
    tm_session_run(session, 0, "balance --with new.xml --instead-of gift.xml --bot random --games 30");
    tm_assert_like(session->out, "Before: With gift.xml\nAfter: With new.xml\n*+3.0 ± 0.0*");
}

static void test_bad_usage(TmSession *session, gconstpointer data)
{
    static const char *const lines[] = {"balance",
                                        "balance --vary farmers",
                                        "balance --vary farmers=yes,maybe",
                                        "balance --with base",
                                        "balance --vary fleas=3,6",
                                        "balance --vary followers=1..99",
                                        "balance --with wells --option wagon=adjacent",
                                        "balance --with wells --games 2",
                                        "balance --use wells --with base",
                                        "balance --with wells --vary farmers=yes,no",
                                        "coverage nowhere.xml"};
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        tm_session_run(session, 2, lines[i]);
        g_assert_cmpstr(session->out, ==, "");
    }
}

static double mean_score(TmSession *session, const char *arguments)
{
    tm_session_run(session, 0, arguments);
    g_autoptr(JsonObject) report = tm_session_json(session, 0);
    return json_object_get_double_member(report, "mean_score");
}

static void test_sensible_simulation(TmSession *session, gconstpointer data)
{
    g_assert_cmpfloat(mean_score(session, "simulate --games 5 --bot sensible --json"), >,
                      2 * mean_score(session, "simulate --games 5 --json"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/report/coverage", TmSession, NULL, tm_session_start, test_coverage, tm_session_end);
    g_test_add("/report/declared-option", TmSession, NULL, tm_session_start, test_declared_option,
               tm_session_end);
    g_test_add("/report/bad-usage", TmSession, NULL, tm_session_start, test_bad_usage, tm_session_end);
    g_test_add("/report/sensible", TmSession, NULL, tm_session_start, test_sensible_simulation,
               tm_session_end);
    return g_test_run();
}
