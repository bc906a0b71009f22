/* The render command, through the real program. */
#include "cli/program.h"

static void assert_starts_with(const TmSession *session, const char *name, const char *start)
{
    g_autofree char *contents = tm_session_read(session, name);
    g_assert_nonnull(contents);
    g_assert_true(g_str_has_prefix(contents, start));
}

static void test_formats(TmSession *session, gconstpointer unused)
{
    tm_session_run(session, 0, "render town.xml -o town.PNG");
    assert_starts_with(session, "town.PNG", "\x89PNG");
    tm_session_run(session, 0, "render town.jcz --caption -o town.svg");
    assert_starts_with(session, "town.svg", "<?xml");
    tm_session_run(session, 0, "render wells.xml -o wells.pdf");
    assert_starts_with(session, "wells.pdf", "%PDF");
}

static void test_steps(TmSession *session, gconstpointer unused)
{
    tm_session_run(session, 0,
                   "render town.xml --step 0 --tile-size 50 --no-coordinates --json -o first.png");
    g_autoptr(JsonObject) report = tm_session_json(session, 0);
    g_assert_cmpstr(json_object_get_string_member(report, "output"), ==, "first.png");
    g_assert_cmpint(json_object_get_int_member(report, "step"), ==, 0);
    g_assert_cmpint(json_object_get_int_member(report, "width") % 50, ==, 40);

    g_autofree char *past_the_end = g_strdup_printf("render town.xml --step %d -o none.png",
                                                    (int)json_object_get_int_member(report, "steps"));
    tm_session_run(session, 2, past_the_end);
    tm_assert_like(session->err, "town.xml*error: There is no step *");
    g_assert_null(tm_session_read(session, "none.png"));
}

static void test_illegal_move_is_drawn(TmSession *session, gconstpointer unused)
{
    tm_session_write(session, "bad.xml",
                     "<scenario format='1'><use tileset='base'/><player color='red'/><play>\n"
                     "<turn tile='base/U'><place at='5,5'/></turn></play></scenario>");
    tm_session_run(session, 1, "render bad.xml -o bad.png");
    tm_assert_like(session->err, "bad.xml:2: error: *");
    assert_starts_with(session, "bad.png", "\x89PNG");
}

static void test_refusals(TmSession *session, gconstpointer unused)
{
    static const char *const cases[][2] = {
        {"render town.xml", "*Say where*"},
        {"render town.xml -o town.jpg", "*.png, .svg or .pdf*"},
        {"render town.xml --step -1 -o out.png", "*--step takes*"},
        {"render town.xml --tile-size 0 -o out.png", "*--tile-size takes*"},
        {"render town.xml --table oak -o out.png", "*--table cannot be*"},
        {"render base --step 1 -o out.png", "*has no steps*"},
        {"render missing.xml -o out.png", "missing.xml*error*"},
        {"render town.xml -o missing/out.png", "missing/out.png*error*"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        tm_session_run(session, 2, cases[i][0]);
        tm_assert_like(session->err, cases[i][1]);
        g_assert_null(tm_session_read(session, "out.png"));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/render/formats", TmSession, NULL, tm_session_start, test_formats, tm_session_end);
    g_test_add("/render/steps", TmSession, NULL, tm_session_start, test_steps, tm_session_end);
    g_test_add("/render/illegal-move", TmSession, NULL, tm_session_start, test_illegal_move_is_drawn,
               tm_session_end);
    g_test_add("/render/refusals", TmSession, NULL, tm_session_start, test_refusals, tm_session_end);
    return g_test_run();
}
