/* Little Buildings: in place of a figure, a token on the new tile, which adds to every feature there. */
#include "engine/scoring.h"
#include "expansions/modules.h"

#define N_TYPES 3
#define EACH_TYPE 6 /* Shared out among the players */
#define MAX_BUILDINGS 64

typedef struct {
    guint8 held[TM_MAX_PLAYERS][N_TYPES];
    guint8 count;
    guint8 types[MAX_BUILDINGS];
    TmSiteId sites[MAX_BUILDINGS];
} Buildings;

static const TmOption option_values = {.name = "little-buildings",
                                       .choices = (const char *const[]){"1", "1-2-3", NULL}};
static const TmTokenType tokens[N_TYPES] = {{.name = "shed"}, {.name = "house"}, {.name = "turret"}};
static const TmOption settings_built[N_TYPES] = {
    {.name = "sheds-built", .n_numbers = 1, .max = EACH_TYPE},
    {.name = "houses-built", .n_numbers = 1, .max = EACH_TYPE},
    {.name = "turrets-built", .n_numbers = 1, .max = EACH_TYPE},
};
static const char *const counter_names[N_TYPES] = {"sheds", "houses", "turrets"};

static Buildings *buildings_of(const TmGame *game)
{
    return tm_game_slice(game, &tm_module_little_buildings);
}

static gboolean may_build(const TmGame *game, guint type)
{
    const Buildings *all = buildings_of(game);
    return type < N_TYPES && all->held[game->state->active][type] > 0 && all->count < MAX_BUILDINGS;
}

static void add_building(Buildings *all, TmSiteId site, guint type)
{
    all->types[all->count] = (guint8)type;
    all->sites[all->count++] = site;
}

static void check_build(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    if (!may_build(game, action->value))
        tm_verdict_refuse(verdict, "building.supply", "", game->state->active);
}

static void apply_build(TmGame *game, const TmAction *action)
{
    buildings_of(game)->held[game->state->active][action->value]--;
    add_building(buildings_of(game), game->state->placed, action->value);
    TmEvent *event = tm_game_event(game, "building.place", tokens[action->value].name, game->state->active);
    tm_event_add_cell(event, TM_ROLE_SUBJECT, game->sites[game->state->placed].cell, 0);
    tm_game_emit(game, event);
    tm_game_finish_step(game);
}

static const TmVerb verb_build = {
    .name = "build",
    .params = {{"type", TM_PARAM_CHOICE, TM_SLOT_VALUE, FALSE,
                (const char *const[]){"shed", "house", "turret", NULL}}},
    .check = check_build,
    .apply = apply_build,
    .joins = &tm_turn_step_deploy,
};

static void offer(const TmGame *game, TmActionList *list)
{
    for (guint type = 0; type < N_TYPES; type++)
        if (may_build(game, type))
            tm_action_list_add(list, &verb_build)->value = type;
}

/* A monastery takes in the tiles around it. */
static gboolean is_part_of(const TmGame *game, TmSiteId site, TmSegmentId feature)
{
    if (game->segments[feature].terrain == TM_MONASTERY)
        return tm_sites_touch(game, site, game->segments[feature].site);
    return tm_feature_reaches(game, feature, site);
}

static void add_bonuses(const TmGame *game, const TmScoring *scoring, TmSum *sum)
{
    const Buildings *all = buildings_of(game);
    int counts[N_TYPES] = {0};
    for (guint i = 0; i < all->count; i++)
        counts[all->types[i]] += is_part_of(game, all->sites[i], scoring->feature);
    gboolean graded = *tm_ruleset_option(game->rules, &option_values) != 0;
    for (int type = 0; type < N_TYPES; type++)
        if (counts[type] > 0)
            tm_sum_add(sum,
                       (TmTerm){tokens[type].name, counts[type], graded ? type + 1 : 1, "building.value"});
}

static void load_token(TmGame *game, const TmToken *token, guint type, TmVerdict *problems)
{
    Buildings *all = buildings_of(game);
    TmSiteId site = tm_token_site(game, token, &tokens[type], problems);
    const char *fault = all->count == MAX_BUILDINGS ? "too-many" : NULL;
    for (guint i = 0; i < all->count; i++)
        fault = all->sites[i] == site ? "twice" : fault;
    if (site && fault)
        tm_token_refuse(problems, fault, token->cell);
    else if (site)
        add_building(all, site, type);
}

static void load(TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    int each = EACH_TYPE / (int)game->rules->n_players;
    for (guint type = 0; type < N_TYPES; type++) {
        for (TmPlayer player = 0; player < game->rules->n_players; player++)
            buildings_of(game)->held[player][type] =
                (guint8)MAX(0, each - tm_position_setting(position, &settings_built[type], player));
    }
    for (guint i = 0; i < position->tokens->len; i++)
        for (guint type = 0; type < N_TYPES; type++)
            load_token(game, &g_array_index(position->tokens, TmToken, i), type, problems);
}

static void save(const TmGame *game, TmPosition *position)
{
    const Buildings *all = buildings_of(game);
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        for (guint type = 0; type < N_TYPES; type++)
            tm_position_add_setting(position, &settings_built[type], player,
                                    EACH_TYPE / (int)game->rules->n_players - all->held[player][type]);
    for (guint i = 0; i < all->count; i++) {
        TmToken token = {&tokens[all->types[i]], game->sites[all->sites[i]].cell,
                         .look = tokens[all->types[i]].name};
        g_array_append_val(position->tokens, token);
    }
}

static void add_counters(const TmGame *game, GArray *counters)
{
    for (guint type = 0; type < N_TYPES; type++)
        for (TmPlayer player = 0; player < game->rules->n_players; player++)
            tm_counters_add(counters, counter_names[type], player, buildings_of(game)->held[player][type]);
}

TM_DEFINE_SLICE_SIZE(Buildings)

const TmModule tm_module_little_buildings = {
    .name = "little-buildings",
    .options = (const TmOption *const[]){&option_values, NULL},
    .player_settings =
        (const TmOption *const[]){&settings_built[0], &settings_built[1], &settings_built[2], NULL},
    .tokens = (const TmTokenType *const[]){&tokens[0], &tokens[1], &tokens[2], NULL},
    .verbs = (const TmVerb *const[]){&verb_build, NULL},
    .slice_size = slice_size,
    .hooks = {.load = load,
              .save = save,
              .add_counters = add_counters,
              .offer_deployments = offer,
              .add_bonuses = add_bonuses},
};
