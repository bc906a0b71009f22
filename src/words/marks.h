/* The pieces that highlights are made of. Labels are already translated, and may be NULL. A returned mark is
 * good until the next is added. */
#pragma once

#include "words/scene.h"
#include "words/telling.h"

TmSceneFigure tm_scene_figure_of(const TmGame *game, const TmCast *cast, TmFigure figure);
/* Its `look` must be set. */
TmSceneToken tm_scene_token_of(const TmRuleset *rules, const TmCast *cast, const TmToken *token);
/* Its index among the scene's figures, or -1. */
int tm_scene_find_figure(const TmScene *scene, TmSceneFigure figure);

TmMark *tm_mark_spot(TmScene *scene, TmMarkKind kind, TmSpot spot, const char *label);
TmMark *tm_mark_feature(TmScene *scene, TmMarkKind kind, const TmGame *game, TmSpot spot, const char *label);
TmMark *tm_mark_figure(TmScene *scene, TmMarkKind kind, const TmTelling *telling, TmFigure figure,
                       const char *label);
/* A ghost of each of the tile's parts. */
void tm_mark_ghost_tile(TmScene *scene, TmLaidTile laid);
/* A ghost of a token. */
TmMark *tm_mark_token(TmScene *scene, TmCell cell, const char *kind, const char *label);
TmMark *tm_mark_arrow(TmScene *scene, TmMarkKind kind, TmSpot from, TmSpot to, const char *label);
/* Marks as much as the fact names. */
TmMark *tm_mark_fact(TmScene *scene, TmMarkKind kind, const TmTelling *telling, const TmFact *fact,
                     const char *label);

/* A mark for each fact in the role. Only the first has the label. */
void tm_mark_each(TmScene *scene, TmMarkKind kind, const TmTelling *telling, TmRole role, const char *label);
/* One mark for all the spots in the role, if there are any. */
void tm_mark_all(TmScene *scene, TmMarkKind kind, const TmTelling *telling, TmRole role, const char *label);
/* One legal mark for each feature among the options, labelled "Open road" unless a figure has just gone
 * there. */
void tm_mark_targets(TmScene *scene, const TmTelling *telling);
/* The cities that a field counts, numbered, and those that it does not. Each is worth `rate`, if that is not
 * 0. */
void tm_mark_cities(TmScene *scene, const TmTelling *telling, int rate);
void tm_mark_blocked_routes(TmScene *scene, const TmTelling *telling, const char *label);

/* Animates a figure of the scene from `from`, which may be TM_NOWHERE. */
void tm_move_figure(TmScene *scene, const TmTelling *telling, TmFigure figure, TmSpot from);
void tm_move_token(TmScene *scene, TmCell cell, TmSpot from);
