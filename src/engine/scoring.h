/* What features are worth, and paying it. For the engine and the rules only. */
#pragma once

#include "engine/pieces.h"

/* The feature's value, term by term, with every module's changes. */
void tm_scoring_sum(const TmGame *game, const TmScoring *scoring, TmSum *sum);

/* Each player's strength on the feature. Returns a bit for each who has a follower there. */
guint tm_feature_strengths(const TmGame *game, TmSegmentId feature, int strengths[TM_MAX_PLAYERS]);

/* Of those players, the ones with the greatest strength, if it is above 0. */
guint tm_strongest(guint players, const int strengths[TM_MAX_PLAYERS]);

/* Whether a rule has taken their effect from the symbols on this segment's feature, or on this tile. */
gboolean tm_feature_cancels_symbols(const TmGame *game, TmSegmentId segment);
gboolean tm_site_cancels_symbols(const TmGame *game, TmSiteId site);

/* Counts the completed cities that a field borders, and lists all that it borders in the event. */
guint tm_field_count_cities(const TmGame *game, TmSegmentId field, TmEvent *event);

/* The event for a scoring, with its feature and cities but no awards yet. NULL when nobody listens. */
TmEvent *tm_scoring_event(const TmGame *game, const TmScoring *scoring);
/* Adds the award's points to its player's score, and notes it in the event. */
void tm_game_award(TmGame *game, const TmAward *award, TmEvent *event);
/* Pays one winner, and notes the award in the event. */
void tm_scoring_pay(TmGame *game, TmScoring scoring, TmPlayer player, int strength, TmEvent *event);

/* The whole of a scoring: pays the majority, sends the figures home and tells the listener. Returns a bit for
 * each player who had a follower there. */
guint tm_game_score_feature(TmGame *game, const TmScoring *scoring);
