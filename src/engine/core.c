/* The base game as a module: its terrains, its follower, its options and the steps of its turn. */
#include "engine/board.h"
#include "engine/turn.h"

static const TmOption option_small_city = {.name = "small-city",
                                           .choices = (const char *const[]){"4", "2", NULL}};
static const TmOption option_farmers = {.name = "farmers", .choices = TM_YES_OR_NO};

static const TmTerrainRules terrains[] = {
    [TM_FIELD] = {&tm_terrain_field, "score.field", .completed = {.city = 3}, .unfinished = {.city = 3}},
    [TM_ROAD] = {&tm_terrain_road, "score.road", .completed = {.tile = 1}, .unfinished = {.tile = 1}},
    [TM_CITY] = {&tm_terrain_city, "score.city", .symbol = "pennant", .completed = {.tile = 2, .symbol = 2},
                 .unfinished = {.tile = 1, .symbol = 1}},
    [TM_MONASTERY] = {&tm_terrain_monastery, "score.monastery", .completed = {.tile = 1, .neighbor = 1},
                      .unfinished = {.tile = 1, .neighbor = 1}},
    [TM_WALL] = {&tm_terrain_wall, .closed_rule = "deploy.terrain"},
};

static const TmFigureType follower = {
    .name = "follower",
    .count = TM_FIGURE_COUNT("followers", 7),
    .follower = TRUE,
    .strength = 1,
};

void tm_ruleset_add_core_terrains(TmRuleset *rules)
{
    for (; rules->n_terrains < G_N_ELEMENTS(terrains); rules->n_terrains++)
        rules->terrains[rules->n_terrains] = terrains[rules->n_terrains];
    if (*tm_ruleset_option(rules, &option_farmers) != 0)
        rules->terrains[TM_FIELD].closed_rule = "deploy.no-farmers";
}

static void halve_small_city(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    if (!scoring->completed || game->segments[scoring->feature].terrain != TM_CITY ||
        *tm_ruleset_option(game->rules, &option_small_city) == 0 ||
        tm_feature_count_tiles(game, scoring->feature) != 2)
        return;
    for (guint i = 0; i < sum->n_terms; i++) {
        sum->terms[i].rate = 1;
        sum->terms[i].rule = "score.small-city";
    }
}

const TmModule tm_module_core = {
    .symbols = (const char *const[]){"pennant", NULL},
    .options = (const TmOption *const[]){&option_small_city, &option_farmers, NULL},
    .figures = (const TmFigureType *const[]){&follower, NULL},
    .verbs = (const TmVerb *const[]){&tm_verb_place, &tm_verb_discard, &tm_verb_deploy, &tm_verb_score,
                                     &tm_verb_end_turn, NULL},
    .steps = (const TmTurnStep *const[]){&tm_turn_step_begin, &tm_turn_step_draw, &tm_turn_step_place,
                                         &tm_turn_step_deploy, &tm_turn_step_score, &tm_turn_step_pay,
                                         &tm_turn_step_end, &tm_turn_steps_final[0], &tm_turn_steps_final[1],
                                         &tm_turn_steps_final[2], &tm_turn_steps_final[3], &tm_turn_step_over,
                                         NULL},
    .hooks = {.adjust_rates = halve_small_city, .sight = tm_module_sees_features},
};
