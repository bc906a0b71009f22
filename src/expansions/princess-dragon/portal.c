/* The magic portal: from its tile a follower may go to any unfinished, unclaimed feature. */
#include "engine/chits.h"
#include "engine/scoring.h"
#include "expansions/princess-dragon/princess-dragon.h"

#define SYMBOL "portal"

static const TmVerb verb_portal;
/* It carries only one of two figures. */
static const TmComponent used = {TM_FLAG("has-used-portal"), .lasts = TM_LASTS_TILE};

static const char *find_fault(const TmGame *game, TmSegmentId segment)
{
    if (tm_site_is_placed(game, game->segments[segment].site))
        return "own-tile";
    if (!game->rules->terrains[game->segments[segment].terrain].score_rule)
        return "no-feature";
    return tm_feature_is_in_play(game, segment) ? NULL : "completed";
}

static void offer(const TmGame *game, TmActionList *list, gconstpointer data)
{
    if (!tm_placed_tile_shows(game, SYMBOL) || tm_game_value(game, &used, TM_NO_PLAYER))
        return;
    for (TmSegmentId id = 1; id < game->state->n_segments; id++) {
        if (find_fault(game, id))
            continue;
        for (TmFigureKind kind = 0; kind < game->rules->n_figures; kind++) {
            TmArrival arrival = {TM_ARRIVAL_DEPLOY, id, game->state->active, kind};
            if (game->rules->figures[kind]->follower && tm_game_supply(game, arrival.player, kind) > 0 &&
                tm_arrival_has_room(game, &arrival) && tm_terrain_admits(game, &arrival, NULL) &&
                tm_rules_admit(game, &arrival, NULL))
                tm_action_list_add(list, &verb_portal)->target =
                    (TmFigure){tm_segment_spot(game, id), TM_NO_PLAYER, kind};
        }
    }
}

static void check(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    TmFigure figure = tm_game_deployed_figure(game, action);
    TmSegmentId segment = tm_game_check_distant_deployment(game, figure, verdict);
    if (!segment)
        return;
    const char *fault = !tm_placed_tile_shows(game, SYMBOL)            ? "no-portal"
                        : tm_game_value(game, &used, TM_NO_PLAYER)     ? "used"
                        : !game->rules->figures[figure.kind]->follower ? "not-follower"
                                                                       : find_fault(game, segment);
    if (fault)
        tm_verdict_refuse(verdict, "portal.deploy", fault, figure.player);
    tm_verdict_describe(verdict, TM_ROLE_TO, figure);
}

static void apply(TmGame *game, const TmAction *action)
{
    TmFigure figure = tm_game_deployed_figure(game, action);
    tm_game_set_value(game, &used, TM_NO_PLAYER, TRUE);
    tm_game_deploy(game, figure, tm_board_find_segment(game, figure.spot), "portal.deploy", "");
}

static const TmVerb verb_portal = {
    .name = "portal",
    .params = {{"figure", TM_PARAM_FIGURE_KIND, TM_SLOT_TARGET, TRUE, NULL},
               {"to", TM_PARAM_SPOT, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check,
    .apply = apply,
    .joins = &tm_turn_step_deploy,
};

const TmModule tm_module_portal = {
    .name = "portal",
    .symbols = (const char *const[]){SYMBOL, NULL},
    .components = (const TmComponent *const[]){&used, NULL},
    .verbs = (const TmVerb *const[]){&verb_portal, NULL},
    .hooks = {.offer_deployments = offer},
};
