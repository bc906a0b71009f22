/* Listing the distinct first moves. */
#include "player/solver/private.h"

/* With their fingerprints and the moves that they make up, these take under 600 MB. */
#define MAX_PATH_NODES 4000000
#define MAX_SEEN (1 << 23)
#define MAX_CHOICES 50000

/* A set of fingerprints, open-addressed. */
typedef struct {
    guint64 *keys;
    gsize count, mask;
} Seen;

typedef struct {
    TmSearcher *searcher;
    TmPlayer mover;
    Seen seen;
    GArray *moves;
} Listing;

static guint64 *find_key(const Seen *seen, guint64 key)
{
    gsize index = key & seen->mask;
    while (seen->keys[index] && seen->keys[index] != key)
        index = (index + 1) & seen->mask;
    return &seen->keys[index];
}

static void grow(Seen *seen)
{
    Seen old = *seen;
    seen->mask = MAX(2 * old.mask + 1, 1023);
    seen->keys = g_new0(guint64, seen->mask + 1);
    for (gsize i = 0; old.keys && i <= old.mask; i++)
        if (old.keys[i])
            *find_key(seen, old.keys[i]) = old.keys[i];
    g_free(old.keys);
}

static gboolean is_new(Seen *seen, const TmGame *game)
{
    if (seen->count > seen->mask / 2 || !seen->keys)
        grow(seen);
    guint64 key = tm_game_hash(game);
    guint64 *entry = find_key(seen, key);
    if (*entry)
        return FALSE;
    *entry = key;
    seen->count++;
    return TRUE;
}

static guint32 extend_path(TmSolver *solver, guint32 path, const TmAction *action)
{
    TmPathNode node = {*action, path};
    g_array_append_val(solver->paths, node);
    return solver->paths->len - 1;
}

void tm_solver_follow(const TmSolver *solver, guint32 path, TmFrame *frame)
{
    const TmPathNode *node = &g_array_index(solver->paths, TmPathNode, path);
    if (path == 0) {
        tm_game_assign(frame->game, solver->root);
        frame->previous.verb = NULL;
        return;
    }
    tm_solver_follow(solver, node->parent, frame);
    tm_frame_apply(solver, frame, &node->action);
}

static void add_move(Listing *listing, TmFrame *frame, guint32 path)
{
    const TmSolver *solver = listing->searcher->solver;
    TmRankedMove move = {
        .path = path,
        .score = listing->mover == TM_NO_PLAYER ? 0 : tm_game_score(frame->game, listing->mover),
        .ends_game = !tm_frame_list(solver, frame) && !tm_frame_goes_on_in_final(solver, frame)};
    move.ends_first_search = tm_game_is_between_turns(frame->game) && solver->progress.full_depth > 1 &&
                             tm_game_pile_size(frame->game) < solver->progress.full_depth;
    tm_game_idle(frame->game);
    move.value = tm_solver_judge(solver, frame->game);
    int scores[TM_MAX_PLAYERS];
    tm_game_scores(frame->game, scores);
    move.at_once = tm_solver_points(solver, scores);
    g_array_append_val(listing->moves, move);
}

/* Even with no time or room left, every choice gets one move. */
static gboolean must_stop(Listing *listing)
{
    TmSolver *solver = listing->searcher->solver;
    gboolean stops = !tm_searcher_tick(listing->searcher) || solver->paths->len >= MAX_PATH_NODES ||
                     listing->seen.count >= MAX_SEEN;
    solver->lacks_moves |= stops;
    return stops && listing->moves->len > 0;
}

static void list_from(Listing *listing, guint ply, guint32 path);

/* Goes on from an action, through what is forced, to the end of the move or the mover's next choice. */
static void continue_move(Listing *listing, guint ply, guint32 path)
{
    TmSolver *solver = listing->searcher->solver;
    TmFrame *frame = tm_searcher_frame(listing->searcher, ply);
    gboolean goes_on;
    while ((goes_on = !tm_game_is_between_turns(frame->game) && tm_frame_list(solver, frame)) &&
           frame->list.count == 1) {
        path = extend_path(solver, path, frame->list.actions);
        tm_frame_apply(solver, frame, frame->list.actions);
    }
    if (!frame->previous.verb && !is_new(&listing->seen, frame->game))
        return;
    if (goes_on && tm_game_decider(frame->game) == listing->mover)
        list_from(listing, ply, path);
    else
        add_move(listing, frame, path);
}

static void list_from(Listing *listing, guint ply, guint32 path)
{
    TmSolver *solver = listing->searcher->solver;
    const TmActionList *list = &tm_searcher_frame(listing->searcher, ply)->list;
    for (guint i = 0; i < list->count && !must_stop(listing); i++) {
        guint n_nodes = solver->paths->len;
        guint n_moves = listing->moves->len;
        tm_searcher_descend(listing->searcher, ply, &list->actions[i]);
        continue_move(listing, ply + 1, extend_path(solver, path, &list->actions[i]));
        if (listing->moves->len == n_moves)
            g_array_set_size(solver->paths, n_nodes);
    }
}

static void add_choice(TmSearcher *searcher, guint ply, guint32 path, double chance, GArray *choices)
{
    TmFrame *frame = tm_searcher_frame(searcher, ply);
    Listing listing = {searcher, tm_game_decider(frame->game),
                       .moves = g_array_new(FALSE, FALSE, sizeof(TmRankedMove))};
    TmTileKind hand = tm_game_hand(frame->game);
    if (tm_frame_list(searcher->solver, frame))
        list_from(&listing, ply, path);
    else
        add_move(&listing, frame, path);
    TmChoice choice = {hand, chance, .decider = listing.mover, .n_moves = listing.moves->len};
    choice.moves = (TmRankedMove *)g_array_free(listing.moves, FALSE);
    g_array_append_val(choices, choice);
    g_free(listing.seen.keys);
}

/* One chance may follow another, as a roll may a draw. With no time or room left, one outcome of a later
 * chance stands for the rest. */
static void add_draws(TmSearcher *searcher, guint ply, guint32 path, double chance, gboolean is_later,
                      GArray *choices)
{
    TmSolver *solver = searcher->solver;
    const TmFrame *frame = tm_searcher_frame(searcher, ply);
    double total = tm_frame_count_draws(frame);
    double left = total;
    for (guint i = 0; i < frame->list.count && left > 0; i++) {
        const TmAction *draw = &frame->list.actions[i];
        gboolean cuts = is_later && (solver->stopped || choices->len >= MAX_CHOICES);
        double weight = cuts ? left : tm_game_weight(frame->game, draw);
        left -= weight;
        solver->lacks_moves |= cuts;
        TmFrame *next = tm_searcher_descend(searcher, ply, draw);
        guint32 longer = extend_path(solver, path, draw);
        if (tm_game_decider(next->game) == TM_NO_PLAYER && tm_frame_list(solver, next))
            add_draws(searcher, ply + 1, longer, chance * weight / total, TRUE, choices);
        else
            add_choice(searcher, ply + 1, longer, chance * weight / total, choices);
    }
}

/* When declining the first choice leaves the tile to chance, each tile is a further choice. */
static void add_draws_after_declining(TmSearcher *searcher, guint32 path, GArray *choices)
{
    TmAction decline;
    if (!tm_game_default_action(tm_searcher_frame(searcher, 0)->game, &decline))
        return;
    TmFrame *next = tm_searcher_descend(searcher, 0, &decline);
    if (tm_game_decider(next->game) == TM_NO_PLAYER && tm_frame_list(searcher->solver, next) &&
        next->list.count > 1)
        add_draws(searcher, 1, extend_path(searcher->solver, path, &decline), 1, FALSE, choices);
}

void tm_solver_list_moves(TmSearcher *searcher, TmSolution *solution)
{
    TmSolver *solver = searcher->solver;
    TmFrame *frame = tm_searcher_frame(searcher, 0);
    guint32 path = 0;
    gboolean goes_on;
    while ((goes_on = tm_frame_list(solver, frame)) && frame->list.count == 1 &&
           frame->list.actions[0].verb == &tm_verb_begin_turn) {
        path = extend_path(solver, path, frame->list.actions);
        tm_frame_apply(solver, frame, frame->list.actions);
    }
    GArray *choices = g_array_new(FALSE, FALSE, sizeof(TmChoice));
    if (!goes_on) {
        solution->value = tm_search(searcher, 0, TM_ANY_VALUE);
    } else if (tm_game_decider(frame->game) == TM_NO_PLAYER) {
        solver->starts_by_chance = TRUE;
        add_draws(searcher, 0, path, 1, FALSE, choices);
    } else {
        add_choice(searcher, 0, path, 1, choices);
        add_draws_after_declining(searcher, path, choices);
    }
    solution->n_choices = choices->len;
    solution->choices = (TmChoice *)g_array_free(choices, FALSE);
}
