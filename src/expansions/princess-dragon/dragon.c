/* The dragon: a volcano calls it, a dragon tile walks it, and it eats the figures where it stops. */
#include "engine/chits.h"
#include "engine/scoring.h"
#include "expansions/princess-dragon/princess-dragon.h"

#define WALK_LENGTH 6

static const TmOption option_timing = {
    .name = "dragon-move",
    .choices = (const char *const[]){"before-scoring", "after-scoring", "after-wagons", NULL}};
static const TmOption option_guard = {.name = "dragon-guard", .choices = TM_NO_OR_YES};
static const TmComponent token_dragon = {"dragon", TM_COMPONENT_NEUTRAL, .on = TM_ON_TILE};
/* On each tile of the walk under way, its start included. */
static const TmComponent visited = {"dragon-track", TM_COMPONENT_TOKEN, .lasts = TM_LASTS_TILE,
                                    .on = TM_ON_TILE};

/* 0 until the first volcano. */
static TmSiteId dragon_site(const TmGame *game)
{
    const TmChit *dragon = tm_chits_first(game, &token_dragon);
    return dragon ? dragon->site : 0;
}

/* Under an option, a follower may climb a tower or another landmark where the dragon already is. */
static gboolean is_tolerated(const TmGame *game, TmSegmentId segment)
{
    return game->rules->terrains[game->segments[segment].terrain].terrain->shape == TM_SHAPE_LANDMARK &&
           *tm_ruleset_option(game->rules, &option_guard);
}

static void eat(TmGame *game, gboolean has_just_come)
{
    TmSiteId site = dragon_site(game);
    TmEvent *event = NULL;
    TM_FOREACH_PIECE_BACKWARDS (piece, game) {
        if (tm_piece_site(game, piece) != site || !tm_piece_is_exposed(game, piece) ||
            (!has_just_come && is_tolerated(game, piece->segment)))
            continue;
        event = event ? event : tm_game_event(game, "dragon.eat", "", TM_NO_PLAYER);
        tm_piece_return(game, piece, event);
    }
    tm_event_add_cell(event, TM_ROLE_SUBJECT, game->sites[site].cell, 0);
    tm_game_emit(game, event);
}

static void feed(TmGame *game, gconstpointer data)
{
    eat(game, FALSE);
}

static TmSideSet find_ways(const TmGame *game);

static void arrive(TmGame *game, TmSiteId site, TmEvent *event)
{
    if (dragon_site(game))
        tm_event_add_cell(event, TM_ROLE_FROM, game->sites[dragon_site(game)].cell, 0);
    tm_event_add_cell(event, TM_ROLE_TO, game->sites[site].cell, 0);
    tm_chits_put(game, &token_dragon, tm_chit_on_tile(site));
    if (event && event->number > 0 && event->number < WALK_LENGTH && !find_ways(game))
        tm_event_add_cell(event, TM_ROLE_BLAME, game->sites[site].cell, 0);
    tm_game_emit(game, event);
    eat(game, TRUE);
}

static gboolean fly_to_volcano(TmGame *game)
{
    if (tm_placed_tile_shows(game, "volcano"))
        arrive(game, game->state->placed, tm_game_event(game, "dragon.volcano", "", game->state->active));
    return FALSE;
}

static gboolean may_step(const TmGame *game, TmSiteId site, TmVerdict *verdict)
{
    const char *fault = site == tm_fairy_site(game) ? "fairy" : "not-adjacent";
    for (TmSide side = 0; side < TM_N_SIDES && site != tm_fairy_site(game); side++)
        if (game->sites[dragon_site(game)].neighbors[side] == site)
            fault = NULL;
    if (tm_site_chit(game, site, &visited))
        fault = "visited";
    if (fault)
        tm_verdict_refuse(verdict, "dragon.walk", fault, game->state->decider);
    return !fault && tm_rules_allow_entry(game, site, verdict);
}

static TmSideSet find_ways(const TmGame *game)
{
    TmSideSet ways = 0;
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        TmSiteId site = game->sites[dragon_site(game)].neighbors[side];
        if (tm_site_has_tile(game, site) && may_step(game, site, NULL))
            ways |= TM_BIT(side);
    }
    return ways;
}

static void check_step(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    TmSiteId site = tm_board_require_tile(game, action->target.spot.cell, verdict);
    if (site && tm_chits_first(game, &visited))
        may_step(game, site, verdict);
    tm_verdict_describe(verdict, TM_ROLE_TO, action->target);
}

static void apply_step(TmGame *game, const TmAction *action)
{
    TmSiteId site = tm_board_find_site(game, action->target.spot.cell);
    TmEvent *event = tm_game_event(game, "dragon.walk", "", game->state->decider);
    if (event) {
        event->number = (int)tm_chits_count(game, &visited);
        if (event->number == 1)
            tm_event_add_cell(event, TM_ROLE_SHOWN, game->sites[game->state->placed].cell, 0);
        TM_FOREACH_BIT (side, find_ways(game))
            tm_event_add_cell(event, TM_ROLE_OPTION,
                              tm_cell_neighbor(game->sites[dragon_site(game)].cell, side), 0);
        TM_FOREACH_CHIT (chit, game, &visited)
            tm_event_add_cell(event, TM_ROLE_ROUTE, game->sites[chit->site].cell, 0);
    }
    tm_chits_add(game, &visited, tm_chit_on_tile(site));
    arrive(game, site, event);
}

static const TmVerb verb_step = {
    .name = "dragon",
    .params = {{"to", TM_PARAM_CELL, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check_step,
    .apply = apply_step,
};

static gboolean walk_waits(TmGame *game)
{
    static const TmTurnStage stages[] = {TM_STAGE_AFTER_DEPLOY, TM_STAGE_RETURN, TM_STAGE_AFTER_SCORING};
    if (!dragon_site(game) || !tm_placed_tile_shows(game, "dragon") ||
        stages[*tm_ruleset_option(game->rules, &option_timing)] != tm_game_current_step(game)->stage)
        return FALSE;
    if (!tm_chits_first(game, &visited))
        tm_chits_add(game, &visited, tm_chit_on_tile(dragon_site(game)));
    guint steps = tm_chits_count(game, &visited) - 1;
    if (steps < WALK_LENGTH && find_ways(game)) {
        game->state->decider = tm_player_after(game, game->state->active, steps);
        return TRUE;
    }
    TM_FOREACH_CHIT_BACKWARDS (chit, game, &visited)
        tm_chit_remove(game, chit);
    return FALSE;
}

static void offer_steps(const TmGame *game, TmActionList *list)
{
    TM_FOREACH_BIT (side, find_ways(game))
        tm_action_list_add(list, &verb_step)->target.spot.cell =
            tm_cell_neighbor(game->sites[dragon_site(game)].cell, side);
}

static const TmTurnStep step_volcano = {
    .name = "volcano", .stage = TM_STAGE_TILE_EFFECTS, .waits = fly_to_volcano};
static const TmTurnStep step_walk = {
    "dragon", TM_STAGE_AFTER_DEPLOY, {&verb_step}, .waits = walk_waits, .offer = offer_steps};
static const TmTurnStep step_late_walk = {
    "dragon", TM_STAGE_RETURN, {&verb_step}, .waits = walk_waits, .offer = offer_steps};

static const TmTurnStep step_last_walk = {
    "dragon", TM_STAGE_AFTER_SCORING, {&verb_step}, .waits = walk_waits, .offer = offer_steps};

/* In a shuffled pile the dragon's tiles wait for the first volcano. */
static gboolean allows_draw(const TmGame *game, TmTileKind kind, TmVerdict *verdict, gconstpointer data)
{
    return dragon_site(game) || game->state->pile_kind != TM_PILE_UNUSED ||
           !tm_tile_has_symbol(tm_ruleset_tile(game->rules, kind), "dragon");
}

/* A figure that is moved here is let in, and eaten. */
static gboolean allows_arrival(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict,
                               gconstpointer data)
{
    TmSiteId site = game->segments[arrival->segment].site;
    if (!tm_site_chit(game, site, &token_dragon) || arrival->how == TM_ARRIVAL_CLAIM ||
        arrival->how == TM_ARRIVAL_CARRY || arrival->how == TM_ARRIVAL_SHIFT ||
        !tm_arrival_is_exposed(game, arrival) || is_tolerated(game, arrival->segment))
        return TRUE;
    tm_event_add_cell(tm_verdict_refuse(verdict, "dragon.tile", "", arrival->player), TM_ROLE_BLAME,
                      game->sites[site].cell, 0);
    return FALSE;
}

const TmModule tm_module_dragon = {
    .name = "dragon",
    .after = (const char *const[]){"after-action", NULL},
    .symbols = (const char *const[]){"dragon", "volcano", NULL},
    .options = (const TmOption *const[]){&option_timing, &option_guard, NULL},
    .components = (const TmComponent *const[]){&token_dragon, &visited, NULL},
    .verbs = (const TmVerb *const[]){&verb_step, NULL},
    .steps = (const TmTurnStep *const[]){&step_volcano, &step_walk, &step_late_walk, &step_last_walk, NULL},
    .hooks = {.figures_moved = feed, .allows_draw = allows_draw, .allows_arrival = allows_arrival},
};

const TmModule *const tm_princess_dragon_modules[] = {&tm_module_dragon, &tm_module_princess,
                                                      &tm_module_portal, &tm_module_fairy, NULL};
