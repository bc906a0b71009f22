#include "player/review.h"

#include "base/parallel.h"
#include "engine/lookahead.h"
#include "explain/move.h"
#include "explain/step.h"
#include "player/reason.h"
#include "player/solver/puzzle.h"
#include "player/thinker.h"
#include "scenario/extract.h"
#include "scenario/recorder.h"
#include "words/phrase.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define USUAL_NODES 40000
#define USUAL_TURNS 100

/* The points lost, from which a turn has each grade. The search's own noise seldom reaches the first. */
static const double thresholds[TM_N_GRADES] = {0, 2, 4, 8};

const char *const tm_grade_names[TM_N_GRADES] = {"good", "inaccuracy", "mistake", "blunder"};

const char *tm_grade_title(TmGrade grade)
{
    static const char *const titles[TM_N_GRADES] = {N_("Good move"), N_("Inaccuracy"), N_("Mistake"),
                                                    N_("Blunder")};
    return _(titles[grade]);
}

static TmReviewedTurn *turn_at(const TmGameReview *review, guint index)
{
    return &g_array_index(review->turns, TmReviewedTurn, index);
}

static void clear_turn(gpointer data)
{
    TmReviewedTurn *turn = data;
    g_clear_pointer(&turn->game, tm_game_free);
    g_clear_pointer(&turn->start, tm_game_free);
    g_array_unref(turn->opening);
    g_array_unref(turn->played);
    g_clear_pointer(&turn->best, g_array_unref);
}

/* Collecting */

typedef struct {
    TmGameReview *review;
    TmGame *game;
    GArray *opening;
    gboolean in_turn; /* The last of the review's turns is still being played */
} Walk;

static gboolean has_a_choice(const TmGame *game)
{
    g_auto(TmActionList) list = {0};
    if (tm_game_tile_in_hand(game))
        tm_game_legal_answers(game, &list);
    return list.count > 0 && list.actions[0].verb != &tm_verb_discard;
}

static void follow(Walk *walk, const TmMove *move)
{
    GArray *turns = walk->review->turns;
    if (tm_game_is_between_turns(walk->game)) {
        g_array_set_size(walk->opening, 0);
        walk->in_turn = FALSE;
    }
    if (!walk->in_turn && (move->action.verb == &tm_verb_place || has_a_choice(walk->game))) {
        TmReviewedTurn turn = {move->previous->step->turn,
                               tm_game_decider(walk->game),
                               move->previous->key,
                               .played = g_array_new(FALSE, FALSE, sizeof(TmAction)),
                               .n_before = walk->review->actions->len - walk->opening->len,
                               .opening = g_array_copy(walk->opening)};
        g_array_append_val(turns, turn);
        walk->in_turn = TRUE;
    }
    TmReviewedTurn *last = walk->in_turn ? turn_at(walk->review, turns->len - 1) : NULL;
    walk->in_turn = last && tm_game_decider(walk->game) == last->player && !move->action.verb->manual;
    if (walk->in_turn) {
        g_array_append_val(last->played, move->action);
        last->end_key = move->key;
    } else if (last && move->action.verb->manual) {
        g_array_set_size(turns, turns->len - 1);
    }
    g_array_append_val(walk->opening, move->action);
    g_array_append_val(walk->review->actions, move->action);
    tm_game_apply(walk->game, &move->action);
}

static void collect_turns(TmGameReview *review, TmTimeline *timeline)
{
    g_autoptr(GPtrArray) moves = g_ptr_array_new();
    const TmMove *first = tm_timeline_main_line(timeline)->end;
    for (; first->previous; first = first->previous)
        g_ptr_array_add(moves, (gpointer)first);
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, first);
    review->start = tm_game_copy(game);
    g_autoptr(GArray) opening = g_array_new(FALSE, FALSE, sizeof(TmAction));
    Walk walk = {review, game, opening, FALSE};
    for (guint i = moves->len; i > 0 && review->turns->len <= TM_REVIEW_MAX_TURNS; i--)
        follow(&walk, moves->pdata[i - 1]);
    /* A turn that waits for its figure has not been played. */
    if (walk.in_turn && tm_timeline_main_line(timeline)->waiting)
        g_array_set_size(review->turns, review->turns->len - 1);
}

TmGameReview *tm_game_review_new(TmTimeline *timeline, char **obstacle)
{
    g_autoptr(TmGameReview) review = g_new0(TmGameReview, 1);
    review->scenario = tm_scenario_ref(tm_timeline_scenario(timeline));
    review->cast = tm_cast_of_scenario(review->scenario);
    review->n_players = review->scenario->seats->len;
    review->turns = g_array_new(FALSE, FALSE, sizeof(TmReviewedTurn));
    review->actions = g_array_new(FALSE, FALSE, sizeof(TmAction));
    g_array_set_clear_func(review->turns, clear_turn);
    if (tm_timeline_is_playable(timeline))
        collect_turns(review, timeline);
    if (review->turns->len == 0)
        *obstacle = g_strdup(_("There is no turn to review."));
    else if (review->turns->len > TM_REVIEW_MAX_TURNS)
        *obstacle = g_strdup_printf(_("A review can have at most %d turns, and this game has more."),
                                    TM_REVIEW_MAX_TURNS);
    else
        return g_steal_pointer(&review);
    return NULL;
}

void tm_game_review_free(TmGameReview *review)
{
    g_array_unref(review->turns);
    g_array_unref(review->actions);
    g_clear_pointer(&review->start, tm_game_free);
    tm_scenario_unref(review->scenario);
    g_free(review);
}

/* Searching */

typedef struct {
    TmGameReview *review;
    const TmReviewPlan *plan;
    TmBudget budget;
    int done, cancelled;
} Run;

static gboolean goes_on(double fraction, gpointer data)
{
    Run *run = data;
    double done = (double)g_atomic_int_get(&run->done) / run->review->turns->len;
    if (run->plan->goes_on && !run->plan->goes_on(done, run->plan->data))
        g_atomic_int_set(&run->cancelled, TRUE);
    return !g_atomic_int_get(&run->cancelled);
}

static double find_luck(TmAdviser *adviser, const TmReviewedTurn *turn, TmBudget budget)
{
    g_autoptr(TmGame) game = tm_game_copy(turn->start);
    double luck = 0;
    for (guint i = 0; i < turn->opening->len; i++) {
        const TmAction *action = &g_array_index(turn->opening, TmAction, i);
        if (action->verb == &tm_verb_draw)
            luck += tm_adviser_luck(adviser, game, action, budget);
        tm_game_apply(game, action);
    }
    return luck;
}

/* The search knows the mover's lead. How the others stand to each other is left to the evaluation. */
static void find_chances(TmReviewedTurn *turn, guint n_players)
{
    g_autoptr(TmGame) after = tm_game_copy(turn->game);
    for (guint i = 0; i < turn->played->len; i++)
        tm_game_apply(after, &g_array_index(turn->played, TmAction, i));
    g_autoptr(TmThinker) thinker = tm_thinker_new(after, &tm_fitted_weights);
    TmWorth worth = tm_thinker_worth(thinker, after);
    worth.of[turn->player] += (float)turn->lead - tm_worth_lead(&worth, n_players, turn->player);
    double total = 0;
    for (TmPlayer player = 0; player < n_players; player++) {
        double lead = round(1000.0 * tm_worth_lead(&worth, n_players, player)) / 1000;
        total += turn->chances[player] = tm_chance_to_win(lead, tm_game_pile_size(after));
    }
    for (TmPlayer player = 0; player < n_players && total > 0; player++)
        turn->chances[player] /= total;
}

static gboolean review_turn(guint64 index, guint thread, gpointer data)
{
    Run *run = data;
    TmReviewedTurn *turn = turn_at(run->review, (guint)index);
    g_autoptr(TmAdviser) adviser = tm_adviser_new(turn->game);
    TmRandom random = tm_random_new(1, index);
    g_autoptr(GArray) all =
        tm_advise(adviser, turn->game, &(TmAdvicePlan){run->budget, 1, turn->played, goes_on, run}, &random);
    const TmAdvice *best = &g_array_index(all, TmAdvice, 0);
    const TmAdvice *played = best;
    while (!played->played)
        played++;
    turn->best = g_array_ref(best->actions);
    turn->loss = round(10 * (best->lead - played->lead)) / 10;
    turn->lead = played->lead;
    turn->proved = best->proved;
    while (turn->grade + 1 < TM_N_GRADES && turn->loss >= thresholds[turn->grade + 1])
        turn->grade++;
    turn->luck = find_luck(adviser, turn, run->budget);
    find_chances(turn, run->review->n_players);
    g_atomic_int_inc(&run->done);
    return goes_on(1, run);
}

static void copy_games(const TmGameReview *review)
{
    g_autoptr(TmGame) game = tm_game_copy(review->start);
    for (guint i = 0, played = 0; i < review->turns->len; i++) {
        TmReviewedTurn *turn = turn_at(review, i);
        for (; played < turn->n_before; played++)
            tm_game_apply(game, &g_array_index(review->actions, TmAction, played));
        turn->start = tm_game_copy(game);
        turn->game = tm_game_copy(game);
        for (guint k = 0; k < turn->opening->len; k++)
            tm_game_apply(turn->game, &g_array_index(turn->opening, TmAction, k));
    }
}

/* A position costs as much as its board is large, so a long game has one allowance for all its turns. */
static TmBudget usual_budget(const TmGameReview *review)
{
    return (TmBudget){.nodes = (guint64)USUAL_NODES * USUAL_TURNS / MAX(review->turns->len, USUAL_TURNS)};
}

gboolean tm_game_review_run(TmGameReview *review, const TmReviewPlan *plan)
{
    copy_games(review);
    Run run = {review, plan,
               .budget = plan->nodes > 0 ? (TmBudget){.nodes = plan->nodes} : usual_budget(review)};
    tm_parallel_for(review->turns->len, plan->threads, review_turn, &run);
    for (guint i = 0; i < review->turns->len; i++) {
        const TmReviewedTurn *turn = turn_at(review, i);
        review->players[turn->player].lost += turn->loss;
        review->players[turn->player].luck += turn->luck;
        review->players[turn->player].grades[turn->grade]++;
    }
    return !run.cancelled;
}

/* Writing */

char *tm_reviewed_turn_verdict(const TmReviewedTurn *turn)
{
    g_autofree char *loss = tm_number_localize(tm_puzzle_format_value(turn->loss));
    return g_strdup_printf(turn->proved ? _("%1$s. Points lost: %2$s.") : _("%1$s. Points lost: about %2$s."),
                           tm_grade_title(turn->grade), loss);
}

char *tm_game_review_summary(const TmGameReview *review, TmPlayer player)
{
    const TmReviewedPlayer *own = &review->players[player];
    g_autofree char *play = tm_goal_format_value(TM_GOAL_POINTS, own->lost);
    g_autofree char *luck = tm_goal_format_value(TM_GOAL_LEAD, round(own->luck));
    return g_strdup_printf(
        _("Points lost in all: about %1$s. Luck of the draw, in points: %2$s. Inaccuracies: %3$u, "
          "mistakes: %4$u, blunders: %5$u."),
        play, luck, own->grades[TM_GRADE_INACCURACY], own->grades[TM_GRADE_MISTAKE],
        own->grades[TM_GRADE_BLUNDER]);
}

static void add_note(TmNode *parent, char *text)
{
    tm_node_new(parent, TM_NODE_NOTE)->text = text;
}

/* Returns the node of its turn. */
static TmNode *record_best(const TmGameReview *review, const TmReviewedTurn *turn, TmScenario *draft,
                           TmNode *line)
{
    g_autoptr(GArray) actions = g_array_copy(turn->opening);
    g_array_append_vals(actions, turn->best->data, turn->best->len);
    tm_record_actions(draft, line, turn->start, actions);
    return line->last_child;
}

static gboolean is_annotated(const TmNode *node, const char *name)
{
    for (const TmNode *other = tm_node_next_variation(node); other; other = tm_node_next_variation(other))
        if (g_strcmp0(other->text, name) == 0)
            return TRUE;
    return FALSE;
}

static TmNode *find_turn_node(const TmReviewedTurn *turn, const TmTimeline *timeline, TmScenario *draft)
{
    const TmMove *move = tm_timeline_find_move(timeline, turn->key, tm_timeline_main_line(timeline));
    if (!move || !move->node || move->node->kind != TM_NODE_TURN)
        return NULL;
    return draft == tm_timeline_scenario(timeline) ? (TmNode *)move->node
                                                   : tm_scenario_find_node(draft, move->node);
}

void tm_game_review_annotate(const TmGameReview *review, const TmTimeline *timeline, TmScenario *draft)
{
    for (guint i = 0; i < review->turns->len; i++) {
        const TmReviewedTurn *turn = turn_at(review, i);
        TmNode *node = turn->grade > TM_GRADE_GOOD ? find_turn_node(turn, timeline, draft) : NULL;
        if (!node || is_annotated(node, _("Better")))
            continue;
        add_note(node, tm_reviewed_turn_verdict(turn));
        TmNode *variation = tm_node_new(NULL, TM_NODE_VARIATION);
        variation->text = g_strdup(_("Better"));
        tm_node_move(variation, node->parent, node->next);
        TmNode *better = record_best(review, turn, draft, variation);
        /* Tiles that were discarded first are in the main line already. */
        while (variation->first_child != better)
            tm_node_free(variation->first_child);
        add_note(better, tm_turn_reason(turn->game, &review->cast, turn->best));
    }
}

/* As the game drew them, and then those that it never came to. */
static void add_later_tiles(const TmGameReview *review, const TmReviewedTurn *turn, GArray *pile)
{
    guint n_kinds = tm_ruleset_n_tiles(tm_game_rules(turn->game));
    g_autofree guint *added = g_new0(guint, n_kinds);
    for (guint i = turn->n_before + turn->opening->len; i < review->actions->len; i++) {
        const TmAction *action = &g_array_index(review->actions, TmAction, i);
        if (action->verb == &tm_verb_draw &&
            added[action->value] < tm_game_pile_count(turn->game, action->value)) {
            added[action->value]++;
            g_array_append_vals(pile, &action->value, 1);
        }
    }
    for (TmTileKind kind = 0; kind < n_kinds; kind++)
        for (guint copy = added[kind]; copy < tm_game_pile_count(turn->game, kind); copy++)
            g_array_append_val(pile, kind);
}

TmScenario *tm_game_review_puzzle(const TmGameReview *review, const TmReviewedTurn *turn)
{
    TmRuleset *rules = tm_game_rules(turn->game);
    TmScenario *puzzle = tm_scenario_copy_setup(review->scenario);
    g_autoptr(TmPosition) position = tm_game_position(turn->start);
    TmTileKind hand = tm_game_hand(turn->game);
    position->turn = turn->player;
    position->pile_kind = TM_PILE_FIXED;
    g_array_set_size(position->pile, 0);
    if (tm_ruleset_tile(rules, hand)->count > 0)
        g_array_append_val(position->pile, hand);
    add_later_tiles(review, turn, position->pile);
    tm_scenario_set_position(puzzle, rules, position);
    puzzle->title =
        g_strdup_printf(_("Turn %1$u, %2$s"), turn->number, tm_cast_name(&review->cast, turn->player));
    puzzle->puzzle.given = TRUE;
    g_autofree char *played = tm_explain_turn(turn->game, &review->cast, turn->played);
    puzzle->puzzle.prompt =
        position->pile->len > TM_PUZZLE_MOST_SOLVED
            ? g_strdup_printf(_("Find a better move than the one that was played: %s."), played)
            : g_strdup(_("Everyone knows the order of the last tiles. Find the best move."));
    return puzzle;
}
