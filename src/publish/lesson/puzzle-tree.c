/* A puzzle as a tree of moments, so that a page which knows no rules can play it. */
#include "explain/move.h"
#include "publish/lesson/puzzle.h"
#include "words/highlight.h"
#include "words/marks.h"
#include "words/prompts.h"

#include <glib/gi18n-lib.h>

/* For each tile that may come first. Past either, a wrong move is only called wrong, and a right one is
 * played out for the reader. */
#define MAX_MOMENTS 12000
#define MAX_SECONDS 20
#define MAX_MOVES 3000

typedef struct {
    const TmPuzzleSetting *puzzle;
    guint n_moments;
    gint64 deadline;
} Tree;

typedef struct {
    GArray *actions;
    guint rank;
    TmMoment *end; /* Where it has been made */
} Move;

/* One decision of the reader's, which may take several picks. */
typedef struct {
    Tree *tree;
    const TmGame *start;
    TmSolution *solution;
    const TmChoice *choice;
} Decision;

static gboolean has_room(const Tree *tree)
{
    return tree->n_moments < MAX_MOMENTS && g_get_monotonic_time() < tree->deadline &&
           !g_cancellable_is_cancelled(tree->puzzle->cancellable);
}

/* Takes over the scene and the text. */
static TmMoment *add_moment(Tree *tree, const TmGame *game, TmScene *scene, char *text)
{
    TmMoment *moment = tm_chapter_add_moment(tree->puzzle->chapter, game);
    moment->scene = scene;
    moment->text = text;
    tree->n_moments++;
    return moment;
}

static TmMoment *play_turn(Tree *tree, TmGame *game, const GArray *actions)
{
    const TmCast *cast = &tree->puzzle->cast;
    g_autofree char *told = tm_explain_actions(game, cast, actions);
    char *text = *told
                     ? g_strdup_printf(_("%1$s: %2$s"), tm_cast_name(cast, tm_game_active_player(game)), told)
                     : NULL;
    TmScene *scene = tm_puzzle_play_and_show(tree->puzzle, game, actions);
    return add_moment(tree, game, scene, text);
}

/* The picks of one move */

static const TmAction *action_at(const Move *move, guint depth)
{
    return depth < move->actions->len ? &g_array_index(move->actions, TmAction, depth) : NULL;
}

static void describe_pick(const Decision *decision, TmHandoutPick *pick, const TmGame *game,
                          const TmAction *action)
{
    const TmPuzzleSetting *puzzle = decision->tree->puzzle;
    g_autoptr(GArray) actions = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *action), action, 1);
    TmSpot to = action->target.spot;
    TmSpot from = action->source.spot;
    gboolean has_place = !tm_spot_is_nowhere(to) || !tm_spot_is_nowhere(from);
    pick->mode = tm_prompt_for_action(game, &puzzle->cast, action, tm_game_decider(game),
                                      tm_spot_is_nowhere(to) ? TM_PROMPT_BUTTON : TM_PROMPT_MODE);
    pick->title = tm_explain_actions(game, &puzzle->cast, actions);
    if (!has_place)
        return;
    pick->prompt = tm_prompt_for_action(game, &puzzle->cast, action, tm_game_decider(game), TM_PROMPT_TARGET);
    tm_pick_set_places(pick, game, action);
    g_autoptr(TmGame) after = pick->tile.tile ? NULL : tm_game_copy(game);
    pick->preview = after ? tm_puzzle_play_and_show(puzzle, after, actions) : NULL;
}

static int compare_picks(gconstpointer a, gconstpointer b)
{
    const TmHandoutPick *first = *(TmHandoutPick *const *)a;
    const TmHandoutPick *second = *(TmHandoutPick *const *)b;
    if (first->tile.tile && second->tile.tile && first->tile.rotation != second->tile.rotation)
        return (int)first->tile.rotation - (int)second->tile.rotation;
    return strcmp(first->title, second->title);
}

/* Takes the moves that go on as the first does out of `moves`. */
static GPtrArray *take_alike(GPtrArray *moves, guint depth)
{
    const TmAction *action = action_at(moves->pdata[0], depth);
    GPtrArray *alike = g_ptr_array_new();
    guint kept = 0;
    for (guint i = 0; i < moves->len; i++) {
        const TmAction *own = action_at(moves->pdata[i], depth);
        if (own && tm_action_equal(own, action))
            g_ptr_array_add(alike, moves->pdata[i]);
        else if (own)
            moves->pdata[kept++] = moves->pdata[i];
    }
    g_ptr_array_set_size(moves, (int)kept);
    return alike;
}

static TmMoment *new_question(const Decision *decision, const TmGame *game)
{
    const TmCast *cast = &decision->tree->puzzle->cast;
    TmScene *scene = tm_scene_new_for_game(game, cast);
    TmLaidTile placed = tm_game_placed_tile(game);
    if (placed.tile && !tm_game_is_between_turns(game))
        tm_mark_spot(scene, TM_MARK_FOCUS, tm_spot_of_cell(placed.cell), NULL);
    return add_moment(decision->tree, game, scene, tm_prompt_for_step(game, cast));
}

/* The moves share their first `depth` actions, which have led to `game`. The reader is not asked where there
 * is only one way on, but always puts the tile down. */
static TmMoment *branch(const Decision *decision, const TmGame *game, GPtrArray *moves, guint depth)
{
    Move *first = moves->pdata[0];
    if (!action_at(first, depth)) {
        g_autoptr(TmGame) replay = tm_game_copy(decision->start);
        return first->end = play_turn(decision->tree, replay, first->actions);
    }
    TmMoment *question = NULL;
    do {
        const TmAction *action = action_at(moves->pdata[0], depth);
        g_autoptr(GPtrArray) alike = take_alike(moves, depth);
        g_autoptr(TmGame) after = tm_game_copy(game);
        tm_game_apply(after, action);
        TmMoment *then = branch(decision, after, alike, depth + 1);
        if (!question && moves->len == 0 && action->verb != &tm_verb_place)
            return then;
        question = question ? question : new_question(decision, game);
        TmHandoutPick *pick = tm_picks_add(question->picks);
        describe_pick(decision, pick, game, action);
        pick->then = then;
    } while (moves->len > 0);
    /* Their order must not give the answer away. */
    g_ptr_array_sort(question->picks, compare_picks);
    return question;
}

/* What follows a move */

static TmMoment *grow(Tree *tree, const TmGame *start, TmSolution *solution, const TmChoice *choice);

static gboolean is_readers_choice(const Tree *tree, const TmGame *game)
{
    if (tm_game_decider(game) != tree->puzzle->plan.player)
        return FALSE;
    g_auto(TmActionList) legal = {0};
    tm_game_legal(game, &legal);
    return legal.count > 1 || (legal.count == 1 && legal.actions[0].verb == &tm_verb_place);
}

/* NULL unless the reader has a choice here whose answer is proved. */
static TmMoment *ask_again(Tree *tree, const TmGame *game)
{
    if (!has_room(tree) || !is_readers_choice(tree, game))
        return NULL;
    g_autoptr(TmSolution) solution = tm_solve(game, &tree->puzzle->plan);
    const TmChoice *choice = solution->choices;
    gboolean is_one = solution->n_choices == 1 || (solution->n_choices > 1 && choice->tile == TM_NO_TILE);
    return solution->proved && is_one && choice->n_moves > 0 ? grow(tree, game, solution, choice) : NULL;
}

/* Shows the turn as far as the reader's next choice, and asks for that. Gives FALSE if the turn has none. */
static gboolean stop_within(Tree *tree, TmMoment *last, TmGame *game, GArray *turn)
{
    g_autoptr(TmGame) ahead = tm_game_copy(game);
    for (guint i = 0; i < turn->len; i++) {
        TmMoment *question = ask_again(tree, ahead);
        if (question) {
            if (i > 0 && tm_game_active_player(game) != tree->puzzle->plan.player)
                last = last->next = play_turn(tree, game, g_array_set_size(turn, i));
            last->next = question;
            return TRUE;
        }
        tm_game_apply(ahead, &g_array_index(turn, TmAction, i));
    }
    return FALSE;
}

static void follow(const Decision *decision, const Move *move)
{
    Tree *tree = decision->tree;
    gboolean right = move->rank < decision->choice->n_best;
    TmMoment *last = move->end;
    last->judgement = right ? TM_JUDGED_RIGHT : TM_JUDGED_WRONG;
    last->verdict = tm_puzzle_describe_move(tree->puzzle, decision->solution, decision->choice, move->rank);
    if (!has_room(tree) && !(right && move->rank == 0))
        return;
    g_autoptr(GArray) line = tm_solution_line(decision->solution, &decision->choice->moves[move->rank],
                                              TM_SECONDS_FOR_LINE + decision->solution->seconds);
    g_autoptr(TmGame) game = tm_game_copy(decision->start);
    for (guint i = 0; i < move->actions->len; i++)
        tm_game_apply(game, action_at(move, i));
    g_array_remove_range(line, 0, MIN(move->actions->len, line->len));
    while (line->len > 0) {
        g_autoptr(GArray) turn = tm_puzzle_take_turn(line, game);
        if (right && stop_within(tree, last, game, turn))
            return;
        last = last->next = play_turn(tree, game, turn);
    }
    g_autoptr(TmScene) scene = tm_scene_new_for_game(game, &tree->puzzle->cast);
    char *scoring = tm_puzzle_finish(tree->puzzle, game, FALSE);
    if (scoring)
        last->next = add_moment(tree, game, g_steal_pointer(&scene), scoring);
}

/* The best move first, then those that score most at once, as they are the likeliest to be tried. */
static int compare_appeal(gconstpointer a, gconstpointer b, gpointer data)
{
    const TmChoice *choice = data;
    guint first = ((const Move *)a)->rank;
    guint second = ((const Move *)b)->rank;
    if (first == 0 || second == 0)
        return (first != 0) - (second != 0);
    return (choice->moves[first].at_once < choice->moves[second].at_once) -
           (choice->moves[first].at_once > choice->moves[second].at_once);
}

static void clear_move(gpointer move)
{
    g_array_unref(((Move *)move)->actions);
}

static TmMoment *grow(Tree *tree, const TmGame *start, TmSolution *solution, const TmChoice *choice)
{
    Decision decision = {tree, start, solution, choice};
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    g_array_set_clear_func(moves, clear_move);
    for (guint rank = 0; rank < MIN(choice->n_moves, MAX_MOVES); rank++)
        g_array_append_vals(moves, &(Move){tm_solution_move(solution, &choice->moves[rank]), rank, NULL}, 1);
    g_array_sort_with_data(moves, compare_appeal, (gpointer)choice);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    for (guint i = 0; i < moves->len; i++)
        g_ptr_array_add(open, &g_array_index(moves, Move, i));
    TmMoment *root = branch(&decision, start, open, 0);
    for (guint i = 0; i < moves->len; i++)
        if (g_array_index(moves, Move, i).end)
            follow(&decision, &g_array_index(moves, Move, i));
    return root;
}

TmMoment *tm_puzzle_grow_tree(const TmPuzzleSetting *puzzle, const TmGame *start, TmSolution *solution,
                              const TmChoice *choice)
{
    Tree tree = {puzzle, 0, g_get_monotonic_time() + MAX_SECONDS * G_TIME_SPAN_SECOND};
    return grow(&tree, start, solution, choice);
}
