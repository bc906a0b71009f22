/* match and review, through the real program. */
#include "cli/program.h"

static void test_match(TmSession *session, gconstpointer data)
{
    tm_session_run(session, 0, "match --bots sensible random --use base wells.xml --games 4 --json");
    g_autoptr(JsonObject) json = tm_session_json(session, 0);
    g_assert_cmpint(json_object_get_int_member(json, "wins"), ==, 4);
    g_assert_cmpfloat(json_object_get_double_member(json, "score"), ==, 1);
    g_assert_cmpfloat(json_object_get_double_member(json, "mean_lead"), >, 30);
    g_assert_cmpfloat(json_array_get_double_element(json_object_get_array_member(json, "score_interval"), 0),
                      <, 0.5);
    tm_session_run(session, 0, "match --use base wells.xml --bots random random --games 3 --players 3");
    tm_assert_like(session->out, "random against random: won *Share of the wins: 33.3%*");

    const char *const bad[] = {"match", "match --bots strong", "match --bots strong:x random",
                               "match --bots random random --players 1"};
    for (guint i = 0; i < G_N_ELEMENTS(bad); i++)
        tm_session_run(session, 2, bad[i]);
}

/* Red could complete the city with a knight in it. Blue's monk is the best that is left. */
static const char game[] =
    "<scenario format='1'><use tileset='base'/><player color='red'/><player color='blue'/>\n"
    "<pile order='random'>base/E base/B</pile><play><!-- mine -->\n"
    "<turn tile='base/E'><place at='0,1' rotate='180'/></turn>\n"
    "<turn tile='base/B'><place at='1,1'/><deploy on='monastery'/></turn><end/></play></scenario>";

static void test_review(TmSession *session, gconstpointer data)
{
    tm_session_write(session, "game.xml", game);
    tm_session_run(session, 0, "review game.xml -o reviewed.xml");
    tm_assert_like(session->out,
                   "*Turn 1, Red: Mistake. Points lost: 4.\n*Better: *0,-1*Scores 4 at once\n*");
    g_autofree char *reviewed = tm_session_read(session, "reviewed.xml");
    tm_assert_like(reviewed, "*<!-- mine -->*Mistake*<variation name=?Better?>*city:S*</variation>*base/B*");
    tm_session_run(session, 0, "run reviewed.xml");

    tm_session_run(session, 0, "review game.xml --json");
    g_autoptr(JsonObject) json = tm_session_json(session, 0);
    JsonObject *last = json_array_get_object_element(json_object_get_array_member(json, "turns"), 1);
    g_assert_cmpstr(json_object_get_string_member(last, "grade"), ==, "good");
    g_assert_true(json_object_get_boolean_member(last, "exact"));
    g_assert_cmpfloat(json_object_get_double_member(last, "lead"), ==, 3);
    g_assert_cmpfloat(json_object_get_double_member(last, "luck"), ==, 0);
    g_assert_cmpfloat(json_array_get_double_element(json_object_get_array_member(last, "chances"), 1), ==, 1);
    tm_session_run(session, 2, "review base");
}

/* Here the search estimates, and gives the same on any threads. */
static void test_review_repeats(TmSession *session, gconstpointer data)
{
    tm_session_write(session, "a.xml", game);
    tm_session_vary(session, "a.xml", "game.xml", "<pile order='random'>base/E base/B</pile>", "");
    tm_session_run(session, 0, "review game.xml --nodes 1000 --threads 1");
    g_autofree char *alone = g_strdup(session->out);
    tm_assert_like(alone, "*Turn 1, Red: *Points lost: about*");
    tm_session_run(session, 0, "review game.xml --nodes 1000 --threads 2");
    g_assert_cmpstr(session->out, ==, alone);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/commands/match", TmSession, NULL, tm_session_start, test_match, tm_session_end);
    g_test_add("/commands/review", TmSession, NULL, tm_session_start, test_review, tm_session_end);
    g_test_add("/commands/review-repeats", TmSession, NULL, tm_session_start, test_review_repeats,
               tm_session_end);
    return g_test_run();
}
