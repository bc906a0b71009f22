/* Questions about one feature, for highlights and hovering. Each takes a spot on any of its segments. */
#pragma once

#include "engine/event.h"

/* Of TmSpot: all of the feature's segments, the given one first. Empty if the spot names no segment. */
GArray *tm_game_feature_spots(const TmGame *game, TmSpot spot);

gboolean tm_game_same_feature(const TmGame *game, TmSpot a, TmSpot b);

typedef struct {
    const TmTerrain *terrain;
    gboolean claimable;
    gboolean completes; /* Whether it ever can: a field does not */
    gboolean completed;
    guint n_tiles;
    int strengths[TM_MAX_PLAYERS];
    TmSum now;          /* Its value if the game ended now, or what it was worth if it is completed */
    TmSum if_completed; /* With the tiles that it has now; a monastery with all its neighbours */
    /* PRESENT figures; OPEN edges, or for a monastery OPEN cells; a field's COUNTED and NOT_COUNTED cities.
     */
    TmEvent *facts;
} TmSurvey;

/* NULL if the spot names no segment. */
TmSurvey *tm_game_survey(const TmGame *game, TmSpot spot);
void tm_survey_free(TmSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmSurvey, tm_survey_free)
