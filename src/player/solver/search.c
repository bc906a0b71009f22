/* Alpha-beta search over single decisions, with Ballard's probing (Star2) where the pile decides.
 * Within a node, values are the gain of the side that plays there. */
#include "engine/state.h"
#include "player/solver/private.h"

/* A probe of a side tries only its most promising action, and so finds the least that it can gain. */
#define NO_PROBE 0

static double search(TmSearcher *searcher, guint ply, TmWindow window, TmSideSign probe);

static inline double value_of_scores(const TmSolver *solver, const int *scores)
{
    int points = tm_solver_points(solver, scores);
    return solver->plan.goal == TM_GOAL_WIN ? points > 0 : points;
}

double tm_solver_judge(const TmSolver *solver, TmGame *game)
{
    if (solver->plan.goal == TM_GOAL_REACH)
        return solver->plan.reached(game, solver->plan.reached_data) ? 1 : 0;
    int scores[TM_MAX_PLAYERS];
    tm_game_cut_short(game);
    tm_game_scores(game, scores);
    return value_of_scores(solver, scores);
}

gboolean tm_solver_is_at_horizon(const TmSolver *solver, const TmGame *game)
{
    return solver->horizon > 0 && tm_game_is_between_turns(game) &&
           tm_game_pile_size(game) <= solver->horizon;
}

static double try_action(TmSearcher *searcher, guint ply, const TmAction *action, TmSideSign side,
                         TmWindow window, TmSideSign probe)
{
    tm_searcher_descend(searcher, ply, action);
    return side * search(searcher, ply + 1, tm_window_for(side, window), probe);
}

/* The draws of one chance node. The frame holds what is known of each one's gain. */
typedef struct {
    TmFrame *frame;
    double total;
} Draws;

static inline double chance_of(Draws draws, guint index)
{
    return tm_game_weight(draws.frame->game, &draws.frame->list.actions[index]) / draws.total;
}

/* The bounds of the average, without the share of one draw, or with G_MAXUINT of none. */
static TmWindow sum_bounds(Draws draws, guint without)
{
    TmWindow sum = {0, 0};
    for (guint i = 0; i < draws.frame->list.count; i++) {
        if (i == without)
            continue;
        sum.low += chance_of(draws, i) * draws.frame->bounds[i].low;
        sum.high += chance_of(draws, i) * draws.frame->bounds[i].high;
    }
    return sum;
}

/* Outside this, the draw's gain takes the average out of `window`, whatever the others bring. */
static TmWindow window_of_draw(Draws draws, guint index, TmWindow window)
{
    TmWindow others = sum_bounds(draws, index);
    double chance = chance_of(draws, index);
    return (TmWindow){(window.low - others.high) / chance, (window.high - others.low) / chance};
}

/* Returns whether one good answer to each draw already gains more than the window asks. */
static gboolean probe_draws(TmSearcher *searcher, guint ply, Draws draws, TmSideSign side, TmWindow window)
{
    for (guint i = 0; i < draws.frame->list.count; i++) {
        TmWindow own = {-INFINITY, window_of_draw(draws, i, window).high};
        double gain = try_action(searcher, ply, &draws.frame->list.actions[i], side, own, side);
        draws.frame->bounds[i].low = gain;
        if (gain >= own.high)
            return TRUE;
    }
    return FALSE;
}

static double search_draws(TmSearcher *searcher, guint ply, TmSideSign side, TmWindow window)
{
    TmFrame *frame = tm_searcher_frame(searcher, ply);
    Draws draws = {frame, tm_frame_count_draws(frame)};
    TmWindow range = tm_window_for(side, searcher->solver->range);
    tm_frame_reserve(frame);
    for (guint i = 0; i < frame->list.count; i++)
        frame->bounds[i] = range;
    if (window.high < range.high && probe_draws(searcher, ply, draws, side, window))
        return fmax(sum_bounds(draws, G_MAXUINT).low, window.high);

    for (guint i = 0; i < frame->list.count && !searcher->stopped; i++) {
        TmWindow own = window_of_draw(draws, i, window);
        TmWindow narrow = {fmax(own.low, frame->bounds[i].low - TM_SAME_VALUE), own.high};
        double gain = try_action(searcher, ply, &frame->list.actions[i], side, narrow, NO_PROBE);
        frame->bounds[i] = (TmWindow){gain, gain};
        if (gain <= own.low)
            return fmin(sum_bounds(draws, G_MAXUINT).high, window.low);
        if (gain >= own.high)
            return fmax(sum_bounds(draws, G_MAXUINT).low, window.high);
    }
    return sum_bounds(draws, G_MAXUINT).low;
}

static gboolean is_last_placement(const TmSearcher *searcher, const TmFrame *frame)
{
    return searcher->forecast && frame->list.actions[0].verb == &tm_verb_place &&
           tm_game_pile_size(frame->game) <= searcher->solver->horizon;
}

/* The last that is not forecast. No other order of moves leads to it, and it is soon searched again. */
static gboolean is_last_deployment(const TmSearcher *searcher, const TmFrame *frame)
{
    return searcher->forecast && frame->list.actions[0].verb == &tm_verb_pass &&
           tm_game_pile_size(frame->game) <= searcher->solver->horizon + 1;
}

static double search_last_placements(TmSearcher *searcher, guint ply, TmSideSign side, TmWindow window)
{
    TmFrame *frame = tm_searcher_frame(searcher, ply);
    TmPicker picker = tm_picker_new(searcher, frame, 0);
    const TmAction *best = NULL;
    double most = -INFINITY;
    tm_forecast_begin(searcher->forecast, frame->game);
    for (const TmAction *action;
         most < window.high && !searcher->stopped && (action = tm_picker_next(&picker));) {
        int scores[TM_MAX_PLAYERS];
        double gain = tm_forecast_placement(searcher->forecast, action, scores)
                          ? side * value_of_scores(searcher->solver, scores)
                          : try_action(searcher, ply, action, side, TM_ANY_VALUE, NO_PROBE);
        if (gain > most) {
            most = gain;
            best = action;
        }
    }
    searcher->unreported += picker.next;
    if (best)
        tm_picker_reward(&picker, best);
    return most;
}

/* `best` comes with the key of an action to try first, and leaves with that of the best, or with 0. */
static double search_actions(TmSearcher *searcher, guint ply, TmSideSign side, TmWindow window,
                             gboolean probing, guint16 *best)
{
    TmPicker picker = tm_picker_new(searcher, tm_searcher_frame(searcher, ply), *best);
    const TmAction *chosen = NULL;
    double most = -INFINITY;
    for (const TmAction *action;
         most < window.high && !searcher->stopped && (action = tm_picker_next(&picker));) {
        double gain = try_action(searcher, ply, action, side, window, NO_PROBE);
        most = MAX(most, gain);
        if (probing)
            break;
        if (gain > window.low) {
            window.low = gain;
            chosen = action;
        }
    }
    *best = chosen ? tm_picker_reward(&picker, chosen) : 0;
    return most;
}

static void remember(TmSearcher *searcher, guint64 key, TmWindow bounds, guint16 best)
{
    const TmSolver *solver = searcher->solver;
    if (!searcher->stopped)
        tm_table_store(solver->table, key, (TmKnown){bounds.low, bounds.high, (guint16)solver->depth, best});
}

static double search_with_table(TmSearcher *searcher, guint ply, TmSideSign side, TmWindow window,
                                gboolean probing)
{
    const TmSolver *solver = searcher->solver;
    const TmFrame *frame = tm_searcher_frame(searcher, ply);
    const TmGame *game = frame->game;
    guint64 key = frame->hopes ? tm_game_hash_hopes(game) : tm_game_hash(game);
    TmKnown known = {0};
    if (tm_table_find(solver->table, key, &known) && known.depth == solver->depth) {
        TmWindow bounds = tm_window_for(side, (TmWindow){known.lower, known.upper});
        if (bounds.low >= window.high || bounds.low >= bounds.high || (probing && bounds.low > -INFINITY))
            return bounds.low;
        if (bounds.high <= window.low)
            return bounds.high;
    }
    double gain = tm_game_decider(game) == TM_NO_PLAYER
                      ? search_draws(searcher, ply, side, window)
                      : search_actions(searcher, ply, side, window, probing, &known.best);
    TmWindow found = {gain > window.low ? gain : -INFINITY, gain < window.high && !probing ? gain : INFINITY};
    remember(searcher, key, tm_window_for(side, found), known.best);
    return gain;
}

/* Plays on to where there is a choice, and lists it. FALSE if the search ends first. */
static gboolean find_choice(const TmSolver *solver, TmFrame *frame)
{
    while (!tm_solver_is_at_horizon(solver, frame->game) &&
           (tm_frame_list(solver, frame) || tm_frame_goes_on_in_final(solver, frame))) {
        if (frame->list.count > 1)
            return TRUE;
        tm_frame_apply(solver, frame, frame->list.actions);
    }
    return FALSE;
}

/* At the start of a last turn with free actions, and after its placement. */
static gboolean has_hopes(const TmSolver *solver, const TmFrame *frame)
{
    const TmTurnStep *step = tm_game_current_step(frame->game);
    return solver->sight != TM_SEES_ALL && !frame->hopes && !frame->previous.verb &&
           (step == &tm_turn_step_place || step == &tm_turn_step_deploy) &&
           tm_game_turns_after(frame->game, solver->horizon) == 0;
}

/* The most that the last turn could gain, as far as the window asks. Thousands of positions have
 * the same hopes. */
static double search_hopes(TmSearcher *searcher, guint ply, TmSideSign side, TmWindow window)
{
    TmFrame *next = tm_searcher_frame(searcher, ply + 1);
    tm_frame_assign(next, tm_searcher_frame(searcher, ply));
    next->hopes = TRUE;
    return side * search(searcher, ply + 1, tm_window_for(side, window), NO_PROBE);
}

static double search(TmSearcher *searcher, guint ply, TmWindow window, TmSideSign probe)
{
    const TmSolver *solver = searcher->solver;
    TmFrame *frame = tm_searcher_frame(searcher, ply);
    if (!tm_searcher_tick(searcher))
        return 0;
    if (window.low >= solver->range.high)
        return solver->range.high;
    if (window.high <= solver->range.low)
        return solver->range.low;
    if (!find_choice(solver, frame)) {
        if (frame->hopes && tm_game_is_in_gap(frame->game))
            return tm_game_active_player(frame->game) == solver->plan.player ? solver->range.high
                                                                             : solver->range.low;
        return tm_solver_judge(solver, frame->game);
    }

    TmPlayer decider = tm_game_decider(frame->game);
    TmSideSign side =
        tm_solver_side(solver, decider == TM_NO_PLAYER ? tm_game_active_player(frame->game) : decider);
    window = tm_window_for(side, window);
    /* Nothing beats the best that there can be. */
    window.high = fmin(window.high, tm_window_for(side, solver->range).high);
    if (is_last_placement(searcher, frame))
        return side * search_last_placements(searcher, ply, side, window);
    double most = window.low > -INFINITY && has_hopes(solver, frame)
                      ? search_hopes(searcher, ply, side, window)
                      : INFINITY;
    if (most <= window.low)
        return side * most;
    window.high = fmin(window.high, most);
    gboolean probing = probe == side && decider != TM_NO_PLAYER;
    /* A choice that the previous action has narrowed does not give the value of its position. */
    if (frame->previous.verb || is_last_deployment(searcher, frame))
        return side * search_actions(searcher, ply, side, window, probing, &(guint16){0});
    return side * search_with_table(searcher, ply, side, window, probing);
}

double tm_search(TmSearcher *searcher, guint ply, TmWindow window)
{
    return search(searcher, ply, window, NO_PROBE);
}
