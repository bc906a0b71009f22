#include "player/evaluation/outlook.h"

#include "engine/chits.h"
#include "engine/lookahead.h"
#include "engine/scoring.h"

/* Features beyond so many are overlooked. */
#define MAX_STAKES 4096
/* Well above the largest box that is sold. */
#define VAST_TILES 250

TmOutlook *tm_outlook_new(const TmGame *game)
{
    TmOutlook *outlook = g_new0(TmOutlook, 1);
    outlook->fillers = tm_fillers_new(game);
    outlook->n_players = game->rules->n_players;
    outlook->stakes = g_new0(TmStake, MIN(game->capacity.segments, MAX_STAKES) + 1);
    outlook->stake_of = g_new0(guint16, game->capacity.segments);
    outlook->holes = g_new0(TmHole, game->capacity.sites);
    outlook->quotes = g_new0(TmQuote, game->capacity.segments);
    outlook->has_final_rules = tm_ruleset_has_final_rules(game->rules);
    outlook->is_vast = game->state->n_tiles + game->state->pile_size > VAST_TILES;
    return outlook;
}

void tm_outlook_free(TmOutlook *outlook)
{
    tm_fillers_free(outlook->fillers);
    g_free(outlook->stakes);
    g_free(outlook->stake_of);
    g_free(outlook->holes);
    g_free(outlook->quotes);
    g_free(outlook);
}

static inline TmStakeKind kind_of(const TmTerrainRules *terrain)
{
    static const guint8 kinds[] = {
        [TM_SHAPE_FIELD] = TM_STAKE_FIELD,    [TM_SHAPE_PATH] = TM_STAKE_PATH,
        [TM_SHAPE_AREA] = TM_STAKE_AREA,      [TM_SHAPE_BUILDING] = TM_STAKE_BUILDING,
        [TM_SHAPE_LANDMARK] = TM_STAKE_OTHER, [TM_SHAPE_WALL] = TM_STAKE_OTHER};
    return terrain->closed_rule ? TM_STAKE_OTHER : kinds[terrain->terrain->shape];
}

/* Its index, made if need be. */
static inline guint16 add_stake(TmOutlook *outlook, const TmGame *game, TmSegmentId feature)
{
    guint16 *index = &outlook->stake_of[feature];
    if (!*index && outlook->n_stakes < MAX_STAKES) {
        *index = (guint16)++outlook->n_stakes;
        outlook->stakes[*index] =
            (TmStake){feature, (guint8)kind_of(&game->rules->terrains[game->segments[feature].terrain]),
                      .ends = {1, 1}, .fits = {1, 1}, .early = 1};
    }
    return *index;
}

guint tm_stakes_winners(const TmStake *first, const TmStake *second)
{
    int strengths[TM_MAX_PLAYERS];
    for (guint player = 0; player < TM_MAX_PLAYERS; player++)
        strengths[player] = first->strengths[player] + second->strengths[player];
    return tm_strongest(first->players | second->players, strengths);
}

static void add_figures(TmOutlook *outlook, const TmGame *game)
{
    TM_FOREACH_PIECE (piece, game) {
        guint index = add_stake(outlook, game, tm_feature_id(game, piece->segment));
        TmStake *stake = &outlook->stakes[index];
        if (piece->stance != TM_STANCE_STANDING || !index)
            continue;
        if (!tm_piece_type(game, piece)->follower) {
            stake->helpers[piece->player]++;
        } else {
            stake->followers[piece->player]++;
            stake->strengths[piece->player] += (gint16)tm_piece_strength(game, piece);
            stake->players |= TM_BIT(piece->player);
        }
    }
}

static void sum_for(const TmGame *game, TmSegmentId feature, TmPlayer player, gboolean completed, TmSum *sum)
{
    TmScoring scoring = {feature, .completed = completed, .final = !completed, .player = player};
    TM_FOREACH_HOOK (row, game->rules, plan_scoring)
        row->calls->plan_scoring(game, &scoring, row->data);
    tm_scoring_sum(game, &scoring, sum);
}

static float pay_for(const TmGame *game, TmSegmentId feature, TmPlayer player, gboolean completed)
{
    TmSum sum;
    sum_for(game, feature, player, completed, &sum);
    return (float)tm_sum_total(&sum);
}

static gboolean is_before_scoring(const TmGame *game)
{
    return game->state->placed && tm_game_current_step(game)->stage <= TM_STAGE_SCORE;
}

static void quote_stake(TmOutlook *outlook, const TmGame *game, TmStake *stake, TmPlayer holder)
{
    const TmBoardSegment *counts = &game->segments[stake->feature];
    TmQuote *quote = &outlook->quotes[stake->feature];
    guint64 key = 0;
    if (outlook->round % 2 && outlook->has_final_rules && stake->players && !stake->done) {
        gboolean is_touched = tm_feature_is_extended(game, stake->feature) ||
                              stake->kind == TM_STAKE_BUILDING ||
                              (stake->kind == TM_STAKE_FIELD && game->state->n_completed > 0);
        key = tm_hash_mix(outlook->round + (is_touched ? game->state->tiles_hash : 0),
                          (guint64)counts->open << 40 | (guint64)counts->followers << 24 |
                              (guint64)counts->extras << 8 | holder);
    }
    if (!key || quote->key != key) {
        float now = pay_for(game, stake->feature, holder, stake->done);
        gboolean is_final = stake->done || stake->kind == TM_STAKE_FIELD;
        *quote = (TmQuote){key, now, is_final ? now : pay_for(game, stake->feature, holder, TRUE)};
    }
    stake->now = quote->now;
    stake->completed = quote->completed;
}

static void value_stake(TmOutlook *outlook, const TmGame *game, TmStake *stake, TmPlayer claimer)
{
    stake->watched = stake->kind != TM_STAKE_OTHER;
    /* A landmark may pay at the end, though it cannot grow. */
    if (!stake->watched && (outlook->has_final_rules ||
                            !game->rules->terrains[game->segments[stake->feature].terrain].score_rule))
        return;
    stake->winners = (guint8)tm_stakes_winners(stake, &outlook->stakes[0]);
    stake->done = game->segments[stake->feature].open == 0;
    TmPlayer holder = stake->winners ? (TmPlayer)__builtin_ctz(stake->winners) : claimer;
    quote_stake(outlook, game, stake, holder);
    if (stake->done ? is_before_scoring(game) : !outlook->has_final_rules)
        TM_FOREACH_BIT (player, stake->winners)
            outlook->unpaid[player] +=
                player == holder ? stake->now : pay_for(game, stake->feature, (TmPlayer)player, stake->done);
}

/* Each hole takes one of the holder's draws, which the next cannot have. */
static inline void add_need(const TmOutlook *outlook, TmStake *stake, TmSiteId site, TmFillerCount count)
{
    const TmFillers *fillers = outlook->fillers;
    const TmFillChance *ends = tm_fillers_chance(fillers, count.end);
    const TmFillChance *fits = tm_fillers_chance(fillers, count.fit);
    for (guint more = 0; more < 2; more++) {
        float draws = (float)(fillers->draws + more);
        float spare = stake->n_holes == 0 ? 1 : MAX(draws - (float)stake->n_holes, 0) / MAX(draws, 1);
        stake->ends[more] *= ends->drawn[more] * spare;
        stake->fits[more] *= fits->drawn[more];
    }
    stake->early *= ends->early;
    stake->n_holes++;
    stake->n_living_holes += count.fit > 0;
    stake->n_fitting = count.fit;
    stake->n_ending = count.end;
    if (count.fit == 0)
        stake->dead_hole = site;
}

static void add_contest(TmOutlook *outlook, TmContest contest)
{
    for (TmContest *old = outlook->contests; old < outlook->contests + outlook->n_contests; old++) {
        if (old->first == contest.first && old->second == contest.second) {
            old->tiles = MAX(old->tiles, contest.tiles) + MIN(old->tiles, contest.tiles) / 2;
            return;
        }
    }
    if (outlook->n_contests < TM_MAX_CONTESTS)
        outlook->contests[outlook->n_contests++] = contest;
}

/* `ports` has one bit for each watched feature there. */
static void find_contests(TmOutlook *outlook, const TmGame *game, TmSiteId site, guint ports)
{
    const TmHole *hole = &outlook->holes[site];
    TM_FOREACH_BIT (a, ports) {
        TM_FOREACH_BIT (b, ports & (TM_BIT(a) - 1)) {
            guint16 first = MIN(hole->ports[a], hole->ports[b]);
            guint16 second = MAX(hole->ports[a], hole->ports[b]);
            const TmStake *one = &outlook->stakes[first];
            const TmStake *other = &outlook->stakes[second];
            if (game->segments[one->feature].terrain != game->segments[other->feature].terrain)
                continue;
            guint tiles = tm_fillers_count(outlook->fillers, hole->rim, TM_BIT(a) | TM_BIT(b)).join;
            if (tiles > 0)
                add_contest(outlook, (TmContest){first, second, tiles, site});
        }
    }
}

/* Returns a bit for each port that has a stake. */
static inline guint look_round(TmOutlook *outlook, const TmGame *game, TmSiteId site)
{
    TmHole *hole = &outlook->holes[site];
    guint sides = 0;
    guint ports = 0;
    *hole = (TmHole){0};
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        sides |= (guint)(game->sites[site].neighbors[side] != 0) << side;
    TM_FOREACH_BIT (side, sides) {
        const TmSite *beside = &game->sites[game->sites[site].neighbors[side]];
        const TmLayout *layout = &game->rules->layouts[beside->layout];
        const TmBoardSegment *segments = &game->segments[beside->first_segment];
        gsize back = tm_side_opposite(side);
        hole->rim |= tm_rim_edge(side, layout->edges[back]);
        if (layout->side_segments[back] != TM_NO_PART) {
            hole->ports[side] = add_stake(outlook, game, segments[layout->side_segments[back]].feature);
            ports |= (guint)(hole->ports[side] != 0) << side;
        }
        if (layout->field_sides & TM_BIT(back)) {
            guint port = TM_N_SIDES + 2 * side;
            hole->ports[port] = outlook->stake_of[segments[layout->fields[2 * back + 1]].feature];
            hole->ports[port + 1] = outlook->stake_of[segments[layout->fields[2 * back]].feature];
            ports |= ((guint)(hole->ports[port] != 0) | (guint)(hole->ports[port + 1] != 0) << 1) << port;
        }
    }
    return ports;
}

static inline void survey_hole(TmOutlook *outlook, const TmGame *game, TmSiteId site)
{
    const TmHole *hole = &outlook->holes[site];
    guint watched = 0;
    for (guint left = look_round(outlook, game, site); left;) {
        guint port = (guint)__builtin_ctz(left);
        guint same = 0;
        TM_FOREACH_BIT (other, left)
            same |= (guint)(hole->ports[other] == hole->ports[port]) << other;
        left &= ~same;
        TmStake *stake = &outlook->stakes[hole->ports[port]];
        watched |= (guint)stake->watched << port;
        if (port < TM_N_SIDES)
            add_need(outlook, stake, site, tm_fillers_count(outlook->fillers, hole->rim, same));
        else
            stake->n_holes++;
    }
    if (watched & (watched - 1))
        find_contests(outlook, game, site, watched);
}

static void survey_building(TmOutlook *outlook, const TmGame *game, TmStake *stake)
{
    for (guint i = 0; i < game->rules->terrains[game->segments[stake->feature].terrain].n_area; i++) {
        TmSiteId site = tm_board_find_site(game, tm_building_cell(game, stake->feature, i));
        if (tm_site_has_tile(game, site))
            continue;
        TmFillerCount count = tm_fillers_count(outlook->fillers, site ? outlook->holes[site].rim : 0, 0);
        add_need(outlook, stake, site, count);
    }
}

static void survey_field(TmOutlook *outlook, const TmGame *game, TmStake *field)
{
    float rate = (float)game->rules->terrains[TM_FIELD].unfinished.city;
    TM_FOREACH_SEGMENT (id, game, field->feature) {
        const TmBoardSegment *segment = &game->segments[id];
        TM_FOREACH_BIT (index, segment->borders) {
            TmStake *city = &outlook->stakes[outlook->stake_of[(segment - segment->index)[index].feature]];
            if (city->n_holes == 0 || city->seen_by == field->feature)
                continue;
            city->seen_by = field->feature;
            *(city->players ? &field->held_cities : &field->free_cities) += rate * city->ends[1];
        }
    }
}

/* Nobody holds it, so a rough value from the terrain's rates will do. */
static void value_gift(TmOutlook *outlook, const TmGame *game, TmStake *stake)
{
    const TmBoardSegment *counts = &game->segments[stake->feature];
    float value = (float)game->rules->terrains[counts->terrain].completed.tile * (float)(counts->size + 1) /
                  (float)MAX(outlook->fillers->pile_size, 1);
    stake->gift = (TmGift){stake->n_holes == 1 ? value * (float)stake->n_ending : 0,
                           value * (float)stake->n_fitting * stake->ends[1]};
    if (!stake->watched)
        outlook->gift = tm_gift_best(outlook->gift, stake->gift);
}

/* What the sets tell bots to count on. */
static void add_appraisals(const TmGame *game, int scores[TM_MAX_PLAYERS])
{
    TM_FOREACH_HOOK (row, game->rules, appraise)
        for (TmPlayer player = 0; game->state->pile_size > 0 && player < game->rules->n_players; player++)
            scores[player] += row->calls->appraise(game, player, row->data);
}

/* What the final scoring pays beside the stakes is taken to depend on what the players hold, and on the
 * figures that hold no stake. */
static void estimate_final_scores(TmOutlook *outlook, const TmGame *game, int scores[TM_MAX_PLAYERS])
{
    guint64 key = tm_hash_mix(game->state->n_chits, outlook->round);
    for (guint slot = 0; slot < game->rules->components->len; slot++) {
        const TmComponentUse *use = game->rules->components->pdata[slot];
        for (TmPlayer player = 0; use->component->per_player &&
                                  use->component->kind != TM_COMPONENT_COUNTER && player < outlook->n_players;
             player++)
            key = key * 31 + (guint)*tm_game_value_of(game, use, player);
    }
    key = tm_hash_mix(key, 0);
    TM_FOREACH_PIECE (piece, game)
        if (!tm_piece_is_follower(game, piece) ||
            !outlook->stakes[outlook->stake_of[tm_feature_id(game, piece->segment)]].watched)
            key += tm_hash_mix(piece->segment, (guint)piece->kind << 8 | piece->player);
    tm_game_scores(game, scores);
    for (const TmStake *stake = outlook->stakes + 1; stake <= outlook->stakes + outlook->n_watched; stake++)
        TM_FOREACH_BIT (player, stake->watched && !stake->done ? stake->winners : 0)
            scores[player] += (int)stake->now;
    TmEnding *ending = &outlook->endings[key % G_N_ELEMENTS(outlook->endings)];
    if (ending->key != key) {
        ending->key = key;
        tm_game_final_scores(game, ending->extra);
        add_appraisals(game, ending->extra);
        for (TmPlayer player = 0; player < outlook->n_players; player++)
            ending->extra[player] -= scores[player];
    }
    for (TmPlayer player = 0; player < outlook->n_players; player++)
        scores[player] += ending->extra[player];
}

static void survey_table(TmOutlook *outlook, const TmGame *game)
{
    int scores[TM_MAX_PLAYERS];
    if (outlook->has_final_rules && outlook->is_vast && outlook->round % 2) {
        estimate_final_scores(outlook, game, scores);
    } else {
        (outlook->has_final_rules ? tm_game_final_scores : tm_game_scores)(game, scores);
        add_appraisals(game, scores);
    }
    guint with_more = outlook->fillers->pile_size % outlook->n_players;
    for (guint seat = 0; seat < outlook->n_players; seat++) {
        TmPlayer player = tm_player_after(game, outlook->mover, seat);
        outlook->more[player] = seat < with_more;
        outlook->scores[player] = (float)scores[player];
        outlook->supply[player] = 0;
        for (TmFigureKind kind = 0; kind < game->rules->n_figures; kind++)
            outlook->supply[player] +=
                game->rules->figures[kind]->follower ? game->state->supply[player][kind] : 0;
    }
}

static void survey_board(TmOutlook *outlook, const TmGame *game, const TmClaims *claims)
{
    memset(outlook->unpaid, 0, sizeof outlook->unpaid);
    for (; outlook->n_stakes > 0; outlook->n_stakes--)
        outlook->stake_of[outlook->stakes[outlook->n_stakes].feature] = 0;
    outlook->n_contests = 0;
    add_figures(outlook, game);
    for (guint i = 0; claims && i < claims->count; i++)
        add_stake(outlook, game, tm_feature_id(game, claims->segments[i]));
    outlook->n_watched = outlook->n_stakes;
    TmStake *end = outlook->stakes + 1 + outlook->n_watched;
    for (TmStake *stake = outlook->stakes + 1; stake < end; stake++)
        value_stake(outlook, game, stake, claims ? claims->player : outlook->mover);

    TM_FOREACH_HOLE(site, game)
    survey_hole(outlook, game, site);
    for (TmStake *stake = outlook->stakes + 1; stake < end; stake++) {
        if (stake->kind == TM_STAKE_BUILDING)
            survey_building(outlook, game, stake);
        else if (stake->kind == TM_STAKE_FIELD)
            survey_field(outlook, game, stake);
    }
    outlook->gift = (TmGift){0};
    for (TmStake *stake = outlook->stakes + 1; stake <= outlook->stakes + outlook->n_stakes; stake++)
        if (!stake->players && stake->kind <= TM_STAKE_AREA && stake->n_holes > 0)
            value_gift(outlook, game, stake);
}

/* 0 if the stakes must be surveyed anyway. */
static guint64 describe_shape(const TmOutlook *outlook, const TmGame *game, const TmClaims *claims)
{
    if (outlook->round % 2 == 0 || !outlook->has_final_rules || (claims && claims->count > 0) ||
        (game->state->n_completed > 0 && is_before_scoring(game)))
        return 0;
    guint64 shape = tm_hash_mix(outlook->round + game->state->tiles_hash, game->state->pile_size);
    TM_FOREACH_PIECE (piece, game) {
        const TmBoardSegment *counts = tm_feature_of(game, piece->segment);
        shape = tm_hash_mix(shape + (guint64)counts->open,
                            (guint64)counts->feature << 32 | (guint)counts->extras << 24 |
                                (guint)piece->stance << 16 | (guint)piece->kind << 8 | piece->player);
    }
    return shape;
}

void tm_outlook_take(TmOutlook *outlook, const TmGame *game, const TmClaims *claims)
{
    guint64 shape = describe_shape(outlook, game, claims);
    tm_fillers_update(outlook->fillers, game);
    outlook->mover = game->state->placed ? tm_game_next_player(game) : game->state->active;
    if (!shape || shape != outlook->shape)
        survey_board(outlook, game, claims);
    survey_table(outlook, game);
    outlook->shape = shape;
    for (TmPlayer player = 0; player < outlook->n_players; player++)
        outlook->scores[player] += outlook->unpaid[player];
    TM_FOREACH_PIECE (piece, game)
        outlook->supply[piece->player] += piece->stance != TM_STANCE_STANDING;
}

gboolean tm_outlook_claim(TmOutlook *outlook, const TmGame *game, const TmClaims *claims, guint index,
                          TmTrialClaim *trial)
{
    TmPlayer player = claims->player;
    TmStake *stake = &outlook->stakes[outlook->stake_of[tm_feature_id(game, claims->segments[index])]];
    int strength =
        tm_piece_strength(game, &(TmPiece){claims->segments[index], player, .kind = claims->kinds[index]});
    if (!stake->watched || stake->players || strength <= 0)
        return FALSE;
    *trial = (TmTrialClaim){stake, player, outlook->scores[player]};
    stake->players = stake->winners = (guint8)TM_BIT(player);
    stake->followers[player] = 1;
    stake->strengths[player] = (gint16)strength;
    outlook->scores[player] += stake->now;
    outlook->supply[player]--;
    return TRUE;
}

void tm_outlook_unclaim(TmOutlook *outlook, const TmTrialClaim *trial)
{
    TmStake *stake = trial->stake;
    stake->players = stake->winners = stake->followers[trial->player] = 0;
    stake->strengths[trial->player] = 0;
    outlook->scores[trial->player] = trial->score;
    outlook->supply[trial->player]++;
}
