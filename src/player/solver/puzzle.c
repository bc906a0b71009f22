#include "player/solver/puzzle.h"

#include "explain/step.h"
#include "scenario/expect.h"
#include "words/phrase.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* The search notices its limit a moment late, and has its memory to give back. */
#define SHARE_OF_LIMIT 0.9

TmGame *tm_puzzle_start(const TmScenario *scenario)
{
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autoptr(TmPosition) position = tm_scenario_position(scenario, rules, NULL);
    return tm_game_new(rules, position, 0, NULL);
}

static gboolean holds(const TmNode *expect, const TmScenario *scenario, const TmGame *game)
{
    if (!tm_expect_values_hold(expect, scenario, game))
        return FALSE;
    for (TmExpectField field = 0; field < TM_N_EXPECT_FIELDS; field++) {
        if (!expect->expect[field] || !tm_expect_compares(field))
            continue;
        g_autofree char *wanted = tm_expect_wanted(expect, field);
        g_autofree char *actual = tm_expect_actual(expect, field, scenario, game);
        if (g_strcmp0(wanted, actual) != 0)
            return FALSE;
    }
    return TRUE;
}

static gboolean checks_hold(const TmGame *game, gconstpointer data)
{
    const TmScenario *scenario = data;
    TM_FOREACH_NODE (node, scenario->puzzle.checks)
        if (node->kind == TM_NODE_EXPECT && !holds(node, scenario, game))
            return FALSE;
    return TRUE;
}

TmSolvePlan tm_puzzle_plan(const TmScenario *scenario)
{
    TmPlayer player = tm_scenario_player(scenario, scenario->position.turn);
    return (TmSolvePlan){.player = player == TM_NO_PLAYER ? 0 : player,
                         .goal = scenario->puzzle.goal,
                         .reached = checks_hold,
                         .reached_data = scenario};
}

static char *format_decimal(const char *format, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    gsize length = strlen(g_ascii_formatd(digits, sizeof digits, format, value));
    while (strchr(digits, '.') && (digits[length - 1] == '0' || digits[length - 1] == '.'))
        digits[--length] = '\0';
    return g_strdup(g_str_equal(digits, "-0") ? "0" : digits);
}

char *tm_puzzle_format_value(double value)
{
    return format_decimal("%.4f", value);
}

char *tm_goal_format_value(TmGoal goal, double value)
{
    gboolean is_chance = goal == TM_GOAL_WIN || goal == TM_GOAL_REACH;
    g_autofree char *number = is_chance ? format_decimal("%.1f", 100 * value) : format_decimal("%.3f", value);
    tm_number_localize(number);
    if (is_chance)
        return g_strdup_printf(_("%s%%"), number);
    return g_strconcat(goal == TM_GOAL_LEAD && value > 0 ? "+" : "", number, NULL);
}

const char *tm_solution_guess_note(void)
{
    return _("This is an estimate: others hold hidden cards or tiles, and the solver has guessed them.");
}

static void G_GNUC_PRINTF(3, 4)
    warn(const TmScenario *scenario, TmProblems *problems, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tm_problems_add_valist(problems, TM_SEVERITY_WARNING, scenario->file, scenario->puzzle.line, format,
                           arguments);
    va_end(arguments);
}

static void warn_of_rival_moves(const TmScenario *scenario, const TmSolution *solution, TmProblems *problems)
{
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    for (guint i = 0; i < solution->n_choices; i++) {
        const TmChoice *choice = &solution->choices[i];
        if (!choice->arises || choice->n_best == 1)
            continue;
        if (solution->n_choices > 1 && choice->tile != TM_NO_TILE)
            warn(scenario, problems,
                 g_dngettext(GETTEXT_PACKAGE, "The solution is not unique: with %1$s, %2$u move is best.",
                             "The solution is not unique: with %1$s, %2$u moves are equally good.",
                             choice->n_best),
                 tm_ruleset_tile(rules, choice->tile)->name, choice->n_best);
        else
            warn(scenario, problems,
                 g_dngettext(GETTEXT_PACKAGE, "The solution is not unique: %u move is best.",
                             "The solution is not unique: %u moves are equally good.", choice->n_best),
                 choice->n_best);
    }
}

void tm_puzzle_judge(const TmScenario *scenario, const TmSolution *solution, TmProblems *problems)
{
    const TmPuzzle *puzzle = &scenario->puzzle;
    if (solution->guessed) {
        warn(scenario, problems, "%s", tm_solution_guess_note());
        return;
    }
    if (!solution->proved) {
        warn(
            scenario, problems, "%s",
            _("This puzzle is unproved: there was not time to search it to the end. Solve it with more time, "
              "or shorten its pile."));
        return;
    }
    if (puzzle->has_value && fabs(puzzle->value - solution->value) > TM_PUZZLE_TOLERANCE) {
        g_autofree char *stated = tm_puzzle_format_value(puzzle->value);
        g_autofree char *proved = tm_puzzle_format_value(solution->value);
        warn(scenario, problems, _("The puzzle states the value %1$s, but best play gives %2$s."), stated,
             proved);
    }
    if (solution->n_choices == 0)
        warn(scenario, problems, "%s", _("This puzzle has no move to find, as no tile is left to play."));
    else if (solution->value == 0 && (puzzle->goal == TM_GOAL_REACH || puzzle->goal == TM_GOAL_WIN))
        warn(scenario, problems, "%s", _("This puzzle has no solution: the best defence stops every move."));
    else
        warn_of_rival_moves(scenario, solution, problems);
}

guint tm_puzzle_count_wins(const TmSolution *solution)
{
    guint most = 0;
    for (guint i = 0; solution->proved && i < solution->n_choices; i++)
        if (solution->choices[i].arises && solution->choices[i].value > 1 - TM_PUZZLE_TOLERANCE)
            most = MAX(most, solution->choices[i].n_best);
    return most;
}

void tm_puzzle_check(const TmScenario *scenario, double seconds, TmProblems *problems)
{
    if (!scenario->puzzle.given)
        return;
    g_autoptr(TmGame) game = tm_puzzle_start(scenario);
    TmSolvePlan plan = tm_puzzle_plan(scenario);
    plan.time_limit = seconds * SHARE_OF_LIMIT;
    g_autoptr(TmSolution) solution = tm_solve(game, &plan);
    tm_puzzle_judge(scenario, solution, problems);
}

char *tm_goal_describe_task(TmGoal goal, const TmScenario *scenario)
{
    TmCast cast = tm_cast_of_scenario(scenario);
    const char *player = tm_cast_name(&cast, tm_puzzle_plan(scenario).player);
    if (goal == TM_GOAL_LEAD)
        return g_strdup_printf(_("%s to play for the best final lead."), player);
    if (goal == TM_GOAL_POINTS)
        return g_strdup_printf(_("%s to play for the most points."), player);
    if (goal == TM_GOAL_WIN)
        return g_strdup_printf(_("%s to play and win."), player);
    return g_strdup_printf(_("%s to play and reach the goal."), player);
}

char *tm_puzzle_describe_task(const TmScenario *scenario)
{
    const char *prompt = scenario->puzzle.prompt;
    return prompt && *prompt ? g_strdup(prompt)
                             : tm_goal_describe_task(tm_puzzle_plan(scenario).goal, scenario);
}
