#include "player/evaluation/glance.h"

/* About what a follower's return is worth, early in a game. */
#define FOLLOWER_POINTS 4
#define EARLY_TILES 24

typedef struct {
    TmOutlook *outlook;
    const TmGame *game;
    const TmLayout *layout;
    TmSiteId site;
    TmPlayer player;
    gboolean armed;
    float time; /* From 1 early in the game to 0 at its end */
    float *terms;
} Glance;

/* A segment of the new tile, with the features that it meets. */
typedef struct {
    const TmStake *held; /* The first that somebody holds */
    int open, size;
} Joining;

/* 1 if the player alone is among them, -1 if only others are. */
static inline float side_of(const Glance *self, guint players)
{
    return (float)(players >> self->player & 1) - (float)((players & ~TM_BIT(self->player)) != 0);
}

/* What the player has riding on its completion. */
static inline float hanging_on(const Glance *self, const TmStake *stake)
{
    return side_of(self, stake->winners) * (stake->completed - stake->now + 1) +
           side_of(self, stake->players) * FOLLOWER_POINTS * self->time;
}

static inline void meet(const Glance *self, Joining *joining, const TmStake *stake, TmGlanceTerm merge)
{
    if (stake->players && joining->held && joining->held != stake)
        self->terms[merge] +=
            tm_stakes_join_gain(joining->held, stake, self->player, self->outlook->n_players);
    if (stake->players && !joining->held)
        joining->held = stake;
}

static void join_features(const Glance *self, Joining *joinings)
{
    const TmHole *hole = &self->outlook->holes[self->site];
    const TmLayout *layout = self->layout;
    for (guint i = 0; i < layout->n_segments; i++)
        joinings[i] = (Joining){NULL, layout->segments[i].open, 1};
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        if (!(hole->rim >> 8 * side & 0xFF))
            continue;
        self->terms[TM_GLANCE_NEIGHBORS]++;
        if (hole->ports[side] && layout->side_segments[side] != TM_NO_PART) {
            Joining *joining = &joinings[layout->side_segments[side]];
            const TmStake *stake = &self->outlook->stakes[hole->ports[side]];
            const TmBoardSegment *counts = &self->game->segments[stake->feature];
            gboolean again = FALSE;
            for (TmSide earlier = 0; earlier < side; earlier++)
                again |= hole->ports[earlier] == hole->ports[side];
            joining->open += (again ? 0 : counts->open) - 2;
            joining->size += again ? 0 : (int)counts->size;
            meet(self, joining, stake, TM_GLANCE_MERGE);
        }
        for (guint half = 2 * side; half < 2 * side + 2 && (layout->field_sides & TM_BIT(side)); half++)
            meet(self, &joinings[layout->fields[half]],
                 &self->outlook->stakes[hole->ports[TM_N_SIDES + half]], TM_GLANCE_FIELD_MERGE);
    }
}

static inline void keep_most(const Glance *self, TmGlanceTerm term, float value)
{
    self->terms[term] = MAX(self->terms[term], value);
}

static void see_closable(const Glance *self, const Joining *joining, guint index)
{
    const TmTerrainRules *terrain = &self->game->rules->terrains[self->layout->segments[index].terrain];
    const TmStake *held = joining->held;
    float rate = (float)terrain->completed.tile;
    if (held) {
        const TmBoardSegment *counts = &self->game->segments[held->feature];
        self->terms[TM_GLANCE_GROWTH] +=
            side_of(self, held->winners) * rate * (float)(joining->size - (int)counts->size);
        if (joining->open <= 0)
            self->terms[TM_GLANCE_COMPLETES] += hanging_on(self, held) * (1.3F - held->early);
        else
            self->terms[TM_GLANCE_OPENS] +=
                hanging_on(self, held) * (float)(joining->open - counts->open) / (float)joining->open;
    } else if (self->armed && joining->open <= 0) {
        keep_most(self, TM_GLANCE_QUICK_POINTS, rate * (float)joining->size);
    } else if (self->armed) {
        keep_most(self, TM_GLANCE_CLAIM, rate * (float)joining->size * 2 / (float)(1 + joining->open));
    }
}

static void see_field(const Glance *self, const Joining *joinings, guint index, gboolean meets_board)
{
    float cities = 0;
    TM_FOREACH_BIT (city, self->layout->segments[index].borders)
        cities += joinings[city].open <= 0 ? 1 : 0.3F * self->time;
    if (joinings[index].held)
        self->terms[TM_GLANCE_FIELD_CITY] += side_of(self, joinings[index].held->winners) * cities;
    else if (self->armed)
        keep_most(self, TM_GLANCE_FIELD_CLAIM, (cities + (float)meets_board) * (1.2F - self->time));
}

/* Whether the segment is the player's or could be, and what it would win a share of by joining `stake`. */
static inline float invasion(const Glance *self, const Joining *joining, const TmStake *stake)
{
    gboolean own = joining->held ? joining->held->winners == TM_BIT(self->player) : self->armed;
    return own && stake != joining->held && (stake->winners & ~TM_BIT(self->player)) ? tm_stake_promise(stake)
                                                                                     : 0;
}

/* The tile narrows what fits in the empty cell on that side, and may lead a feature up to another there. */
static void see_beyond(const Glance *self, const Joining *joinings, TmSide side, TmSiteId site)
{
    const TmHole *hole = &self->outlook->holes[site];
    const TmLayout *layout = self->layout;
    TmFillers *fillers = self->outlook->fillers;
    TmSide back = tm_side_opposite(side);
    TmRim rim = hole->rim | tm_rim_edge(back, layout->edges[side]);
    for (guint port = 0; port < TM_N_PORTS; port++) {
        const TmStake *stake = &self->outlook->stakes[hole->ports[port]];
        if (!stake->players)
            continue;
        if (port < TM_N_SIDES) {
            float before =
                tm_fillers_chance(fillers, tm_fillers_count(fillers, hole->rim, TM_BIT(port)).end)->early;
            float after = tm_fillers_chance(fillers, tm_fillers_count(fillers, rim, TM_BIT(port)).end)->early;
            self->terms[TM_GLANCE_BLOCKS] += (after - before) * hanging_on(self, stake);
            float gain = layout->edges[side] == self->game->segments[stake->feature].terrain
                             ? invasion(self, &joinings[layout->side_segments[side]], stake)
                             : 0;
            if (gain > 0)
                keep_most(
                    self, TM_GLANCE_INVADES,
                    gain * tm_fillers_chance(fillers,
                                             tm_fillers_count(fillers, rim, TM_BIT(port) | TM_BIT(back)).join)
                               ->early);
            continue;
        }
        for (guint half = 2 * side; half < 2 * side + 2 && (layout->field_sides & TM_BIT(side)); half++) {
            float gain = invasion(self, &joinings[layout->fields[half]], stake);
            guint own = TM_N_SIDES + 2 * back + (1 - half % 2);
            if (gain > self->terms[TM_GLANCE_FIELD_INVADES])
                keep_most(self, TM_GLANCE_FIELD_INVADES,
                          gain * tm_fillers_chance(
                                     fillers, tm_fillers_count(fillers, rim, TM_BIT(port) | TM_BIT(own)).join)
                                     ->early);
        }
    }
}

static void see_buildings(const Glance *self, TmCell cell)
{
    const TmOutlook *outlook = self->outlook;
    for (const TmStake *stake = outlook->stakes + 1; stake <= outlook->stakes + outlook->n_watched; stake++)
        if (stake->kind == TM_STAKE_BUILDING &&
            tm_sites_touch(self->game, self->site, self->game->segments[stake->feature].site))
            self->terms[TM_GLANCE_BUILDINGS] +=
                side_of(self, stake->winners) * (1 + 3 * self->time / (float)MAX(stake->n_holes, 1));
    for (int i = 0; i < 9 && self->armed && self->layout->building != TM_NO_PART; i++)
        self->terms[TM_GLANCE_OWN_BUILDING] += (float)tm_site_has_tile(
            self->game, tm_board_find_site(self->game, tm_cell_offset(cell, i % 3 - 1, i / 3 - 1)));
}

void tm_glance_terms(TmOutlook *outlook, const TmGame *game, const TmAction *placement,
                     float terms[TM_N_GLANCE_TERMS])
{
    TmCell cell = placement->target.spot.cell;
    TmPlayer player = game->state->active;
    Glance self = {outlook,
                   game,
                   &game->rules->layouts[tm_layout_index(game->state->hand, placement->value)],
                   tm_board_find_site(game, cell),
                   player,
                   outlook->supply[player] > 0,
                   (float)MIN(game->state->pile_size, EARLY_TILES) / EARLY_TILES,
                   terms};
    Joining joinings[TM_MAX_SEGMENTS];
    memset(terms, 0, TM_N_GLANCE_TERMS * sizeof *terms);
    join_features(&self, joinings);
    guint fields_met = 0;
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        if (game->sites[self.site].neighbors[side]) {
            if (self.layout->field_sides & TM_BIT(side))
                fields_met |=
                    TM_BIT(self.layout->fields[2 * (gsize)side]) | TM_BIT(self.layout->fields[2 * side + 1]);
            continue;
        }
        TmSiteId beyond = tm_board_find_site(game, tm_cell_neighbor(cell, side));
        if (beyond)
            see_beyond(&self, joinings, side, beyond);
    }
    TM_FOREACH_BIT (index, self.layout->claimable) {
        if (self.layout->closable & TM_BIT(index))
            see_closable(&self, &joinings[index], index);
        else if (self.layout->segments[index].terrain == TM_FIELD)
            see_field(&self, joinings, index, (fields_met & TM_BIT(index)) != 0);
    }
    see_buildings(&self, cell);
}

float tm_glance(TmOutlook *outlook, const TmGame *game, const TmAction *placement, const TmWeights *weights)
{
    float terms[TM_N_GLANCE_TERMS];
    float sum = 0;
    tm_glance_terms(outlook, game, placement, terms);
    for (guint term = 0; term < TM_N_GLANCE_TERMS; term++)
        sum += weights->glance[term] * terms[term];
    return sum;
}
