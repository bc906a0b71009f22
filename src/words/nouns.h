/* Words for the figures and features of a game. */
#pragma once

#include "engine/game.h"
#include "words/names.h"
#include "words/phrase.h"

/* NULL if the spot names no segment. */
const TmTerrain *tm_terrain_at(const TmGame *game, TmSpot spot);
/* Whether the spot lies on a tile that is walled all round. */
gboolean tm_is_walled_at(const TmGame *game, TmSpot spot);

/* Translates a noun that has no blanks, and puts it in a case. */
char *tm_noun_inflect(const char *noun, TmCase form);
/* "the road" */
char *tm_noun_feature(const TmGame *game, TmSpot spot, TmCase form);
/* "north": which one is meant, if its tile has several of the kind. Otherwise NULL. */
const char *tm_noun_bearing(const TmGame *game, TmSpot spot);
/* "City and 3 × Road" */
char *tm_noun_tile(const TmTile *tile);
/* "Open road" or "Completed road" */
const char *tm_noun_feature_state(const TmGame *game, TmSpot spot, gboolean completed);
/* "a road", as what an edge shows. */
char *tm_noun_edge(const TmTerrain *terrain, TmCase form);

/* "a thief" or "2 thieves" */
char *tm_noun_figure(const TmGame *game, TmFigure figure, int count, TmCase form);
/* "Ana’s thief" or "Ana’s 2 thieves" */
char *tm_noun_own_figure(const TmGame *game, const TmCast *cast, TmFigure figure, int count, TmCase form);

/* Figures that have one owner and go by one name. */
typedef struct {
    TmFigure first;
    int count;
    int strength; /* Of each */
} TmFigureGroup;

/* Of TmFigureGroup: the figures among the event's facts in these roles, a bit for each TmRole. */
GArray *tm_group_figures(const TmGame *game, const TmEvent *event, guint roles);

/* "Strength 4: a knight and a mayor with 3 pennants", from the followers that the event lists. NULL if the
 * player has none there. */
char *tm_noun_strength(const TmGame *game, const TmEvent *event, TmPlayer player, int strength);
