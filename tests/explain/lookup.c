#include "lookup.h"

#include "formats/scenario/builtin.h"

TmTimeline *tm_test_play_shipped(const char *id)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = tm_builtin_scenario(id, problems);
    g_assert_nonnull(scenario);
    TmTimeline *timeline = tm_timeline_new(scenario);
    tm_timeline_report(timeline, problems);
    g_autofree char *report = tm_problems_format(problems);
    g_assert_cmpstr(report, ==, "");
    return timeline;
}

const TmStep *tm_test_find_step(TmTimeline *timeline, TmStepKind kind, const char *rule)
{
    for (guint i = 0; i < tm_timeline_n_steps(timeline); i++) {
        const TmStep *step = tm_timeline_step(timeline, i);
        g_autoptr(TmExplanation) explanation = tm_explain_step(timeline, step);
        if (step->kind == kind && g_strcmp0(explanation->rule, rule) == 0)
            return step;
    }
    g_error("No step shows %s", rule);
}

const TmMark *tm_test_find_mark(const TmScene *scene, TmMarkKind kind, const char *label)
{
    for (guint i = 0; i < scene->marks->len; i++) {
        const TmMark *mark = &g_array_index(scene->marks, TmMark, i);
        if (mark->kind == kind && (!label || g_strcmp0(mark->label, label) == 0))
            return mark;
    }
    return NULL;
}
