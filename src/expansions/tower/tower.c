/* The Tower's module: floors, and followers on top. */
#include "expansions/tower/tower.h"

static const guint8 floors_by_players[TM_MAX_PLAYERS] = {10, 10, 9, 7, 6, 5};
static const TmOption setting_built = {.name = "floors-built", .n_numbers = 1, .max = 10};
static const TmTokenType token_tower = {.name = "tower", .numbered = TRUE};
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
static TmTower *find_tower(const TmGame *game, TmSegmentId segment)
{
    TmTowers *all = tm_towers_of(game);
    for (guint i = 0; i < all->n_towers; i++)
        if (all->towers[i].segment == segment)
            return &all->towers[i];
    return NULL;
}

static TmTower *ensure_tower(TmGame *game, TmSegmentId segment)
{
    TmTowers *all = tm_towers_of(game);
    if (!find_tower(game, segment))
        all->towers[all->n_towers++] = (TmTower){segment, 0};
    return find_tower(game, segment);
}

static const char *find_floor_fault(const TmGame *game, TmSegmentId segment)
{
    const TmTowers *all = tm_towers_of(game);
    if (!segment)
        return "no-foundation";
    if (all->floors_held[game->state->active] == 0 ||
        (all->n_towers == TM_MAX_TOWERS && !find_tower(game, segment)))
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
    TmTowers *all = tm_towers_of(game);
    TmTower *tower =
        ensure_tower(game, find_foundation(game, tm_board_find_site(game, action->target.spot.cell)));
    tower->floors++;
    all->floors_held[game->state->active]--;
    all->raised = (guint8)(tower - all->towers + 1);
    TmEvent *event = tm_game_event(game, "tower.floor", "", game->state->active);
    if (event)
        event->number = (int)tower->floors;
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

static void offer(const TmGame *game, TmActionList *list)
{
    for (TmSegmentId id = 1; id < game->state->n_segments; id++) {
        if (!is_tower(game, id) || game->segments[id].followers > 0)
            continue;
        if (!find_floor_fault(game, id))
            tm_action_list_add(list, &verb_floor)->target.spot.cell = tm_segment_site(game, id)->cell;
        offer_guards(game, id, list);
    }
}

static gboolean allows_arrival(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict)
{
    if (!is_tower(game, arrival->segment) || find_tower(game, arrival->segment))
        return TRUE;
    tm_verdict_refuse(verdict, "tower.guard", "no-floor", arrival->player);
    return FALSE;
}

static void begin_turn(TmGame *game)
{
    tm_towers_of(game)->has_paid_ransom = false;
}

static gpointer prepare(TmRuleset *rules)
{
    static const char *const guards[] = {"follower", "big-follower", NULL};
    TmTerrainKind kind = tm_ruleset_add_terrain(rules, &tm_terrain_tower);
    if (kind != TM_WALL)
        rules->terrains[kind] = (TmTerrainRules){.terrain = &tm_terrain_tower, .claimers = guards};
    return NULL;
}

static void load_tower(TmGame *game, TmSiteId site, const TmToken *token, TmVerdict *problems)
{
    TmSegmentId segment = find_foundation(game, site);
    const char *fault = !segment                                        ? "misplaced"
                        : find_tower(game, segment)                     ? "twice"
                        : tm_towers_of(game)->n_towers == TM_MAX_TOWERS ? "too-many"
                                                                        : NULL;
    if (fault)
        tm_token_refuse(problems, fault, token->cell);
    else
        ensure_tower(game, segment)->floors = (guint32)MAX(token->number, 1);
}

static void load(TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    int each = floors_by_players[game->rules->n_players - 1];
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        tm_towers_of(game)->floors_held[player] =
            (guint8)MAX(0, each - tm_position_setting(position, &setting_built, player));
    for (guint i = 0; i < position->tokens->len; i++) {
        const TmToken *token = &g_array_index(position->tokens, TmToken, i);
        TmSiteId site = tm_token_site(game, token, &token_tower, problems);
        if (site)
            load_tower(game, site, token, problems);
    }
    tm_prisoners_load(game, position, problems);
}

static void save(const TmGame *game, TmPosition *position)
{
    const TmTowers *all = tm_towers_of(game);
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        tm_position_add_setting(position, &setting_built, player,
                                floors_by_players[game->rules->n_players - 1] - all->floors_held[player]);
    for (guint i = 0; i < all->n_towers; i++) {
        TmToken token = {&token_tower, tm_segment_site(game, all->towers[i].segment)->cell,
                         (int)all->towers[i].floors, .look = "tower"};
        g_array_append_val(position->tokens, token);
    }
    memcpy(position->prisoners, all->prisoners, sizeof all->prisoners);
}

static void add_counters(const TmGame *game, GArray *counters)
{
    const TmTowers *all = tm_towers_of(game);
    for (TmPlayer player = 0; player < game->rules->n_players; player++) {
        int prisoners = 0;
        for (TmPlayer owner = 0; owner < game->rules->n_players; owner++)
            for (TmFigureKind kind = 0; kind < game->rules->n_figures; kind++)
                prisoners += all->prisoners[player][owner][kind];
        tm_counters_add(counters, "floors", player, all->floors_held[player]);
        tm_counters_add(counters, "prisoners", player, prisoners);
    }
}

TM_DEFINE_SLICE_SIZE(TmTowers)

const TmModule tm_module_tower = {
    .name = "tower",
    .player_settings = (const TmOption *const[]){&setting_built, NULL},
    .tokens = (const TmTokenType *const[]){&token_tower, NULL},
    .verbs = (const TmVerb *const[]){&verb_floor, &verb_guard, &tm_verb_capture, &tm_verb_exchange,
                                     &tm_verb_ransom, NULL},
    .steps = (const TmTurnStep *const[]){&tm_turn_step_capture, &tm_turn_step_exchange, NULL},
    .prepare = prepare,
    .slice_size = slice_size,
    .hooks = {.load = load,
              .save = save,
              .add_counters = add_counters,
              .turn_begins = begin_turn,
              .keeps_gap_open = tm_prisoners_can_ransom,
              .offer_deployments = offer,
              .allows_arrival = allows_arrival},
};
