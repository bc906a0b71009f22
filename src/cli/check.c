/* tilemoot-cli check: reports all that is wrong with tile sets, scenarios and games. */
#include "cli/output.h"
#include "cli/review.h"
#include "player/solver/puzzle.h"

#include <glib/gi18n-lib.h>

static void print_json(const TmReview *review)
{
    g_autoptr(JsonBuilder) json =
        tm_cli_json_report(review->name, review->status == TM_EXIT_OK, review->problems);
    const TmTileSet *set = review->opened ? review->opened->set : NULL;
    if (review->opened && review->opened->course)
        tm_json_add_string(json, "kind", "course");
    else if (review->opened)
        tm_json_add_string(json, "kind", set ? "tileset" : "scenario");
    if (set) {
        tm_json_add_int(json, "tile_types", set->tiles->len);
        tm_json_add_int(json, "tiles", tm_tile_set_count_tiles(set));
    }
    tm_cli_json_print(json);
}

static void print_verdict(const TmReview *review)
{
    guint errors = tm_problems_count(review->problems, TM_SEVERITY_ERROR);
    guint warnings = tm_problems_count(review->problems, TM_SEVERITY_WARNING);
    if (review->status != TM_EXIT_OK)
        g_print(g_dngettext(GETTEXT_PACKAGE, "%1$s: %2$u error\n", "%1$s: %2$u errors\n", errors),
                review->name, errors);
    else if (warnings > 0)
        g_print(g_dngettext(GETTEXT_PACKAGE, "%1$s: OK, with %2$u warning\n",
                            "%1$s: OK, with %2$u warnings\n", warnings),
                review->name, warnings);
    else
        g_print(_("%s: OK\n"), review->name);
}

static void check_puzzle(TmReview *review)
{
    if (review->status == TM_EXIT_UNUSABLE || !review->timeline || !tm_timeline_is_playable(review->timeline))
        return;
    tm_puzzle_check(review->opened->scenario, TM_PUZZLE_CHECK_SECONDS, review->problems);
    tm_problems_sort(review->problems);
}

static TmExit check(const TmInvocation *invocation)
{
    TmExit status = TM_EXIT_OK;
    g_autoptr(GPtrArray) names = tm_review_queue_new(invocation->arguments);
    for (guint i = 0; i < names->len; i++) {
        g_autoptr(TmReview) review = tm_review_new(names->pdata[i]);
        tm_review_queue_lessons(review, names, i);
        check_puzzle(review);
        tm_cli_print_problems(review->problems);
        if (invocation->json)
            print_json(review);
        else
            print_verdict(review);
        status = MAX(status, review->status);
    }
    return status;
}

const TmCommand tm_command_check = {
    .name = "check",
    .synopsis = N_("FILE…"),
    .summary = N_("Find the mistakes in tile sets, scenarios and saved games"),
    .details = N_("A built-in tile set or scenario may be named by its id.\n\n"
                  "Example:\n  tilemoot-cli check wells.xml"),
    .arity = TM_TAKES_FILES,
    .run = check,
};
