/* The options that the sides of a comparison dispute, or could. */
#include "expansions/kit.h"
#include "scenario/compare.h"

static TmOptionValue value_in(const TmRuleset *rules, const TmOption *option)
{
    TmOptionValue value = {.option = option};
    memcpy(value.values, tm_ruleset_option(rules, option), MAX(option->n_numbers, 1) * sizeof(int));
    return value;
}

TmOptionValue tm_comparison_option(const TmComparison *comparison, guint side, const TmOption *option)
{
    return value_in(tm_timeline_rules(tm_comparison_timeline(comparison, side)), option);
}

GPtrArray *tm_comparison_disputed_options(const TmComparison *comparison)
{
    GPtrArray *options = tm_kit_options(tm_timeline_rules(tm_comparison_timeline(comparison, 0)));
    for (guint i = options->len; i-- > 0;) {
        TmOptionValue left = tm_comparison_option(comparison, 0, options->pdata[i]);
        TmOptionValue right = tm_comparison_option(comparison, 1, options->pdata[i]);
        if (memcmp(left.values, right.values, sizeof left.values) == 0)
            g_ptr_array_remove_index(options, i);
    }
    return options;
}

static gboolean makes_a_difference(TmScenario *scenario, const TmOptionValue *value)
{
    g_autoptr(GArray) options = g_array_new(FALSE, FALSE, sizeof *value);
    g_array_append_vals(options, value, 1);
    g_autoptr(TmComparison) comparison = tm_comparison_new(scenario, NULL, options);
    return tm_comparison_find_difference(comparison, 0) >= 0;
}

/* The likeliest last: the base game's options, those of expansions, then the scenario's own. */
static GPtrArray *list_candidates(const TmScenario *scenario, const TmRuleset *rules)
{
    GPtrArray *options = tm_kit_options(rules);
    for (guint i = scenario->options->len; i-- > 0;) {
        gpointer written = (gpointer)g_array_index(scenario->options, TmWrittenOption, i).value.option;
        if (g_ptr_array_remove(options, written))
            g_ptr_array_add(options, written);
    }
    return options;
}

gboolean tm_comparison_suggest(TmScenario *scenario, TmOptionValue *value, gboolean (*goes_on)(gpointer data),
                               gpointer data)
{
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autoptr(GPtrArray) options = list_candidates(scenario, rules);
    for (guint i = options->len; i-- > 0;) {
        const TmOption *option = options->pdata[i];
        for (int choice = 0; option->choices && option->choices[choice] && (!goes_on || goes_on(data));
             choice++) {
            *value = (TmOptionValue){option, {choice}};
            if (choice != *tm_ruleset_option(rules, option) && makes_a_difference(scenario, value))
                return TRUE;
        }
    }
    return FALSE;
}
