/* A searching thread's memory, and its watch on the clock. */
#include "player/solver/private.h"

#define REPORT_INTERVAL (G_USEC_PER_SEC / 20)
#define BYTES_PER_REPORT (32 << 20) /* Copied, so that a huge board stops as promptly as a small one */
#define LONGEST_LIMIT 1e9           /* Seconds */

static void free_frame(gpointer data)
{
    TmFrame *frame = data;
    tm_game_free(frame->game);
    tm_action_list_clear(&frame->list);
    g_free(frame->ratings);
    g_free(frame->bounds);
    g_free(frame);
}

TmSearcher *tm_searcher_new(TmSolver *solver)
{
    TmSearcher *searcher = g_new0(TmSearcher, 1);
    searcher->solver = solver;
    searcher->frames = g_ptr_array_new_with_free_func(free_frame);
    searcher->trial = tm_game_copy(solver->root);
    searcher->forecast = solver->plan.goal == TM_GOAL_REACH ? NULL : tm_forecast_new(solver->root);
    searcher->history = tm_history_new();
    searcher->report_every = (guint)MIN(1024, BYTES_PER_REPORT / tm_game_size(solver->root));
    return searcher;
}

void tm_searcher_free(TmSearcher *searcher)
{
    g_ptr_array_unref(searcher->frames);
    tm_game_free(searcher->trial);
    g_clear_pointer(&searcher->forecast, tm_forecast_free);
    g_free(searcher->history);
    g_free(searcher);
}

TmFrame *tm_searcher_frame(TmSearcher *searcher, guint ply)
{
    while (G_UNLIKELY(ply >= searcher->frames->len)) {
        TmFrame *frame = g_new0(TmFrame, 1);
        frame->game = tm_game_copy(searcher->solver->root);
        g_ptr_array_add(searcher->frames, frame);
    }
    return searcher->frames->pdata[ply];
}

void tm_frame_assign(TmFrame *frame, const TmFrame *source)
{
    tm_game_assign(frame->game, source->game);
    frame->previous = source->previous;
    frame->hopes = source->hopes;
}

void tm_frame_apply(const TmSolver *solver, TmFrame *frame, const TmAction *action)
{
    frame->previous.verb = NULL;
    if (solver->sight != TM_SEES_ALL && action->verb->offer)
        frame->previous = *action;
    tm_game_apply(frame->game, action);
}

TmFrame *tm_searcher_descend(TmSearcher *searcher, guint ply, const TmAction *action)
{
    TmFrame *next = tm_searcher_frame(searcher, ply + 1);
    tm_frame_assign(next, tm_searcher_frame(searcher, ply));
    tm_frame_apply(searcher->solver, next, action);
    return next;
}

void tm_frame_reserve(TmFrame *frame)
{
    if (frame->room >= frame->list.count)
        return;
    frame->room = frame->list.room;
    frame->ratings = g_renew(float, frame->ratings, frame->room);
    frame->bounds = g_renew(TmWindow, frame->bounds, frame->room);
}

gboolean tm_frame_list(const TmSolver *solver, TmFrame *frame)
{
    TmSearchPlace place = {
        solver->sight, solver->sight == TM_SEES_ALL ? 0 : tm_game_turns_after(frame->game, solver->horizon),
        frame->previous.verb ? &frame->previous : NULL, frame->hopes};
    tm_game_legal_distinct(frame->game, place, &frame->list);
    TmTileKind hand = tm_game_hand(frame->game);
    if (hand != TM_NO_TILE)
        tm_action_list_drop_rotations(&frame->list, solver->periods[hand]);
    return frame->list.count > 0 && frame->list.actions[0].verb != &tm_verb_end_game;
}

gboolean tm_frame_goes_on_in_final(const TmSolver *solver, TmFrame *frame)
{
    if (solver->plan.goal == TM_GOAL_REACH || frame->list.count == 0)
        return FALSE;
    tm_frame_apply(solver, frame, frame->list.actions);
    return !tm_game_is_over(frame->game) && tm_frame_list(solver, frame);
}

double tm_frame_count_draws(const TmFrame *frame)
{
    double total = 0;
    for (guint i = 0; i < frame->list.count; i++)
        total += tm_game_weight(frame->game, &frame->list.actions[i]);
    return total;
}

void tm_solver_start_clock(TmSolver *solver, double seconds)
{
    solver->started = solver->reported = g_get_monotonic_time();
    solver->deadline = solver->started +
                       (gint64)((seconds > 0 ? MIN(seconds, LONGEST_LIMIT) : LONGEST_LIMIT) * G_USEC_PER_SEC);
    solver->stopped = FALSE;
    for (guint i = 0; i < solver->searchers->len; i++)
        ((TmSearcher *)solver->searchers->pdata[i])->stopped = FALSE;
}

void tm_searcher_report(TmSearcher *searcher)
{
    TmSolver *solver = searcher->solver;
    gint64 now = g_get_monotonic_time();
    g_mutex_lock(&solver->lock);
    solver->progress.positions += searcher->unreported;
    solver->progress.seconds = (double)(now - solver->started) / G_USEC_PER_SEC;
    solver->stopped |= now >= solver->deadline || (solver->plan.position_limit > 0 &&
                                                   solver->progress.positions >= solver->plan.position_limit);
    if (solver->plan.progress && !solver->stopped && now - solver->reported >= REPORT_INTERVAL) {
        solver->reported = now;
        solver->stopped = !solver->plan.progress(&solver->progress, solver->plan.progress_data);
    }
    searcher->stopped = solver->stopped;
    g_mutex_unlock(&solver->lock);
    searcher->unreported = 0;
}
