/* The abbey: a walled tile that a player may take instead of drawing, for a hole. The board itself knows what
 * walls do. */
#include "engine/chits.h"
#include "engine/pending.h"
#include "expansions/abbey-mayor/abbey-mayor.h"

static const TmComponent abbeys = {TM_NUMBER("abbeys", 9, 1), .per_player = TRUE};
static const TmOption option_last = {.name = "last-abbeys",
                                     .choices = (const char *const[]){"one-round", "until-all-pass", NULL}};
static const TmVerb verb_take;

/* The first abbey of the sets, or TM_NO_TILE. */
static TmTileKind abbey_tile(const TmGame *game)
{
    return GPOINTER_TO_UINT(tm_ruleset_use(game->rules, &tm_module_abbey)->data);
}

static gboolean is_walled(const TmRuleset *rules, TmTileKind kind)
{
    const TmTile *tile = tm_ruleset_tile(rules, kind);
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        if (tile->edges[side] != &tm_terrain_wall)
            return FALSE;
    return TRUE;
}

/* A walled tile with copies of its own comes from the pile instead. */
static gboolean is_abbey(const TmRuleset *rules, TmTileKind kind)
{
    return kind < rules->n_set_tiles && is_walled(rules, kind) && tm_ruleset_tile(rules, kind)->count == 0;
}

static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    for (TmTileKind kind = 0; kind < rules->n_set_tiles; kind++)
        if (is_abbey(rules, kind))
            return GUINT_TO_POINTER(kind);
    return GUINT_TO_POINTER(TM_NO_TILE);
}

static gboolean is_hole(const TmGame *game, TmSiteId site)
{
    return game->sites[site].n_neighbors == TM_N_SIDES && !tm_site_has_tile(game, site);
}

static gboolean can_play_abbey(const TmGame *game, TmPlayer player, gconstpointer data)
{
    return game->state->n_holes > 0 && tm_game_value(game, &abbeys, player) > 0 &&
           abbey_tile(game) != TM_NO_TILE;
}

static gboolean supplies_tile(const TmGame *game, TmTileKind kind, TmAction *action, gconstpointer data)
{
    if (!is_abbey(game->rules, kind))
        return FALSE;
    *action = tm_action_new(&verb_take);
    action->value = kind;
    return TRUE;
}

static void check_take(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    const TmState *state = game->state;
    if (!is_abbey(game->rules, action->value)) {
        tm_verdict_refuse(verdict, "rule.off", "", state->active);
        return;
    }
    if (tm_game_value(game, &abbeys, state->active) == 0)
        tm_verdict_refuse(verdict, "abbey.supply", "", state->active);
    if (state->n_holes == 0)
        tm_verdict_refuse(verdict, "abbey.hole", "", state->active);
    if (state->pile_size == 0 && !state->is_last_chance && can_play_abbey(game, state->active, NULL))
        tm_verdict_refuse(verdict, "abbey.last-chance", "", state->active);
    tm_verdict_describe_tile(verdict, (TmLaidTile){.tile = tm_ruleset_tile(game->rules, action->value)});
}

static void add_holes(const TmGame *game, TmEvent *event)
{
    for (TmSiteId site = 1; event && site < game->state->n_sites; site++)
        if (is_hole(game, site))
            tm_event_add_cell(event, TM_ROLE_OPTION, game->sites[site].cell, 0);
}

static void apply_take(TmGame *game, const TmAction *action)
{
    tm_game_add_value(game, &abbeys, game->state->active, -1);
    game->state->hand = action->value;
    if (game->state->is_last_chance && *tm_ruleset_option(game->rules, &option_last))
        game->state->last_chances = (guint8)(game->rules->n_players + !game->state->is_bonus_turn);
    TmEvent *event = tm_game_event(game, "abbey.take", "", game->state->active);
    if (event)
        event->tile.tile = tm_game_tile_in_hand(game);
    add_holes(game, event);
    tm_game_emit(game, event);
    tm_game_finish_step(game);
}

static const TmVerb verb_take = {
    .name = "abbey",
    .params = {{"tile", TM_PARAM_TILE, TM_SLOT_VALUE, FALSE, NULL}},
    .check = check_take,
    .apply = apply_take,
};

static gboolean waits(TmGame *game)
{
    const TmState *state = game->state;
    return can_play_abbey(game, state->active, NULL) && (state->pile_size > 0 || state->is_last_chance) &&
           !tm_game_must_play_held_tile(game);
}

/* Whoever takes a last chance has chosen the abbey already. */
static gboolean decline(const TmGame *game, TmAction *action)
{
    return !game->state->is_last_chance && tm_turn_step_decline_by_pass(game, action);
}

static void offer(const TmGame *game, TmActionList *list)
{
    if (!game->state->is_last_chance)
        tm_action_list_add(list, &tm_verb_pass);
    tm_action_list_add(list, &verb_take)->value = abbey_tile(game);
}

static const TmTurnStep step_take = {
    .name = "abbey",
    .stage = TM_STAGE_BEFORE_DRAW,
    .verbs = {&verb_take},
    .waits = waits,
    .offer = offer,
    .decline = decline,
};

static gboolean limits_placement(const TmGame *game, gconstpointer data)
{
    return game->rules->layouts[tm_layout_index(game->state->hand, 0)].walls == 0xF;
}

static gboolean allows_placement(const TmGame *game, TmSiteId site, TmCell cell, TmRotation rotation,
                                 TmVerdict *verdict, gconstpointer data)
{
    return !limits_placement(game, data) || is_hole(game, site) ||
           TM_REFUSAL(verdict,
                      add_holes(game, tm_verdict_refuse(verdict, "abbey.hole", "", game->state->active)));
}

const TmModule tm_module_abbey = {
    .name = "abbey",
    .options = (const TmOption *const[]){&option_last, NULL},
    .components = (const TmComponent *const[]){&abbeys, NULL},
    .steps = (const TmTurnStep *const[]){&step_take, NULL},
    .prepare = prepare,
    .hooks =
        {
            .holds_tile = can_play_abbey,
            .supplies_tile = supplies_tile,
            .limits_placement = limits_placement,
            .allows_placement = allows_placement,
            .sight = tm_module_sees_features,
        },
};

const TmModule *const tm_abbey_mayor_modules[] = {&tm_module_abbey, &tm_module_mayor, &tm_module_barn,
                                                  &tm_module_wagon, NULL};
