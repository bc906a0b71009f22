/* The dragon: a volcano calls it, a dragon tile walks it, and it eats the figures where it stops. */
#include "expansions/princess-dragon/fairy.h"

#define WALK_LENGTH 6

typedef struct {
    TmSiteId site;    /* 0 until the first volcano */
    guint8 n_visited; /* In the walk under way, its start included */
    TmSiteId visited[WALK_LENGTH + 1];
} Dragon;

static const TmOption option_timing = {
    .name = "dragon-move", .choices = (const char *const[]){"before-scoring", "after-scoring", NULL}};
static const TmOption option_guard = {.name = "dragon-guard", .choices = TM_NO_OR_YES};
static const TmTokenType token_dragon = {.name = "dragon"};

static Dragon *dragon_of(const TmGame *game)
{
    return tm_game_slice(game, &tm_module_dragon);
}

/* Under an option, a follower may climb a tower where the dragon already is. */
static gboolean is_tolerated(const TmGame *game, TmSegmentId segment)
{
    return game->rules->terrains[game->segments[segment].terrain].terrain == &tm_terrain_tower &&
           *tm_ruleset_option(game->rules, &option_guard);
}

static void eat(TmGame *game, gboolean has_just_come)
{
    TmSiteId site = dragon_of(game)->site;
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

static void feed(TmGame *game)
{
    eat(game, FALSE);
}

static void arrive(TmGame *game, TmSiteId site, TmEvent *event)
{
    Dragon *dragon = dragon_of(game);
    if (dragon->site)
        tm_event_add_cell(event, TM_ROLE_FROM, game->sites[dragon->site].cell, 0);
    tm_event_add_cell(event, TM_ROLE_TO, game->sites[site].cell, 0);
    dragon->site = site;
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
    const Dragon *dragon = dragon_of(game);
    const char *fault = site == tm_fairy_site(game) ? "fairy" : "not-adjacent";
    for (TmSide side = 0; side < TM_N_SIDES && site != tm_fairy_site(game); side++)
        if (game->sites[dragon->site].neighbors[side] == site)
            fault = NULL;
    for (guint i = 0; i < dragon->n_visited; i++)
        if (dragon->visited[i] == site)
            fault = "visited";
    if (fault)
        tm_verdict_refuse(verdict, "dragon.walk", fault, game->state->decider);
    return !fault;
}

static TmSideSet find_ways(const TmGame *game)
{
    TmSideSet ways = 0;
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        TmSiteId site = game->sites[dragon_of(game)->site].neighbors[side];
        if (tm_site_has_tile(game, site) && may_step(game, site, NULL))
            ways |= TM_BIT(side);
    }
    return ways;
}

static void check_step(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    TmSiteId site = tm_board_require_tile(game, action->target.spot.cell, verdict);
    if (site && dragon_of(game)->n_visited > 0)
        may_step(game, site, verdict);
    tm_verdict_describe(verdict, TM_ROLE_TO, action->target);
}

static void apply_step(TmGame *game, const TmAction *action)
{
    Dragon *dragon = dragon_of(game);
    TmSiteId site = tm_board_find_site(game, action->target.spot.cell);
    TmEvent *event = tm_game_event(game, "dragon.walk", "", game->state->decider);
    if (event) {
        event->number = dragon->n_visited;
        TM_FOREACH_BIT (side, find_ways(game))
            tm_event_add_cell(event, TM_ROLE_OPTION, tm_cell_neighbor(game->sites[dragon->site].cell, side),
                              0);
        for (guint i = 0; i < dragon->n_visited; i++)
            tm_event_add_cell(event, TM_ROLE_ROUTE, game->sites[dragon->visited[i]].cell, 0);
    }
    dragon->visited[dragon->n_visited++] = site;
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
    Dragon *dragon = dragon_of(game);
    gboolean is_late = tm_game_current_step(game)->stage != TM_STAGE_AFTER_DEPLOY;
    if (!dragon->site || !tm_placed_tile_shows(game, "dragon") ||
        *tm_ruleset_option(game->rules, &option_timing) != is_late)
        return FALSE;
    if (dragon->n_visited == 0)
        dragon->visited[dragon->n_visited++] = dragon->site;
    if (dragon->n_visited <= WALK_LENGTH && find_ways(game)) {
        game->state->decider = tm_player_after(game, game->state->active, dragon->n_visited - 1U);
        return TRUE;
    }
    *dragon = (Dragon){.site = dragon->site};
    return FALSE;
}

static void offer_steps(const TmGame *game, TmActionList *list)
{
    TM_FOREACH_BIT (side, find_ways(game))
        tm_action_list_add(list, &verb_step)->target.spot.cell =
            tm_cell_neighbor(game->sites[dragon_of(game)->site].cell, side);
}

static const TmTurnStep step_volcano = {
    .name = "volcano", .stage = TM_STAGE_TILE_EFFECTS, .waits = fly_to_volcano};
static const TmTurnStep step_walk = {
    "dragon", TM_STAGE_AFTER_DEPLOY, {&verb_step}, .waits = walk_waits, .offer = offer_steps};
static const TmTurnStep step_late_walk = {
    "dragon", TM_STAGE_RETURN, {&verb_step}, .waits = walk_waits, .offer = offer_steps};

/* In a shuffled pile the dragon's tiles wait for the first volcano. */
static gboolean allows_draw(const TmGame *game, TmTileKind kind, TmVerdict *verdict)
{
    return dragon_of(game)->site || game->state->pile_kind != TM_PILE_UNUSED ||
           !tm_tile_has_symbol(tm_ruleset_tile(game->rules, kind), "dragon");
}

/* A figure that is moved here is let in, and eaten. */
static gboolean allows_arrival(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict)
{
    TmSiteId site = game->segments[arrival->segment].site;
    if (site != dragon_of(game)->site || arrival->how == TM_ARRIVAL_CLAIM ||
        arrival->how == TM_ARRIVAL_SHIFT || !tm_arrival_is_exposed(game, arrival) ||
        is_tolerated(game, arrival->segment))
        return TRUE;
    tm_event_add_cell(tm_verdict_refuse(verdict, "dragon.tile", "", arrival->player), TM_ROLE_BLAME,
                      game->sites[site].cell, 0);
    return FALSE;
}

static void load(TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    const TmToken *token = tm_position_sole_token(game, position, &token_dragon, problems);
    if (token)
        dragon_of(game)->site = tm_board_find_site(game, token->cell);
}

static void save(const TmGame *game, TmPosition *position)
{
    TmToken token = {&token_dragon, game->sites[dragon_of(game)->site].cell, .look = "dragon"};
    if (dragon_of(game)->site)
        g_array_append_val(position->tokens, token);
}

TM_DEFINE_SLICE_SIZE(Dragon)

const TmModule tm_module_dragon = {
    .name = "dragon",
    .symbols = (const char *const[]){"dragon", "volcano", NULL},
    .options = (const TmOption *const[]){&option_timing, &option_guard, NULL},
    .tokens = (const TmTokenType *const[]){&token_dragon, NULL},
    .verbs = (const TmVerb *const[]){&verb_step, NULL},
    .steps = (const TmTurnStep *const[]){&step_volcano, &step_walk, &step_late_walk, NULL},
    .slice_size = slice_size,
    .hooks = {.load = load,
              .save = save,
              .figures_moved = feed,
              .allows_draw = allows_draw,
              .allows_arrival = allows_arrival},
};
