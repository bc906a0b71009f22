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
        tm_sum_add(sum, (TmTerm){"neighbor", TM_N_AROUND - missing, rates->neighbor, NULL});
    }
    if (game->segments[feature].terrain == TM_FIELD)
        tm_sum_add(sum, (TmTerm){"city", (int)tm_field_count_cities(game, feature, NULL), rates->city, NULL});
    TM_FOREACH_HOOK (row, game->rules, adjust_sum)
        row->adjust_sum(game, scoring, sum);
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
    return players;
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
    TM_FOREACH_HOOK (row, game->rules, plan_scoring)
        row->plan_scoring(game, &scoring);
    TmSum sum;
    tm_scoring_sum(game, &scoring, &sum);
    int points = tm_sum_total(&sum);
    game->state->scores[player] += points;
    if (!event)
        return;
    if (scoring.rule != usual_rule)
        credit_rule(event, &sum, scoring.rule);
    TmAward award = {player, strength, TRUE, points, sum};
    g_array_append_val(event->awards, award);
}

static guint pay_majority(TmGame *game, const TmScoring *scoring, TmEvent *event)
{
    int strengths[TM_MAX_PLAYERS];
    guint players = tm_feature_strengths(game, scoring->feature, strengths);
    int greatest = 1;
    TM_FOREACH_BIT (player, players)
        greatest = MAX(greatest, strengths[player]);
    TM_FOREACH_BIT (player, players) {
        if (strengths[player] == greatest) {
            tm_scoring_pay(game, *scoring, (TmPlayer)player, greatest, event);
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
    gboolean lingers = type->lingers && !scoring->final;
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
    TmEvent *event = tm_scoring_event(game, scoring);
    guint players = pay_majority(game, scoring, event);
    TM_FOREACH_PIECE_BACKWARDS (piece, game)
        if (tm_piece_is_on(game, piece, scoring->feature))
            dismiss(game, piece, scoring, event);
    tm_game_emit(game, event);
    return players;
}
