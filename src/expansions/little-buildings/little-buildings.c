/* Little Buildings: in place of a figure, a token on the new tile, which adds to every feature there. */
#include "engine/chits.h"
#include "engine/scoring.h"

#define N_TYPES 3
#define BUILDING(name)                                                   \
    {                                                                    \
        name, TM_COMPONENT_TOKEN, .on = TM_ON_TILE, .check = check_token \
    }
/* Six of each are shared out among the players. */
#define SUPPLY(plural)                                                                              \
    {                                                                                               \
        plural, .per_player = TRUE, .setting = {.name = plural "-built", .n_numbers = 1, .max = 6}, \
                .shares = {                                                                         \
                    6,                                                                              \
                    3,                                                                              \
                    2,                                                                              \
                    1,                                                                              \
                    1,                                                                              \
                    1                                                                               \
                }                                                                                   \
    }

static void check_token(const TmGame *game, const TmToken *token, TmVerdict *problems);

static const TmOption option_values = {.name = "little-buildings",
                                       .choices = (const char *const[]){"1", "1-2-3", NULL}};
static const TmComponent tokens[N_TYPES] = {BUILDING("shed"), BUILDING("house"), BUILDING("turret")};
static const TmComponent supplies[N_TYPES] = {SUPPLY("sheds"), SUPPLY("houses"), SUPPLY("turrets")};

static void check_token(const TmGame *game, const TmToken *token, TmVerdict *problems)
{
    for (guint type = 0; type < N_TYPES; type++)
        if (tm_site_chit(game, tm_board_find_site(game, token->cell), &tokens[type]))
            tm_token_refuse(problems, "twice", token->cell);
}

static gboolean may_build(const TmGame *game, guint type)
{
    return type < N_TYPES && tm_game_value(game, &supplies[type], game->state->active) > 0;
}

static void check_build(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    if (!may_build(game, action->value))
        tm_verdict_refuse(verdict, "building.supply", "", game->state->active);
}

static void apply_build(TmGame *game, const TmAction *action)
{
    tm_game_add_value(game, &supplies[action->value], game->state->active, -1);
    tm_chits_add(game, &tokens[action->value], tm_chit_on_tile(game->state->placed));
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

static void offer(const TmGame *game, TmActionList *list, gconstpointer data)
{
    for (guint type = 0; type < N_TYPES; type++)
        if (may_build(game, type))
            tm_action_list_add(list, &verb_build)->value = type;
}

static gboolean is_among(const GArray *sites, TmSiteId site)
{
    for (guint i = 0; i < sites->len; i++)
        if (g_array_index(sites, TmSiteId, i) == site)
            return TRUE;
    return FALSE;
}

static void add_bonuses(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    g_autoptr(GArray) domain = tm_feature_domain(game, scoring->feature);
    int counts[N_TYPES] = {0};
    for (guint type = 0; type < N_TYPES; type++)
        TM_FOREACH_CHIT (chit, game, &tokens[type])
            counts[type] += is_among(domain, chit->site);
    gboolean graded = *tm_ruleset_option(game->rules, &option_values) != 0;
    for (int type = 0; type < N_TYPES; type++)
        if (counts[type] > 0)
            tm_sum_add(sum,
                       (TmTerm){tokens[type].name, counts[type], graded ? type + 1 : 1, "building.value"});
}

static const TmModule module_buildings = {
    .name = "little-buildings",
    .options = (const TmOption *const[]){&option_values, NULL},
    .after = (const char *const[]){"values", NULL},
    .components = (const TmComponent *const[]){&supplies[0], &supplies[1], &supplies[2], &tokens[0],
                                               &tokens[1], &tokens[2], NULL},
    .verbs = (const TmVerb *const[]){&verb_build, NULL},
    .hooks = {.offer_deployments = offer, .add_bonuses = add_bonuses},
};

const TmModule *const tm_little_buildings_modules[] = {&module_buildings, NULL};
