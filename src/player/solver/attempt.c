#include "player/solver/attempt.h"

#include "explain/step.h"
#include "player/adviser.h"
#include "player/reason.h"
#include "player/solver/puzzle.h"
#include "scenario/point.h"

#include <math.h>

#define SECONDS_FOR_SEARCH 20.0
#define ROUNDING 1e-6
#define NODES_FOR_ADVICE 100000
/* The points that a move may lose, by an estimate, and still be right. */
#define TOLERANCE 1.5

/* As far as it keeps to the rules and stays short of the final scoring. */
static GArray *list_playable(const TmLine *line)
{
    GArray *actions = tm_line_actions(line);
    for (guint i = 0; i < actions->len; i++) {
        const TmVerb *verb = g_array_index(actions, TmAction, i).verb;
        if (verb->manual || verb == &tm_verb_end_game)
            g_array_set_size(actions, i);
    }
    return actions;
}

static void read_lines(TmAttempt *attempt, const TmTimeline *timeline)
{
    for (guint i = 0; i < tm_timeline_n_steps(timeline); i++) {
        const TmStep *step = tm_timeline_step(timeline, i);
        if (step == step->line->first)
            g_ptr_array_add(attempt->written, list_playable(step->line));
    }
}

TmAttempt *tm_attempt_new(TmScenario *scenario, guint64 seed)
{
    TmAttempt *attempt = g_new0(TmAttempt, 1);
    attempt->scenario = tm_scenario_ref(scenario);
    attempt->player = tm_puzzle_plan(scenario).player;
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    /* The lines' actions belong to the timeline's rules. */
    attempt->start = tm_timeline_resume(timeline, tm_timeline_step(timeline, 0)->move);
    attempt->game = tm_game_copy(attempt->start);
    attempt->actions = g_array_new(FALSE, FALSE, sizeof(TmAction));
    attempt->random = tm_random_new(seed, 0);
    attempt->advised =
        scenario->puzzle.goal == TM_GOAL_LEAD && tm_game_pile_size(attempt->start) > TM_PUZZLE_MOST_SOLVED;
    attempt->written = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    read_lines(attempt, timeline);
    return attempt;
}

void tm_attempt_free(TmAttempt *attempt)
{
    g_ptr_array_unref(attempt->written);
    g_array_unref(attempt->actions);
    tm_game_free(attempt->game);
    tm_game_free(attempt->start);
    tm_scenario_unref(attempt->scenario);
    g_free(attempt);
}

static void apply(TmAttempt *attempt, const TmAction *action)
{
    g_array_append_vals(attempt->actions, action, 1);
    tm_game_apply(attempt->game, action);
}

gboolean tm_attempt_play(TmAttempt *attempt, const TmAction *action)
{
    gboolean was_between_turns = tm_game_is_between_turns(attempt->game);
    apply(attempt, action);
    return tm_game_decider(attempt->game) != attempt->player ||
           (!was_between_turns && tm_game_is_between_turns(attempt->game));
}

static TmGame *game_before_move(const TmAttempt *attempt)
{
    TmGame *game = tm_game_copy(attempt->start);
    for (guint i = 0; i < attempt->move_start; i++)
        tm_game_apply(game, &g_array_index(attempt->actions, TmAction, i));
    return game;
}

void tm_attempt_retry(TmAttempt *attempt)
{
    tm_game_free(attempt->game);
    attempt->game = game_before_move(attempt);
    g_array_set_size(attempt->actions, attempt->move_start);
    attempt->verdict = TM_ATTEMPT_OPEN;
    attempt->finished = FALSE;
}

static gboolean report(const TmSolveProgress *progress, gpointer data)
{
    const TmPatience *patience = data;
    return patience->goes_on(patience->data);
}

static TmSolution *solve(TmAttempt *attempt, const TmGame *game, TmPatience *patience)
{
    TmSolvePlan plan = tm_puzzle_plan(attempt->scenario);
    plan.time_limit = SECONDS_FOR_SEARCH;
    plan.progress = report;
    plan.progress_data = patience;
    TmSolution *solution = tm_solve(game, &plan);
    attempt->estimated |= !solution->proved;
    return solution;
}

static void judge(TmAttempt *attempt, TmPatience *patience)
{
    g_autoptr(TmGame) game = game_before_move(attempt);
    TmSolution *before = solve(attempt, game, patience);
    gboolean proved = before->proved;
    attempt->best = before->value;
    tm_solution_free(before);
    g_autoptr(TmSolution) after = solve(attempt, attempt->game, patience);
    attempt->achieved = after->value;
    if (!proved || !after->proved)
        attempt->verdict = TM_ATTEMPT_UNJUDGED;
    else
        attempt->verdict = attempt->achieved < attempt->best - ROUNDING ? TM_ATTEMPT_WRONG : TM_ATTEMPT_RIGHT;
}

static gboolean advice_goes_on(double fraction, gpointer data)
{
    return report(NULL, data);
}

/* Judges the move that was made, or else plays the best. Either ends the attempt. */
static void take_advice(TmAttempt *attempt, TmPatience *patience)
{
    g_autoptr(TmGame) game = game_before_move(attempt);
    g_autoptr(TmAdviser) adviser = tm_adviser_new(game);
    g_autoptr(GArray) played = g_array_remove_range(g_array_copy(attempt->actions), 0, attempt->move_start);
    TmAdvicePlan plan = {
        {.nodes = NODES_FOR_ADVICE}, 1, played->len > 0 ? played : NULL, advice_goes_on, patience};
    g_autoptr(GArray) all = tm_advise(adviser, game, &plan, &(TmRandom){0});
    const TmAdvice *best = &g_array_index(all, TmAdvice, 0);
    attempt->best = round(10 * best->lead) / 10;
    attempt->achieved = round(10 * g_array_index(all, TmAdvice, all->len - 1).lead) / 10;
    attempt->estimated = attempt->finished = TRUE;
    if (played->len > 0)
        attempt->verdict =
            attempt->achieved < attempt->best - TOLERANCE ? TM_ATTEMPT_WRONG : TM_ATTEMPT_RIGHT;
    for (guint i = 0; played->len == 0 && i < best->actions->len; i++)
        apply(attempt, &g_array_index(best->actions, TmAction, i));
}

/* Of TmAction: what the line does from the present position, up to another's decision or the end of the turn.
 * NULL if it does not come here, or stops short. */
static GArray *find_written_move(const TmAttempt *attempt, const GArray *line)
{
    g_autoptr(TmGame) game = tm_game_copy(attempt->start);
    guint64 here = tm_game_hash(attempt->game);
    guint first = 0;
    while (first < line->len && tm_game_hash(game) != here)
        tm_game_apply(game, &g_array_index(line, TmAction, first++));
    for (guint i = first; i < line->len; i++) {
        tm_game_apply(game, &g_array_index(line, TmAction, i));
        if (tm_game_decider(game) != tm_game_decider(attempt->game) || tm_game_is_between_turns(game))
            return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(TmAction)),
                                       &g_array_index(line, TmAction, first), i + 1 - first);
    }
    return NULL;
}

/* The first of the author's moves from here that is proved to keep the value, or NULL. */
static GArray *find_sound_written_move(TmAttempt *attempt, double value, TmPatience *patience)
{
    for (guint i = 0; i < attempt->written->len; i++) {
        g_autoptr(GArray) move = find_written_move(attempt, attempt->written->pdata[i]);
        if (!move)
            continue;
        g_autoptr(TmGame) after = tm_game_copy(attempt->game);
        for (guint k = 0; k < move->len; k++)
            tm_game_apply(after, &g_array_index(move, TmAction, k));
        g_autoptr(TmSolution) solution = solve(attempt, after, patience);
        if (solution->proved && fabs(solution->value - value) <= ROUNDING)
            return g_steal_pointer(&move);
    }
    return NULL;
}

/* Returns FALSE if there is none. */
static gboolean play_best_move(TmAttempt *attempt, TmPatience *patience)
{
    g_autoptr(TmSolution) solution = solve(attempt, attempt->game, patience);
    if (solution->n_choices == 0)
        return FALSE;
    tm_solution_shrink(solution);
    g_autoptr(GArray) move =
        solution->proved ? find_sound_written_move(attempt, solution->value, patience) : NULL;
    if (!move)
        move = tm_solution_move(solution, solution->choices[0].moves);
    for (guint i = 0; i < move->len; i++) {
        const TmAction *action = &g_array_index(move, TmAction, i);
        if (tm_game_decider(attempt->game) == TM_NO_PLAYER)
            break;
        apply(attempt, action);
    }
    return move->len > 0;
}

/* What nobody has to think about. The person still puts their own tile down, even where it has one place. */
static gboolean find_routine_action(TmAttempt *attempt, TmAction *action)
{
    if (tm_game_decider(attempt->game) == TM_NO_PLAYER && !tm_game_is_over(attempt->game)) {
        *action = tm_game_random_draw(attempt->game, &attempt->random);
        return TRUE;
    }
    g_auto(TmActionList) legal = {0};
    tm_game_legal(attempt->game, &legal);
    if (legal.count != 1 || legal.actions[0].verb == &tm_verb_place)
        return FALSE;
    *action = legal.actions[0];
    return TRUE;
}

static void play_on(TmAttempt *attempt, gboolean for_both, TmPatience *patience)
{
    gboolean scores_at_end = attempt->scenario->puzzle.goal != TM_GOAL_REACH;
    while (!tm_game_is_over(attempt->game) && patience->goes_on(patience->data)) {
        TmAction action;
        if (find_routine_action(attempt, &action)) {
            if (action.verb == &tm_verb_end_game && !scores_at_end)
                break;
            apply(attempt, &action);
        } else if (!for_both && tm_game_decider(attempt->game) == attempt->player) {
            attempt->move_start = attempt->actions->len;
            return;
        } else if (!play_best_move(attempt, patience)) {
            break;
        }
    }
    attempt->finished = TRUE;
}

void tm_attempt_answer(TmAttempt *attempt, TmPatience patience)
{
    gboolean has_moved = attempt->actions->len > attempt->move_start;
    if (has_moved && attempt->advised) {
        take_advice(attempt, &patience);
        return;
    }
    if (has_moved)
        judge(attempt, &patience);
    play_on(attempt, attempt->verdict == TM_ATTEMPT_WRONG, &patience);
}

void tm_attempt_give_up(TmAttempt *attempt, TmPatience patience)
{
    tm_attempt_retry(attempt);
    attempt->verdict = TM_ATTEMPT_SHOWN;
    if (attempt->advised)
        take_advice(attempt, &patience);
    else
        play_on(attempt, TRUE, &patience);
}

char *tm_attempt_idea(const TmAttempt *attempt)
{
    TmCast cast = tm_cast_of_scenario(attempt->scenario);
    return tm_line_idea(attempt->start, &cast, attempt->player, attempt->actions,
                        !attempt->estimated && attempt->scenario->puzzle.goal != TM_GOAL_REACH, FALSE);
}
