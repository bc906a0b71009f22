/* Moves and lines, as lists of actions. */
#include "player/solver/private.h"

GArray *tm_solution_move(const TmSolution *solution, const TmRankedMove *move)
{
    const TmPathNode *nodes = (const TmPathNode *)solution->solver->paths->data;
    GArray *actions = g_array_new(FALSE, FALSE, sizeof(TmAction));
    for (guint32 path = move->path; path; path = nodes[path].parent)
        g_array_prepend_val(actions, nodes[path].action);
    return actions;
}

static const TmAction *find_likeliest_draw(const TmFrame *frame)
{
    const TmAction *likeliest = frame->list.actions;
    for (const TmAction *draw = likeliest; draw < frame->list.actions + frame->list.count; draw++)
        if (tm_game_weight(frame->game, draw) > tm_game_weight(frame->game, likeliest))
            likeliest = draw;
    return likeliest;
}

/* Of equals, the one that scores most at once, so that even a lost game is defended. Of those, the first: the
 * engine lists passing before acting, so the line holds nothing needless. */
static const TmAction *find_best_action(TmSearcher *searcher, TmFrame *frame)
{
    TmSideSign side = tm_solver_side(searcher->solver, tm_game_decider(frame->game));
    tm_frame_assign(tm_searcher_frame(searcher, 1), frame);
    double best = side * tm_search(searcher, 1, TM_ANY_VALUE);
    TmWindow tie = {best - 2 * TM_SAME_VALUE, best - TM_SAME_VALUE};
    TmPicker picker = tm_picker_new_greedy(searcher, frame);
    for (;;) {
        const TmAction *action = tm_picker_next(&picker);
        tm_searcher_descend(searcher, 0, action);
        if (picker.next == frame->list.count ||
            side * tm_search(searcher, 1, tm_window_for(side, tie)) >= tie.high || searcher->stopped)
            return action;
    }
}

GArray *tm_solution_line(TmSolution *solution, const TmRankedMove *move, double seconds)
{
    TmSolver *solver = solution->solver;
    TmSearcher *searcher = solver->searchers->pdata[0];
    TmFrame *frame = tm_searcher_frame(searcher, 0);
    GArray *line = tm_solution_move(solution, move);
    guint sound = line->len;
    tm_solver_follow(solver, move->path, frame);
    tm_solver_start_clock(solver, seconds);
    /* What follows a guess may not be legal in the real game. */
    while (!solution->guessed && !tm_solver_is_at_horizon(solver, frame->game) &&
           tm_frame_list(solver, frame)) {
        const TmAction *action = frame->list.count == 1 ? frame->list.actions
                                 : tm_game_decider(frame->game) == TM_NO_PLAYER
                                     ? find_likeliest_draw(frame)
                                     : find_best_action(searcher, frame);
        if (searcher->stopped)
            break;
        g_array_append_vals(line, action, 1);
        tm_frame_apply(solver, frame, action);
        if (tm_game_is_between_turns(frame->game))
            sound = line->len;
    }
    return g_array_set_size(line, sound);
}
