/* Deepening step by step, with the first moves shared out among threads. */
#include "base/parallel.h"
#include "player/solver/private.h"

#define ROOM_FOR_GAMES (200 << 20) /* Bytes, for all threads */
#define GAMES_PER_THREAD 16
#define VALUE_GRAIN 1e9
/* Ranking an estimate must not hold up the proof: it may take this many positions more than all before it. */
#define SPARE_POSITIONS 200000

/* One pass over all the first moves. The solver's lock guards it. */
typedef struct {
    TmSolver *solver;
    TmChoice *choices;
    guint n_choices;
    gboolean ranking;
    guint choice, move; /* The next to hand out */
    guint64 n_taken, n_moves;
    guint64 last_position; /* No move is handed out once the count is past this */
} Pass;

/* Sums in another order round differently. This makes equal values equal, and -0 into 0. */
static double tidy(double value)
{
    return round(value * VALUE_GRAIN) / VALUE_GRAIN + 0.0;
}

static double search_move(TmSearcher *searcher, const TmRankedMove *move, TmSideSign side, TmWindow window)
{
    tm_solver_follow(searcher->solver, move->path, tm_searcher_frame(searcher, 0));
    return side * tm_search(searcher, 0, tm_window_for(side, window));
}

/* Finds the move's value if it is at least as good as the best so far, and otherwise a bound. */
static void challenge(TmSearcher *searcher, TmRankedMove *move, TmSideSign side, double best)
{
    TmWindow tie = {best - TM_SAME_VALUE, best + TM_SAME_VALUE};
    double gain = isinf(best) ? INFINITY : search_move(searcher, move, side, tie);
    if (gain >= tie.high)
        gain = search_move(searcher, move, side, (TmWindow){best, INFINITY});
    move->is_bound = gain <= tie.low && gain > tm_window_for(side, searcher->solver->range).low;
    move->value = tidy(side * gain);
}

static void rank(TmSearcher *searcher, TmRankedMove *move, TmSideSign side)
{
    double gain =
        search_move(searcher, move, side, (TmWindow){-INFINITY, side * move->value + TM_SAME_VALUE});
    if (searcher->stopped)
        return;
    move->value = tidy(side * gain);
    move->is_bound = FALSE;
}

/* The next move that needs a search, or NULL. */
static TmRankedMove *take_move(Pass *pass, TmChoice **choice)
{
    if (pass->solver->progress.positions > pass->last_position)
        return NULL;
    for (; pass->choice < pass->n_choices; pass->choice++, pass->move = 0) {
        *choice = &pass->choices[pass->choice];
        while (pass->move < (*choice)->n_moves) {
            TmRankedMove *move = &(*choice)->moves[pass->move++];
            pass->solver->progress.fraction = (double)pass->n_taken++ / (double)pass->n_moves;
            if (pass->ranking ? move->is_bound
                              : !move->ends_game && !(move->ends_first_search && pass->solver->depth == 1))
                return move;
        }
    }
    return NULL;
}

static gboolean work(guint64 index, guint thread, gpointer data)
{
    Pass *pass = data;
    TmSolver *solver = pass->solver;
    TmSearcher *searcher = solver->searchers->pdata[thread];
    TmChoice *choice;
    g_mutex_lock(&solver->lock);
    for (TmRankedMove *move; !solver->stopped && (move = take_move(pass, &choice));) {
        TmSideSign side = tm_solver_side(solver, choice->decider);
        double best = side * choice->value;
        g_mutex_unlock(&solver->lock);
        if (pass->ranking)
            rank(searcher, move, side);
        else
            challenge(searcher, move, side, best);
        g_mutex_lock(&solver->lock);
        if (!pass->ranking && side * move->value > side * choice->value)
            choice->value = move->value;
    }
    g_mutex_unlock(&solver->lock);
    return TRUE;
}

static void run_pass(TmSolver *solver, TmChoice *choices, guint n_choices, gboolean ranking)
{
    Pass pass = {solver, choices, n_choices, .ranking = ranking, .last_position = G_MAXUINT64};
    if (ranking && solver->horizon > 0)
        pass.last_position = 2 * solver->progress.positions + SPARE_POSITIONS;
    for (guint i = 0; i < n_choices; i++)
        pass.n_moves += choices[i].n_moves;
    solver->progress.ranking = ranking;
    solver->progress.fraction = 0;

    tm_parallel_for(solver->searchers->len, solver->searchers->len, work, &pass);
}

static int compare_moves(gconstpointer first, gconstpointer second, gpointer data)
{
    const TmRankedMove *a = first;
    const TmRankedMove *b = second;
    if (a->value != b->value)
        return (a->value < b->value ? 1 : -1) * *(const TmSideSign *)data;
    if (a->is_bound != b->is_bound)
        return a->is_bound ? 1 : -1;
    if (a->at_once != b->at_once)
        return (a->at_once < b->at_once ? 1 : -1) * *(const TmSideSign *)data;
    return a->path < b->path ? -1 : 1;
}

static void sort_choice(const TmSolver *solver, TmChoice *choice)
{
    TmSideSign side = tm_solver_side(solver, choice->decider);
    g_qsort_with_data(choice->moves, (gint)choice->n_moves, sizeof *choice->moves, compare_moves, &side);
    choice->value = choice->moves[0].value;
    choice->n_best = 1;
    while (choice->n_best < choice->n_moves && !choice->moves[choice->n_best].is_bound &&
           fabs(choice->moves[choice->n_best].value - choice->value) < TM_SAME_VALUE)
        choice->n_best++;
}

static gboolean is_best_to_draw(const TmSolver *solver, const TmChoice *first)
{
    for (const TmRankedMove *move = first->moves; move < first->moves + first->n_best; move++)
        if (g_array_index(solver->paths, TmPathNode, move->path).action.verb == &tm_verb_pass)
            return TRUE;
    return FALSE;
}

static void sum_up(TmSolution *solution)
{
    TmSolver *solver = solution->solver;
    double average = 0;
    solution->ranked = solution->unique = TRUE;
    for (TmChoice *choice = solution->choices; choice < solution->choices + solution->n_choices; choice++) {
        sort_choice(solver, choice);
        choice->arises = solver->starts_by_chance || choice == solution->choices ||
                         is_best_to_draw(solver, solution->choices);
        solution->unique &= !choice->arises || choice->n_best == 1;
        average += choice->chance * choice->value;
        for (guint i = 0; i < choice->n_moves; i++)
            solution->ranked &= !choice->moves[i].is_bound;
    }
    solution->value = solver->starts_by_chance ? tidy(average) : solution->choices[0].value;
    solver->progress.value = solution->value;
}

static void free_choices(TmChoice *choices, guint count)
{
    for (guint i = 0; i < count; i++)
        g_free(choices[i].moves);
    g_free(choices);
}

static void set_depth(TmSolution *solution, guint depth)
{
    TmSolver *solver = solution->solver;
    solver->depth = solver->progress.depth = depth;
    solver->horizon = solution->full_depth - depth;
}

/* Searches one tile deeper. If that is cut short, the solution stays as it was. */
static void deepen(TmSolution *solution, guint depth)
{
    TmSolver *solver = solution->solver;
    TmChoice *fresh = g_memdup2(solution->choices, solution->n_choices * sizeof *fresh);
    for (TmChoice *choice = fresh; choice < fresh + solution->n_choices; choice++) {
        choice->moves = g_memdup2(choice->moves, choice->n_moves * sizeof *choice->moves);
        choice->value = -INFINITY * (double)tm_solver_side(solver, choice->decider);
    }
    set_depth(solution, depth);
    run_pass(solver, fresh, solution->n_choices, FALSE);
    free_choices(solver->stopped ? fresh : solution->choices, solution->n_choices);
    if (solver->stopped)
        return;
    solution->choices = fresh;
    solution->depth = depth;
    solution->proved = depth == solution->full_depth && !solver->lacks_moves;
    sum_up(solution);
    if (solver->plan.detail == TM_DETAIL_RANKING && !solution->ranked) {
        run_pass(solver, solution->choices, solution->n_choices, TRUE);
        sum_up(solution);
    }
}

static guint count_tiles_to_play(const TmGame *game)
{
    return MAX(1, tm_game_pile_size(game) + (tm_game_tile_in_hand(game) != NULL));
}

/* A large table is slow to start with, so its size follows that of the search. */
static guint choose_table_bits(const TmGame *game, const TmSolvePlan *plan, TmSight sight)
{
    guint per_tile = !tm_game_free_verbs(game)[0] ? 3 : sight == TM_SEES_ALL ? 11 : 5;
    guint bits = 9 + per_tile * MIN(count_tiles_to_play(game), 8);
    return plan->position_limit > 0 ? MIN(bits, g_bit_storage(plan->position_limit / 4)) : bits;
}

static guint count_threads(const TmGame *game, const TmSolvePlan *plan)
{
    gsize most = MAX(ROOM_FOR_GAMES / GAMES_PER_THREAD / tm_game_size(game), 1);
    return (guint)MIN(tm_parallel_threads(plan->threads), most);
}

static TmSolver *new_solver(const TmGame *game, const TmSolvePlan *plan)
{
    const TmRuleset *rules = tm_game_rules(game);
    TmSolver *solver = g_new0(TmSolver, 1);
    solver->plan = *plan;
    solver->root = tm_game_branch(game);
    solver->n_players = tm_ruleset_n_players(rules);
    solver->range =
        plan->goal == TM_GOAL_WIN || plan->goal == TM_GOAL_REACH ? (TmWindow){0, 1} : TM_ANY_VALUE;
    solver->sight = plan->goal == TM_GOAL_REACH ? TM_SEES_ALL : tm_game_sight(game);
    solver->periods = g_new(guint8, tm_ruleset_n_tiles(rules));
    for (TmTileKind kind = 0; kind < tm_ruleset_n_tiles(rules); kind++)
        solver->periods[kind] = (guint8)tm_tile_period(tm_ruleset_tile(rules, kind));
    solver->table = tm_table_new(choose_table_bits(game, plan, solver->sight));
    solver->paths = g_array_new(FALSE, FALSE, sizeof(TmPathNode));
    g_array_set_size(solver->paths, 1);
    solver->searchers = g_ptr_array_new_with_free_func((GDestroyNotify)tm_searcher_free);
    for (guint i = 0; i < count_threads(game, plan); i++)
        g_ptr_array_add(solver->searchers, tm_searcher_new(solver));
    g_mutex_init(&solver->lock);
    return solver;
}

/* How much worse a search happens to show a move to be depends on the order of the threads. That it is worse
 * does not, so that is all that is kept. */
static void forget_bounds(TmSolution *solution)
{
    for (TmChoice *choice = solution->choices; choice < solution->choices + solution->n_choices; choice++) {
        for (TmRankedMove *move = choice->moves + choice->n_best; move < choice->moves + choice->n_moves;
             move++) {
            move->is_bound = !move->ends_game;
            move->value = move->is_bound ? choice->value : move->value;
        }
    }
    sum_up(solution);
}

static void close_accounts(TmSolution *solution)
{
    TmSolver *solver = solution->solver;
    solver->plan.progress = NULL;
    solver->plan.position_limit = 0;
    for (guint i = 0; i < solver->searchers->len; i++)
        tm_searcher_report(solver->searchers->pdata[i]);
    solution->positions = solver->progress.positions;
    solution->seconds = solver->progress.seconds;
    set_depth(solution, solution->depth);
}

TmSolution *tm_solve(const TmGame *game, const TmSolvePlan *plan)
{
    TmSolution *solution = g_new0(TmSolution, 1);
    TmSolver *solver = solution->solver = new_solver(game, plan);
    TmPlayer seat =
        tm_game_decider(game) == TM_NO_PLAYER ? tm_game_active_player(game) : tm_game_decider(game);
    solution->guessed = tm_game_has_secrets(game, seat);
    tm_game_deal_secrets(solver->root, seat, &(TmRandom){0});
    solution->depth = 1;
    solution->full_depth = count_tiles_to_play(game);
    solver->depth = G_MAXUINT16;
    solver->progress = (TmSolveProgress){.depth = 1, .full_depth = solution->full_depth, .value = NAN};
    tm_solver_start_clock(solver, plan->time_limit);

    tm_solver_list_moves(solver->searchers->pdata[0], solution);
    solution->proved = solution->ranked = solution->n_choices == 0 && !solver->stopped;
    if (solution->n_choices > 0) {
        sum_up(solution);
        for (guint depth = 1; depth <= MIN(solution->full_depth, G_MAXUINT16) && !solver->stopped; depth++)
            deepen(solution, depth);
        if (plan->detail == TM_DETAIL_BEST)
            forget_bounds(solution);
    }
    solution->proved &= !solution->guessed;
    close_accounts(solution);
    return solution;
}

void tm_solution_shrink(TmSolution *solution)
{
    tm_table_shrink(solution->solver->table);
}

void tm_solution_free(TmSolution *solution)
{
    TmSolver *solver = solution->solver;
    g_mutex_clear(&solver->lock);
    g_ptr_array_unref(solver->searchers);
    g_array_unref(solver->paths);
    tm_table_free(solver->table);
    g_free(solver->periods);
    tm_game_free(solver->root);
    g_free(solver);
    free_choices(solution->choices, solution->n_choices);
    g_free(solution);
}
