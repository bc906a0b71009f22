#include "player/thinker.h"

#include "engine/lookahead.h"
#include "engine/pieces.h"
#include "engine/turn.h"
#include "player/evaluation/held.h"

#include <math.h>

/* It tries an action, and then the answers to one decision that this brings on. */
#define DEPTHS 2
#define MAX_THREATS 64

/* In points. A free action must gain so much, or it can wait. */
#define WORTH_DOING 0.25F
/* What a figure gains by leaving a cell that the next player can strike at. */
#define ESCAPE 1.5F
/* What it is worth to have kept a tile of one's own, early in a game. */
#define KEPT_TILE 3.0F
#define EARLY_TILES 20

/* How many actions it tries at most. */
typedef struct {
    guint follow_ups;
    guint per_verb, per_step; /* With many expansions, their verbs share the second number */
    guint free;               /* Of one free verb */
    guint claims, others;     /* At deploying: followers, and all else */
    guint share;              /* Of the placements that it is asked to try, one in so many */
} Effort;

static const Effort usual_effort = {6, 8, 16, 4, 8, G_MAXUINT, 1};
static const Effort vast_effort = {2, 3, 3, 2, 1, 2, 2};

struct TmThinker {
    const Effort *effort;
    TmOutlook *outlook;
    TmEvaluator evaluator;
    guint n_players;
    TmGame *trials[DEPTHS];
    TmActionList answers[DEPTHS], choices;
    float *glances;
    guint glances_room;
    guint64 nodes;
    /* A decision that follows a pass is taken to have the same best answer after the other choices. */
    guint64 routine;
    guint routine_answer;
    bool is_passing;
    bool had_tile; /* At the decision that is being thought about */
};

TmThinker *tm_thinker_new(const TmGame *game, const TmWeights *weights)
{
    TmThinker *thinker = g_new0(TmThinker, 1);
    thinker->outlook = tm_outlook_new(game);
    thinker->effort = thinker->outlook->is_vast ? &vast_effort : &usual_effort;
    thinker->evaluator.weights = weights;
    thinker->n_players = game->rules->n_players;
    for (guint depth = 0; depth < DEPTHS; depth++)
        thinker->trials[depth] = tm_game_branch(game);
    return thinker;
}

void tm_thinker_free(TmThinker *thinker)
{
    for (guint depth = 0; depth < DEPTHS; depth++) {
        tm_game_free(thinker->trials[depth]);
        tm_action_list_clear(&thinker->answers[depth]);
    }
    tm_action_list_clear(&thinker->choices);
    tm_outlook_free(thinker->outlook);
    g_free(thinker->glances);
    g_free(thinker);
}

guint64 tm_thinker_nodes(const TmThinker *thinker)
{
    return thinker->nodes;
}

float tm_worth_lead(const TmWorth *worth, guint n_players, TmPlayer player)
{
    float rival = n_players > 1 ? -G_MAXFLOAT : 0;
    for (guint other = 0; other < n_players; other++)
        if (other != player)
            rival = MAX(rival, worth->of[other]);
    return worth->of[player] - rival;
}

/* Over the mean of the others, as any of them may yet win. */
static float rating(const TmThinker *thinker, const TmWorth *worth, TmPlayer player)
{
    float others = 0;
    for (guint other = 0; other < thinker->n_players; other++)
        others += other == player ? 0 : worth->of[other];
    return worth->of[player] - others / (float)MAX(thinker->n_players - 1, 1);
}

/* With the best of the claims made, or none. `gains`, which may be NULL, gets what each adds, or NAN if only
 * a trial can tell. */
static TmWorth evaluate(TmThinker *thinker, const TmGame *game, const TmClaims *claims, float *gains)
{
    TmWorth best = {0};
    thinker->nodes++;
    if (tm_game_is_over(game)) {
        for (TmPlayer player = 0; player < thinker->n_players; player++)
            best.of[player] = (float)tm_game_score(game, player);
        return best;
    }
    tm_outlook_take(thinker->outlook, game, claims);
    tm_evaluate(&thinker->evaluator, thinker->outlook, best.of);
    float unclaimed = gains ? rating(thinker, &best, claims->player) : 0;
    for (guint i = 0; claims && i < claims->count; i++) {
        TmTrialClaim trial;
        TmWorth worth = {0};
        if (gains)
            gains[i] = NAN;
        if (!tm_outlook_claim(thinker->outlook, game, claims, i, &trial))
            continue;
        tm_evaluate(&thinker->evaluator, thinker->outlook, worth.of);
        tm_outlook_unclaim(thinker->outlook, &trial);
        float rated = rating(thinker, &worth, claims->player);
        if (gains)
            gains[i] = rated - unclaimed;
        if (rated > rating(thinker, &best, claims->player))
            best = worth;
    }
    tm_held_tiles_add_worth(thinker->outlook, game, thinker->evaluator.weights, best.of);
    return best;
}

TmWorth tm_thinker_worth(TmThinker *thinker, const TmGame *game)
{
    return evaluate(thinker, game, NULL, NULL);
}

static gboolean is_claim(const TmGame *game, const TmAction *action)
{
    return action->verb == &tm_verb_deploy && game->rules->figures[action->target.kind]->follower;
}

static void list_claims(const TmGame *game, const TmActionList *answers, TmClaims *claims)
{
    claims->player = game->state->decider;
    claims->count = 0;
    for (const TmAction *action = answers->actions; action < answers->actions + answers->count; action++) {
        if (is_claim(game, action) && claims->count < TM_MAX_CLAIMS) {
            claims->segments[claims->count] = tm_board_find_segment(game, action->target.spot);
            claims->kinds[claims->count++] = action->target.kind;
        }
    }
}

static TmWorth try_action(TmThinker *thinker, guint depth, const TmGame *game, const TmAction *action,
                          TmPlayer player, TmClaims *claims);

static guint64 describe_decision(const TmThinker *thinker, const TmGame *game, const TmActionList *answers)
{
    guint64 hash = tm_hash_mix(thinker->outlook->round, g_str_hash(tm_game_step(game)));
    if (tm_game_is_interrupted(game))
        hash = tm_hash_mix(hash, (guint32)game->pending[game->state->n_pending - 1].values[0]);
    for (const TmAction *answer = answers->actions; answer < answers->actions + answers->count; answer++)
        hash = tm_hash_mix(hash + answer->value,
                           tm_figure_key(answer->source) * 31 + tm_figure_key(answer->target));
    return hash;
}

static TmWorth try_answers(TmThinker *thinker, guint depth, TmPlayer player, TmClaims *claims)
{
    const TmGame *game = thinker->trials[depth];
    const TmActionList *answers = &thinker->answers[depth];
    gboolean by_chance = tm_game_decider(game) == TM_NO_PLAYER;
    TmWorth best = {0};
    float total = 0;
    guint64 decision =
        by_chance || thinker->outlook->round % 2 == 0 ? 0 : describe_decision(thinker, game, answers);
    if (decision && decision == thinker->routine)
        return try_action(thinker, depth + 1, game, &answers->actions[thinker->routine_answer], player,
                          claims);
    for (guint i = 0; i < answers->count; i += 1 + (answers->count - 1) / thinker->effort->follow_ups) {
        TmWorth worth = try_action(thinker, depth + 1, game, &answers->actions[i], player, claims);
        if (by_chance) {
            float weight = (float)tm_game_weight(game, &answers->actions[i]);
            total += weight;
            for (guint other = 0; other < thinker->n_players; other++)
                best.of[other] += (worth.of[other] - best.of[other]) * weight / total;
        } else if (i == 0 || rating(thinker, &worth, player) > rating(thinker, &best, player)) {
            best = worth;
            thinker->routine_answer = thinker->is_passing ? i : thinker->routine_answer;
        }
    }
    thinker->routine = thinker->is_passing ? decision : thinker->routine;
    return best;
}

static gboolean has_run_its_course(const TmThinker *thinker, const TmGame *game)
{
    const TmTurnStep *step = tm_game_current_step(game);
    return step == &tm_turn_step_end || step == &tm_turn_step_draw || tm_game_is_between_turns(game) ||
           tm_game_is_over(game) || (step == &tm_turn_step_place && thinker->had_tile);
}

/* Plays on through the turn. Followers are not deployed, but weighed all at once in the end. */
static TmWorth try_action(TmThinker *thinker, guint depth, const TmGame *game, const TmAction *action,
                          TmPlayer player, TmClaims *claims)
{
    TmGame *trial = thinker->trials[depth];
    TmActionList *answers = &thinker->answers[depth];
    tm_game_assign(trial, game);
    tm_game_apply(trial, action);
    while (!has_run_its_course(thinker, trial)) {
        TmPlayer decider = tm_game_decider(trial);
        TmAction next;
        tm_game_legal_answers(trial, answers);
        if (tm_game_current_step(trial) == &tm_turn_step_deploy) {
            if (decider == player)
                list_claims(trial, answers, claims);
        } else if (answers->count > 1 && depth + 1 < DEPTHS &&
                   (decider == player || decider == TM_NO_PLAYER)) {
            return try_answers(thinker, depth, player, claims);
        } else if (answers->count == 2 && depth + 1 < DEPTHS && tm_game_is_interrupted(trial) &&
                   !tm_game_default_action(trial, &next)) {
            /* A rival must take one of two ways, as after a bid. */
            return try_answers(thinker, depth, decider, claims);
        }
        if (answers->count == 1)
            next = answers->actions[0];
        else if (!tm_game_default_action(trial, &next))
            break;
        tm_game_apply(trial, &next);
    }
    return evaluate(thinker, trial, claims, NULL);
}

TmWorth tm_thinker_try(TmThinker *thinker, const TmGame *game, const TmAction *action)
{
    TmClaims claims;
    TmPlayer player = claims.player = tm_game_decider(game);
    claims.count = 0;
    thinker->had_tile = game->state->hand != TM_NO_TILE;
    TmWorth worth = try_action(thinker, 0, game, action, player, &claims);
    if (!thinker->had_tile && tm_game_current_step(thinker->trials[0]) == &tm_turn_step_draw)
        worth.of[player] += KEPT_TILE * (float)MIN(game->state->pile_size, EARLY_TILES) / EARLY_TILES;
    return worth;
}

/* Shortlists */

static void swap_actions(TmAction *a, TmAction *b)
{
    TmAction kept = *a;
    *a = *b;
    *b = kept;
}

/* Brings the most promising to the front, and returns how many those are. Chance breaks ties. */
static guint glance_over(TmThinker *thinker, const TmGame *game, TmAction *placements, guint count,
                         guint width, TmRandom *random)
{
    if (count <= width)
        return count;
    if (thinker->glances_room < count)
        thinker->glances = g_renew(float, thinker->glances, thinker->glances_room = 2 * count);
    float *glances = thinker->glances;
    thinker->nodes += 1 + count / 16;
    tm_outlook_take(thinker->outlook, game, NULL);
    for (guint i = 0; i < count; i++)
        glances[i] = tm_glance(thinker->outlook, game, &placements[i], thinker->evaluator.weights) +
                     (float)tm_random_below(random, 1024) / 8192;
    for (guint place = 0; place < width; place++) {
        guint best = place;
        for (guint i = place + 1; i < count; i++)
            best = glances[i] > glances[best] ? i : best;
        swap_actions(&placements[place], &placements[best]);
        glances[best] = glances[place];
    }
    return width;
}

/* Brings so many to the front, at random. */
static guint sample(TmAction *actions, guint count, guint most, TmRandom *random)
{
    for (guint i = 0; count > most && i < most; i++)
        swap_actions(&actions[i], &actions[i + tm_random_below(random, count - i)]);
    return MIN(count, most);
}

void tm_thinker_shortlist(TmThinker *thinker, const TmGame *game, guint width, TmRandom *random,
                          TmActionList *list)
{
    tm_game_legal_answers(game, list);
    if (list->count < 2)
        return;
    if (game->state->hand != TM_NO_TILE)
        tm_action_list_drop_rotations(list, tm_tile_period(tm_game_tile_in_hand(game)));
    guint n_verbs = 0;
    for (guint i = 1; i < list->count; i++)
        n_verbs +=
            list->actions[i].verb != list->actions[i - 1].verb && list->actions[i].verb != &tm_verb_deploy;
    guint tries = CLAMP((MAX(thinker->effort->per_step + 4, 2 * width) - 4) / MAX(n_verbs, 1), 1,
                        MAX(width, thinker->effort->per_verb));
    TmAction idle;
    guint kept = 0;
    for (guint i = tm_game_default_action(game, &idle) ? 0 : list->count; i < list->count && !kept; i++)
        if (tm_action_equal(&list->actions[i], &idle))
            swap_actions(&list->actions[kept++], &list->actions[i]);
    for (guint first = kept, end = kept; first < list->count; first = end) {
        const TmVerb *verb = list->actions[first].verb;
        for (guint i = first; i < list->count; i++)
            if (list->actions[i].verb == verb && i != end++)
                swap_actions(&list->actions[i], &list->actions[end - 1]);
        TmAction *group = list->actions + first;
        guint count =
            verb == &tm_verb_place ? glance_over(thinker, game, group, end - first, width, random)
            : verb == &tm_verb_deploy
                ? end - first
                : sample(group, end - first, game->state->hand == TM_NO_TILE ? tries : width / 2, random);
        memmove(list->actions + kept, group, count * sizeof *group);
        kept += count;
    }
    list->count = kept;
}

/* Free actions */

typedef struct {
    TmCell cells[MAX_THREATS];
    guint count;
} Threats;

static gboolean is_threatened(const Threats *threats, TmSpot spot)
{
    for (guint i = 0; i < threats->count; i++)
        if (tm_cell_equal(threats->cells[i], spot.cell))
            return TRUE;
    return FALSE;
}

static gboolean has_figure(const TmGame *game, TmCell cell, TmPlayer but)
{
    TM_FOREACH_PIECE (piece, game)
        if (piece->player != but && tm_cell_equal(tm_segment_site(game, piece->segment)->cell, cell))
            return TRUE;
    return FALSE;
}

/* What this player must do to a cell, the next can do too: those cells are threats. One action for each that
 * has a rival's figure is kept, and so many others. */
static void sift_duties(const TmGame *game, TmActionList *list, Threats *threats, guint others,
                        TmRandom *random)
{
    guint kept = 0;
    for (guint i = 0; i < list->count && threats->count < MAX_THREATS; i++) {
        TmSpot target = list->actions[i].target.spot;
        if (is_threatened(threats, target))
            continue;
        threats->cells[threats->count++] = target.cell;
        if (has_figure(game, target.cell, game->state->decider))
            swap_actions(&list->actions[kept++], &list->actions[i]);
    }
    list->count = kept + sample(list->actions + kept, list->count - kept, others, random);
}

static gboolean is_escape(const Threats *threats, const TmAction *action)
{
    return !tm_spot_is_nowhere(action->target.spot) && is_threatened(threats, action->source.spot) &&
           !is_threatened(threats, action->target.spot);
}

static void sift_options(TmActionList *list, const Threats *threats, gboolean due, guint tries,
                         TmRandom *random)
{
    guint escapes = 0;
    for (guint i = 0; i < list->count && due; i++)
        if (is_escape(threats, &list->actions[i]))
            swap_actions(&list->actions[escapes++], &list->actions[i]);
    if (due || list->count <= tries / 2)
        list->count = sample(list->actions, escapes > 0 ? escapes : list->count, tries, random);
    else
        list->count = 0;
}

typedef struct {
    TmAction action;
    float gain;
} Best;

static float rate_waiting(TmThinker *thinker, const TmGame *game)
{
    TmAction idle;
    TmWorth worth = tm_game_default_action(game, &idle) ? tm_thinker_try(thinker, game, &idle)
                                                        : tm_thinker_worth(thinker, game);
    return rating(thinker, &worth, tm_game_decider(game));
}

/* The best of the duties, or of the other free actions. `waiting` is NAN until it is needed. */
static Best find_free_action(TmThinker *thinker, const TmGame *game, gboolean duty, Threats *threats,
                             float *waiting, TmRandom *random)
{
    TmActionList *list = &thinker->choices;
    gboolean due = tm_game_is_ending_turn(game);
    Best best = {.gain = -G_MAXFLOAT};
    for (const TmVerb *const *verb = tm_game_free_verbs(game); *verb; verb++) {
        if (!(*verb)->duty != !duty)
            continue;
        tm_action_list_restart(list);
        (*verb)->offer(game, *verb, list);
        if (duty)
            sift_duties(game, list, threats, due ? thinker->effort->free / 2 : 0, random);
        else
            sift_options(list, threats, due, thinker->effort->free, random);
        for (const TmAction *action = list->actions; action < list->actions + list->count; action++) {
            *waiting = isnan(*waiting) ? rate_waiting(thinker, game) : *waiting;
            TmWorth worth = tm_thinker_try(thinker, game, action);
            float gain = rating(thinker, &worth, tm_game_decider(game)) - *waiting +
                         (!duty && is_escape(threats, action) ? ESCAPE : 0);
            best = gain > best.gain ? (Best){*action, gain} : best;
        }
    }
    return best;
}

/* It looks before the tile, before a scoring, and at the end of the turn. */
gboolean tm_thinker_interrupts(TmThinker *thinker, const TmGame *game, TmRandom *random, TmAction *action)
{
    const TmTurnStep *step = tm_game_current_step(game);
    gboolean looks = step == &tm_turn_step_place || step == &tm_turn_step_end ||
                     (step == &tm_turn_step_score && game->state->n_completed > 0);
    if (!looks || !tm_game_free_verbs(game)[0] || !tm_game_is_in_gap(game))
        return FALSE;
    Threats threats = {.count = 0};
    float waiting = NAN;
    Best duty = find_free_action(thinker, game, TRUE, &threats, &waiting, random);
    Best option = find_free_action(thinker, game, FALSE, &threats, &waiting, random);
    *action = option.gain > WORTH_DOING ? option.action : duty.action;
    return option.gain > WORTH_DOING || duty.gain > (step == &tm_turn_step_end ? -G_MAXFLOAT : WORTH_DOING);
}

/* With the base game's rules alone, deploying does no more than the evaluation foresees. */
static TmAction choose_claim(TmThinker *thinker, const TmGame *game, const TmActionList *list)
{
    TmClaims claims;
    float gains[TM_MAX_CLAIMS + 1] = {0};
    guint chosen = 0;
    list_claims(game, list, &claims);
    evaluate(thinker, game, &claims, gains + 1);
    for (guint i = 1; i <= claims.count; i++)
        chosen = gains[i] > gains[chosen] ? i : chosen;
    return list->actions[chosen];
}

/* With many kinds of follower, only the claims that look best are tried. Chance breaks ties. */
static void sift_claims(TmThinker *thinker, const TmGame *game, TmActionList *list, TmRandom *random)
{
    TmClaims claims;
    float gains[TM_MAX_CLAIMS];
    list_claims(game, list, &claims);
    if (claims.count <= thinker->effort->claims + 1)
        return;
    evaluate(thinker, game, &claims, gains);
    for (guint i = 0; i < claims.count; i++)
        gains[i] = (isnan(gains[i]) ? 0 : gains[i]) + (float)tm_random_below(random, 1024) / 8192;
    guint kept = 0;
    for (guint i = 0, claim = 0; i < list->count; i++) {
        guint better = 0;
        if (is_claim(game, &list->actions[i])) {
            for (guint other = 0; other < claims.count; other++)
                better += claim >= claims.count || gains[other] > gains[claim];
            claim++;
        }
        if (better < thinker->effort->claims)
            list->actions[kept++] = list->actions[i];
    }
    list->count = kept;
}

static void sift_deployments(TmThinker *thinker, const TmGame *game, TmActionList *list, TmRandom *random)
{
    sift_claims(thinker, game, list, random);
    guint kept = 1;
    for (guint i = 1; i < list->count; i++)
        if (is_claim(game, &list->actions[i]))
            swap_actions(&list->actions[kept++], &list->actions[i]);
    list->count = kept + sample(list->actions + kept, list->count - kept, thinker->effort->others, random);
}

static TmAction choose(TmThinker *thinker, const TmGame *game, guint width, TmRandom *random)
{
    TmActionList *list = &thinker->choices;
    TmPlayer player = tm_game_decider(game);
    Best best = {.gain = -G_MAXFLOAT};
    if (tm_thinker_interrupts(thinker, game, random, &best.action))
        return best.action;
    tm_thinker_shortlist(thinker, game, MAX(width / thinker->effort->share, 1), random, list);
    if (list->count == 0)
        tm_game_legal(game, list);
    if (list->count == 1)
        return list->actions[0];
    if (game->rules->n_modules == 1 && tm_game_current_step(game) == &tm_turn_step_deploy)
        return choose_claim(thinker, game, list);
    if (tm_game_current_step(game) == &tm_turn_step_deploy)
        sift_deployments(thinker, game, list, random);
    best.action = list->actions[0];
    for (const TmAction *action = list->actions; action < list->actions + list->count; action++) {
        thinker->is_passing = action == list->actions && action->verb == &tm_verb_pass;
        TmWorth worth = tm_thinker_try(thinker, game, action);
        float gain = rating(thinker, &worth, player);
        best = gain > best.gain ? (Best){*action, gain} : best;
    }
    return best.action;
}

TmAction tm_thinker_choose(TmThinker *thinker, const TmGame *game, guint width, TmRandom *random)
{
    thinker->outlook->round++;
    TmAction action = choose(thinker, game, width, random);
    thinker->is_passing = false;
    thinker->outlook->round++;
    return action;
}
