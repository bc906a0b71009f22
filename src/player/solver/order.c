/* The order in which actions are tried. It changes how long a search takes, but never what it finds.
 * First come those that were best in like situations; then the others, by what they would score at once. */
#include "engine/scoring.h"
#include "player/solver/private.h"

#define N_SITUATIONS 4096
#define N_TALLIES 65536

#define FAVORED 1e6F /* And up */
/* The most points that having often been best is worth, and how often earns half of that. */
#define TALLY_POINTS 4.0F
#define TALLY_HALFWAY 8.0F
/* Enough to keep equals in the order of their list. */
#define LIST_ORDER_POINTS 1e-4F
/* Where nothing is rated, only the first few are worth picking out. */
#define UNRATED_PICKS 6

struct TmHistory {
    guint16 killers[N_SITUATIONS][2]; /* The keys of the last two actions to be best */
    guint16 tallies[N_TALLIES];
};

TmHistory *tm_history_new(void)
{
    return g_new0(TmHistory, 1);
}

/* Never 0. */
static inline guint16 key_of(const TmAction *action)
{
    guint64 rest = (guint64)action->value << 8 | (guint8)action->verb->name[0];
    guint64 bits = tm_figure_key(action->source) * 31 + tm_figure_key(action->target) + (rest << 20);
    guint16 key = (guint16)(tm_hash_mix(0, bits) >> 48);
    return key ? key : 1;
}

/* What may be declined (a deployment) belongs with its placement; other actions are good after many. */
static guint32 describe_situation(const TmFrame *frame)
{
    const TmGame *game = frame->game;
    const TmVerb *first = frame->list.actions[0].verb;
    guint64 hash =
        tm_hash_mix(tm_game_hand(game), (guint64)tm_game_pile_size(game) << 16 |
                                            (guint)tm_game_decider(game) << 8 | (guint8)first->name[0]);
    if (first == &tm_verb_pass) {
        TmLaidTile placed = tm_game_placed_tile(game);
        guint64 shape = placed.tile ? g_str_hash(placed.tile->id) * TM_N_ROTATIONS + placed.rotation : 0;
        hash = tm_hash_mix(hash, shape << 32 | tm_cell_key(placed.cell));
    }
    return (guint32)hash;
}

static inline guint16 *killers_of(const TmPicker *picker)
{
    return picker->searcher->history->killers[picker->situation % N_SITUATIONS];
}

static inline guint16 *tally_of(const TmPicker *picker, guint16 key)
{
    return &picker->searcher->history->tallies[((picker->situation >> 16) ^ key) % N_TALLIES];
}

/* Rating an action must cost much less than searching it. */
static gboolean is_worth_rating(const TmSearcher *searcher, const TmFrame *frame)
{
    guint to_come = tm_game_pile_size(frame->game);
    gboolean plays_out = searcher->forecast && frame->list.actions[0].verb != &tm_verb_place;
    return to_come > searcher->solver->horizon + plays_out;
}

TmPicker tm_picker_new(TmSearcher *searcher, TmFrame *frame, guint16 hint)
{
    TmPicker picker = {searcher, frame, describe_situation(frame),
                       .will_rate = is_worth_rating(searcher, frame)};
    const guint16 *killers = killers_of(&picker);
    tm_frame_reserve(frame);
    for (guint i = 0; i < frame->list.count; i++) {
        guint16 key = key_of(&frame->list.actions[i]);
        float tally = *tally_of(&picker, key);
        frame->ratings[i] = key == hint         ? 3 * FAVORED
                            : key == killers[0] ? 2 * FAVORED
                            : key == killers[1] ? FAVORED
                                                : TALLY_POINTS * tally / (tally + TALLY_HALFWAY);
    }
    return picker;
}

TmPicker tm_picker_new_greedy(TmSearcher *searcher, TmFrame *frame)
{
    tm_frame_reserve(frame);
    for (guint i = 0; i < frame->list.count; i++)
        frame->ratings[i] = -(float)i * LIST_ORDER_POINTS;
    return (TmPicker){searcher, frame, .will_rate = TRUE};
}

/* About what a follower on the tile just placed would score. */
static int best_claim(const TmGame *game)
{
    TmPlayer player = game->state->active;
    int best = 0;
    TM_FOREACH_BIT (index, tm_game_supply(game, player, TM_FOLLOWER)
                               ? tm_site_layout(game, game->state->placed)->claimable
                               : 0) {
        const TmBoardSegment *feature =
            tm_feature_of(game, tm_site_segment(game, game->state->placed, index));
        TmSum sum;
        if (feature->followers > 0)
            continue;
        tm_scoring_sum(
            game, &(TmScoring){feature->feature, .completed = feature->open == 0, .player = player}, &sum);
        best = MAX(best, tm_sum_total(&sum));
    }
    return best;
}

/* Leaves the scores of a game that ends after the action, and returns about what a deployment would add. */
static double play_out(TmGame *trial, const TmGame *game, const TmAction *action, int *scores)
{
    tm_game_assign(trial, game);
    tm_game_apply(trial, action);
    double claim = action->verb == &tm_verb_place ? best_claim(trial) : 0;
    tm_game_idle(trial);
    tm_game_cut_short(trial);
    tm_game_scores(trial, scores);
    return claim;
}

static void rate_the_rest(TmPicker *picker)
{
    TmSearcher *searcher = picker->searcher;
    const TmSolver *solver = searcher->solver;
    TmFrame *frame = picker->frame;
    gboolean foresees = searcher->forecast && frame->list.actions[picker->next].verb == &tm_verb_place;
    TmSideSign side = tm_solver_side(solver, tm_game_decider(frame->game));
    if (foresees)
        tm_forecast_begin(searcher->forecast, frame->game);
    for (guint i = picker->next; i < frame->list.count && tm_searcher_tick(searcher); i++) {
        int scores[TM_MAX_PLAYERS];
        const TmAction *action = &frame->list.actions[i];
        if (!foresees || !tm_forecast_placement(searcher->forecast, action, scores))
            frame->ratings[i] += (float)play_out(searcher->trial, frame->game, action, scores);
        frame->ratings[i] += (float)(side * tm_solver_points(solver, scores));
    }
    picker->has_rated = TRUE;
}

static void bring_best_forward(TmFrame *frame, guint place)
{
    guint best = place;
    for (guint i = place + 1; i < frame->list.count; i++)
        if (frame->ratings[i] > frame->ratings[best])
            best = i;
    TmAction action = frame->list.actions[best];
    float rating = frame->ratings[best];
    frame->list.actions[best] = frame->list.actions[place];
    frame->ratings[best] = frame->ratings[place];
    frame->list.actions[place] = action;
    frame->ratings[place] = rating;
}

const TmAction *tm_picker_next(TmPicker *picker)
{
    TmFrame *frame = picker->frame;
    if (picker->next == frame->list.count)
        return NULL;
    if (picker->will_rate || picker->next < UNRATED_PICKS)
        bring_best_forward(frame, picker->next);
    if (picker->will_rate && !picker->has_rated && frame->ratings[picker->next] < FAVORED) {
        rate_the_rest(picker);
        bring_best_forward(frame, picker->next);
    }
    return &frame->list.actions[picker->next++];
}

guint16 tm_picker_reward(const TmPicker *picker, const TmAction *action)
{
    guint16 key = key_of(action);
    guint16 *killers = killers_of(picker);
    guint16 *tally = tally_of(picker, key);
    if (killers[0] != key) {
        killers[1] = killers[0];
        killers[0] = key;
    }
    *tally += *tally < G_MAXUINT16;
    return key;
}
