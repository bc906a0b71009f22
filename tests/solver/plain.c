#include "solver/plain.h"

#include <math.h>

static double judge(const TmGame *game, const TmSolvePlan *plan)
{
    guint n_players = tm_ruleset_n_players(tm_game_rules(game));
    int own = tm_game_score(game, plan->player);
    int rival = n_players > 1 ? G_MININT : 0;
    for (TmPlayer player = 0; player < n_players; player++)
        if (player != plan->player)
            rival = MAX(rival, tm_game_score(game, player));
    if (plan->goal == TM_GOAL_WIN)
        return own > rival;
    return plan->goal == TM_GOAL_POINTS ? own : own - rival;
}

#define MAX_PLIES 200

typedef struct {
    const TmSolvePlan *plan;
    gint64 budget;
    TmGame *games[MAX_PLIES];
    TmActionList lists[MAX_PLIES];
} Search;

/* Its one shortcut is alpha-beta's cut between chances. It never hashes, orders or merges. */
static double search(Search *state, const TmGame *game, guint ply, double low, double high)
{
    const TmSolvePlan *plan = state->plan;
    if (tm_game_is_over(game))
        return judge(game, plan);
    g_assert_cmpuint(ply, <, MAX_PLIES);
    TmActionList *list = &state->lists[ply];
    tm_game_legal(game, list);
    if (plan->goal == TM_GOAL_REACH && list->actions[0].verb == &tm_verb_end_game)
        return plan->reached(game, plan->reached_data);

    TmGame *next = state->games[ply] = state->games[ply] ? state->games[ply] : tm_game_copy(game);
    double most = -INFINITY, least = INFINITY, sum = 0, tiles = 0;
    gboolean by_chance = tm_game_decider(game) == TM_NO_PLAYER && list->count > 1;
    for (const TmAction *action = list->actions;
         action < list->actions + list->count && (action == list->actions || low < high) &&
         --state->budget >= 0;
         action++) {
        tm_game_assign(next, game);
        tm_game_apply(next, action);
        double value = search(state, next, ply + 1, by_chance ? -INFINITY : low, by_chance ? INFINITY : high);
        if (tm_game_decider(game) == plan->player)
            low = fmax(low, value);
        else if (!by_chance)
            high = fmin(high, value);
        guint copies = tm_game_decider(game) == TM_NO_PLAYER ? tm_game_weight(game, action) : 0;
        most = fmax(most, value);
        least = fmin(least, value);
        sum += copies * value;
        tiles += copies;
    }
    if (tiles > 0)
        return sum / tiles;
    return tm_game_decider(game) == plan->player ? most : least;
}

double tm_test_plain_value(const TmGame *game, const TmSolvePlan *plan, gint64 budget)
{
    Search state = {plan, .budget = budget};
    double value = search(&state, game, 0, -INFINITY, INFINITY);
    for (guint ply = 0; ply < MAX_PLIES; ply++) {
        g_clear_pointer(&state.games[ply], tm_game_free);
        tm_action_list_clear(&state.lists[ply]);
    }
    return state.budget < 0 ? NAN : value;
}
