/* tilemoot-cli run: plays scenarios and games, narrates them and tests their checks. */
#include "cli/narration.h"
#include "cli/output.h"

#include <glib/gi18n-lib.h>

static gboolean quiet;

static const GOptionEntry entries[] = {
    {"quiet", 'q', 0, G_OPTION_ARG_NONE, &quiet, N_("Print only failures and a count"), NULL},
    G_OPTION_ENTRY_NULL,
};

static void print_skipped(const TmReview *review)
{
    for (guint i = 0; i < review->opened->assertions->len; i++) {
        const TmAssertion *assertion = &g_array_index(review->opened->assertions, TmAssertion, i);
        if (assertion->outcome == TM_OUTCOME_SKIPPED)
            g_print(_("%1$s:%2$d: skipped “%3$s”. %4$s\n"), review->name, assertion->line, assertion->text,
                    assertion->message);
    }
}

static void print_json(const TmReview *review)
{
    g_autoptr(JsonBuilder) json =
        tm_cli_json_report(review->name, review->status == TM_EXIT_OK, review->problems);
    tm_narration_add_json(review, json);
    tm_cli_json_print(json);
}

static void report(TmReview *review, gboolean json)
{
    if (review->opened && review->opened->set) {
        tm_problems_add(
            review->problems, TM_SEVERITY_ERROR, review->name, 1, "%s",
            _("This is a tile set, so there is nothing to play. Try “check”, “render” or “simulate”."));
        review->status = TM_EXIT_UNUSABLE;
    }
    if (json) {
        print_json(review);
    } else if (!quiet && review->timeline && tm_timeline_is_playable(review->timeline)) {
        tm_narration_print(review);
        print_skipped(review);
    }
    tm_cli_print_problems(review->problems);
}

static void print_count(const TmReviewTally *files, const TmReviewTally *checks)
{
    if (checks->skipped > 0)
        g_print(_("Checks: %1$u passed, %2$u failed, %3$u skipped\n"), checks->passed, checks->failed,
                checks->skipped);
    else
        g_print(_("Checks: %1$u passed, %2$u failed\n"), checks->passed, checks->failed);
    g_print(_("Files: %1$u passed, %2$u failed\n"), files->passed, files->failed);
}

static TmExit run(const TmInvocation *invocation)
{
    TmExit status = TM_EXIT_OK;
    TmReviewTally files = {0};
    TmReviewTally checks = {0};
    g_autoptr(GPtrArray) names = tm_review_queue_new(invocation->arguments);
    for (guint i = 0; i < names->len; i++) {
        g_autoptr(TmReview) review = tm_review_new(names->pdata[i]);
        tm_review_queue_lessons(review, names, i);
        report(review, invocation->json);
        status = MAX(status, review->status);
        files.passed += review->status == TM_EXIT_OK;
        files.failed += review->status != TM_EXIT_OK;
        checks.passed += review->checks.passed;
        checks.failed += review->checks.failed;
        checks.skipped += review->checks.skipped;
    }
    if (!invocation->json)
        print_count(&files, &checks);
    return status;
}

const TmCommand tm_command_run = {
    .name = "run",
    .synopsis = N_("FILE…"),
    .summary = N_("Play scenarios or JCloisterZone games, tell what happens, and test their checks"),
    .details = N_("A built-in scenario may be named by its id.\n\n"
                  "Example:\n  tilemoot-cli run --quiet lessons/*.xml"),
    .options = entries,
    .arity = TM_TAKES_FILES,
    .run = run,
};
