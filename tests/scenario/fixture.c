#include "fixture.h"

#include "formats/scenario/write.h"

TmScenario *fixture_read(const char *text)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    TmScenario *scenario = tm_scenario_read_text(text, "test.xml", NULL, problems);
    if (tm_problems_has_errors(problems))
        g_error("%s\n%s", text, tm_problems_format(problems));
    return scenario;
}

TmTimeline *fixture_play(const char *text)
{
    g_autoptr(TmScenario) scenario = fixture_read(text);
    return tm_timeline_new(scenario);
}

char *fixture_findings(const TmTimeline *timeline)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < tm_timeline_n_findings(timeline); i++) {
        const TmFinding *finding = tm_timeline_finding(timeline, i);
        g_string_append_printf(text, "%d: %s%s\n", finding->line,
                               finding->severity == TM_SEVERITY_WARNING ? "warning: " : "",
                               finding->breach ? finding->breach->rule : finding->message);
    }
    return g_string_free(text, FALSE);
}

void fixture_assert_ok(const TmTimeline *timeline)
{
    if (tm_timeline_is_ok(timeline))
        return;
    g_autofree char *findings = fixture_findings(timeline);
    g_test_fail_printf("%s does not pass", tm_timeline_scenario(timeline)->file);
    g_printerr("%s:\n%s", tm_timeline_scenario(timeline)->file, findings);
}

char *fixture_steps(const TmLine *line)
{
    static const char *const kinds[] = {"opening", NULL, "refused", "illegal", "note"};
    GString *text = g_string_new(NULL);
    for (const TmStep *step = line->first; step; step = step->next)
        g_string_append_printf(text, "%s%s", text->len ? " " : "",
                               step->event ? step->event->rule : kinds[step->kind]);
    return g_string_free(text, FALSE);
}

void fixture_commit(TmScenarioEdit *edit, char **text)
{
    g_free(*text);
    *text = tm_scenario_edit_apply(edit);
    g_autoptr(TmScenario) reread = tm_scenario_read_text(*text, NULL, NULL, NULL);
    g_assert_nonnull(reread);
    g_autofree char *drafted = tm_scenario_write(tm_scenario_edit_draft(edit));
    assert_owned_string(tm_scenario_write(reread), drafted);
    tm_scenario_edit_free(edit);
}

void fixture_assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        g_error("“%s” is not in:\n%s", part, text);
}
