#include "scenario/compare.h"

struct TmComparison {
    TmTimeline *timelines[TM_N_RULINGS];
    GArray *steps; /* Of TmComparedStep */
};

/* Goes through the steps of one side. */
typedef struct {
    TmTimeline *timeline;
    GArray *scores; /* Of int: TM_MAX_PLAYERS for each step */
    GArray *ranks;  /* Of guint: how far through the file each step is */
    guint next;
} Walker;

/* Ranks */

/* A node's rank is for its own steps. The rank after that of a turn's last child is for the turn's end. */
static void rank_nodes(GHashTable *ranks, const TmNode *parent)
{
    TM_FOREACH_NODE (node, parent) {
        g_hash_table_insert(ranks, (gpointer)node, GUINT_TO_POINTER(2 * (g_hash_table_size(ranks) + 1)));
        rank_nodes(ranks, node);
    }
}

static gboolean comes_after_draw(const TmStep *step)
{
    for (const TmMove *move = step->move; move->node == step->node; move = move->previous)
        if (!move->implied && move->action.verb != &tm_verb_end_turn)
            return move != step->move;
    return step->kind == TM_STEP_EVENT && step->move && step->move->action.verb != &tm_verb_begin_turn;
}

static guint rank_step(GHashTable *ranks, const TmStep *step)
{
    const TmNode *node = step->node;
    gboolean ends_turn = node && node->kind == TM_NODE_TURN && comes_after_draw(step);
    while (ends_turn && node->last_child)
        node = node->last_child;
    return GPOINTER_TO_UINT(g_hash_table_lookup(ranks, node)) + (guint)ends_turn;
}

static void note_scores(const TmStep *step, const TmGame *game, gpointer data)
{
    int scores[TM_MAX_PLAYERS] = {0};
    for (TmPlayer player = 0; player < tm_ruleset_n_players(tm_game_rules(game)); player++)
        scores[player] = tm_game_score(game, player);
    g_array_append_vals(data, scores, TM_MAX_PLAYERS);
}

static Walker start_walking(TmTimeline *timeline, GHashTable *node_ranks)
{
    Walker walker = {timeline, g_array_new(FALSE, FALSE, sizeof(int)),
                     g_array_new(FALSE, FALSE, sizeof(guint)), 0};
    tm_timeline_visit(timeline, note_scores, walker.scores);
    guint rank = 0;
    for (guint i = 0; i < tm_timeline_n_steps(timeline); i++) {
        guint own = rank_step(node_ranks, tm_timeline_step(timeline, i));
        rank = MAX(rank, own);
        g_array_append_val(walker.ranks, rank);
    }
    return walker;
}

static guint rank_at(const Walker *walker, guint index)
{
    return index < walker->ranks->len ? g_array_index(walker->ranks, guint, index) : G_MAXUINT;
}

static const int *scores_at(const Walker *walker, const TmStep *step)
{
    return &g_array_index(walker->scores, int, (gsize)step->index *TM_MAX_PLAYERS);
}

/* Lining up */

static gboolean are_alike(const TmStep *a, const TmStep *b)
{
    return a->kind == b->kind && (!a->event || g_str_equal(a->event->rule, b->event->rule));
}

/* Whether the other side's next step has its like among the walker's steps of the same rank. */
static gboolean has_like_ahead(const Walker *walker, const Walker *other)
{
    for (guint i = walker->next; rank_at(walker, i) == rank_at(other, other->next); i++)
        if (are_alike(tm_timeline_step(walker->timeline, i), tm_timeline_step(other->timeline, other->next)))
            return TRUE;
    return FALSE;
}

static gboolean must_wait(const Walker *walker, const Walker *other)
{
    if (rank_at(walker, walker->next) != rank_at(other, other->next))
        return rank_at(walker, walker->next) > rank_at(other, other->next);
    return has_like_ahead(other, walker) && !has_like_ahead(walker, other);
}

static TmComparedSide take_step(Walker *walker, gboolean waits)
{
    walker->next += !waits;
    TmComparedSide side = {.step = tm_timeline_step(walker->timeline, walker->next - 1), .waits = waits};
    memcpy(side.scores, scores_at(walker, side.step), sizeof side.scores);
    return side;
}

/* Legal moves */

/* Draws are the pile's, and the actions with nothing to choose only move the turn along. */
static GArray *list_choices(TmTimeline *timeline, const TmMove *move)
{
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, move);
    g_auto(TmActionList) legal = {0};
    GArray *choices = g_array_new(FALSE, FALSE, sizeof(TmAction));
    tm_game_legal(game, &legal);
    for (guint i = 0; i < legal.count; i++)
        if (legal.actions[i].verb != &tm_verb_draw && legal.actions[i].verb->params[0].name)
            g_array_append_val(choices, legal.actions[i]);
    return choices;
}

static guint hash_action(gconstpointer action)
{
    return (guint)tm_move_key_after(0, action);
}

static gboolean equal_actions(gconstpointer a, gconstpointer b)
{
    return tm_action_equal(a, b);
}

static GArray *subtract(const GArray *actions, const GArray *others)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(hash_action, equal_actions);
    GArray *rest = g_array_new(FALSE, FALSE, sizeof(TmAction));
    for (guint i = 0; i < others->len; i++)
        g_hash_table_add(taken, &g_array_index(others, TmAction, i));
    for (guint i = 0; i < actions->len; i++)
        if (!g_hash_table_contains(taken, &g_array_index(actions, TmAction, i)))
            g_array_append_val(rest, g_array_index(actions, TmAction, i));
    return rest;
}

/* The moves after which the step is the last, earliest first. */
static GPtrArray *moves_ending_at(const TmStep *step)
{
    GPtrArray *moves = g_ptr_array_new();
    for (const TmMove *move = step->next ? step->next->move : step->line->end;
         move && move->step->index >= step->index; move = move->previous)
        if (move->step == step)
            g_ptr_array_insert(moves, 0, (gpointer)move);
    return moves;
}

static gboolean compare_choices(const TmComparison *comparison, TmComparedStep *step, const TmMove *left,
                                const TmMove *right)
{
    g_autoptr(GArray) on_left = list_choices(comparison->timelines[0], left);
    g_autoptr(GArray) on_right = list_choices(comparison->timelines[1], right);
    g_autoptr(GArray) only_left = subtract(on_left, on_right);
    g_autoptr(GArray) only_right = subtract(on_right, on_left);
    if (only_left->len + only_right->len == 0)
        return FALSE;
    step->sides[0].move = left;
    step->sides[0].only = g_steal_pointer(&only_left);
    step->sides[1].move = right;
    step->sides[1].only = g_steal_pointer(&only_right);
    return TRUE;
}

static gboolean compare_moves(const TmComparison *comparison, TmComparedStep *step)
{
    g_autoptr(GPtrArray) left = moves_ending_at(step->sides[0].step);
    g_autoptr(GPtrArray) right = moves_ending_at(step->sides[1].step);
    for (guint i = 0; i < MIN(left->len, right->len); i++)
        if (compare_choices(comparison, step, left->pdata[i], right->pdata[i]))
            return TRUE;
    return FALSE;
}

/* Differences */

static gboolean is_refused(const TmComparedSide *side)
{
    return !side->waits && (side->step->verdict.refused || side->step->message);
}

static int gain(const Walker *walker, const TmComparedSide *side, TmPlayer player)
{
    const TmStep *before = side->waits ? NULL : side->step->previous;
    return before ? side->scores[player] - scores_at(walker, before)[player] : 0;
}

static gboolean has_stopped(const TmComparedSide *side)
{
    return side->waits && (side->step->kind == TM_STEP_ILLEGAL ||
                           (side->step->kind == TM_STEP_OPENING && side->step->verdict.refused));
}

static TmDifference find_difference(const TmComparison *comparison, const Walker *walkers,
                                    TmComparedStep *step)
{
    const TmComparedSide *left = &step->sides[0];
    const TmComparedSide *right = &step->sides[1];
    if (has_stopped(left) || has_stopped(right))
        return TM_DIFFERS_NOT;
    if (is_refused(left) != is_refused(right))
        return TM_DIFFERS_IN_VERDICT;
    for (TmPlayer player = 0; player < TM_MAX_PLAYERS; player++)
        if (gain(&walkers[0], left, player) != gain(&walkers[1], right, player))
            return TM_DIFFERS_IN_SCORES;
    if (left->waits || right->waits || !are_alike(left->step, right->step))
        return TM_DIFFERS_IN_EVENTS;
    gboolean playable =
        tm_timeline_is_playable(walkers[0].timeline) && tm_timeline_is_playable(walkers[1].timeline);
    return playable && compare_moves(comparison, step) ? TM_DIFFERS_IN_MOVES : TM_DIFFERS_NOT;
}

static void line_up(TmComparison *comparison, Walker *walkers)
{
    while (walkers[0].next < walkers[0].ranks->len || walkers[1].next < walkers[1].ranks->len) {
        gboolean left_waits = must_wait(&walkers[0], &walkers[1]);
        gboolean right_waits = must_wait(&walkers[1], &walkers[0]);
        TmComparedStep step = {
            .sides = {take_step(&walkers[0], left_waits), take_step(&walkers[1], right_waits)}};
        step.difference = find_difference(comparison, walkers, &step);
        g_array_append_val(comparison->steps, step);
    }
}

static void clear_step(gpointer data)
{
    TmComparedStep *step = data;
    for (guint side = 0; side < TM_N_RULINGS; side++)
        g_clear_pointer(&step->sides[side].only, g_array_unref);
}

TmComparison *tm_comparison_new(TmScenario *scenario, const GArray *left, const GArray *right)
{
    TmComparison *comparison = g_new(TmComparison, 1);
    *comparison =
        (TmComparison){{tm_timeline_new_under(scenario, left), tm_timeline_new_under(scenario, right)},
                       g_array_new(FALSE, FALSE, sizeof(TmComparedStep))};
    g_array_set_clear_func(comparison->steps, clear_step);

    g_autoptr(GHashTable) ranks = g_hash_table_new(NULL, NULL);
    rank_nodes(ranks, scenario->play);
    Walker walkers[TM_N_RULINGS] = {start_walking(comparison->timelines[0], ranks),
                                    start_walking(comparison->timelines[1], ranks)};
    line_up(comparison, walkers);
    for (guint side = 0; side < TM_N_RULINGS; side++) {
        g_array_unref(walkers[side].scores);
        g_array_unref(walkers[side].ranks);
    }
    return comparison;
}

void tm_comparison_free(TmComparison *comparison)
{
    g_array_unref(comparison->steps);
    for (guint side = 0; side < TM_N_RULINGS; side++)
        tm_timeline_free(comparison->timelines[side]);
    g_free(comparison);
}

TmTimeline *tm_comparison_timeline(const TmComparison *comparison, guint side)
{
    return comparison->timelines[side];
}

guint tm_comparison_n_steps(const TmComparison *comparison)
{
    return comparison->steps->len;
}

const TmComparedStep *tm_comparison_step(const TmComparison *comparison, guint index)
{
    return &g_array_index(comparison->steps, TmComparedStep, index);
}

int tm_comparison_find_difference(const TmComparison *comparison, guint start)
{
    for (guint i = start; i < comparison->steps->len; i++)
        if (tm_comparison_step(comparison, i)->difference != TM_DIFFERS_NOT)
            return (int)i;
    return -1;
}
