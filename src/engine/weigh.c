/* A rough weighing of positions. All points come from the rules; only the odds are guessed here. */
#include "engine/lookahead.h"
#include "engine/scoring.h"

#define ENOUGH_TURNS 12.0 /* With so many left, a player is in no hurry */
#define LAST_FOLLOWER 7.0 /* Points for the only one in a supply; each further one is worth less */
#define FIELD_GROWTH 2.0  /* Points that a field may yet gain */
#define GROWTH_PER_OPENING 0.4
#define ODDS_PER_EDGE 0.72 /* That it is closed in time */
#define ODDS_PER_CELL 0.93 /* Likewise, round a building */

/* From 1 early in the game to 0 at its end. */
static double time_left(const TmGame *game)
{
    return MIN(1.0, game->state->pile_size / (ENOUGH_TURNS * game->rules->n_players));
}

static guint count_spare_followers(const TmGame *game, TmPlayer player)
{
    guint count = 0;
    for (TmFigureKind kind = 0; kind < game->rules->n_figures; kind++)
        if (game->rules->figures[kind]->follower)
            count += game->state->supply[player][kind];
    return count;
}

static double weigh_follower(guint others_in_supply)
{
    return LAST_FOLLOWER / (1 + others_in_supply);
}

static int pay_for(const TmGame *game, TmSegmentId feature, TmPlayer player, gboolean completed)
{
    TmSum sum;
    TmScoring scoring = {feature, .completed = completed, .final = !completed, .player = player};
    tm_scoring_sum(game, &scoring, &sum);
    return tm_sum_total(&sum);
}

static gboolean is_building(const TmGame *game, TmSegmentId feature)
{
    return game->rules->terrains[game->segments[feature].terrain].terrain->shape == TM_SHAPE_BUILDING;
}

static double odds_of_completing(const TmGame *game, TmSegmentId feature)
{
    const TmBoardSegment *counts = &game->segments[feature];
    if (counts->terrain == TM_FIELD)
        return 0;
    double each = is_building(game, feature) ? ODDS_PER_CELL : ODDS_PER_EDGE;
    double odds = counts->open > 0 ? time_left(game) : 1;
    for (int i = 0; i < counts->open; i++)
        odds *= each;
    return odds;
}

/* What the feature's winner may expect beyond what the final scoring would pay now. */
static double weigh_promise(const TmGame *game, TmSegmentId feature, TmPlayer player)
{
    const TmBoardSegment *counts = &game->segments[feature];
    if (counts->terrain == TM_FIELD)
        return FIELD_GROWTH * time_left(game);
    int rise = pay_for(game, feature, player, TRUE) - pay_for(game, feature, player, FALSE);
    double growth = is_building(game, feature) ? 0 : GROWTH_PER_OPENING * MIN(counts->open, 2);
    return odds_of_completing(game, feature) * rise + growth * time_left(game);
}

static void add_promise(const TmGame *game, TmSegmentId feature, double worth[TM_MAX_PLAYERS])
{
    int strengths[TM_MAX_PLAYERS];
    guint players = tm_feature_strengths(game, feature, strengths);
    int greatest = 1;
    TM_FOREACH_BIT (player, players)
        greatest = MAX(greatest, strengths[player]);
    TM_FOREACH_BIT (player, players)
        if (strengths[player] == greatest)
            worth[player] += weigh_promise(game, feature, (TmPlayer)player);
}

static gboolean is_first_on_feature(const TmGame *game, const TmPiece *piece)
{
    for (const TmPiece *earlier = game->pieces; earlier < piece; earlier++)
        if (tm_piece_is_on(game, earlier, tm_feature_id(game, piece->segment)))
            return FALSE;
    return TRUE;
}

void tm_game_weigh(TmGame *game, double worth[TM_MAX_PLAYERS])
{
    double follower[TM_MAX_PLAYERS] = {0};
    for (TmPlayer player = 0; player < game->rules->n_players; player++) {
        guint spare = count_spare_followers(game, player);
        worth[player] = 0;
        for (guint i = 0; i < spare; i++)
            worth[player] += weigh_follower(i) * time_left(game);
        follower[player] = weigh_follower(spare) * time_left(game);
    }
    TM_FOREACH_PIECE (piece, game) {
        TmSegmentId feature = tm_feature_id(game, piece->segment);
        worth[piece->player] += follower[piece->player] * odds_of_completing(game, feature);
        if (is_first_on_feature(game, piece))
            add_promise(game, feature, worth);
    }
    tm_game_cut_short(game);
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        worth[player] += game->state->scores[player];
}

double tm_game_weigh_claim(const TmGame *game)
{
    TmPlayer player = game->state->active;
    guint spare = count_spare_followers(game, player);
    if (spare == 0)
        return 0;
    double cost = weigh_follower(spare - 1) * time_left(game);
    double best = 0;
    TM_FOREACH_BIT (index, tm_site_layout(game, game->state->placed)->claimable) {
        TmArrival arrival = {TM_ARRIVAL_DEPLOY, tm_site_segment(game, game->state->placed, index), player,
                             TM_FOLLOWER};
        TmSegmentId feature = tm_feature_id(game, arrival.segment);
        if (game->segments[feature].followers > 0 || !tm_rules_admit(game, &arrival, NULL))
            continue;
        double gain = pay_for(game, feature, player, FALSE) + weigh_promise(game, feature, player) -
                      cost * (1 - odds_of_completing(game, feature));
        best = MAX(best, gain);
    }
    return best;
}

gboolean tm_game_cell_is_contested(const TmGame *game, TmCell cell)
{
    const TmSite *site = &game->sites[tm_board_find_site(game, cell)];
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        TmSiteId other = site->neighbors[side];
        guint index = tm_site_layout(game, other)->side_segments[tm_side_opposite(side)];
        if (tm_site_has_tile(game, other) && index != TM_NO_PART &&
            tm_feature_of(game, tm_site_segment(game, other, index))->followers > 0)
            return TRUE;
    }
    TM_FOREACH_PIECE (piece, game) {
        TmCell home = tm_segment_site(game, piece->segment)->cell;
        if (ABS(home.x - cell.x) <= 1 && ABS(home.y - cell.y) <= 1 && is_building(game, piece->segment))
            return TRUE;
    }
    return FALSE;
}
