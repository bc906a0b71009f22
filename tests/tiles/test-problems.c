#include "base/problem.h"
#include "base/spelling.h"

static void test_nearest_name(void)
{
    const char *names[] = {"city", "road", "river", "monastery", "N", NULL};
    g_assert_cmpstr(tm_nearest_name("ctiy", names), ==, "city");
    g_assert_cmpstr(tm_nearest_name("Monestary", names), ==, "monastery");
    g_assert_cmpstr(tm_nearest_name("rivr", names), ==, "river");
    g_assert_null(tm_nearest_name("dragon", names));
    g_assert_null(tm_nearest_name("X", names));
    g_assert_null(tm_nearest_name("", names));
}

static void test_listing(void)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    tm_problem_suggest(tm_problems_add(problems, TM_SEVERITY_ERROR, "b.xml", 9, "No %s.", "blu"), "blu",
                       (const char *[]){"red", "blue", NULL});
    tm_problems_add(problems, TM_SEVERITY_ERROR, "a.xml", 0, "Gone.");
    tm_problems_add(problems, TM_SEVERITY_WARNING, "b.xml", 2, "Two\nlines.");
    tm_problems_sort(problems);
    g_autofree char *text = tm_problems_format(problems);
    g_assert_cmpstr(text, ==,
                    "b.xml:2: warning: Two lines.\n"
                    "b.xml:9: error: No blu. Did you mean “blue”?\n"
                    "a.xml: error: Gone.\n");
}

static void test_warnings_never_hide_errors(void)
{
    g_autoptr(TmProblems) flood = tm_problems_new();
    for (int i = 0; i < 3 * TM_MAX_PROBLEMS; i++)
        tm_problems_add(flood, TM_SEVERITY_WARNING, NULL, i, "Odd.");
    g_assert_nonnull(tm_problems_add(flood, TM_SEVERITY_ERROR, NULL, 1, "Wrong."));

    g_autoptr(TmProblems) problems = tm_problems_new();
    tm_problems_take(problems, flood);
    g_assert_cmpuint(tm_problems_length(problems), ==, TM_MAX_PROBLEMS + 2);
    g_assert_cmpuint(tm_problems_count(problems, TM_SEVERITY_WARNING), ==, 3 * TM_MAX_PROBLEMS);
    g_assert_true(tm_problems_has_errors(problems));
    g_assert_false(tm_problems_has_errors(flood));
}

static char *random_text(GRand *random)
{
    const char *pieces[] = {"a", "ä", "å", "Ť", "\r\n", "\n"};
    GString *text = g_string_new(NULL);
    for (int i = g_rand_int_range(random, 0, 5); i > 0; i--)
        g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
    return g_string_free(text, FALSE);
}

static void test_splice_between(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 2000; i++) {
        g_autofree char *before = random_text(random);
        g_autofree char *after = random_text(random);
        TmSplice splice = tm_splice_between(before, after);
        g_autofree char *inserted = splice.text;
        g_autofree char *result = tm_splice_apply(&splice, before);
        g_assert_cmpstr(result, ==, after);
        g_assert_true(g_utf8_validate(inserted, -1, NULL));
        g_assert_false(g_str_has_suffix(inserted, "\r"));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/problems/nearest-name", test_nearest_name);
    g_test_add_func("/problems/listing", test_listing);
    g_test_add_func("/problems/warnings-never-hide-errors", test_warnings_never_hide_errors);
    g_test_add_func("/problems/splice-between", test_splice_between);
    return g_test_run();
}
