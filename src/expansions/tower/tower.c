/* The Tower's module: floors, and followers on top. */
#include "expansions/tower/tower.h"

static void check_token(const TmGame *game, const TmToken *token, TmVerdict *problems);

static const TmComponent floors = {"floors", .per_player = TRUE,
                                   .setting = {.name = "floors-built", .n_numbers = 1, .max = 10},
                                   .shares = {10, 10, 9, 7, 6, 5}};
static const TmComponent token_tower = {"tower", TM_COMPONENT_TOKEN, .on = TM_ON_TILE, .numbered = TRUE,
                                        .check = check_token};
static const TmVerb verb_floor;
static const TmVerb verb_guard;

static gboolean is_tower(const TmGame *game, TmSegmentId segment)
{
    return game->rules->terrains[game->segments[segment].terrain].terrain == &tm_terrain_tower;
}

static TmSegmentId find_foundation(const TmGame *game, TmSiteId site)
{
    for (guint index = 0; index < tm_site_layout(game, site)->n_segments; index++)
        if (is_tower(game, tm_site_segment(game, site, index)))
            return tm_site_segment(game, site, index);
    return 0;
}

/* NULL if it has no floor yet. */
static TmChit *find_tower(const TmGame *game, TmSegmentId segment)
{
    return tm_site_chit(game, game->segments[segment].site, &token_tower);
}

static void check_token(const TmGame *game, const TmToken *token, TmVerdict *problems)
{
    if (!find_foundation(game, tm_board_find_site(game, token->cell)))
        tm_token_refuse(problems, "misplaced", token->cell);
}

static const char *find_floor_fault(const TmGame *game, TmSegmentId segment)
{
    if (!segment)
        return "no-foundation";
    if (tm_game_value(game, &floors, game->state->active) == 0)
        return "supply";
    return game->segments[segment].followers > 0 ? "closed" : NULL;
}

static void check_floor(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    TmSiteId site = tm_board_require_tile(game, action->target.spot.cell, verdict);
    const char *fault = site ? find_floor_fault(game, find_foundation(game, site)) : NULL;
    if (fault)
        tm_verdict_refuse(verdict, "tower.floor", fault, game->state->active);
    tm_verdict_describe(verdict, TM_ROLE_TO, action->target);
}

static void apply_floor(TmGame *game, const TmAction *action)
{
    TmSiteId site = tm_board_find_site(game, action->target.spot.cell);
    TmChit *tower = tm_site_chit(game, site, &token_tower);
    int height = tower ? MAX(tower->number, 1) + 1 : 1;
    tower = tower ? tower : tm_chits_add(game, &token_tower, tm_chit_on_tile(site));
    if (tower)
        tower->number = height;
    tm_game_add_value(game, &floors, game->state->active, -1);
    tm_prisoners_ask_capture(game, action->target.spot.cell, height);
    TmEvent *event = tm_game_event(game, "tower.floor", "", game->state->active);
    if (event)
        event->number = height;
    tm_event_add_cell(event, TM_ROLE_SUBJECT, action->target.spot.cell, 0);
    tm_game_emit(game, event);
    tm_game_finish_step(game);
}

static const TmVerb verb_floor = {
    .name = "floor",
    .params = {{"at", TM_PARAM_CELL, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check_floor,
    .apply = apply_floor,
    .joins = &tm_turn_step_deploy,
};

static void check_guard(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    TmFigure figure = tm_game_deployed_figure(game, action);
    TmSegmentId segment = tm_game_check_distant_deployment(game, figure, verdict);
    if (!segment)
        return;
    if (!is_tower(game, segment) || !game->rules->figures[figure.kind]->follower)
        tm_verdict_refuse(verdict, "tower.guard", "no-tower", figure.player);
    tm_verdict_describe(verdict, TM_ROLE_TO, figure);
}

static void apply_guard(TmGame *game, const TmAction *action)
{
    TmFigure figure = tm_game_deployed_figure(game, action);
    tm_game_deploy(game, figure, tm_board_find_segment(game, figure.spot), "tower.guard", "");
}

static const TmVerb verb_guard = {
    .name = "guard",
    .params = {{"figure", TM_PARAM_FIGURE_KIND, TM_SLOT_TARGET, TRUE, NULL},
               {"on", TM_PARAM_SPOT, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check_guard,
    .apply = apply_guard,
    .joins = &tm_turn_step_deploy,
};

static void offer_guards(const TmGame *game, TmSegmentId tower, TmActionList *list)
{
    for (TmFigureKind kind = 0; kind < game->rules->n_figures; kind++) {
        TmArrival arrival = {TM_ARRIVAL_DEPLOY, tower, game->state->active, kind};
        if (tm_game_supply(game, arrival.player, kind) > 0 && tm_terrain_admits(game, &arrival, NULL) &&
            tm_rules_admit(game, &arrival, NULL))
            tm_action_list_add(list, &verb_guard)->target =
                (TmFigure){tm_segment_spot(game, tower), TM_NO_PLAYER, kind};
    }
}

static void offer(const TmGame *game, TmActionList *list, gconstpointer data)
{
    for (TmSegmentId id = 1; id < game->state->n_segments; id++) {
        if (!is_tower(game, id) || game->segments[id].followers > 0)
            continue;
        if (!find_floor_fault(game, id))
            tm_action_list_add(list, &verb_floor)->target.spot.cell = tm_segment_site(game, id)->cell;
        offer_guards(game, id, list);
    }
}

static gboolean allows_arrival(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict,
                               gconstpointer data)
{
    if (!is_tower(game, arrival->segment) || find_tower(game, arrival->segment))
        return TRUE;
    tm_verdict_refuse(verdict, "tower.guard", "no-floor", arrival->player);
    return FALSE;
}

static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    static const char *const guards[] = {"follower", "big-follower", "phantom", "ringmaster", NULL};
    TmTerrainKind kind = tm_ruleset_add_terrain(rules, &tm_terrain_tower);
    if (kind != TM_WALL)
        rules->terrains[kind] = (TmTerrainRules){.terrain = &tm_terrain_tower, .claimers = guards};
    return NULL;
}

static const TmModule module_tower = {
    .name = "tower",
    .components = (const TmComponent *const[]){&floors, &token_tower, &tm_component_prisoners,
                                               &tm_component_ransom_paid, NULL},
    .verbs = (const TmVerb *const[]){&verb_floor, &verb_guard, &tm_verb_capture, &tm_verb_exchange,
                                     &tm_verb_ransom, NULL},
    .steps = (const TmTurnStep *const[]){&tm_turn_step_capture, &tm_turn_step_exchange, NULL},
    .prepare = prepare,
    .hooks = {.offer_deployments = offer,
              .allows_arrival = allows_arrival,
              .takes_prisoner = tm_prisoners_take},
};

/* For sets that capture without towers. */
static const TmModule module_prisoners = {
    .name = "tower-prisoners",
    .components = (const TmComponent *const[]){&tm_component_prisoners, &tm_component_ransom_paid, NULL},
    .verbs = (const TmVerb *const[]){&tm_verb_exchange, &tm_verb_ransom, NULL},
    .steps = (const TmTurnStep *const[]){&tm_turn_step_exchange, NULL},
    .hooks = {.takes_prisoner = tm_prisoners_take},
};

const TmModule *const tm_tower_modules[] = {&module_tower, &module_prisoners, NULL};
