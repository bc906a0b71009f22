/* A puzzle's best line: the author's for as long as that is proved to be as good as any, and then the
 * solver's. */
#include "publish/lesson/puzzle.h"
#include "scenario/point.h"

#include <math.h>

typedef struct {
    const TmGame *start;
    const TmChoice *choice;
    guint64 opening;  /* The hash of the game in which the choice is made */
    TmSolvePlan plan; /* For each proof */
} Search;

/* What is proved of a written line. */
typedef struct {
    GArray *actions;
    guint first_move; /* How many of them that takes */
    TmSolution *rest; /* Of the game after them. NULL if there are none */
} Proof;

static void proof_clear(Proof *proof)
{
    g_clear_pointer(&proof->actions, g_array_unref);
    g_clear_pointer(&proof->rest, tm_solution_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Proof, proof_clear)

static guint64 find_opening(const TmGame *start, const TmChoice *choice, const GArray *move)
{
    g_autoptr(TmGame) game = tm_game_copy(start);
    for (guint i = 0; choice->tile != TM_NO_TILE && i < move->len && !tm_game_tile_in_hand(game); i++)
        tm_game_apply(game, &g_array_index(move, TmAction, i));
    return tm_game_hash(game);
}

/* How many outcomes chance has, if this is one of them; else 0. A scenario may draw what no pile has. */
static guint count_outcomes(const TmGame *game, const TmAction *action)
{
    g_auto(TmActionList) outcomes = {0};
    tm_game_legal(game, &outcomes);
    for (guint i = 0; i < outcomes.count; i++)
        if (tm_action_equal(&outcomes.actions[i], action))
            return outcomes.count;
    return 0;
}

/* NAN unless it is proved. */
static double prove_value(const Search *search, const TmGame *game)
{
    g_autoptr(TmSolution) solution = tm_solve(game, &search->plan);
    return solution->proved ? solution->value : NAN;
}

/* A move ends with the turn, or where another decides. It is sound if it keeps the value. */
static Proof prove_line(const Search *search, GArray *written)
{
    Proof proof = {.actions = g_array_ref(written)};
    g_autoptr(TmGame) game = tm_game_copy(search->start);
    double value = search->choice->value;
    gboolean has_opened = FALSE;
    guint sound = 0;
    for (guint i = 0; i < proof.actions->len && !isnan(value); i++) {
        const TmAction *action = &g_array_index(proof.actions, TmAction, i);
        TmPlayer decider = tm_game_decider(game);
        guint outcomes = decider == TM_NO_PLAYER ? count_outcomes(game, action) : 1;
        if (outcomes == 0 || action->verb->manual || action->verb == &tm_verb_end_game)
            break;
        has_opened |= tm_game_hash(game) == search->opening;
        tm_game_apply(game, action);
        if (!has_opened)
            continue;
        if (outcomes > 1)
            value = prove_value(search, game);
        if (decider == TM_NO_PLAYER || (tm_game_decider(game) == decider && !tm_game_is_between_turns(game)))
            continue;
        g_autoptr(TmSolution) after = tm_solve(game, &search->plan);
        if (!after->proved || fabs(after->value - value) > TM_PUZZLE_TOLERANCE)
            break;
        sound = i + 1;
        proof.first_move = proof.first_move > 0 ? proof.first_move : sound;
        g_clear_pointer(&proof.rest, tm_solution_free);
        proof.rest = g_steal_pointer(&after);
        tm_solution_shrink(proof.rest);
    }
    g_array_set_size(proof.actions, sound);
    return proof;
}

static gboolean goes_on_from(const GArray *line, const GArray *beginning)
{
    gboolean follows = line->len > beginning->len;
    for (guint i = 0; follows && i < beginning->len; i++)
        follows = tm_action_equal(&g_array_index(line, TmAction, i), &g_array_index(beginning, TmAction, i));
    return follows;
}

/* The first line that opens soundly, or a later one that shares all that is sound of it, and has more. */
static Proof prove_lines(const Search *search, const TmTimeline *timeline)
{
    Proof best = {.actions = g_array_new(FALSE, FALSE, sizeof(TmAction))};
    for (guint i = 0; i < tm_timeline_n_steps(timeline); i++) {
        const TmStep *step = tm_timeline_step(timeline, i);
        g_autoptr(GArray) written = step == step->line->first ? tm_line_actions(step->line) : NULL;
        if (!written || !goes_on_from(written, best.actions))
            continue;
        Proof proof = prove_line(search, written);
        gboolean is_longer = proof.actions->len > best.actions->len;
        proof_clear(is_longer ? &best : &proof);
        best = is_longer ? proof : best;
    }
    return best;
}

static void add_rest(GArray *line, TmSolution *rest, double seconds)
{
    const TmChoice *likeliest = NULL;
    for (const TmChoice *choice = rest->choices; choice < rest->choices + rest->n_choices; choice++)
        if (choice->arises && choice->n_moves > 0 && (!likeliest || choice->chance > likeliest->chance))
            likeliest = choice;
    g_autoptr(GArray) actions = likeliest ? tm_solution_line(rest, likeliest->moves, seconds) : NULL;
    if (actions)
        g_array_append_vals(line, actions->data, actions->len);
}

GArray *tm_puzzle_best_line(const TmPuzzleSetting *puzzle, const TmTimeline *timeline, const TmGame *start,
                            TmSolution *solution, const TmChoice *choice, GArray **move)
{
    *move = tm_solution_move(solution, choice->moves);
    Search search = {start, choice, find_opening(start, choice, *move), puzzle->plan};
    search.plan.time_limit = TM_SECONDS_FOR_LINE + solution->seconds;
    g_auto(Proof) proof = solution->proved ? prove_lines(&search, timeline) : (Proof){0};
    if (!proof.rest)
        return tm_solution_line(solution, choice->moves, search.plan.time_limit);
    g_array_append_vals(g_array_set_size(*move, 0), proof.actions->data, proof.first_move);
    add_rest(proof.actions, proof.rest, search.plan.time_limit);
    return g_steal_pointer(&proof.actions);
}
