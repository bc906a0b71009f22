#include "cli/review.h"

#include "explain/quiz.h"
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
    tm_timeline_report_quizzes(review->timeline, review->problems);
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

void tm_review_queue_lessons(const TmReview *review, GPtrArray *names, guint index)
{
    const TmCourse *course = review->opened ? review->opened->course : NULL;
    for (guint i = 0; course && i < course->lessons->len; i++)
        if (tm_course_lesson(course, i)->scenario)
            g_ptr_array_insert(names, (int)++index, g_strdup(tm_lesson_name(tm_course_lesson(course, i))));
}

GPtrArray *tm_review_queue_new(const char *const *names)
{
    GPtrArray *queue = g_ptr_array_new_with_free_func(g_free);
    for (; *names; names++)
        g_ptr_array_add(queue, g_strdup(*names));
    return queue;
}
