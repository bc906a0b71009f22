#include "cli/review.h"

#include "explain/step.h"

#include <glib/gi18n-lib.h>

static void review_assertion(TmReview *review, const TmAssertion *assertion)
{
    review->checks.passed += assertion->outcome == TM_OUTCOME_PASSED;
    review->checks.skipped += assertion->outcome == TM_OUTCOME_SKIPPED;
    if (assertion->outcome != TM_OUTCOME_FAILED)
        return;
    review->checks.failed++;
    tm_problems_add(review->problems, TM_SEVERITY_ERROR, review->name, assertion->line,
                    _("The assertion “%1$s” fails. %2$s"), assertion->text, assertion->message);
}

static void review_play(TmReview *review)
{
    review->timeline = tm_timeline_new(review->opened->scenario);
    tm_timeline_report(review->timeline, review->problems);
    for (guint i = 0; i < tm_timeline_n_checks(review->timeline); i++) {
        if (tm_timeline_check(review->timeline, i)->passed)
            review->checks.passed++;
        else
            review->checks.failed++;
    }
    for (guint i = 0; i < review->opened->assertions->len; i++)
        review_assertion(review, &g_array_index(review->opened->assertions, TmAssertion, i));
    if (!tm_timeline_is_ok(review->timeline) || tm_problems_has_errors(review->problems))
        review->status = MAX(review->status, TM_EXIT_FAILED);
}

TmReview *tm_review_new(const char *name)
{
    TmReview *review = g_new0(TmReview, 1);
    review->name = name;
    review->problems = tm_problems_new();
    review->opened = tm_open(name, review->problems);
    if (!review->opened || tm_problems_has_errors(review->problems))
        review->status = TM_EXIT_UNUSABLE;
    if (review->opened && review->opened->scenario)
        review_play(review);
    tm_problems_sort(review->problems);
    return review;
}

void tm_review_free(TmReview *review)
{
    g_clear_pointer(&review->timeline, tm_timeline_free);
    g_clear_pointer(&review->opened, tm_opened_free);
    tm_problems_free(review->problems);
    g_free(review);
}
