/* tilemoot-cli position: a step of a scenario as one line of text. */
#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/review.h"
#include "formats/scenario/line.h"
#include "scenario/extract.h"

#include <glib/gi18n-lib.h>

static char *given_step;

static const GOptionEntry entries[] = {
    TM_CLI_TEXT("step", 0, &given_step,
                N_("The step to show; 0 is the position (default: the last of the main line)"), "N"),
    G_OPTION_ENTRY_NULL,
};

static TmExit write_position(const TmInvocation *invocation)
{
    g_autoptr(TmReview) review = tm_review_new(invocation->arguments[0]);
    TmTimeline *timeline = review->status == TM_EXIT_UNUSABLE ? NULL : review->timeline;
    guint64 step = timeline ? tm_timeline_main_line(timeline)->last->index : 0;
    if (timeline && !tm_cli_read_number("--step", given_step, 0, tm_timeline_n_steps(timeline) - 1, &step))
        return TM_EXIT_UNUSABLE;
    if (review->opened && !review->timeline)
        tm_problems_add(review->problems, TM_SEVERITY_ERROR, review->name, 0,
                        _("Only a scenario or a saved game has a position."));
    g_autofree char *line = timeline && tm_timeline_is_playable(timeline)
                                ? tm_position_line_write(timeline, tm_timeline_step(timeline, (guint)step))
                                : NULL;
    if (line && tm_scenario_extract_cuts_turn(timeline, tm_timeline_step(timeline, (guint)step)))
        tm_problems_add(review->problems, TM_SEVERITY_WARNING, review->name, 0,
                        _("The turn is not over at this step. The line leaves out the rest of it, and has "
                          "the next player to move."));
    TmExit status = timeline ? review->status : TM_EXIT_UNUSABLE;
    tm_cli_print_problems(review->problems);
    if (invocation->json) {
        g_autoptr(JsonBuilder) json =
            tm_cli_json_report(review->name, status == TM_EXIT_OK, review->problems);
        tm_json_add_string(json, "position", line);
        tm_cli_json_print(json);
    } else if (line) {
        g_print("%s\n", line);
    }
    return status;
}

const TmCommand tm_command_position = {
    .name = "position",
    .synopsis = N_("FILE"),
    .summary = N_("Print a position as one line of text, for a chat"),
    .details = N_("Any command takes such a line, in quotes, in place of a scenario."),
    .options = entries,
    .arity = TM_TAKES_ONE_FILE,
    .run = write_position,
};
