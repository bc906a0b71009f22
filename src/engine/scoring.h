/* What features are worth, and paying it. For the engine and the rules only. */
#pragma once

#include "engine/pieces.h"

/* The feature's value, term by term, with every module's changes. */
void tm_scoring_sum(const TmGame *game, const TmScoring *scoring, TmSum *sum);

/* Each player's strength on the feature. Returns a bit for each who has a follower there. */
guint tm_feature_strengths(const TmGame *game, TmSegmentId feature, int strengths[TM_MAX_PLAYERS]);

/* Of those players, the ones with the greatest strength, if it is above 0. */
guint tm_strongest(guint players, const int strengths[TM_MAX_PLAYERS]);

/* Those of them who score the feature, after what the modules say. */
guint tm_feature_winners(const TmGame *game, TmSegmentId feature, guint players,
                         const int strengths[TM_MAX_PLAYERS]);

/* Whether a rule has taken their effect from the symbols on this segment's feature, or on this tile. */
gboolean tm_feature_cancels_symbols(const TmGame *game, TmSegmentId segment);
gboolean tm_site_cancels_symbols(const TmGame *game, TmSiteId site);

/* Whether the tile just placed has this symbol, and the symbol its effect. */
static inline gboolean tm_placed_tile_shows(const TmGame *game, const char *symbol)
{
    return tm_site_has_symbol(game, game->state->placed, symbol) &&
           !tm_site_cancels_symbols(game, game->state->placed);
}

/* Of TmSiteId, maybe with repeats: the tiles on which what lies counts for the feature. They are its own and
 * a building's area, unless a module says otherwise. */
GArray *tm_feature_domain(const TmGame *game, TmSegmentId segment);

/* Counts the completed cities that a field borders, and lists all that it borders in the event. */
guint tm_field_count_cities(const TmGame *game, TmSegmentId field, TmEvent *event);

/* Counts the completed cities of a field that pass a test. */
typedef gboolean (*TmFeatureTest)(const TmGame *game, TmSegmentId feature);
guint tm_field_count_cities_that(const TmGame *game, TmSegmentId field, TmFeatureTest test);

/* The event for a scoring, with its feature and cities but no awards yet. NULL when nobody listens. */
TmEvent *tm_scoring_event(const TmGame *game, const TmScoring *scoring);
/* Adds the award's points to its player's score, and notes it in the event. */
void tm_game_award(TmGame *game, const TmAward *award, TmEvent *event);
/* Pays one winner, and notes the award in the event. */
void tm_scoring_pay(TmGame *game, TmScoring scoring, TmPlayer player, int strength, TmEvent *event);

static inline void tm_game_before_scoring(TmGame *game, const TmScoring *scoring)
{
    TM_FOREACH_HOOK (row, game->rules, before_scoring)
        row->calls->before_scoring(game, scoring, row->data);
}

/* Pays points that are no feature's value, and tells the listener. The event is about the cell of `site`. */
void tm_game_pay_bonus(TmGame *game, TmPlayer player, TmTerm term, const char *what, TmSiteId site);

/* The whole of a scoring: pays the majority, sends the figures home and tells the listener. Returns a bit for
 * each player who had a follower there. */
guint tm_game_score_feature(TmGame *game, const TmScoring *scoring);
