#include "tiles/formula.h"

#include <string.h>

static int measure(const TmFormulaPart *part, gconstpointer data)
{
    TmQuantity quantity = part->quantity;
    const char *name = part->name;
    if (quantity == TM_QUANTITY_COUNT)
        return g_str_equal(name, "red-deer") ? 3 : 0;
    return quantity == TM_QUANTITY_TILES ? 4 : 1;
}

static void test_values(void)
{
    static const struct {
        const char *text;
        int value;
    } cases[] = {
        {"tiles + 2 * count(red-deer)", 10},
        {" TILES×Count( Red-Deer ) ", 12},
        {"10 - 3 - 2", 5},
        {"tiles-1", 3},
        {"2 * (3 + -tiles)", -2},
        {"−7 / 2", -4},
        {"tiles / 0", 0},
        {"1000000 * 1000000 * 1000000", TM_MAX_FORMULA_VALUE},
        {"not tiles = 5", 1},
        {"1 or 1 and 0", 1},
        {"tiles >= 4 and tiles <= 4 and tiles != 3 and tiles == 4", 1},
        {"if(count(fish), 2, max(1, min(tiles, 3)))", 3},
        {"neighbours + open", 2},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *message = NULL;
        g_autoptr(TmFormula) formula = tm_formula_parse(cases[i].text, &message);
        g_assert_cmpstr(message, ==, NULL);
        g_assert_cmpint(tm_formula_evaluate(formula->root, measure, NULL), ==, cases[i].value);
    }
}

static void assert_mistake(const char *text, const char *cause)
{
    g_autofree char *message = NULL;
    g_assert_null(tm_formula_parse(text, &message));
    if (!strstr(message, cause))
        g_test_fail_printf("%.40s: “%s” lacks “%s”", text, message, cause);
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {" ", "empty"},
        {"tils + 1", "Did you mean “tiles”?"},
        {"deer", "count(deer)"},
        {"2 tiles", "missing before “tiles”"},
        {"(1 + 2", "never closed"},
        {"1 + 2)", "no “(”"},
        {"1 +", "ends where"},
        {"* 2", "missing before “*”"},
        {"1.5", "whole numbers"},
        {"1,5", "whole numbers"},
        {"99999999999999999999", "at most 1000000"},
        {"min(1)", "takes 2 values"},
        {"if(1, 2, 3, 4)", "takes 3 values"},
        {"count", "needs one name"},
        {"count(a b)", "needs one name"},
        {"tiles(2)", "no brackets"},
        {"1 < 2 < 3", "two things at a time"},
        {"1 % 2", "“%” has no meaning"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_mistake(cases[i][0], cases[i][1]);
}

static void assert_repeat_is_mistake(const char *piece, guint count, const char *cause)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        g_string_append(text, piece);
    assert_mistake(g_string_append(text, "1")->str, cause);
}

static void test_limits(void)
{
    assert_repeat_is_mistake("(", 500, "nested");
    assert_repeat_is_mistake("not ", 400, "nested");
    assert_repeat_is_mistake("min(", 400, "nested");
    assert_repeat_is_mistake("1+", 50, "at most 100 parts");
    assert_repeat_is_mistake("(", 100000, "letters long");
}

static void test_any_text_gives_a_value_or_a_message(void)
{
    static const char *const pieces[] = {"1",     "999999 ", "tiles ", "count(a)", "+",   "-",    "*",
                                         "/",     "(",       ")",      ",",        "if(", "min(", " not ",
                                         " and ", "<",       "=",      "é",        "\xff"};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (guint round = 0; round < 20000; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int left = g_rand_int_range(random, 1, 8); left > 0; left--)
            g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        g_autofree char *message = NULL;
        g_autoptr(TmFormula) formula = tm_formula_parse(text->str, &message);
        g_assert_true(!formula != !message);
        if (formula)
            g_assert_cmpint(ABS(tm_formula_evaluate(formula->root, measure, NULL)), <=, TM_MAX_FORMULA_VALUE);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/formula/values", test_values);
    g_test_add_func("/formula/mistakes", test_mistakes);
    g_test_add_func("/formula/limits", test_limits);
    g_test_add_func("/formula/any-text", test_any_text_gives_a_value_or_a_message);
    return g_test_run();
}
