/* What a siege does beyond lowering the city's value, which its tile set declares: fields count the city
 * twice, and its knights may escape through a monastery. */
#include "engine/removal.h"
#include "engine/scoring.h"
#include "expansions/bridges-castles/bridges-castles.h"

#define SYMBOL "siege"

static const TmOption option_escape = {.name = "escape",
                                       .choices = (const char *const[]){"siege-tile", "any-tile", NULL}};

static const TmOption option_fields = {.name = "besieged-fields",
                                       .choices = (const char *const[]){"twice", "base-rate", NULL}};

static gboolean is_besieged(const TmGame *game, TmSegmentId city)
{
    return game->segments[city].terrain == TM_CITY && tm_feature_count_symbol(game, city, SYMBOL) > 0 &&
           !tm_segment_is_castle(game, city);
}

static void count_again(const TmGame *game, TmSegmentId feature, TmSum *sum, int rate)
{
    int besieged = (int)tm_field_count_cities_that(game, feature, is_besieged);
    if (besieged > 0)
        tm_sum_add(sum, (TmTerm){"besieged-city", besieged, rate, "siege.double"});
}

static void add_terms(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    if (game->segments[scoring->feature].terrain == TM_FIELD && sum->n_terms > 0 &&
        !*tm_ruleset_option(game->rules, &option_fields))
        count_again(game, scoring->feature, sum, sum->terms[0].rate);
}

/* No pig raises the rate of a bonus. */
static void add_bonuses(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    const TmRates *rates = scoring->rates ? scoring->rates : &game->rules->terrains[TM_FIELD].unfinished;
    if (game->segments[scoring->feature].terrain == TM_FIELD &&
        *tm_ruleset_option(game->rules, &option_fields))
        count_again(game, scoring->feature, sum, rates->city);
}

static const TmModule module_siege = {
    .name = "siege",
    .after = (const char *const[]){"dragon", NULL},
    .symbols = (const char *const[]){SYMBOL, NULL},
    .options = (const TmOption *const[]){&option_fields, NULL},
    .hooks = {.add_terms = add_terms, .add_bonuses = add_bonuses},
};

static gboolean is_near_monastery(const TmGame *game, TmSiteId site)
{
    TmSiteId sites[TM_N_AROUND + 1] = {site};
    for (guint i = 1 + tm_site_tiles_around(game, site, sites + 1); i-- > 0;)
        if (tm_tile_segments_of(tm_site_layout(game, sites[i])->tile, &tm_terrain_monastery))
            return TRUE;
    return FALSE;
}

static gboolean can_escape(const TmGame *game, const TmPiece *piece)
{
    if (piece->player != game->state->active || !tm_piece_is_exposed_follower(game, piece) ||
        !is_besieged(game, piece->segment))
        return FALSE;
    gboolean from_any_tile = *tm_ruleset_option(game->rules, &option_escape) != 0;
    TM_FOREACH_SEGMENT (id, game, piece->segment)
        if ((from_any_tile || tm_symbols_count(&tm_segment_type(game, id)->symbols, SYMBOL) > 0) &&
            is_near_monastery(game, game->segments[id].site))
            return TRUE;
    return FALSE;
}

static const TmRemoval removal = {"siege.escape", can_escape};

static void check(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    tm_removal_check(&removal, game, action, verdict);
}

static void apply(TmGame *game, const TmAction *action)
{
    tm_removal_apply(&removal, game, action);
}

static const TmVerb verb_escape = {
    .name = "escape", .params = {TM_REMOVAL_PARAM}, .check = check, .apply = apply};

static gboolean waits(TmGame *game)
{
    return !tm_game_turn_goes_on(game) && tm_removal_is_possible(&removal, game);
}

static void offer(const TmGame *game, TmActionList *list)
{
    tm_action_list_add(list, &tm_verb_pass);
    tm_removal_offer(&removal, game, &verb_escape, list);
}

static const TmTurnStep step_escape = {"escape",       TM_STAGE_AFTER_SCORING,
                                       {&verb_escape}, .waits = waits,
                                       .offer = offer, .decline = tm_turn_step_decline_by_pass};

static const TmModule module_escape = {
    .name = "escape",
    .after = (const char *const[]){"turn-end", NULL},
    .options = (const TmOption *const[]){&option_escape, NULL},
    .verbs = (const TmVerb *const[]){&verb_escape, NULL},
    .steps = (const TmTurnStep *const[]){&step_escape, NULL},
};

const TmModule *const tm_siege_modules[] = {&module_siege, &module_escape, NULL};
