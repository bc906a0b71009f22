/* The abbey: a walled tile that a player may take instead of drawing, for a hole. The board itself knows what
 * walls do. */
#include "engine/board.h"
#include "expansions/modules.h"

typedef struct {
    TmTileKind tile; /* The first abbey of the sets, or TM_NO_TILE */
    guint8 held[TM_MAX_PLAYERS];
} Abbeys;

static const TmOption setting_abbeys = {.name = "abbeys", .n_numbers = 1, .max = 9, .defaults = {1}};
static const TmOption option_last = {.name = "last-abbeys",
                                     .choices = (const char *const[]){"one-round", "until-all-pass", NULL}};
static const TmVerb verb_take;

static Abbeys *abbeys_of(const TmGame *game)
{
    return tm_game_slice(game, &tm_module_abbey);
}

static gboolean is_walled(const TmGame *game, TmTileKind kind)
{
    return game->rules->layouts[tm_layout_index(kind, 0)].walls == 0xF;
}

/* A walled tile with copies of its own comes from the pile instead. */
static gboolean is_abbey(const TmGame *game, TmTileKind kind)
{
    return kind < game->rules->tiles->len && is_walled(game, kind) &&
           tm_ruleset_tile(game->rules, kind)->count == 0;
}

static gboolean is_hole(const TmGame *game, TmSiteId site)
{
    return game->sites[site].n_neighbors == TM_N_SIDES && !tm_site_has_tile(game, site);
}

static gboolean can_play_abbey(const TmGame *game, TmPlayer player)
{
    if (game->state->n_holes == 0)
        return FALSE;
    const Abbeys *abbeys = abbeys_of(game);
    return abbeys->held[player] > 0 && abbeys->tile != TM_NO_TILE;
}

static gboolean supplies_tile(const TmGame *game, TmTileKind kind, TmAction *action)
{
    if (!is_abbey(game, kind))
        return FALSE;
    *action = tm_action_new(&verb_take);
    action->value = kind;
    return TRUE;
}

static void check_take(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    const TmState *state = game->state;
    if (!is_abbey(game, action->value)) {
        tm_verdict_refuse(verdict, "rule.off", "", state->active);
        return;
    }
    if (abbeys_of(game)->held[state->active] == 0)
        tm_verdict_refuse(verdict, "abbey.supply", "", state->active);
    if (state->n_holes == 0)
        tm_verdict_refuse(verdict, "abbey.hole", "", state->active);
    if (state->pile_size == 0 && !state->is_last_chance && can_play_abbey(game, state->active))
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
    abbeys_of(game)->held[game->state->active]--;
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
    return can_play_abbey(game, state->active) && (state->pile_size > 0 || state->is_last_chance);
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
    tm_action_list_add(list, &verb_take)->value = abbeys_of(game)->tile;
}

static const TmTurnStep step_take = {
    .name = "abbey",
    .stage = TM_STAGE_BEFORE_DRAW,
    .verbs = {&verb_take},
    .waits = waits,
    .offer = offer,
    .decline = decline,
};

static gboolean limits_placement(const TmGame *game)
{
    return is_walled(game, game->state->hand);
}

static gboolean allows_placement(const TmGame *game, TmSiteId site, TmRotation rotation, TmVerdict *verdict)
{
    if (!limits_placement(game) || is_hole(game, site))
        return TRUE;
    add_holes(game, tm_verdict_refuse(verdict, "abbey.hole", "", game->state->active));
    return FALSE;
}

static void load(TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    Abbeys *abbeys = abbeys_of(game);
    abbeys->tile = TM_NO_TILE;
    for (TmTileKind kind = game->rules->tiles->len; kind-- > 0;)
        if (is_abbey(game, kind))
            abbeys->tile = kind;
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        abbeys->held[player] = (guint8)tm_position_setting(position, &setting_abbeys, player);
}

static void save(const TmGame *game, TmPosition *position)
{
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        tm_position_add_setting(position, &setting_abbeys, player, abbeys_of(game)->held[player]);
}

static void add_counters(const TmGame *game, GArray *counters)
{
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        tm_counters_add(counters, "abbeys", player, abbeys_of(game)->held[player]);
}

static gboolean set_counter(TmGame *game, const TmCounter *counter)
{
    if (!g_str_equal(counter->name, setting_abbeys.name) || counter->value > setting_abbeys.max)
        return FALSE;
    abbeys_of(game)->held[counter->player] = (guint8)counter->value;
    return TRUE;
}

static guint64 fingerprint(const TmGame *game)
{
    guint64 held = 0;
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        held = held << 8 | abbeys_of(game)->held[player];
    return held;
}

TM_DEFINE_SLICE_SIZE(Abbeys)

const TmModule tm_module_abbey = {
    .name = "abbey",
    .options = (const TmOption *const[]){&option_last, NULL},
    .player_settings = (const TmOption *const[]){&setting_abbeys, NULL},
    .steps = (const TmTurnStep *const[]){&step_take, NULL},
    .slice_size = slice_size,
    .hooks =
        {
            .load = load,
            .save = save,
            .add_counters = add_counters,
            .set_counter = set_counter,
            .fingerprint = fingerprint,
            .holds_tile = can_play_abbey,
            .supplies_tile = supplies_tile,
            .limits_placement = limits_placement,
            .allows_placement = allows_placement,
        },
};
