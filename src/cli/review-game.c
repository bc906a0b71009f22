/* tilemoot-cli review: the chances, the mistakes and the luck of a game. */
#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/review.h"
#include "explain/move.h"
#include "formats/references.h"
#include "formats/scenario/edit.h"
#include "formats/scenario/write.h"
#include "player/bot.h"
#include "player/reason.h"
#include "player/review.h"

#include <glib/gi18n-lib.h>

static struct {
    char *output, *nodes, *threads;
} given;

static const GOptionEntry entries[] = {
    TM_CLI_TEXT("output", 'o', &given.output,
                N_("Also write the game to this file, with the better moves as variations"), N_("OUT")),
    TM_CLI_TEXT("nodes", 0, &given.nodes,
                N_("How many positions to evaluate for each turn (default: 40000, and fewer in a game of "
                   "over 100 turns)"),
                "N"),
    TM_CLI_TEXT("threads", 0, &given.threads,
                N_("How many moves to search at once (default: one for each core)"), "T"),
    G_OPTION_ENTRY_NULL,
};

static void add_turn(const TmGameReview *review, const TmReviewedTurn *turn, JsonBuilder *json)
{
    g_autofree char *played = tm_explain_actions(turn->game, &review->cast, turn->played);
    g_autofree char *best = tm_explain_actions(turn->game, &review->cast, turn->best);
    g_autofree char *reason = tm_turn_reason(turn->game, &review->cast, turn->best);
    tm_json_begin_object(json, NULL);
    tm_json_add_int(json, "turn", turn->number);
    tm_json_add_string(json, "player", tm_color_names[review->cast.colors[turn->player]]);
    tm_json_add_string(json, "tile", tm_game_tile_in_hand(turn->game)->name);
    tm_json_add_string(json, "grade", tm_grade_names[turn->grade]);
    tm_json_add_double(json, "lead", turn->lead);
    tm_json_add_double(json, "loss", turn->loss);
    tm_json_add_double(json, "luck", turn->luck);
    tm_json_add_boolean(json, "exact", turn->proved);
    tm_json_add_string(json, "played", played);
    tm_json_add_string(json, "best", best);
    tm_json_add_string(json, "reason", reason);
    tm_json_begin_array(json, "chances");
    for (guint player = 0; player < review->n_players; player++)
        tm_json_add_double(json, NULL, turn->chances[player]);
    json_builder_end_object(json_builder_end_array(json));
}

static void add_review(const TmGameReview *review, JsonBuilder *json)
{
    static const char *const counts[TM_N_GRADES] = {"good", "inaccuracies", "mistakes", "blunders"};
    tm_json_begin_array(json, "players");
    for (guint player = 0; player < review->n_players; player++) {
        tm_json_begin_object(json, NULL);
        tm_json_add_string(json, "color", tm_color_names[review->cast.colors[player]]);
        tm_json_add_string(json, "name", review->cast.names[player]);
        tm_json_add_double(json, "loss", review->players[player].lost);
        tm_json_add_double(json, "luck", review->players[player].luck);
        for (TmGrade grade = 0; grade < TM_N_GRADES; grade++)
            tm_json_add_int(json, counts[grade], review->players[player].grades[grade]);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
    tm_json_begin_array(json, "turns");
    for (guint i = 0; i < review->turns->len; i++)
        add_turn(review, &g_array_index(review->turns, TmReviewedTurn, i), json);
    json_builder_end_array(json);
}

/* One block for each turn, the higher the better for the first player. */
static void print_graph(const TmGameReview *review)
{
    static const char *const blocks[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    g_print(_("%s’s chance to win, turn by turn:\n"), tm_cast_name(&review->cast, 0));
    for (guint i = 0; i < review->turns->len; i++)
        g_print("%s", blocks[(guint)(g_array_index(review->turns, TmReviewedTurn, i).chances[0] * 7.999)]);
    g_print("\n\n");
}

static void print_mistake(const TmGameReview *review, const TmReviewedTurn *turn)
{
    g_autofree char *verdict = tm_reviewed_turn_verdict(turn);
    g_autofree char *played = tm_explain_turn(turn->game, &review->cast, turn->played);
    g_autofree char *best = tm_explain_actions(turn->game, &review->cast, turn->best);
    g_autofree char *reason = tm_turn_reason(turn->game, &review->cast, turn->best);
    g_print(_("Turn %1$u, %2$s: %3$s\n  Played: %4$s\n  Better: %5$s\n"), turn->number,
            tm_cast_name(&review->cast, turn->player), verdict, played, best);
    g_print("  %s\n", reason);
}

static void print_review(const TmGameReview *review)
{
    print_graph(review);
    for (guint i = 0; i < review->turns->len; i++)
        if (g_array_index(review->turns, TmReviewedTurn, i).grade > TM_GRADE_GOOD)
            print_mistake(review, &g_array_index(review->turns, TmReviewedTurn, i));
    g_print("\n");
    for (TmPlayer player = 0; player < review->n_players; player++) {
        g_autofree char *summary = tm_game_review_summary(review, player);
        g_print("%s: %s\n", tm_cast_name(&review->cast, player), summary);
    }
}

static char *write_annotated(const TmGameReview *review, const TmReview *file, GError **error)
{
    const TmOpened *opened = file->opened;
    if (opened->kind != TM_FILE_SCENARIO) {
        tm_game_review_annotate(review, file->timeline, review->scenario);
        return tm_scenario_write(review->scenario);
    }
    g_autoptr(TmScenarioEdit) edit = tm_scenario_edit_new(opened->text, review->scenario->file, NULL);
    tm_game_review_annotate(review, file->timeline, tm_scenario_edit_draft(edit));
    g_autofree char *text = tm_scenario_edit_apply(edit);
    return tm_references_move(text, review->scenario->file, given.output, error);
}

static void refuse(TmReview *file, const char *name, const char *message)
{
    tm_problems_add(file->problems, TM_SEVERITY_ERROR, name, 0, "%s", message);
    file->status = TM_EXIT_UNUSABLE;
}

static TmGameReview *review_file(TmReview *file, const TmReviewPlan *plan)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *obstacle = NULL;
    if (file->status == TM_EXIT_UNUSABLE)
        return NULL;
    TmGameReview *review = file->timeline ? tm_game_review_new(file->timeline, &obstacle) : NULL;
    if (!review) {
        refuse(file, file->name, obstacle ? obstacle : _("There is no turn to review."));
        return NULL;
    }
    tm_game_review_run(review, plan);
    g_autofree char *text = given.output ? write_annotated(review, file, &error) : NULL;
    if (given.output && (!text || !tm_file_save_xml(given.output, text, &error)))
        refuse(file, given.output, error->message);
    return review;
}

static TmExit review_game(const TmInvocation *invocation)
{
    TmReviewPlan plan = {0};
    guint64 threads = 0;
    if (!tm_cli_read_number("--nodes", given.nodes, 1, TM_BOT_MAX_NODES, &plan.nodes) ||
        !tm_cli_read_number("--threads", given.threads, 1, TM_CLI_MAX_THREADS, &threads))
        return TM_EXIT_UNUSABLE;
    plan.threads = (guint)threads;
    g_autoptr(TmReview) file = tm_review_new(invocation->arguments[0]);
    g_autoptr(TmGameReview) review = review_file(file, &plan);
    tm_cli_print_problems(file->problems);
    if (invocation->json) {
        g_autoptr(JsonBuilder) json =
            tm_cli_json_report(file->name, file->status == TM_EXIT_OK, file->problems);
        if (review)
            add_review(review, json);
        tm_cli_json_print(json);
    } else if (review) {
        print_review(review);
    }
    return file->status;
}

const TmCommand tm_command_review = {
    .name = "review",
    .synopsis = N_("FILE"),
    .summary = N_("Go over a game: its chances, its mistakes and its luck"),
    .details = N_("The game may be a scenario, a JCloisterZone game, a Board Game Arena log or a "
                  "CarcassonneLab link.\n\n"
                  "Example:\n  tilemoot-cli review game.xml -o reviewed.xml"),
    .options = entries,
    .arity = TM_TAKES_ONE_FILE,
    .run = review_game,
};
