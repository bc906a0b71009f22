#include "player/solver/forecast.h"

#include "engine/pieces.h"

#include <string.h>

/* A bit for each city of the board that has been met, and above those one for each segment of the new tile.
 */
typedef guint64 CitySet;
#define BOARD_CITIES (64 - TM_MAX_SEGMENTS)

/* Each player's followers, in a field of bits. */
typedef guint64 Strengths;
#define STRENGTH_BITS 10

/* Each side of a tile meets at most two fields and a path. */
#define MAX_MET (3 * TM_N_SIDES)

/* All that decides what a feature pays, and to whom. */
typedef struct {
    Strengths strengths;
    CitySet cities; /* Those that a field borders; or the city itself */
    int tiles, symbols, open;
    TmTerrainKind terrain;
} Stake;

/* A feature of the board. It is looked at only when it is needed. */
typedef struct {
    guint32 known, named; /* The rounds in which `stake` was worked out, and in which a city got its bit */
    Stake stake;
    int value;
    guint winners;
} Entry;

struct TmForecast {
    const TmGame *game;
    guint32 round;
    Entry *entries;                  /* By feature */
    TmSegmentId *fields, *buildings; /* Those that are claimed */
    guint n_fields, n_buildings, n_cities;
    CitySet completed;
    int scores[TM_MAX_PLAYERS];
};

/* A placement: the segments of the new tile, in groups that the features it meets have joined. */
typedef struct {
    const TmLayout *layout;
    TmCell cell;
    guint8 leaders[TM_MAX_SEGMENTS]; /* The segment that stands for each one's group */
    guint8 n_features[TM_MAX_SEGMENTS];
    Stake groups[TM_MAX_SEGMENTS];
    TmSegmentId met[MAX_MET];
    guint8 met_by[MAX_MET];
    guint n_met;
    CitySet closed[TM_MAX_SEGMENTS]; /* The parts of each city that it completes */
    guint n_closed;
} Joining;

static gboolean has_a_say(const TmModule *module)
{
    static const TmHooks none;
    return module->prepare || module->steps || module->verbs || module->figures || module->components ||
           memcmp(&module->hooks, &none, sizeof none) != 0;
}

/* The core's one hook does nothing while its options are at their defaults, but for `farmers`. */
static gboolean is_plain(const TmRuleset *rules)
{
    for (guint i = 0; i < rules->n_modules; i++)
        if (rules->modules[i].module != &tm_module_core && has_a_say(rules->modules[i].module))
            return FALSE;
    for (const TmOption *const *option = tm_module_core.options; *option; option++)
        if (*tm_ruleset_option(rules, *option) != 0 && !g_str_equal((*option)->name, "farmers"))
            return FALSE;
    for (TmTileKind kind = 0; kind < rules->tiles->len; kind++)
        if (rules->layouts[tm_layout_index(kind, 0)].walls)
            return FALSE;
    return rules->n_figures == 1 && rules->most_parts == 1 && !rules->wide_terrains;
}

TmForecast *tm_forecast_new(const TmGame *game)
{
    if (!is_plain(game->rules) || game->capacity.pieces >= TM_BIT(STRENGTH_BITS))
        return NULL;
    TmForecast *forecast = g_new0(TmForecast, 1);
    forecast->entries = g_new0(Entry, game->capacity.segments);
    forecast->fields = g_new(TmSegmentId, game->capacity.pieces);
    forecast->buildings = g_new(TmSegmentId, game->capacity.pieces);
    return forecast;
}

void tm_forecast_free(TmForecast *forecast)
{
    g_free(forecast->entries);
    g_free(forecast->fields);
    g_free(forecast->buildings);
    g_free(forecast);
}

static inline gboolean is_building(const TmGame *game, TmTerrainKind terrain)
{
    return game->rules->terrains[terrain].terrain->shape == TM_SHAPE_BUILDING;
}

static inline int count_symbols(const TmGame *game, TmTerrainKind terrain, const TmSegment *segment)
{
    const char *symbol = game->rules->terrains[terrain].symbol;
    return symbol && segment->symbols.count > 0 ? (int)tm_symbols_count(&segment->symbols, symbol) : 0;
}

static inline int count_closed(const Joining *joining, CitySet cities)
{
    int count = 0;
    for (guint i = 0; i < joining->n_closed; i++)
        count += (cities & joining->closed[i]) != 0;
    return count;
}

static inline int value_of(const TmForecast *forecast, const Stake *stake, int newly_closed)
{
    const TmTerrainRules *terrain = &forecast->game->rules->terrains[stake->terrain];
    const TmRates *rates = stake->open == 0 ? &terrain->completed : &terrain->unfinished;
    if (stake->terrain == TM_FIELD)
        return rates->city * (__builtin_popcountll(stake->cities & forecast->completed) + newly_closed);
    return rates->tile * stake->tiles + rates->symbol * stake->symbols +
           rates->neighbor * (TM_N_AROUND - stake->open);
}

static inline guint find_winners(Strengths strengths)
{
    guint winners = 0;
    guint greatest = 1;
    for (guint player = 0; strengths; player++, strengths >>= STRENGTH_BITS) {
        guint strength = strengths & (TM_BIT(STRENGTH_BITS) - 1);
        if (strength > greatest) {
            greatest = strength;
            winners = 0;
        }
        winners |= (guint)(strength == greatest) << player;
    }
    return winners;
}

static inline void pay(int *scores, guint winners, int points)
{
    TM_FOREACH_BIT (player, winners)
        scores[player] += points;
}

static inline CitySet name_city(TmForecast *forecast, TmSegmentId city)
{
    Entry *entry = &forecast->entries[city];
    if (entry->named != forecast->round) {
        entry->named = forecast->round;
        entry->stake.cities = (CitySet)1 << forecast->n_cities++ % BOARD_CITIES;
        if (forecast->game->segments[city].open == 0)
            forecast->completed |= entry->stake.cities;
    }
    return entry->stake.cities;
}

static Stake survey(TmForecast *forecast, TmSegmentId feature)
{
    const TmGame *game = forecast->game;
    const TmBoardSegment *segments = game->segments;
    Stake stake = {.open = segments[feature].open, .terrain = segments[feature].terrain};
    if (stake.terrain == TM_FIELD) {
        TM_FOREACH_SEGMENT (id, game, feature)
            TM_FOREACH_BIT (index, segments[id].borders)
                stake.cities |= name_city(forecast, segments[id - segments[id].index + index].feature);
        return stake;
    }
    if (stake.terrain == TM_CITY)
        stake.cities = name_city(forecast, feature);
    TM_FOREACH_SEGMENT (id, game, feature) {
        stake.tiles += !tm_segment_repeats_tile(game, id);
        stake.symbols += count_symbols(game, stake.terrain, tm_segment_type(game, id));
    }
    return stake;
}

static inline Entry *look_up(TmForecast *forecast, TmSegmentId feature)
{
    Entry *entry = &forecast->entries[feature];
    if (entry->known != forecast->round) {
        entry->known = forecast->round;
        entry->stake = survey(forecast, feature);
        entry->winners = 0;
    }
    return entry;
}

static void settle_claimed(TmForecast *forecast, TmSegmentId feature)
{
    Entry *entry = &forecast->entries[feature];
    entry->winners = find_winners(entry->stake.strengths);
    entry->value = value_of(forecast, &entry->stake, 0);
    pay(forecast->scores, entry->winners, entry->value);
    if (entry->stake.terrain == TM_FIELD)
        forecast->fields[forecast->n_fields++] = feature;
    else if (is_building(forecast->game, entry->stake.terrain))
        forecast->buildings[forecast->n_buildings++] = feature;
}

void tm_forecast_begin(TmForecast *forecast, const TmGame *game)
{
    if (G_UNLIKELY(++forecast->round == 0)) {
        memset(forecast->entries, 0, game->capacity.segments * sizeof(Entry));
        forecast->round = 1;
    }
    forecast->game = game;
    forecast->n_fields = forecast->n_buildings = forecast->n_cities = 0;
    forecast->completed = 0;
    memcpy(forecast->scores, game->state->scores, sizeof forecast->scores);
    TM_FOREACH_PIECE (piece, game)
        look_up(forecast, tm_feature_id(game, piece->segment))->stake.strengths +=
            (Strengths)1 << piece->player * STRENGTH_BITS;
    TM_FOREACH_PIECE (piece, game)
        if (!forecast->entries[tm_feature_id(game, piece->segment)].winners)
            settle_claimed(forecast, tm_feature_id(game, piece->segment));
}

static inline void add_stake(Stake *whole, const Stake *part)
{
    whole->strengths += part->strengths;
    whole->cities |= part->cities;
    whole->tiles += part->tiles;
    whole->symbols += part->symbols;
    whole->open += part->open;
}

static void join_groups(Joining *joining, guint kept, guint gone)
{
    add_stake(&joining->groups[kept], &joining->groups[gone]);
    joining->groups[kept].tiles--;
    joining->n_features[kept] += joining->n_features[gone];
    for (guint i = 0; i < joining->layout->n_segments; i++)
        if (joining->leaders[i] == gone)
            joining->leaders[i] = (guint8)kept;
}

/* Joins a segment of the new tile to one of the board, whose feature no longer pays by itself. */
static inline void meet(TmForecast *forecast, Joining *joining, guint index, TmSegmentId other, int *scores)
{
    TmSegmentId feature = tm_feature_id(forecast->game, other);
    guint leader = joining->leaders[index];
    for (guint i = 0; i < joining->n_met; i++) {
        if (joining->met[i] != feature)
            continue;
        if (joining->leaders[joining->met_by[i]] != leader)
            join_groups(joining, leader, joining->leaders[joining->met_by[i]]);
        return;
    }
    const Entry *entry = look_up(forecast, feature);
    joining->met[joining->n_met] = feature;
    joining->met_by[joining->n_met++] = (guint8)index;
    joining->n_features[leader]++;
    add_stake(&joining->groups[leader], &entry->stake);
    pay(scores, entry->winners, -entry->value);
}

static inline void meet_side(TmForecast *forecast, Joining *joining, TmSide side, TmSiteId site, int *scores)
{
    const TmLayout *layout = joining->layout;
    const TmLayout *other = tm_site_layout(forecast->game, site);
    TmSegmentId theirs = forecast->game->sites[site].first_segment;
    gsize back = tm_side_opposite(side);
    guint index = layout->side_segments[side];
    if (index != TM_NO_PART) {
        meet(forecast, joining, index, theirs + other->side_segments[back], scores);
        joining->groups[joining->leaders[index]].open -= 2;
    }
    if (layout->field_sides & TM_BIT(side)) {
        meet(forecast, joining, layout->fields[2 * (gsize)side], theirs + other->fields[2 * back + 1],
             scores);
        meet(forecast, joining, layout->fields[2 * (gsize)side + 1], theirs + other->fields[2 * back],
             scores);
    }
}

static inline void start_groups(const TmGame *game, Joining *joining)
{
    const TmLayout *layout = joining->layout;
    joining->n_met = joining->n_closed = 0;
    for (guint i = 0; i < layout->n_segments; i++) {
        const TmBoardSegment *segment = &layout->segments[i];
        CitySet cities = segment->terrain == TM_CITY ? TM_BIT(i) : segment->borders;
        joining->leaders[i] = (guint8)i;
        joining->n_features[i] = 0;
        joining->groups[i] =
            (Stake){.cities = cities << BOARD_CITIES,
                    .tiles = 1,
                    .symbols = count_symbols(game, segment->terrain, &layout->tile->segments[i]),
                    .open = segment->open,
                    .terrain = segment->terrain};
    }
}

/* Features that are joined may have had tiles in common. */
static int recount_tiles(const TmGame *game, const Joining *joining, guint leader)
{
    guint32 stamp = tm_game_new_stamp(game);
    int tiles = 1;
    for (guint i = 0; i < joining->n_met; i++) {
        if (joining->leaders[joining->met_by[i]] != leader)
            continue;
        TM_FOREACH_SEGMENT (id, game, joining->met[i]) {
            guint32 *seen = &game->scratch->site_stamps[game->segments[id].site];
            tiles += *seen != stamp;
            *seen = stamp;
        }
    }
    return tiles;
}

static int count_tiles_around(const TmGame *game, TmCell cell)
{
    int count = 0;
    for (int south = -1; south <= 1; south++)
        for (int east = -1; east <= 1; east++)
            count += tm_site_has_tile(game, tm_board_find_site(game, tm_cell_offset(cell, east, south)));
    return count;
}

static inline void finish_groups(const TmGame *game, Joining *joining, gboolean can_deploy)
{
    TM_FOREACH_BIT (index, joining->layout->closable) {
        Stake *group = &joining->groups[index];
        if (joining->leaders[index] != index)
            continue;
        if (joining->n_features[index] > 1)
            group->tiles = recount_tiles(game, joining, index);
        if (group->terrain == TM_CITY && group->open == 0)
            joining->closed[joining->n_closed++] = group->cities;
    }
    if (joining->layout->building != TM_NO_PART && can_deploy)
        joining->groups[joining->layout->building].open -= count_tiles_around(game, joining->cell);
}

static inline void pay_groups(const TmForecast *forecast, const Joining *joining, gboolean can_deploy,
                              int *scores)
{
    int best_claim = 0;
    TM_FOREACH_BIT (index, joining->layout->claimable) {
        const Stake *group = &joining->groups[index];
        if (joining->leaders[index] != index || !(group->strengths || can_deploy))
            continue;
        int value = value_of(forecast, group, count_closed(joining, group->cities));
        if (group->strengths)
            pay(scores, find_winners(group->strengths), value);
        else
            best_claim = MAX(best_claim, value);
    }
    scores[forecast->game->state->active] += best_claim;
}

static gboolean has_met(const Joining *joining, TmSegmentId feature)
{
    for (guint i = 0; i < joining->n_met; i++)
        if (joining->met[i] == feature)
            return TRUE;
    return FALSE;
}

/* Fields and buildings gain from a tile that does not join them. */
static inline void pay_onlookers(const TmForecast *forecast, const Joining *joining, int *scores)
{
    for (guint i = 0; joining->n_closed > 0 && i < forecast->n_fields; i++) {
        const Entry *field = &forecast->entries[forecast->fields[i]];
        if (!has_met(joining, forecast->fields[i]))
            pay(scores, field->winners,
                value_of(forecast, &field->stake, count_closed(joining, field->stake.cities)) - field->value);
    }
    for (guint i = 0; i < forecast->n_buildings; i++) {
        TmCell home = tm_segment_site(forecast->game, forecast->buildings[i])->cell;
        if (ABS(home.x - joining->cell.x) > 1 || ABS(home.y - joining->cell.y) > 1)
            continue;
        const Entry *building = &forecast->entries[forecast->buildings[i]];
        Stake stake = building->stake;
        stake.open--;
        pay(scores, building->winners, value_of(forecast, &stake, 0) - building->value);
    }
}

gboolean tm_forecast_placement(TmForecast *forecast, const TmAction *placement, int scores[TM_MAX_PLAYERS])
{
    const TmGame *game = forecast->game;
    Joining joining;
    joining.layout = &game->rules->layouts[tm_layout_index(game->state->hand, placement->value)];
    joining.cell = placement->target.spot.cell;
    memcpy(scores, forecast->scores, sizeof forecast->scores);

    start_groups(game, &joining);
    const TmSite *site = &game->sites[tm_board_find_site(game, joining.cell)];
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        if (site->neighbors[side])
            meet_side(forecast, &joining, side, site->neighbors[side], scores);
    gboolean can_deploy = game->state->supply[game->state->active][TM_FOLLOWER] > 0;
    finish_groups(game, &joining, can_deploy);
    pay_groups(forecast, &joining, can_deploy, scores);
    pay_onlookers(forecast, &joining, scores);
    return forecast->n_cities <= BOARD_CITIES;
}
