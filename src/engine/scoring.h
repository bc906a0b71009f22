/* What features are worth, and paying it. For the engine and the rules only. */
#pragma once

#include "engine/pieces.h"

/* The feature's value, term by term, with every module's changes. */
void tm_scoring_sum(const TmGame *game, const TmScoring *scoring, TmSum *sum);

/* Each player's strength on the feature. Returns a bit for each who has a follower there. */
guint tm_feature_strengths(const TmGame *game, TmSegmentId feature, int strengths[TM_MAX_PLAYERS]);

/* Counts the completed cities that a field borders, and lists all that it borders in the event. */
guint tm_field_count_cities(const TmGame *game, TmSegmentId field, TmEvent *event);

/* The event for a scoring, with its feature and cities but no awards yet. NULL when nobody listens. */
TmEvent *tm_scoring_event(const TmGame *game, const TmScoring *scoring);
/* Pays one winner, and notes the award in the event. */
void tm_scoring_pay(TmGame *game, TmScoring scoring, TmPlayer player, int strength, TmEvent *event);

/* The whole of a scoring: pays the majority, sends the figures home and tells the listener. Returns a bit for
 * each player who had a follower there. */
guint tm_game_score_feature(TmGame *game, const TmScoring *scoring);
