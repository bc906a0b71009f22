#include "player/adviser.h"

#include "engine/lookahead.h"
#include "player/solver/solver.h"
#include "player/thinker.h"

#include <math.h>
#include <time.h>

#define MAX_CANDIDATES 12
#define PLACEMENTS 40
/* Turns that the evaluation puts so many points behind the best are not played on. */
#define HOPELESS 4.0F
#define SAME_WORTH 1e-3F
/* The evaluation's own opinion counts as so many playouts. */
#define PRIOR_PLAYOUTS 8
#define PLAYOUT_WIDTH 3
#define MAX_PLAYOUT_TILES 6
#define NODES_PER_PLAYOUT_TILE 2500
#define MAX_TURN_ACTIONS 200
/* With more types of tile in the pile than the budget allows, the average tile is judged from a sample. */
#define MIN_LUCK_TYPES 8
#define NODES_PER_LUCK_TYPE 125
/* Luck may take a quarter as much again as the budget, on which it tries as many placements as it can. */
#define NODES_PER_LUCK_PLACEMENT 4
#define MIN_LUCK_WIDTH 9
#define MAX_LUCK_WIDTH 1000

/* For a budget in time, where a size must be chosen beforehand. */
#define NODES_PER_SECOND 300000
#define SOLVER_TILES 3
#define SOLVER_POSITIONS_PER_NODE 6

/* The spread of the final lead round the expected one, for one tile. `./run fit` prints it. */
#define SPREAD_PER_TILE 2.5

struct TmAdviser {
    TmThinker *thinker;
    guint n_players;
    TmGame *root, *work;
    TmGame *ends[MAX_CANDIDATES + 1];
    TmActionList firsts, seconds, outcomes;
};

typedef struct {
    TmAdvice advice; /* First, so that one comparison sorts both */
    TmAction opening[2];
    guint n_opening;
    float prior;
    const TmGame *end;
    GArray *leads; /* Of float, by playout */
} Candidate;

typedef struct {
    TmAdviser *adviser;
    const TmAdvicePlan *plan;
    TmRandom *random;
    TmPlayer player;
    guint64 nodes, first_node; /* The budget; the thinker's count at the start */
    double started;
    GArray *candidates;
} Search;

TmAdviser *tm_adviser_new(const TmGame *game)
{
    TmAdviser *adviser = g_new0(TmAdviser, 1);
    adviser->thinker = tm_thinker_new(game, &tm_fitted_weights);
    adviser->n_players = tm_ruleset_n_players(tm_game_rules(game));
    adviser->root = tm_game_branch(game);
    adviser->work = tm_game_branch(game);
    return adviser;
}

void tm_adviser_free(TmAdviser *adviser)
{
    for (guint i = 0; i <= MAX_CANDIDATES; i++)
        g_clear_pointer(&adviser->ends[i], tm_game_free);
    tm_action_list_clear(&adviser->firsts);
    tm_action_list_clear(&adviser->seconds);
    tm_action_list_clear(&adviser->outcomes);
    tm_game_free(adviser->root);
    tm_game_free(adviser->work);
    tm_thinker_free(adviser->thinker);
    g_free(adviser);
}

double tm_chance_to_win(double lead, guint tiles_left)
{
    if (tiles_left == 0)
        return lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
    return 0.5 * erfc(-lead / (SPREAD_PER_TILE * sqrt(2.0 * tiles_left)));
}

static double processor_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* From 0 up. A search that is to stop has spent all. */
static double share_spent(const Search *search)
{
    const TmAdvicePlan *plan = search->plan;
    double share = plan->budget.nodes > 0
                       ? (double)(tm_thinker_nodes(search->adviser->thinker) - search->first_node) /
                             (double)search->nodes
                       : (processor_seconds() - search->started) / plan->budget.seconds;
    return plan->goes_on && !plan->goes_on(MIN(share, 1), plan->data) ? 1 : share;
}

static float lead_of(const Search *search, TmWorth worth)
{
    return tm_worth_lead(&worth, search->adviser->n_players, search->player);
}

static Candidate *candidate_at(const Search *search, guint index)
{
    return &g_array_index(search->candidates, Candidate, index);
}

/* Candidates */

static void propose(Search *search, const TmAction *first, const TmAction *second)
{
    TmAdviser *adviser = search->adviser;
    Candidate fresh = {.opening = {*first, second ? *second : *first}, .n_opening = second ? 2 : 1};
    fresh.prior = lead_of(search, tm_thinker_try(adviser->thinker, second ? adviser->work : adviser->root,
                                                 second ? second : first));
    guint place = 0;
    while (place < search->candidates->len && candidate_at(search, place)->prior > fresh.prior + SAME_WORTH)
        place++;
    if (place < search->candidates->len && candidate_at(search, place)->prior > fresh.prior - SAME_WORTH)
        candidate_at(search, place)->advice.alike++;
    else if (place < MAX_CANDIDATES)
        g_array_insert_val(search->candidates, place, fresh);
    g_array_set_size(search->candidates, MIN(search->candidates->len, MAX_CANDIDATES));
}

static gboolean turn_goes_on(const Search *search, const TmGame *game)
{
    return tm_game_decider(game) == search->player && !tm_game_is_between_turns(game);
}

/* Each is an answer to this decision, with one to the next if that is the same player's. */
static void list_openings(Search *search)
{
    TmAdviser *adviser = search->adviser;
    guint width = (guint)CLAMP(search->nodes / 200, 6, PLACEMENTS);
    TmAction free_action;
    tm_thinker_shortlist(adviser->thinker, adviser->root, width, search->random, &adviser->firsts);
    if (tm_thinker_interrupts(adviser->thinker, adviser->root, search->random, &free_action))
        *tm_action_list_add(&adviser->firsts, NULL) = free_action;
    for (const TmAction *first = adviser->firsts.actions;
         first < adviser->firsts.actions + adviser->firsts.count; first++) {
        tm_game_assign(adviser->work, adviser->root);
        tm_game_apply(adviser->work, first);
        adviser->seconds.count = 0;
        if (turn_goes_on(search, adviser->work))
            tm_thinker_shortlist(adviser->thinker, adviser->work, 2 * PLAYOUT_WIDTH, search->random,
                                 &adviser->seconds);
        if (adviser->seconds.count == 0)
            propose(search, first, NULL);
        for (guint i = 0; i < adviser->seconds.count; i++)
            propose(search, first, &adviser->seconds.actions[i]);
    }
}

/* Plays these actions, and then the rest of the turn as the thinker would. */
static void play_turn(Search *search, guint index, const TmAction *actions, guint count)
{
    TmAdviser *adviser = search->adviser;
    Candidate *candidate = candidate_at(search, index);
    TmGame *game = adviser->ends[index] =
        adviser->ends[index] ? adviser->ends[index] : tm_game_copy(adviser->root);
    candidate->advice.actions = g_array_new(FALSE, FALSE, sizeof(TmAction));
    candidate->leads = g_array_new(FALSE, FALSE, sizeof(float));
    candidate->end = game;
    tm_game_assign(game, adviser->root);
    for (guint i = 0; i < count || (turn_goes_on(search, game) && i < MAX_TURN_ACTIONS); i++) {
        TmAction action =
            i < count ? actions[i] : tm_thinker_choose(adviser->thinker, game, PLAYOUT_WIDTH, search->random);
        g_array_append_val(candidate->advice.actions, action);
        tm_game_apply(game, &action);
    }
    if (tm_game_is_between_turns(game) || candidate->advice.played)
        candidate->prior = lead_of(search, tm_thinker_worth(adviser->thinker, game));
}

static void drop_last(Search *search)
{
    Candidate *last = candidate_at(search, search->candidates->len - 1);
    g_array_unref(last->advice.actions);
    g_array_unref(last->leads);
    g_array_set_size(search->candidates, search->candidates->len - 1);
}

static void add_played(Search *search, const GArray *played)
{
    guint last = search->candidates->len;
    g_array_append_vals(search->candidates, &(Candidate){.advice.played = TRUE}, 1);
    play_turn(search, last, (const TmAction *)played->data, played->len);
    for (guint i = 0; i < last; i++) {
        if (tm_game_hash(candidate_at(search, i)->end) == tm_game_hash(candidate_at(search, last)->end)) {
            candidate_at(search, i)->advice.played = TRUE;
            drop_last(search);
            return;
        }
    }
}

static void list_candidates(Search *search)
{
    list_openings(search);
    guint count = 1;
    while (count < search->candidates->len &&
           (count < search->plan->count ||
            candidate_at(search, count)->prior > candidate_at(search, 0)->prior - HOPELESS))
        count++;
    g_array_set_size(search->candidates, count);
    for (guint i = 0; i < count; i++)
        play_turn(search, i, candidate_at(search, i)->opening, candidate_at(search, i)->n_opening);
    if (search->plan->played)
        add_played(search, search->plan->played);
}

/* Playouts */

/* The outcome that lies so far through them all, out of 2³². */
static TmAction outcome_at(TmAdviser *adviser, const TmGame *game, guint32 share)
{
    TmActionList *outcomes = &adviser->outcomes;
    guint64 total = 0;
    tm_game_legal_answers(game, outcomes);
    for (guint i = 0; i < outcomes->count; i++)
        total += tm_game_weight(game, &outcomes->actions[i]);
    const TmAction *outcome = outcomes->actions;
    for (gint64 left = (gint64)(total * share >> 32); (left -= tm_game_weight(game, outcome)) >= 0;)
        outcome++;
    return *outcome;
}

/* From one playout to the next, each draw moves on through the pile by a stride of its own. That covers the
 * tiles more evenly than chance would. */
static float play_on(const Search *search, const Candidate *candidate, guint64 seed)
{
    static const guint32 strides[] = {0x9E3779B9, 0x6A09E667, 0xBB67AE85, 0xA54FF53A,
                                      0x510E527F, 0x9B05688C, 0x1F83D9AB};
    TmAdviser *adviser = search->adviser;
    TmGame *game = adviser->work;
    guint number = candidate->leads->len;
    guint tiles = (guint)CLAMP(search->nodes / NODES_PER_PLAYOUT_TILE, 2, MAX_PLAYOUT_TILES);
    guint pile = tm_game_pile_size(adviser->root);
    TmRandom random = tm_random_new(seed, number);
    tm_game_assign(game, candidate->end);
    for (guint chances = 0; !tm_game_is_over(game) && !(tm_game_is_between_turns(game) && pile > tiles &&
                                                        tm_game_pile_size(game) <= pile - tiles);) {
        TmAction action;
        if (tm_game_decider(game) == TM_NO_PLAYER) {
            random = tm_random_new(seed + ++chances, number);
            action = outcome_at(adviser, game,
                                (guint32)tm_hash_mix(seed, chances) +
                                    number * strides[(chances - 1) % G_N_ELEMENTS(strides)]);
        } else {
            action = tm_thinker_choose(adviser->thinker, game, PLAYOUT_WIDTH, &random);
        }
        tm_game_apply(game, &action);
    }
    return lead_of(search, tm_thinker_worth(adviser->thinker, game));
}

/* Over the first `count` playouts. */
static double estimate(const Candidate *candidate, guint count)
{
    double sum = PRIOR_PLAYOUTS * (double)candidate->prior;
    for (guint i = 0; i < count; i++)
        sum += g_array_index(candidate->leads, float, i);
    return sum / (PRIOR_PLAYOUTS + count);
}

static int compare_leads(gconstpointer first, gconstpointer second, gpointer data)
{
    double a = ((const TmAdvice *)first)->lead;
    double b = ((const TmAdvice *)second)->lead;
    return (a < b) - (a > b);
}

static void sort_first(Search *search, guint count)
{
    for (guint i = 0; i < count; i++)
        candidate_at(search, i)->advice.lead =
            estimate(candidate_at(search, i), candidate_at(search, i)->leads->len);
    g_qsort_with_data(search->candidates->data, (gint)count, sizeof(Candidate), compare_leads, NULL);
}

static void compete(Search *search)
{
    guint64 seed = tm_random_next(search->random);
    guint alive = search->candidates->len;
    guint rounds = g_bit_storage(MAX(alive, 2) - 1);
    gboolean is_open = alive > 1 || search->plan->count > 1;
    for (guint round = 1; round <= rounds; round++) {
        while (is_open && share_spent(search) < (double)round / rounds) {
            for (guint i = 0; i < search->candidates->len; i++) {
                Candidate *candidate = candidate_at(search, i);
                if (i < alive || candidate->advice.played)
                    g_array_append_vals(candidate->leads, &(float){play_on(search, candidate, seed)}, 1);
            }
        }
        sort_first(search, alive);
        alive = MIN(alive, MAX((alive + 1) / 2, MIN(search->plan->count, 3)));
    }
    /* Those that dropped out are measured against the best on the playouts that they shared. */
    const Candidate *best = candidate_at(search, 0);
    for (guint i = 1; i < search->candidates->len; i++) {
        Candidate *other = candidate_at(search, i);
        other->advice.lead =
            best->advice.lead + estimate(other, other->leads->len) - estimate(best, other->leads->len);
    }
    g_array_sort_with_data(search->candidates, compare_leads, NULL);
}

/* The solver */

static gboolean solver_goes_on(const TmSolveProgress *progress, gpointer data)
{
    return share_spent(data) < 1;
}

static TmSolution *solve(Search *search, const TmGame *game, TmSolveDetail detail)
{
    TmSolvePlan plan = {search->player,
                        .detail = detail,
                        .position_limit = search->nodes * SOLVER_POSITIONS_PER_NODE,
                        .threads = 1,
                        .progress = solver_goes_on,
                        .progress_data = search};
    TmSolution *solution = tm_solve(game, &plan);
    if (!solution->proved)
        g_clear_pointer(&solution, tm_solution_free);
    return solution;
}

static gboolean prove_played(Search *search, GArray *advice)
{
    const GArray *played = search->plan->played;
    TmGame *game = search->adviser->work;
    tm_game_assign(game, search->adviser->root);
    for (guint i = 0; i < played->len; i++)
        tm_game_apply(game, &g_array_index(played, TmAction, i));
    g_autoptr(TmSolution) solution = solve(search, game, TM_DETAIL_BEST);
    for (guint i = 0; solution && i < advice->len; i++) {
        TmAdvice *same = &g_array_index(advice, TmAdvice, i);
        if (fabs(same->lead - solution->value) < SAME_WORTH)
            return same->played = TRUE;
    }
    if (solution)
        g_array_append_vals(
            advice, &(TmAdvice){g_array_copy((GArray *)played), solution->value, TRUE, .played = TRUE}, 1);
    return solution != NULL;
}

/* With more than two, the solver has them all play against one, which is not what to expect. */
static gboolean prove(Search *search, GArray *advice)
{
    const TmGame *root = search->adviser->root;
    if (search->adviser->n_players > 2 || tm_game_has_secrets(root, search->player) ||
        tm_game_pile_size(root) > (tm_game_free_verbs(root)[0] ? 1 : SOLVER_TILES))
        return FALSE;
    g_autoptr(TmSolution) solution =
        solve(search, root, search->plan->count > 1 ? TM_DETAIL_RANKING : TM_DETAIL_BEST);
    if (!solution || solution->n_choices == 0 || solution->choices->decider != search->player)
        return FALSE;
    const TmChoice *choice = solution->choices;
    for (const TmRankedMove *move = choice->moves; move < choice->moves + choice->n_moves && !move->is_bound;
         move++) {
        if (move > choice->moves && fabs(move->value - move[-1].value) < SAME_WORTH)
            g_array_index(advice, TmAdvice, advice->len - 1).alike++;
        else if (advice->len < search->plan->count)
            g_array_append_vals(
                advice, &(TmAdvice){tm_solution_move(solution, move), move->value, .proved = TRUE}, 1);
        else
            break;
    }
    if (search->plan->played && !prove_played(search, advice))
        g_array_set_size(advice, 0);
    return advice->len > 0;
}

static guint64 count_nodes(TmBudget budget)
{
    return budget.nodes > 0 ? budget.nodes : (guint64)(budget.seconds * NODES_PER_SECOND) + 1;
}

static void clear_advice(gpointer advice)
{
    g_array_unref(((TmAdvice *)advice)->actions);
}

GArray *tm_advise(TmAdviser *adviser, const TmGame *game, const TmAdvicePlan *plan, TmRandom *random)
{
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    Search search = {adviser,
                     plan,
                     random,
                     tm_game_decider(game),
                     count_nodes(plan->budget),
                     tm_thinker_nodes(adviser->thinker),
                     processor_seconds(),
                     candidates};
    GArray *advice = g_array_new(FALSE, FALSE, sizeof(TmAdvice));
    g_array_set_clear_func(advice, clear_advice);
    tm_game_assign(adviser->root, game);
    tm_game_conceal(adviser->root, search.player, random);
    if (!tm_game_is_between_turns(game) && prove(&search, advice))
        return advice;

    list_candidates(&search);
    compete(&search);
    for (guint i = 0; i < candidates->len; i++) {
        TmAdvice *kept = &candidate_at(&search, i)->advice;
        if (i < plan->count || kept->played) {
            g_array_ref(kept->actions);
            g_array_append_vals(advice, kept, 1);
        }
    }
    while (candidates->len > 0)
        drop_last(&search);
    return advice;
}

double tm_adviser_luck(TmAdviser *adviser, const TmGame *game, const TmAction *draw, TmBudget budget)
{
    TmPlayer player = tm_game_active_player(game);
    TmRandom random = tm_random_new(0, 0);
    double drawn = NAN;
    double sum = 0;
    double total = 0;
    tm_game_assign(adviser->root, game);
    tm_game_conceal(adviser->root, player, &random);
    tm_game_legal_answers(adviser->root, &adviser->outcomes);
    guint64 nodes = count_nodes(budget);
    guint64 count = MAX(adviser->outcomes.count, 1);
    guint64 types = MIN(count, MAX(nodes / NODES_PER_LUCK_TYPE, MIN_LUCK_TYPES));
    guint64 stride = (count - 1) / types + 1;
    guint width = (guint)CLAMP(nodes / NODES_PER_LUCK_PLACEMENT / types, MIN_LUCK_WIDTH, MAX_LUCK_WIDTH);
    /* Each of a player's turns has another sample, so that their errors do not add up. */
    guint shift = tm_game_pile_size(game) / adviser->n_players;
    for (guint i = 0; i < adviser->outcomes.count; i++) {
        const TmAction *outcome = &adviser->outcomes.actions[i];
        guint weight = (i + shift) % stride == 0 ? tm_game_weight(adviser->root, outcome) : 0;
        if (weight == 0 && !tm_action_equal(outcome, draw))
            continue;
        TmGame *trial = adviser->work;
        tm_game_assign(trial, adviser->root);
        tm_game_apply(trial, outcome);
        while (tm_game_decider(trial) != TM_NO_PLAYER && !tm_game_is_between_turns(trial)) {
            TmAction action = tm_thinker_choose(adviser->thinker, trial, width, &random);
            tm_game_apply(trial, &action);
        }
        TmWorth worth = tm_thinker_worth(adviser->thinker, trial);
        double lead = tm_worth_lead(&worth, adviser->n_players, player);
        sum += lead * weight;
        total += weight;
        drawn = tm_action_equal(outcome, draw) ? lead : drawn;
    }
    return isnan(drawn) ? 0 : drawn - sum / total;
}
