/* tilemoot-cli export: lessons and puzzles as a PDF handout or a web page. */
#include "publish/lesson/export.h"

#include "cli/arguments.h"
#include "cli/product.h"
#include "cli/review.h"
#include "formats/xml/read.h"

#include <glib/gi18n-lib.h>

static struct {
    char *output, *paper, *steps, *per_page;
    gboolean questions_only, no_hints, allow_outside;
} given;

static const GOptionEntry entries[] = {
    TM_CLI_TEXT("output", 'o', &given.output, N_("The file to write: .pdf or .html"), N_("OUT")),
    TM_CLI_TEXT("paper", 0, &given.paper, N_("For a PDF: a4 or letter (default: a4)"), N_("PAPER")),
    TM_CLI_TEXT("steps", 0, &given.steps,
                N_("What a PDF has diagrams of: turns, key or all (default: turns); or steps such as 0,4-9"),
                N_("STEPS")),
    TM_CLI_TEXT("per-page", 0, &given.per_page,
                N_("Diagrams to a page: 1, 2, 4 or 6 (default: as the boards need)"), "N"),
    TM_CLI_FLAG("questions-only", &given.questions_only, N_("Print only the questions and their answers")),
    TM_CLI_FLAG("no-hints", &given.no_hints, N_("Leave out the hints")),
    TM_CLI_ALLOW_OUTSIDE_ENTRY(&given.allow_outside),
    G_OPTION_ENTRY_NULL,
};

/* A lesson with an illegal move or a failed check is still exported, as it shows why. */
static TmExit add_files(TmHandout *handout, const char *const *names, TmProblems *problems)
{
    TmExit status = TM_EXIT_OK;
    g_autoptr(GPtrArray) queue = tm_review_queue_new(names);
    guint last_lesson = 0;
    for (guint i = 0; i < queue->len; i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(TmReview) review = tm_review_new(queue->pdata[i]);
        tm_problems_take(problems, review->problems);
        status = MAX(status, review->status);
        /* A course brings its lessons, which are queued only to be checked. */
        if (status == TM_EXIT_UNUSABLE || (i > 0 && i <= last_lesson))
            continue;
        if (!given.allow_outside && !tm_cli_check_inside(review->opened, review->name, NULL, problems)) {
            status = TM_EXIT_UNUSABLE;
            continue;
        }
        guint length = queue->len;
        tm_review_queue_lessons(review, queue, i);
        last_lesson = i + queue->len - length;
        if (!tm_handout_add_opened(handout, review->opened, NULL, &error)) {
            tm_problems_add(problems, TM_SEVERITY_ERROR, review->name, 0, "%s", error->message);
            status = TM_EXIT_UNUSABLE;
        }
    }
    return status;
}

static gboolean read_options(TmHandoutOptions *options)
{
    static const guint counts[] = {1, 2, 4, 6};
    int paper = TM_PAPER_A4;
    int steps = TM_STEPS_TURNS;
    int per_page = -1;
    const char *listed = given.steps && tm_step_list_is_valid(given.steps) ? given.steps : NULL;
    gboolean ok = tm_cli_read_keyword("--paper", given.paper, tm_paper_names, &paper) &&
                  tm_cli_read_keyword("--steps", listed ? NULL : given.steps, tm_step_choice_names, &steps) &&
                  tm_cli_read_keyword("--per-page", given.per_page, TM_NAMES("1", "2", "4", "6"), &per_page);
    *options = (TmHandoutOptions){
        paper, steps, listed, per_page < 0 ? 0 : counts[per_page], given.questions_only, given.no_hints};
    return ok;
}

static TmExit export(const TmInvocation *invocation)
{
    TmHandoutFormat format = TM_HANDOUT_PDF;
    TmHandoutOptions options;
    if (!given.output || !tm_handout_format_from_path(given.output, &format))
        return tm_cli_usage_error(
            _("Say where to write the handout, such as -o lesson.pdf or -o lesson.html."));
    if (format == TM_HANDOUT_HTML && (given.steps || given.per_page || given.questions_only))
        return tm_cli_usage_error(
            _("--steps, --per-page and --questions-only are for a PDF. A web page has every step."));
    if (!read_options(&options))
        return TM_EXIT_UNUSABLE;

    g_autoptr(GError) error = NULL;
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmHandout) handout = tm_handout_new(format);
    TmExit status = add_files(handout, invocation->arguments, problems);
    if (status != TM_EXIT_UNUSABLE && !tm_handout_save(handout, given.output, &options, NULL, &error)) {
        tm_problems_add(problems, TM_SEVERITY_ERROR, given.output, 0, "%s", error->message);
        status = TM_EXIT_UNUSABLE;
    }
    tm_cli_print_problems(problems);
    if (invocation->json) {
        g_autoptr(JsonBuilder) json =
            tm_cli_json_report(invocation->arguments[0], status == TM_EXIT_OK, problems);
        tm_json_add_string(json, "output", status == TM_EXIT_UNUSABLE ? NULL : given.output);
        tm_json_add_int(json, "lessons", handout->chapters->len);
        tm_cli_json_print(json);
    }
    return status;
}

const TmCommand tm_command_export = {
    .name = "export",
    .synopsis = N_("FILE… -o OUT"),
    .summary = N_("Make a PDF handout or a web page of lessons, courses or puzzles"),
    .details = N_("Built-in ones may be named by their ids.\n\n"
                  "Examples:\n  tilemoot-cli export course-plague -o plague.html\n"
                  "  tilemoot-cli export one.xml two.xml --paper letter -o puzzles.pdf"),
    .options = entries,
    .arity = TM_TAKES_FILES,
    .run = export,
};
