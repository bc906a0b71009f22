/* tilemoot-cli solve: finds the value of a position, and ranks its moves. */
#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/review.h"
#include "explain/move.h"
#include "explain/step.h"
#include "formats/scenario/write.h"
#include "player/solver/puzzle.h"
#include "scenario/recorder.h"

#include <glib/gi18n-lib.h>

#define DEFAULT_SECONDS 60.0
#define DEFAULT_MOVES 10
#define MAX_BEST_LISTED 1000
#define SECONDS_FOR_LINE 0.5
/* Unless a time limit is given, ranking goes on to the later of these: seconds, or times what the proof took.
 */
#define RANKING_SECONDS 2.0
#define RANKING_SHARE 2.0

static struct {
    char *goal, *time_limit, *threads, *moves;
    gboolean best_only;
} given;

static const GOptionEntry entries[] = {
    TM_CLI_TEXT("goal", 0, &given.goal, N_("lead, win, points or reach (default: the puzzle’s own, or lead)"),
                N_("GOAL")),
    TM_CLI_TEXT("time-limit", 0, &given.time_limit,
                N_("Stop with an estimate after so many seconds; 0 for no limit (default: 60)"),
                N_("SECONDS")),
    TM_CLI_TEXT("threads", 0, &given.threads,
                N_("How many moves to search at once (default: one for each core)"), "T"),
    TM_CLI_TEXT("moves", 0, &given.moves,
                N_("How many of the ranked moves to list for each tile (default: 10)"), "N"),
    TM_CLI_FLAG("best-only", &given.best_only,
                N_("Find the best moves without ranking the others, which is quicker")),
    G_OPTION_ENTRY_NULL,
};

typedef struct {
    const TmScenario *scenario;
    TmCast cast;
    TmGame *game;
    TmSolvePlan plan;
    TmSolution *solution;
    guint64 listed; /* Moves for each choice */
} Report;

static char *write_turns(const Report *report, const GArray *actions)
{
    g_autoptr(TmNode) line = tm_node_new(NULL, TM_NODE_PLAY);
    tm_record_actions(report->scenario, line, report->game, actions);
    return tm_scenario_write_line(line);
}

static GArray *find_best_line(const Report *report, const TmChoice *choice)
{
    TmSolution *solution = report->solution;
    return tm_solution_line(solution, choice->moves,
                            SECONDS_FOR_LINE + solution->seconds / solution->n_choices);
}

static const char *name_tile(const Report *report, const TmChoice *choice)
{
    return choice->tile == TM_NO_TILE ? NULL
                                      : tm_ruleset_tile(tm_game_rules(report->game), choice->tile)->name;
}

static guint count_listed(const Report *report, const TmChoice *choice)
{
    return (guint)MIN(report->listed, given.best_only ? choice->n_best : choice->n_moves);
}

/* JSON */

static void add_actions(const Report *report, const GArray *actions, JsonBuilder *json)
{
    g_autofree char *words = tm_explain_actions(report->game, &report->cast, actions);
    g_autofree char *xml = write_turns(report, actions);
    tm_json_add_string(json, "text", words);
    tm_json_add_string(json, "xml", xml);
}

static void add_moves(const Report *report, const TmChoice *choice, guint count, JsonBuilder *json)
{
    for (const TmRankedMove *move = choice->moves; move < choice->moves + count; move++) {
        g_autoptr(GArray) actions = tm_solution_move(report->solution, move);
        json_builder_begin_object(json);
        tm_json_add_string(json, "tile", name_tile(report, choice));
        tm_json_add_double(json, "value", move->value);
        tm_json_add_boolean(json, "bound", move->is_bound);
        add_actions(report, actions, json);
        json_builder_end_object(json);
    }
}

static void add_choice(const Report *report, const TmChoice *choice, JsonBuilder *json)
{
    g_autoptr(GArray) line = find_best_line(report, choice);
    json_builder_begin_object(json);
    tm_json_add_string(json, "tile", name_tile(report, choice));
    tm_json_add_double(json, "chance", choice->chance);
    tm_json_add_double(json, "value", choice->value);
    tm_json_add_int(json, "move_count", choice->n_moves);
    tm_json_add_int(json, "best_count", choice->n_best);
    tm_json_begin_array(json, "moves");
    add_moves(report, choice, count_listed(report, choice), json);
    json_builder_end_array(json);
    tm_json_begin_object(json, "line");
    add_actions(report, line, json);
    json_builder_end_object(json);
    json_builder_end_object(json);
}

static void add_solution(const Report *report, JsonBuilder *json)
{
    const TmSolution *solution = report->solution;
    const TmChoice *end = solution->choices + solution->n_choices;
    tm_json_add_string(json, "goal", tm_goal_names[report->plan.goal]);
    tm_json_add_string(json, "player", tm_color_names[report->cast.colors[report->plan.player]]);
    tm_json_add_double(json, "value", solution->value);
    tm_json_add_boolean(json, "exact", solution->proved);
    tm_json_add_boolean(json, "unique", solution->unique);
    tm_json_add_boolean(json, "ranked", solution->ranked);
    tm_json_add_int(json, "depth", solution->depth);
    tm_json_add_int(json, "positions", (gint64)solution->positions);
    tm_json_add_double(json, "seconds", solution->seconds);
    tm_json_begin_array(json, "best");
    for (const TmChoice *choice = solution->choices; choice < end; choice++)
        add_moves(report, choice, choice->arises ? MIN(choice->n_best, MAX_BEST_LISTED) : 0, json);
    json_builder_end_array(json);
    tm_json_begin_array(json, "choices");
    for (const TmChoice *choice = solution->choices; choice < end; choice++)
        add_choice(report, choice, json);
    json_builder_end_array(json);
}

/* Text */

static void print_goal(TmGoal goal, const char *name, const char *value)
{
    if (goal == TM_GOAL_LEAD)
        g_print(_("%1$s’s final lead with best play: %2$s\n"), name, value);
    else if (goal == TM_GOAL_POINTS)
        g_print(_("%1$s’s final score with best play: %2$s\n"), name, value);
    else if (goal == TM_GOAL_WIN)
        g_print(_("%1$s’s chance to finish strictly ahead: %2$s\n"), name, value);
    else
        g_print(_("%1$s’s chance to reach the goal against any defence: %2$s\n"), name, value);
}

static void print_value(const Report *report)
{
    const TmSolution *solution = report->solution;
    const char *name = tm_cast_name(&report->cast, report->plan.player);
    g_autofree char *value = tm_goal_format_value(report->plan.goal, solution->value);
    print_goal(report->plan.goal, name, value);
    if (solution->proved)
        g_print("%s\n", _("This is proved."));
    else if (solution->guessed)
        g_print("%s\n", tm_solution_guess_note());
    else
        g_print(g_dngettext(GETTEXT_PACKAGE,
                            "This is an estimate: the search stopped early, %1$u tile deep of %2$u.\n",
                            "This is an estimate: the search stopped early, %1$u tiles deep of %2$u.\n",
                            solution->depth),
                solution->depth, solution->full_depth);
    if (solution->proved && !solution->ranked && !given.best_only)
        g_print("%s\n",
                _("Some worse moves have only a bound. To rank them all, give a longer --time-limit."));
    if (report->scenario->seats->len > 2)
        g_print(_("All the other players are taken to play together against %s.\n"), name);
}

static void print_heading(const Report *report, const TmChoice *choice)
{
    g_autofree char *chance = tm_goal_format_value(TM_GOAL_WIN, choice->chance);
    if (choice->tile == TM_NO_TILE)
        g_print("\n%s\n", _("Before any draw"));
    else if (report->solution->n_choices > 1)
        g_print(_("\nAfter drawing %1$s (a chance of %2$s)\n"), name_tile(report, choice), chance);
    else
        g_print(_("\nWith %s\n"), name_tile(report, choice));
    g_print(_("Distinct moves: %1$u. Best moves: %2$u.\n"), choice->n_moves, choice->n_best);
    if (choice->n_best == 1 && report->solution->proved)
        g_print("%s\n", _("The best move is unique."));
}

static void print_indented(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (GStrv line = lines; *line; line++)
        if (**line)
            g_print("  %s\n", *line);
}

static void print_choice(const Report *report, const TmChoice *choice)
{
    print_heading(report, choice);
    for (const TmRankedMove *move = choice->moves; move < choice->moves + count_listed(report, choice);
         move++) {
        g_autoptr(GArray) actions = tm_solution_move(report->solution, move);
        g_autofree char *words = tm_explain_actions(report->game, &report->cast, actions);
        g_autofree char *value = tm_goal_format_value(report->plan.goal, move->value);
        const char *bound = choice->decider == report->plan.player ? "≤" : "≥";
        g_print(" %s%8s  %s\n", move->is_bound ? bound : " ", value, words);
    }
    g_autoptr(GArray) line = find_best_line(report, choice);
    g_autofree char *xml = write_turns(report, line);
    if (*xml)
        g_print("%s\n", _("The best line:"));
    print_indented(xml);
}

static void print_report(const Report *report)
{
    if (report->scenario->puzzle.prompt)
        g_print("%s\n\n", report->scenario->puzzle.prompt);
    print_value(report);
    for (guint i = 0; i < report->solution->n_choices; i++)
        print_choice(report, &report->solution->choices[i]);
}

/* The command */

static gboolean is_solvable(TmReview *review, int goal)
{
    const TmScenario *scenario = review->opened ? review->opened->scenario : NULL;
    const char *fault = NULL;
    if (review->opened && !scenario)
        fault = _("This is a tile set, so there is nothing to solve. Try “find-puzzles”.");
    else if (scenario && goal == TM_GOAL_REACH && !scenario->puzzle.checks->first_child)
        fault = _("The goal “reach” needs a <puzzle> with <expect> checks to reach.");
    if (fault) {
        tm_problems_add(review->problems, TM_SEVERITY_ERROR, review->name, 1, "%s", fault);
        review->status = TM_EXIT_UNUSABLE;
    }
    return review->status != TM_EXIT_UNUSABLE && tm_timeline_is_playable(review->timeline);
}

static gboolean is_worth_waiting(const TmSolveProgress *progress, gpointer data)
{
    double *proof_seconds = data;
    if (!progress->ranking || progress->depth < progress->full_depth)
        *proof_seconds = progress->seconds;
    return progress->seconds <= MAX(RANKING_SECONDS, RANKING_SHARE * *proof_seconds);
}

static void solve_scenario(Report *report, const TmScenario *scenario, int goal)
{
    TmSolvePlan plan = tm_puzzle_plan(scenario);
    plan.goal = goal < 0 ? plan.goal : (TmGoal)goal;
    plan.detail = given.best_only ? TM_DETAIL_BEST : TM_DETAIL_RANKING;
    plan.time_limit = report->plan.time_limit;
    plan.threads = report->plan.threads;
    report->scenario = scenario;
    report->cast = tm_cast_of_scenario(scenario);
    report->game = tm_puzzle_start(scenario);
    report->plan = plan;
    double proof_seconds = 0;
    plan.progress = given.time_limit ? NULL : is_worth_waiting;
    plan.progress_data = &proof_seconds;
    report->solution = tm_solve(report->game, &plan);
}

static gboolean read_flags(Report *report, int *goal)
{
    guint64 threads = 0;
    gboolean sound = tm_cli_read_number("--threads", given.threads, 1, TM_CLI_MAX_THREADS, &threads) &&
                     tm_cli_read_number("--moves", given.moves, 0, G_MAXUINT32, &report->listed) &&
                     tm_cli_read_seconds("--time-limit", given.time_limit, &report->plan.time_limit) &&
                     tm_cli_read_keyword("--goal", given.goal, tm_goal_names, goal);
    report->plan.threads = (guint)threads;
    return sound;
}

static TmExit solve(const TmInvocation *invocation)
{
    Report report = {.plan.time_limit = DEFAULT_SECONDS, .listed = DEFAULT_MOVES};
    int goal = -1;
    if (!read_flags(&report, &goal))
        return TM_EXIT_UNUSABLE;
    g_autoptr(TmReview) review = tm_review_new(invocation->arguments[0]);
    if (is_solvable(review, goal))
        solve_scenario(&report, review->opened->scenario, goal);
    tm_cli_print_problems(review->problems);

    if (invocation->json) {
        g_autoptr(JsonBuilder) json =
            tm_cli_json_report(review->name, review->status == TM_EXIT_OK, review->problems);
        if (report.solution)
            add_solution(&report, json);
        tm_cli_json_print(json);
    } else if (report.solution) {
        print_report(&report);
    }
    g_clear_pointer(&report.solution, tm_solution_free);
    g_clear_pointer(&report.game, tm_game_free);
    return review->status;
}

const TmCommand tm_command_solve = {
    .name = "solve",
    .synopsis = N_("FILE"),
    .summary = N_("Find the value of a puzzle or a position, and rank its moves"),
    .details = N_("A built-in puzzle may be named by its id.\n\n"
                  "Example:\n  tilemoot-cli solve endgame.xml --goal win"),
    .options = entries,
    .arity = TM_TAKES_ONE_FILE,
    .run = solve,
};
