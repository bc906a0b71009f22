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

static double search(const TmGame *game, const TmSolvePlan *plan, gint64 *budget)
{
    if (tm_game_is_over(game))
        return judge(game, plan);
    g_auto(TmActionList) list = {0};
    tm_game_legal(game, &list);
    if (plan->goal == TM_GOAL_REACH && list.actions[0].verb == &tm_verb_end_game)
        return plan->reached(game, plan->reached_data);

    g_autoptr(TmGame) next = tm_game_copy(game);
    double most = -INFINITY, least = INFINITY, sum = 0, tiles = 0;
    for (guint i = 0; i < list.count && --*budget >= 0; i++) {
        tm_game_assign(next, game);
        tm_game_apply(next, &list.actions[i]);
        double value = search(next, plan, budget);
        guint copies =
            list.actions[i].verb == &tm_verb_draw ? tm_game_pile_count(game, list.actions[i].value) : 0;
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
    double value = search(game, plan, &budget);
    return budget < 0 ? NAN : value;
}
