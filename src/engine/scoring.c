#include "engine/scoring.h"

static inline const TmTerrainRules *terrain_rules(const TmGame *game, TmSegmentId feature)
{
    return &game->rules->terrains[game->segments[feature].terrain];
}

guint tm_field_count_cities(const TmGame *game, TmSegmentId field, TmEvent *event)
{
    guint32 seen = tm_game_new_stamp(game);
    guint32 *stamps = game->scratch->segment_stamps;
    guint count = 0;
    TM_FOREACH_SEGMENT (id, game, field) {
        TM_FOREACH_BIT (index, game->segments[id].borders) {
            TmSegmentId segment = id - game->segments[id].index + index;
            TmSegmentId city = tm_feature_id(game, segment);
            if (stamps[city] == seen)
                continue;
            stamps[city] = seen;
            gboolean counts = game->segments[city].open == 0;
            count += counts;
            if (G_UNLIKELY(event))
                tm_event_add(event,
                             (TmFact){counts ? TM_ROLE_COUNTED : TM_ROLE_NOT_COUNTED, TM_EXTENT_FEATURE,
                                      tm_figure_at(tm_segment_spot(game, segment)), counts, NULL});
        }
    }
    return count;
}

guint tm_field_count_cities_that(const TmGame *game, TmSegmentId field, TmFeatureTest test)
{
    guint32 seen = tm_game_new_stamp(game);
    guint32 *stamps = game->scratch->segment_stamps;
    guint count = 0;
    TM_FOREACH_SEGMENT (id, game, field) {
        TM_FOREACH_BIT (index, game->segments[id].borders) {
            TmSegmentId city = tm_feature_id(game, id - game->segments[id].index + index);
            count += stamps[city] != seen && game->segments[city].open == 0 && test(game, city);
            stamps[city] = seen;
        }
    }
    return count;
}

GArray *tm_feature_domain(const TmGame *game, TmSegmentId segment)
{
    GArray *sites = g_array_new(FALSE, FALSE, sizeof(TmSiteId));
    TM_FOREACH_SEGMENT (id, game, segment)
        g_array_append_val(sites, game->segments[id].site);
    for (guint i = 0; i < terrain_rules(game, segment)->n_area; i++) {
        TmSiteId site = tm_board_find_site(game, tm_building_cell(game, segment, i));
        if (tm_site_has_tile(game, site))
            g_array_append_val(sites, site);
    }
    TM_FOREACH_HOOK (row, game->rules, adjust_domain)
        row->calls->adjust_domain(game, tm_feature_id(game, segment), sites, row->data);
    return sites;
}

void tm_scoring_sum(const TmGame *game, const TmScoring *scoring, TmSum *sum)
{
    TmSegmentId feature = scoring->feature;
    const TmTerrainRules *terrain = terrain_rules(game, feature);
    const TmRates *rates = scoring->rates       ? scoring->rates
                           : scoring->completed ? &terrain->completed
                                                : &terrain->unfinished;
    sum->n_terms = 0;
    if (rates->tile)
        tm_sum_add(sum, (TmTerm){"tile", (int)tm_feature_count_tiles(game, feature), rates->tile, NULL});
    int symbols = rates->symbol ? (int)tm_feature_count_symbol(game, feature, terrain->symbol) : 0;
    if (symbols > 0)
        tm_sum_add(sum, (TmTerm){terrain->symbol, symbols, rates->symbol, NULL});
    if (rates->neighbor) {
        int missing = scoring->completed ? 0 : game->segments[feature].open;
        tm_sum_add(sum, (TmTerm){"neighbor", (int)terrain->n_area - missing, rates->neighbor, NULL});
    }
    if (game->segments[feature].terrain == TM_FIELD)
        tm_sum_add(sum, (TmTerm){"city", (int)tm_field_count_cities(game, feature, NULL), rates->city, NULL});
    TM_FOREACH_HOOK (row, game->rules, add_terms)
        row->calls->add_terms(game, scoring, sum, row->data);
    TM_FOREACH_HOOK (row, game->rules, adjust_rates)
        row->calls->adjust_rates(game, scoring, sum, row->data);
    TM_FOREACH_HOOK (row, game->rules, adjust_sum)
        row->calls->adjust_sum(game, scoring, sum, row->data);
    TM_FOREACH_HOOK (row, game->rules, add_bonuses)
        row->calls->add_bonuses(game, scoring, sum, row->data);
}

guint tm_feature_strengths(const TmGame *game, TmSegmentId feature, int strengths[TM_MAX_PLAYERS])
{
    guint players = 0;
    for (guint player = 0; player < TM_MAX_PLAYERS; player++)
        strengths[player] = 0;
    TM_FOREACH_PIECE (piece, game) {
        if (tm_piece_is_on(game, piece, feature) && tm_piece_type(game, piece)->follower) {
            strengths[piece->player] += tm_piece_strength(game, piece);
            players |= TM_BIT(piece->player);
        }
    }
    TM_FOREACH_HOOK (row, game->rules, adjust_strengths)
        row->calls->adjust_strengths(game, feature, strengths, row->data);
    return players;
}

guint tm_feature_winners(const TmGame *game, TmSegmentId feature, guint players,
                         const int strengths[TM_MAX_PLAYERS])
{
    guint winners = tm_strongest(players, strengths);
    TM_FOREACH_HOOK (row, game->rules, adjust_winners)
        row->calls->adjust_winners(game, feature, players, &winners, row->data);
    return winners;
}

guint tm_strongest(guint players, const int strengths[TM_MAX_PLAYERS])
{
    int greatest = 1;
    guint winners = 0;
    TM_FOREACH_BIT (player, players) {
        if (strengths[player] > greatest) {
            greatest = strengths[player];
            winners = 0;
        }
        if (strengths[player] == greatest)
            winners |= TM_BIT(player);
    }
    return winners;
}

gboolean tm_feature_cancels_symbols(const TmGame *game, TmSegmentId segment)
{
    TM_FOREACH_HOOK (row, game->rules, cancels_symbols)
        if (row->calls->cancels_symbols(game, tm_feature_id(game, segment), row->data))
            return TRUE;
    return FALSE;
}

gboolean tm_site_cancels_symbols(const TmGame *game, TmSiteId site)
{
    for (guint index = 0;
         TM_FIRST_HOOK(game->rules, cancels_symbols) && index < tm_site_layout(game, site)->n_segments;
         index++)
        if (tm_feature_cancels_symbols(game, tm_site_segment(game, site, index)))
            return TRUE;
    return FALSE;
}

TmEvent *tm_scoring_event(const TmGame *game, const TmScoring *scoring)
{
    if (!game->listener)
        return NULL;
    TmSegmentId feature = scoring->feature;
    const char *rule = scoring->rule ? scoring->rule : terrain_rules(game, feature)->score_rule;
    const char *what = scoring->final                      ? "final"
                       : game->segments[feature].followers ? "completed"
                                                           : "unclaimed";
    TmEvent *event = tm_event_new(rule, what, scoring->final ? TM_NO_PLAYER : game->state->active);
    tm_event_add_feature(event, TM_ROLE_SUBJECT, tm_segment_spot(game, feature));
    if (game->segments[feature].terrain == TM_FIELD)
        tm_field_count_cities(game, feature, event);
    return event;
}

void tm_game_award(TmGame *game, const TmAward *award, TmEvent *event)
{
    gint64 score = (gint64)game->state->scores[award->player] + award->points;
    game->state->scores[award->player] = (gint32)CLAMP(score, -TM_SCORE_BOUND, TM_SCORE_BOUND);
    if (event)
        g_array_append_vals(event->awards, award, 1);
    TM_FOREACH_HOOK (row, game->rules, awarded)
        row->calls->awarded(game, award, row->data);
}

void tm_game_pay_bonus(TmGame *game, TmPlayer player, TmTerm term, const char *what, TmSiteId site)
{
    TmEvent *event = tm_game_event(game, term.rule, what, player);
    TmAward award = {player, .wins = TRUE, .points = term.count * term.rate, .sum = {1, {term}}};
    tm_event_add_cell(event, TM_ROLE_SUBJECT, game->sites[site].cell, 0);
    tm_game_award(game, &award, event);
    tm_game_emit(game, event);
}

/* A module that changed how the feature counts is named in the event, and in the terms. */
static void credit_rule(TmEvent *event, TmSum *sum, const char *rule)
{
    event->rule = rule;
    for (guint i = 0; i < sum->n_terms; i++)
        if (!sum->terms[i].rule)
            sum->terms[i].rule = rule;
}

void tm_scoring_pay(TmGame *game, TmScoring scoring, TmPlayer player, int strength, TmEvent *event)
{
    const char *usual_rule = scoring.rule;
    scoring.player = player;
    scoring.event = event;
    TM_FOREACH_HOOK (row, game->rules, plan_scoring)
        row->calls->plan_scoring(game, &scoring, row->data);
    TmAward award;
    award.player = player;
    award.strength = strength;
    award.wins = TRUE;
    tm_scoring_sum(game, &scoring, &award.sum);
    award.points = tm_sum_total(&award.sum);
    if (event && scoring.rule != usual_rule)
        credit_rule(event, &award.sum, scoring.rule);
    tm_game_award(game, &award, event);
}

static guint pay_majority(TmGame *game, const TmScoring *scoring, TmEvent *event)
{
    int strengths[TM_MAX_PLAYERS];
    guint players = tm_feature_strengths(game, scoring->feature, strengths);
    guint winners = tm_feature_winners(game, scoring->feature, players, strengths);
    TM_FOREACH_BIT (player, players | winners) {
        if (winners & TM_BIT(player)) {
            tm_scoring_pay(game, *scoring, (TmPlayer)player, strengths[player], event);
        } else if (event) {
            TmAward award = {.player = (TmPlayer)player, .strength = strengths[player]};
            g_array_append_val(event->awards, award);
        }
    }
    return players;
}

static gboolean has_winner(const TmEvent *event)
{
    for (guint i = 0; i < event->awards->len; i++)
        if (g_array_index(event->awards, TmAward, i).wins)
            return TRUE;
    return FALSE;
}

static void dismiss(TmGame *game, TmPiece *piece, const TmScoring *scoring, TmEvent *event)
{
    const TmFigureType *type = tm_piece_type(game, piece);
    if (event && type->strength_rule && !has_winner(event))
        event->rule = type->strength_rule;
    gboolean lingers = (type->lingers || piece->stance == TM_STANCE_LINGERING) && !scoring->final;
    if (!lingers && !type->permanent) {
        tm_piece_return(game, piece, event);
        return;
    }
    if (lingers)
        piece->stance = TM_STANCE_LINGERING;
    if (event)
        tm_event_add(event, (TmFact){TM_ROLE_PRESENT, TM_EXTENT_FIGURE, tm_piece_figure(game, piece),
                                     tm_piece_strength(game, piece), NULL});
}

guint tm_game_score_feature(TmGame *game, const TmScoring *scoring)
{
    tm_game_before_scoring(game, scoring);
    TmEvent *event = tm_scoring_event(game, scoring);
    guint players = pay_majority(game, scoring, event);
    TM_FOREACH_PIECE_BACKWARDS (piece, game)
        if (tm_piece_is_on(game, piece, scoring->feature) && !tm_piece_type(game, piece)->aloof)
            dismiss(game, piece, scoring, event);
    tm_game_emit(game, event);
    return players;
}
