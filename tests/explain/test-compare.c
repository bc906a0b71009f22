/* Comparing rulings: where the two sides first differ, and what is said of it. */
#include "expansions/registry.h"
#include "explain/compare.h"
#include "formats/scenario/builtin.h"
#include "formats/scenario/read.h"

static GArray *options_of(const char *name, const char *text)
{
    GArray *options = g_array_sized_new(FALSE, TRUE, sizeof(TmOptionValue), 1);
    g_array_set_size(options, 1);
    g_assert_true(
        tm_option_parse(tm_rules_find_option(name), text, &g_array_index(options, TmOptionValue, 0)));
    return options;
}

static const TmComparedStep *first_difference(const TmComparison *comparison)
{
    int index = tm_comparison_find_difference(comparison, 0);
    g_assert_cmpint(index, >=, 0);
    return tm_comparison_step(comparison, (guint)index);
}

static void assert_told(const TmComparison *comparison, const char *rule, const char *words)
{
    g_autoptr(TmExplanation) explanation =
        tm_explain_difference(comparison, (guint)tm_comparison_find_difference(comparison, 0));
    g_test_message("%s", tm_text_plain(explanation->text));
    g_assert_cmpstr(explanation->rule, ==, rule);
    g_assert_nonnull(strstr(tm_text_plain(explanation->text), words));
}

typedef struct {
    const char *id, *option, *rule, *words;
} Example;

static const Example examples[] = {
    {"compare/wagon", "wagon", "wagon.out-of-reach", "2016 edition"},
    {"compare/plague-timing", "plague-timing", "plague.timing", "ruling of 2021"},
    {"compare/plague-flight", "plague-flight", "plague.flight", "Only the threatened"},
    {"compare/plague-crossing", "plague-crossing", "plague.flight-blocked",
     "2 moves are legal only on the left."},
};

static void test_example(gconstpointer data)
{
    const Example *example = data;
    g_autoptr(TmScenario) scenario = tm_builtin_scenario(example->id, NULL);
    g_autoptr(GArray) right = g_array_new(FALSE, FALSE, sizeof(TmOptionValue));
    TmOptionValue suggested;
    g_assert_true(tm_comparison_suggest(scenario, &suggested, NULL, NULL));
    g_assert_cmpstr(suggested.option->name, ==, example->option);
    g_array_append_val(right, suggested);
    g_autoptr(TmComparison) comparison = tm_comparison_new(scenario, NULL, right);
    g_assert_cmpint(first_difference(comparison)->difference, ==, TM_DIFFERS_IN_MOVES);
    assert_told(comparison, example->rule, example->words);
}

static void test_scores(void)
{
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(
        "<scenario format='1'><use tileset='base'/><player color='red'/><player color='blue'/>"
        "<position><tile at='0,0' type='base/E'/></position><play>"
        "<turn tile='base/E'><place at='0,-1' rotate='180'/><deploy on='city:S'/></turn>"
        "<turn tile='base/B'><place at='1,0'/></turn></play></scenario>",
        NULL, NULL, NULL);
    g_autoptr(GArray) right = options_of("small-city", "2");
    g_autoptr(TmComparison) comparison = tm_comparison_new(scenario, NULL, right);
    const TmComparedStep *step = first_difference(comparison);
    g_assert_cmpint(step->difference, ==, TM_DIFFERS_IN_SCORES);
    assert_told(comparison, step->sides[0].step->event->rule, "Red has 4 on the left and 2 on the right.");
    /* The gap stays, but it is not a new difference. */
    g_assert_cmpint(tm_comparison_find_difference(comparison, step->sides[0].step->index + 1), ==, -1);
}

static void test_stopped_side(void)
{
    g_autoptr(TmScenario) scenario = tm_builtin_scenario("compare/plague-crossing", NULL);
    g_autoptr(GArray) right = options_of("plague-crossing", "no");
    g_autoptr(TmComparison) comparison = tm_comparison_new(scenario, NULL, right);
    const TmComparedStep *last = tm_comparison_step(comparison, tm_comparison_n_steps(comparison) - 1);
    g_assert_true(last->sides[1].waits);
    g_assert_cmpint(last->sides[1].step->kind, ==, TM_STEP_ILLEGAL);
    g_assert_cmpint(last->difference, ==, TM_DIFFERS_NOT);
    const TmComparedStep *flight = tm_comparison_step(comparison, last->sides[1].step->index);
    g_assert_cmpint(flight->difference, ==, TM_DIFFERS_IN_VERDICT);
    g_assert_true(flight->sides[0].step->node == flight->sides[1].step->node);
}

/* Each side shows each of its steps once, in order; and whatever differs can be told and drawn. */
static void check_lined_up(const TmComparison *comparison)
{
    for (guint side = 0; side < TM_N_RULINGS; side++) {
        guint shown = 0;
        for (guint i = 0; i < tm_comparison_n_steps(comparison); i++) {
            const TmComparedStep *step = tm_comparison_step(comparison, i);
            shown += !step->sides[side].waits;
            g_assert_cmpuint(step->sides[side].step->index + 1, ==, shown);
            g_autoptr(TmExplanation) explanation = tm_explain_difference(comparison, i);
            g_autoptr(TmScene) scene = explanation ? tm_scene_new_for_comparison(comparison, i, side) : NULL;
            g_assert_true(step->difference == TM_DIFFERS_NOT ||
                          (explanation && *explanation->title && scene->tiles->len > 0));
        }
        g_assert_cmpuint(shown, ==, tm_timeline_n_steps(tm_comparison_timeline(comparison, side)));
    }
}

static void test_every_scenario(void)
{
    static const char *const others[][2] = {{"wagon", "adjacent"},
                                            {"farmers", "no"},
                                            {"followers", "0"},
                                            {"porxada-house-rule", "yes"},
                                            {"plague-timing", "after-tile"}};
    g_auto(GStrv) ids = tm_builtin_scenario_ids();
    for (char **id = ids; *id; id++) {
        g_autoptr(TmScenario) scenario = tm_builtin_scenario(*id, NULL);
        g_autoptr(TmComparison) same = tm_comparison_new(scenario, NULL, NULL);
        g_assert_cmpint(tm_comparison_find_difference(same, 0), ==, -1);
        for (guint i = 0; i < G_N_ELEMENTS(others); i++) {
            g_autoptr(GArray) options = options_of(others[i][0], others[i][1]);
            g_autoptr(TmComparison) comparison = tm_comparison_new(scenario, NULL, options);
            g_autoptr(TmComparison) mirrored = tm_comparison_new(scenario, options, NULL);
            check_lined_up(comparison);
            g_assert_cmpint(tm_comparison_find_difference(comparison, 0), ==,
                            tm_comparison_find_difference(mirrored, 0));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/compare/scores", test_scores);
    g_test_add_func("/compare/stopped-side", test_stopped_side);
    g_test_add_func("/compare/every-scenario", test_every_scenario);
    for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_autofree char *path = g_strconcat("/", examples[i].id, NULL);
        g_test_add_data_func(path, &examples[i], test_example);
    }
    return g_test_run();
}
